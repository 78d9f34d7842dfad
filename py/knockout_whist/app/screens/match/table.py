"""A table that steps through a match one move, cut or pause at a time. It stores nothing."""

from abc import abstractmethod

from knockout_whist.app.announcing import CONCEAL, news
from knockout_whist.app.buttons import action
from knockout_whist.app.play import actions
from knockout_whist.app.play.actions import Controls, plain_controls
from knockout_whist.app.play.events import dealt
from knockout_whist.app.play.scene import Scene
from knockout_whist.app.play.table import TableScreen
from knockout_whist.app.play.table_view import TableChrome
from knockout_whist.app.play.timeline import Stage, Timeline
from knockout_whist.app.protocol.commands import Command
from knockout_whist.app.protocol.table import EndingView, Rounds, Summary
from knockout_whist.app.screen import Events, Jobs, Response, Session
from knockout_whist.app.screens.match import panels, speech
from knockout_whist.app.screens.match.scene import dogs_life_note, match_scene
from knockout_whist.app.screens.match.score import score
from knockout_whist.coach.aims import victory
from knockout_whist.coach.causes import Reason
from knockout_whist.coach.claims import Claim
from knockout_whist.coach.habits_shown import costly_habit
from knockout_whist.coach.hints import Hint, chances, hint
from knockout_whist.cpu.players import think
from knockout_whist.profile.course_progress import chosen_look
from knockout_whist.profile.cup import cup_table_of
from knockout_whist.profile.game import Game
from knockout_whist.profile.preferences import LOOKS
from knockout_whist.rules.cards import Move
from knockout_whist.rules.observation import observe
from knockout_whist.rules.replay import Spot
from knockout_whist.text import match as text
from knockout_whist.text import rivals
from knockout_whist.text.causes import chances_aloud, reason_text
from knockout_whist.text.table import FORCED, trick_number
from knockout_whist.text.words import Voice
from knockout_whist.thinking import Job, Thinking, at_once, job

_NEXT_HAND = action("next_hand", {"type": "continue"}, "c")
# This button has its own key, so that pressing Continue once too often reveals nobody's cards.
_SHOW_CARDS = action("show_cards", {"type": "continue"}, "v")
_SKIP = action("skip", {"type": "skip"}, "s")
_SKIP_HAND = action("skip_hand", {"type": "skip"}, "s")
_TURN_ALL = action("turn_all", {"type": "skip"}, "s")


