"""A screen on which cards are played."""

from abc import abstractmethod

from knockout_whist.app.announcing import news
from knockout_whist.app.pace import Pause
from knockout_whist.app.play import actions
from knockout_whist.app.play.actions import Controls
from knockout_whist.app.play.events import passage
from knockout_whist.app.play.scene import Scene
from knockout_whist.app.play.table_view import TableChrome, table_view
from knockout_whist.app.play.timeline import Moment, Stage, Timeline
from knockout_whist.app.protocol.commands import Command
from knockout_whist.app.protocol.events import Mood
from knockout_whist.app.protocol.table import Table
from knockout_whist.app.screen import Events, Response, Screen, Session
from knockout_whist.rules.cards import KNOCK, Move
from knockout_whist.rules.notation import parse_move
from knockout_whist.text.table import HELD, trick_result
from knockout_whist.text.words import Voice
from knockout_whist.thinking import Thinking, at_once


class TableScreen(Screen):
    """The base of every card table. Subclasses supply the scene, the chrome and the controls."""

    def __init__(self, session: Session, timeline: Timeline, voice: Voice) -> None:
        super().__init__(session)
        self.timeline = timeline
        self.voice = voice
        self.is_held = False

    @property
    @abstractmethod
    def scene(self) -> Scene: ...

    @abstractmethod
    def chrome(self) -> TableChrome: ...

    @abstractmethod
    def controls(self) -> Controls: ...

    @property
    def runs_on(self) -> bool:
        """Whether play moves on from this moment without waiting for a person."""
        return False

    def act(self, command: Command) -> Thinking[Response]:
        match command["type"]:
            case "advance" if self.pause:
                return (yield from self.advance())
            case "move" if self.scene.takes_move:
                return (yield from self.play(parse_move(command["move"])))
            case "hint" if self.scene.your_turn:
                return (yield from self.hint())
            case "continue" if self.is_held:
                self.is_held = False
                return (yield from self.advance())
            case "continue":
                return self.carry_on()
            case "undo":
                return self.undo()
        return []

    def advance(self) -> Thinking[Events]:
        """Take the next automatic step, such as a CPU player's move."""
        return at_once(self.carry_on())

    def play(self, move: Move) -> Thinking[Events]:
        """Make `move` for the person whose turn it is."""
        return at_once([])

    def carry_on(self) -> Events:
        """Leave a moment that waits for Continue."""
        return []

    def hint(self) -> Thinking[Events]:
        return at_once([])

    def undo(self) -> Events:
        return []

    @property
    def now(self) -> Moment:
        return self.timeline.now

    def view(self) -> Table:
        controls = Controls(HELD, actions.CONTINUE) if self.is_held else self.controls()
        one_tap = self.profile.preferences["one_tap"]
        return table_view(self.scene, self.chrome(), controls, one_tap)

    @property
    def is_forced(self) -> bool:
        """Whether to auto-play the viewer's only legal move. A dog can always knock instead."""
        is_wanted = self.profile.preferences["auto_play"] and self.scene.your_turn
        return is_wanted and len(self.now.hand.legal) == 1

    @property
    def pause(self) -> Pause | None:
        is_loose = self.now.stage in (Stage.TRICK, Stage.CUT) and not self.scene.halt
        is_collected = is_loose and self.profile.preferences["auto_collect"]
        if self.is_held or not (self.runs_on or is_collected):
            return None
        return Pause.SUSPENSE if self.scene.is_showdown else _pause_at(self.now, self.scene.viewer)

    def hold(self) -> None:
        """Wait for Continue before any CPU move, so that two tabs never race through one match."""
        self.is_held = self.pause is not None

    def pass_to(self, timeline: Timeline) -> Events:
        """Switch to `timeline`, which is one moment on, and return the events of that step."""
        before, self.timeline, self.is_held = self.now, timeline, False
        return passage(before, self.now, self.voice)

    def turn_news(self) -> Events:
        """Return the announcement of a finished trick or of your turn, if this moment is either."""
        scene = self.scene
        if self.now.stage is Stage.TRICK:
            winner = scene.trick.winner
            assert winner is not None
            yours: Mood | None = "taken" if winner == scene.viewer else None
            mood: Mood | None = "rescued" if scene.hand.is_dog(winner) else yours
            return [news(trick_result(scene.trick, self.voice), mood, winner)]
        return [news(self.controls().prompt)] if scene.your_turn else []


def _pause_at(moment: Moment, viewer: int | None) -> Pause:
    """Return the pause for a moment, which is longer the more there is to take in."""
    hand, trick = moment.hand, moment.hand.trick
    if moment.stage is Stage.SUMMARY:
        return Pause.PANEL
    if moment.stage is not Stage.PLAY:
        return Pause.CARD if moment.is_cutting else Pause.TRICK
    if not trick.plays:
        is_known = hand.tricks or (hand.moves and hand.caller == viewer)
        return Pause.GLANCE if is_known else Pause.SURPRISE
    seat, move = trick.plays[-1]
    if seat == viewer or (move is not KNOCK and seat != trick.winner):
        return Pause.GLANCE
    return Pause.SURPRISE if move is KNOCK or move.suit != trick.led else Pause.CARD
