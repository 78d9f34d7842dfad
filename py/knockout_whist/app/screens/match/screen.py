"""A real match: saved after every move, and recorded by the move that settles it."""

from knockout_whist.app import addresses, judging
from knockout_whist.app.addresses import Address
from knockout_whist.app.buttons import action
from knockout_whist.app.play import actions
from knockout_whist.app.play.actions import Controls
from knockout_whist.app.play.table_view import TableChrome
from knockout_whist.app.play.timeline import Stage, Timeline
from knockout_whist.app.protocol.commands import Command
from knockout_whist.app.protocol.events import MatchResult, Settled
from knockout_whist.app.protocol.table import EndingView, Rounds, Summary
from knockout_whist.app.screen import CatchUp, Events, Jobs, Question, Response, Session
from knockout_whist.app.screens.match.starting import ask_to_restart, deal_for, deal_in
from knockout_whist.app.screens.match.table import MatchTable
from knockout_whist.app.screens.series import to_the_cup
from knockout_whist.app.screens.standings import standings_view
from knockout_whist.profile.played import PlayedMatch
from knockout_whist.profile.profile import series_from
from knockout_whist.profile.seating import Setup
from knockout_whist.profile.series import Series
from knockout_whist.rules.replay import goes_on_from, is_same_line
from knockout_whist.text import match as text
from knockout_whist.text import questions
from knockout_whist.thinking import Thinking, at_once

_GIVE_UP = action("give_up", {"type": "give_up"})
_QUICK_PLAY = action("quick_play", {"type": "prefer", "choices": {"quick_play": True}})


class MatchScreen(MatchTable):
    def __init__(self, session: Session, played: PlayedMatch) -> None:
        timeline = Timeline.starting(played.game.match)
        super().__init__(session, played.game, timeline.at_end() if played.id else timeline)
        self._played = played
        self._offers_quick_play = False

    @property
    def address(self) -> Address:
        played = self._played
        return addresses.RESULT.of(played.id) if played.id else addresses.of_save(played)

    @property
    def custom_setup(self) -> Setup | None:
        return self._game.setup if self._game.setup.is_custom else None

    def act(self, command: Command) -> Thinking[Response]:
        played = self._played
        if command["type"] == "same_table" and played.id:
            return at_once(self._play_again())
        if command["type"] == "give_up" and not played.id and self._series:
            return at_once(Question(questions.give_up(played), self._give_up))
        return super().act(command)

    def _play_again(self) -> Response:
        series = self._series or series_from(self._played)
        if series.is_over:
            return deal_for(self.session, series.setup)
        return deal_in(self.session, series)

    def _give_up(self) -> Response:
        series = self._series
        assert series
        self.profile.give_up(self._played, self.session.today)
        if series.cup_table:
            return addresses.of_table(series.cup_table)
        return deal_in(self.session, series)

    def keep(self) -> Events:
        game, today = self.game, self.session.today
        has_changed = game != self._played.game
        self._played = self._played._replace(game=game)
        if self._played.id:
            if has_changed:
                self.profile.amend((self._recorded() or self._played)._replace(game=game))
            return []
        if game.can_be_won:
            self.profile.saves.put(self._played)
            self._offer_quick_play()
            return []
        self._played = self.profile.settle(self._played, today)
        won = game.match.lineup.winner in game.seating.people
        result = MatchResult(kind="match", won=won, hands=len(game.match.hands))
        return [Settled(kind="settled", result=result)] if game.seating.people else []

    def stored(self) -> object:
        played = self._played
        return bool(self._recorded()) if played.id else self.profile.saves.get(played.slot)

    def catch_up(self) -> CatchUp:
        played = self._played
        saved = self.profile.saves.get(played.slot)
        # Another tab has played on, or has won a race with this tab's settling move.
        if saved and (not played.id or goes_on_from(played.game.match, saved.game.match)):
            return CatchUp(addresses.of_save(saved))
        if attempts := self.profile.ledger.attempts(played.game.deal_id):
            return CatchUp(addresses.RESULT.of(attempts[-1].id))
        return CatchUp(addresses.HOME, text.ERASED_ELSEWHERE if played.id else text.CAUGHT_UP)

    def restart(self) -> Response:
        return ask_to_restart(self.session, self._played) if self._can_restart else []

    def idle_work(self) -> Jobs:
        """Think of the next move first, and then judge the choices."""
        return [*super().idle_work(), *judging.jobs_for(self._played)]

    def chrome(self) -> TableChrome:
        plain, played, series = super().chrome(), self._played, self._series
        if series and not self._can_restart:
            leave = to_the_cup(series.cup_table) if series.cup_table else actions.NEW_MATCH
            plain = plain._replace(tools=[leave] if played.id else [leave, _GIVE_UP])
        if plain.score and series and series.length and not played.id:
            plain.score["standings"] = standings_view(series)
        return plain._replace(progress=text.progress(played, series, plain.progress))

    def controls(self) -> Controls:
        controls = super().controls()
        if not self._offers_quick_play:
            return controls
        if self.profile.preferences["quick_play"]:
            return controls._replace(prompt=text.QUICK_PLAY_IS_ON)
        return controls._replace(prompt=text.QUICK_PLAY_OFFER).beside(_QUICK_PLAY)

    def closing_controls(self) -> Controls:
        # A first deal need not wait for all that an ending imports.
        from knockout_whist.app.screens.match.ending import closing_controls

        played = judging.with_reports(self._played)
        return closing_controls(self.session, played, can_watch=not self.now.match.outcome)

    def panel(self) -> Summary | EndingView | Rounds | None:
        panel = super().panel()
        if not panel or (panel["kind"] != "result" and panel["kind"] != "knockout"):
            return panel
        from knockout_whist.app.screens.match.ending import in_context

        return in_context(panel, judging.with_reports(self._played), self.profile, self.voice)

    @property
    def _matches_before(self) -> int:
        listed = self.profile.series.get().listed if self._table else ()
        ids = [leg.match for each in listed if each.cup_table == self._table for leg in each.legs]
        return ids.index(self._played.id) if self._played.id in ids else len(ids)

    @property
    def _series(self) -> Series | None:
        return self.profile.series_of(self._played)

    @property
    def _can_restart(self) -> bool:
        """Replaying a match would end its series, so it is offered only before that has begun."""
        series = self._series
        return not series or (not series.cup_table and series.length == 1 and bool(self._played.id))

    def _recorded(self) -> PlayedMatch | None:
        """This match as the ledger has it, if it still does."""
        entry, match = self.profile.ledger.find(self._played.id), self._played.game.match
        recorded = entry and entry.opened()
        return recorded if recorded and is_same_line(match, recorded.game.match) else None

    def _offer_quick_play(self) -> None:
        """Offer quick play once only, at the end of the first hand played in this browser."""
        preferences = self.profile.preferences
        is_due = self.now.stage is Stage.SUMMARY and not preferences["offered"]
        self._offers_quick_play = is_due and not preferences["quick_play"]
        if is_due:
            self.profile.prefer({"offered": True})