class MatchTable(TableScreen):
    _cpu_move: Job[Move] | None
    _hint: Job[Hint] | None
    _advice: Reason | None
    """The hint, once it has been asked for."""
    _chances: dict[Move, Claim]

    def __init__(self, session: Session, game: Game, timeline: Timeline) -> None:
        super().__init__(session, timeline, Voice.of(game.seating))
        self._game = game
        self._holder: int | None = None
        self._table = cup_table_of(game.setup)
        self._look = LOOKS[self._table] if self._table else chosen_look(self.profile)
        self._takes_hints = False
        """Whether a hint has been asked for. Until then none is precomputed, to save battery."""
        self._think_afresh()

    @abstractmethod
    def closing_controls(self) -> Controls:
        """Return the controls for the summary after which no person can win."""

    def keep(self) -> Events:
        """Store whatever the last command changed."""
        return []

    @property
    def game(self) -> Game:
        return self._game._replace(match=self.now.match)

    @property
    def scene(self) -> Scene:
        scene = match_scene(self._game, self.now, self.voice, self._holder)
        scene = scene._replace(shows_voids=self.profile.preferences["voids"])
        return (
            scene._replace(is_showdown=True, is_put_away=True, halt=text.SHOWDOWN)
            if self.now.is_showdown
            else scene
        )

    @property
    def is_closing(self) -> bool:
        return self.now.stage is Stage.SUMMARY and not self.game.can_be_won

    @property
    def is_playing(self) -> bool:
        return not (self.is_closing or self._is_watched)

    @property
    def runs_on(self) -> bool:
        is_cpus_turn = self.now.stage is Stage.PLAY and self._cpu_move is not None
        return is_cpus_turn or self._is_turning_cards or self._is_left_to_cpus or self.is_forced

    @property
    def is_forced(self) -> bool:
        if len(self._game.people_in(self.now.hand.lineup)) == 1:
            return super().is_forced
        # Whoever lifts the curtain makes their own move, or the next curtain would come up under
        # their finger. Everyone knows that a last card must be played, so that needs no curtain.
        hand, seat = self.now.hand, self._persons_turn
        is_last_card = seat is not None and len(hand.held[seat]) == len(hand.legal) == 1
        return is_last_card and self.profile.preferences["auto_play"]

    def chrome(self) -> TableChrome:
        scene, hand = self.scene, self.now.hand
        trick = min(len(hand.tricks) + (not scene.paused), hand.lineup.size)
        return TableChrome(
            "match",
            text.heading(hand),
            trick_number(trick, hand.lineup.size),
            dogs_life_note(self.now),
            tools=[actions.NEW_MATCH, actions.RESTART],
            panel=self.panel(),
            score=score(self.now, self._game.setup, self.voice),
            look=self._look,
        )

    def controls(self) -> Controls:
        scene, stage = self.scene, self.now.stage
        plain = plain_controls(scene)
        if self._is_left_to_cpus:
            return Controls(plain.prompt, _SKIP if self._is_watched else _SKIP_HAND)
        if self._is_turning_cards:
            return Controls(scene.halt, _TURN_ALL, skip={"type": "skip"})
        if (seat := self._curtain_for) is not None:
            return Controls(text.curtain(self.now.hand, seat, self.voice), _SHOW_CARDS)
        if stage is Stage.CUT:
            return Controls("", actions.CONTINUE)
        if stage is Stage.SUMMARY:
            return self.closing_controls() if self.is_closing else self._between_hands()
        if self.is_forced:
            return plain._replace(prompt=FORCED).beside(actions.hint(scene))
        if not self._advice:
            return plain.beside(actions.hint(scene))
        return self._advising(plain, self._advice)

    def _between_hands(self) -> Controls:
        hand = self.now.hand
        if hand.trump and (habit := costly_habit(hand, self._game.seating.levels)):
            told = rivals.costly_habit(habit, hand.trump, self.voice)
            return Controls(told, _NEXT_HAND, card=habit.card)
        return Controls("", _NEXT_HAND)

    def _advising(self, plain: Controls, reason: Reason) -> Controls:
        plain, hand = plain._replace(suggested=reason.move), self.now.hand
        if self._chances:
            return plain.with_chances(self._chances, observe(hand).seat, self._coach).beside(
                actions.hint(self.scene)
            )
        prompt = reason_text(reason, observe(hand), self._coach)
        told = plain._replace(prompt=prompt, claims=reason.claims)
        return told.beside(actions.CHANCES if len(hand.legal) > 1 else actions.hint(self.scene))

    def arrival_events(self) -> Events:
        hand = self.now.hand
        is_fresh = self.now.stage is Stage.PLAY and not hand.plays
        return self._concluded([dealt(hand, self.voice)] if is_fresh else [])

    def act(self, command: Command) -> Thinking[Response]:
        if command["type"] == "skip":
            return self._skip()
        return self._show_chances() if command["type"] == "chances" else super().act(command)

    def play(self, move: Move) -> Thinking[Events]:
        cleared = self.timeline.onward() if self.now.stage is Stage.TRICK else self.timeline
        played = cleared.after(move)
        swept = [] if cleared is self.timeline else self._go_on(cleared)
        return at_once(self._concluded(swept + self._go_on(played)))

    def carry_on(self) -> Events:
        if (seat := self._curtain_for) is not None:
            self._holder = seat
            return self.turn_news()
        if self.now.stage is Stage.PLAY or self.now.is_cutting or self._is_result:
            return []
        return self._concluded(self._go_on(self.timeline.onward()))

    def advance(self) -> Thinking[Events]:
        return self._concluded((yield from self._step()))

    def _skip(self) -> Thinking[Events]:
        if not (self._is_left_to_cpus or self._is_turning_cards):
            return []
        while self._is_left_to_cpus or self._is_turning_cards:
            yield from self._step()
            yield
        return self._concluded([])

    def hint(self) -> Thinking[Events]:
        assert self._hint
        self._takes_hints = True
        self._advice, self._chances = (yield from self._hint.resume()).reason, {}
        if self.now.hand.legal[1:]:
            self._game = self._game._replace(hinted=self._game.hinted | {Spot.of(self.now.hand)})
        return [*self.keep(), news(self.controls().prompt)]

    def _show_chances(self) -> Thinking[Events]:
        if not self._advice:
            return []
        seen = observe(self.now.hand)
        # One card's chance cannot rank the other moves, so the whole match's is shown for it.
        cause = self._advice.cause
        aim = cause if cause and not cause.card else victory(seen)
        self._chances = yield from chances(seen, aim)
        return [news(self.controls().prompt), news(chances_aloud(self._chances))]

    def idle_work(self) -> Jobs:
        if self._hint and self._takes_hints and len(self.now.hand.legal) > 1:
            return [self._hint]
        return [self._cpu_move] if self._cpu_move else []

    @property
    def _is_result(self) -> bool:
        return self.now.stage is Stage.SUMMARY and self.now.match.outcome is not None

    @property
    def _is_turning_cards(self) -> bool:
        return self.now.is_cutting or self.now.is_showdown

    @property
    def _matches_before(self) -> int:
        """How many matches have been played at this table, which varies what its rivals say."""
        return 0

    @property
    def _is_watched(self) -> bool:
        return not self._game.people_in(self.now.hand.lineup) and not self._is_result

    @property
    def _is_left_to_cpus(self) -> bool:
        """Whether no person has a card left. The last trick still waits for those who are in it."""
        if self._is_watched or self.now.stage not in (Stage.PLAY, Stage.TRICK):
            return self._is_watched
        hand, scene = self.now.hand, self.scene
        in_last_trick = dict(scene.trick.plays) if hand.tricks_left + scene.paused == 1 else {}
        return not any(hand.held[s] or s in in_last_trick for s in self._game.seating.people)

    @property
    def _persons_turn(self) -> int | None:
        return self.now.hand.turn if self.now.stage is Stage.PLAY and not self._cpu_move else None

    @property
    def _curtain_for(self) -> int | None:
        return None if self.scene.your_turn or self.runs_on else self._persons_turn

    def panel(self) -> Summary | EndingView | Rounds | None:
        if self.now.stage is Stage.CUT:
            return panels.cut_panel(self.now.hand, self.now.cuts_shown, self.voice)
        if self.now.stage is Stage.SUMMARY:
            panel = panels.summary_panel(self.now.match, self._game.seating.people, self.voice)
            panel["speech"] = speech.after_hand(self.now.hand, self.voice, self._matches_before)
            return panel
        seat = self._curtain_for
        return None if seat is None else panels.curtain_panel(self.now.match, seat, self.voice)

    @property
    def _coach(self) -> Voice:
        return self.voice._replace(you=self.now.hand.turn)

    def _think_afresh(self) -> None:
        """Reset the hint, and set up the next CPU move or hint to be worked out in idle time."""
        self._advice, self._chances, self._cpu_move, self._hint = None, {}, None, None
        hand = self.now.hand
        if hand.turn is not None and (level := self._game.seating.levels[hand.turn]):
            self._cpu_move = job(think, level, observe(hand), self._game.cpu_seed)
        elif hand.turn is not None:
            self._hint = job(hint, observe(hand))

    def _step(self) -> Thinking[Events]:
        if self.now.stage is not Stage.PLAY:
            return self._go_on(self.timeline.onward())
        move = (yield from self._cpu_move.resume()) if self._cpu_move else self.now.hand.legal[0]
        return self._go_on(self.timeline.after(move))

    def _go_on(self, timeline: Timeline) -> Events:
        before = self.now.match
        events = self.pass_to(timeline)
        if self.now.match is not before:
            self._think_afresh()
        # The cards go face down at once, unless the same person is to move again.
        if self._holder not in (None, self.now.hand.turn):
            self._holder = None
            return [CONCEAL, *events]
        return events

    def _concluded(self, events: Events) -> Events:
        return [*events, *self.keep(), *self._news()]

    def _news(self) -> Events:
        panel, hand, shown = self.panel(), self.now.hand, self.now.cuts_shown
        if not panel:
            return self.turn_news()
        if shown:
            before, after = (panels.rounds_finished(hand, cuts) for cuts in (shown - 1, shown))
            return (
                [news(panel["text"], None if self.now.is_cutting else "called")]
                if after > before
                else []
            )
        controls = self.controls()
        prompt = "" if self._is_watched and not controls.scorecard else controls.prompt
        return [panels.aloud(panel), news(prompt)] if prompt else [panels.aloud(panel)]
