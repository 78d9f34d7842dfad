"""A real match: saved after every move, and counted by the move that settles it."""

from knockout_whist.app import challenges, places, reporting
from knockout_whist.app.places import Place
from knockout_whist.app.play.actions import Controls, action
from knockout_whist.app.play.timeline import Stage, Timeline
from knockout_whist.app.protocol.events import MatchResult, Settled
from knockout_whist.app.protocol.table import Ending, Rounds, Summary
from knockout_whist.app.screen import Behind, Events, Outcome, Question, Sitting
from knockout_whist.app.screens import results
from knockout_whist.app.screens.match.table import MatchTable
from knockout_whist.profile.days import is_in_time
from knockout_whist.profile.game import Game
from knockout_whist.profile.reports import Report
from knockout_whist.rules.replay import goes_on_from
from knockout_whist.text import match as text
from knockout_whist.text import questions
from knockout_whist.text.accuracy import aloud, expert
from knockout_whist.text.words import sentences
from knockout_whist.thinking import Thinking

_WATCH = action("watch", {"type": "continue"}, "c")
_PLAY_AGAIN = action("play_again", {"type": "same_table"})
_QUICK_PLAY = action("quick_play", {"type": "prefer", "choices": {"quick_play": True}})


class MatchScreen(MatchTable):
    def __init__(self, sitting: Sitting, game: Game, is_settled: bool = False) -> None:
        timeline = Timeline.starting(game.match)
        super().__init__(sitting, game, timeline.at_end() if is_settled else timeline)
        self._is_settled = is_settled
        self._offers_quick_play = False

    @property
    def place(self) -> Place:
        return places.RESULT.of(self._game.id) if self._is_settled else places.of_save(self._game)

    def keep(self) -> Events:
        kept, game = self._game, self.game
        self._game = game
        if self._is_settled:
            self.profile.amend(kept, game)
        elif game.is_at_stake:
            self.profile.save_for(game).set(game)
            self._offer_quick_play()
        else:
            self._game, self._is_settled = self.profile.settle(game, self.sitting.today), True
            won = game.match.lineup.winner in game.seating.people
            result = MatchResult(kind="match", won=won, hands=len(game.match.hands))
            return [Settled(kind="settled", result=result)] * bool(game.seating.people)
        return []

    def behind(self) -> Behind | None:
        game = self._game
        saved = self.profile.save_for(game).get()
        if self._is_settled:
            # The move that settled it lost a race with another tab, and was never stored.
            is_lost = saved and not saved.is_replay and goes_on_from(game.match, saved.match)
            is_behind = bool(is_lost) and not self.profile.has_played(game)
        else:
            is_behind = saved != game
        if not is_behind:
            return None
        return Behind(places.of_save(saved) if saved else places.RESULT.of(game.id), text.CAUGHT_UP)

    def restart(self) -> Outcome:
        return ask_to_restart(self.sitting, self.game)

    def controls(self) -> Controls:
        controls = super().controls()
        if not self._offers_quick_play:
            return controls
        if self.profile.preferences["quick_play"]:
            return controls._replace(prompt=text.QUICK_PLAY_IS_ON)
        return controls._replace(prompt=text.QUICK_PLAY_OFFER).beside(_QUICK_PLAY)

    def closing_controls(self) -> Controls:
        review = action("review", places.REVIEW.of(self._game.id).command)
        watch = [] if self.now.match.outcome else [_WATCH]
        game, counted = self._game, self._what_it_counted_for()
        if not game.seating.people:
            return Controls(counted, _PLAY_AGAIN, [review, *watch])
        past = self.profile.recent.get().get(game.id)
        day, report = past.day if past else self.sitting.today, self._report
        share = results.share(self.profile, day, game, results.own_grade(report))
        onward = (
            action("daily", places.DAILY.on(game.day).command)
            if game.day and game.day <= self.sitting.today
            else _PLAY_AGAIN
        )
        closing = Controls(counted, onward, [review, share, *watch])
        if challenges.rival_of(game):
            fared = expert(report.expert) if report and report.expert else ""
            return closing._replace(prompt=sentences(fared, counted))
        card = results.reported(report, game, counted)
        return closing._replace(
            prompt=aloud(card["accuracy"], card["title"], card["text"]), scorecard=card
        )

    def panel(self) -> Summary | Ending | Rounds | None:
        panel, rival = super().panel(), challenges.rival_of(self._game)
        if rival and panel and (panel["kind"] == "result" or panel["kind"] == "knockout"):
            duel = results.duel(self._game, results.own_grade(self._report), rival)
            return {
                **panel,
                "duel": duel,
                "title": duel["winner"] or panel["title"],
                "text": duel["parting"],
            }
        return panel

    @property
    def is_pending(self) -> bool:
        rival = challenges.rival_of(self._game)
        is_unweighed = rival is not None and results.grading(rival).result is None
        return self._is_settled and (not self._report or is_unweighed)

    def ponder(self) -> Thinking[None]:
        """Choices are judged as they are made, once the next move has been thought of."""
        yield from super().ponder()
        if self._is_settled:
            yield from reporting.report(self.profile, self._game.id)
        else:
            yield from reporting.weigh(self._game)
        if rival := challenges.rival_of(self._game):
            yield from results.grading(rival).resume()

    @property
    def _report(self) -> Report | None:
        return self.profile.reports.get().get(self._game.id)

    def _offer_quick_play(self) -> None:
        """Once, at the end of the first hand that anyone plays here."""
        preferences = self.profile.preferences
        is_due = self.now.stage is Stage.SUMMARY and not preferences["offered"]
        self._offers_quick_play = is_due and not preferences["quick_play"]
        if is_due:
            self.profile.prefer({"offered": True})

    def _what_it_counted_for(self) -> str:
        game, history, today = self._game, self.profile.history.get(), self.sitting.today
        if game.is_replay:
            return text.REPLAY_IS_UNCOUNTED
        if game.is_late:
            return text.TOO_LATE
        kept_streak = game.day and is_in_time(game.day, today) and game.day in history.days
        return text.streak(history.streak(today)) if kept_streak else ""


def begin(sitting: Sitting, game: Game) -> MatchScreen:
    """Deal `game`, giving up any match that is saved in its place."""
    sitting.profile.prefer({"newcomer": False})
    # With no person in it there is nothing to save, and so nothing to give up.
    return MatchScreen(
        sitting, sitting.profile.begin(game, sitting.today) if game.is_at_stake else game
    )


def displaced_by(sitting: Sitting, game: Game) -> Game | None:
    saved = sitting.profile.save_for(game).get()
    return saved if saved and saved.is_at_stake and game.is_at_stake else None


def ask_to_restart(sitting: Sitting, game: Game) -> Question:
    other = displaced_by(sitting, game.restarted())
    wording = questions.restart(game, other if other and other.deal != game.deal else None)
    return Question(wording, lambda: begin(sitting, game.restarted()))
