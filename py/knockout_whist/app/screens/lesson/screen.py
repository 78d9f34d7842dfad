"""The lesson screen, which steps through beats: remarks and moves at moments of a real match."""

from collections.abc import Iterator
from typing import NamedTuple

from knockout_whist.app import addresses
from knockout_whist.app.addresses import Address
from knockout_whist.app.announcing import news, refusal
from knockout_whist.app.buttons import action
from knockout_whist.app.play import actions
from knockout_whist.app.play.actions import Controls, plain_controls
from knockout_whist.app.play.events import dealt
from knockout_whist.app.play.scene import Scene
from knockout_whist.app.play.table import TableScreen
from knockout_whist.app.play.table_view import TableChrome
from knockout_whist.app.play.timeline import Stage, Timeline
from knockout_whist.app.protocol.table import Callout, Panel, VerdictView
from knockout_whist.app.screen import Events, Session
from knockout_whist.app.screens.lesson.script import RECORD, REMARKS, SKIPS, Cue, Remark
from knockout_whist.app.screens.match.panels import summary_panel
from knockout_whist.app.screens.match.scene import dogs_life_note, match_scene
from knockout_whist.app.screens.match.score import score
from knockout_whist.profile.game import Game
from knockout_whist.rules.cards import Move
from knockout_whist.rules.errors import InputError
from knockout_whist.text import lesson as text
from knockout_whist.text.match import heading, panel_aloud
from knockout_whist.text.opening import NO_SUCH_ADDRESS
from knockout_whist.text.table import CONTINUE_FIRST
from knockout_whist.text.words import Voice
from knockout_whist.thinking import Thinking, at_once

_YOU = 0
_DONE = VerdictView(
    kind="solved", title=text.DONE, text=text.FAREWELL, mood="solved", stars=0, score="", hands=[]
)
_BACK = action("previous_step", {"type": "undo"}, "u")


class Beat(NamedTuple):
    cursor: int
    remark: Remark | None = None
    yours: Move | None = None
    """The move that the player must make to go on."""


class LessonScreen(TableScreen):
    def __init__(self, session: Session, address: Address) -> None:
        self._game = Game.from_record(RECORD, ("lesson", "lesson"))
        timeline = Timeline.through(self._game.match)
        self._beats = list(_beats(timeline))
        steps = [str(step) for step in range(len(self._beats) + 1)]
        if address.subject not in ("", *steps):
            raise InputError(NO_SUCH_ADDRESS)
        self._at = int(address.subject or 0)
        super().__init__(session, timeline.at(self._beat.cursor), Voice.of(self._game.seating))

    @property
    def address(self) -> Address:
        return addresses.LESSON.of(str(self._at)) if self._at else addresses.LESSON

    @property
    def scene(self) -> Scene:
        scene = match_scene(self._game, self.now, self.voice)
        if self._is_done:
            return scene._replace(halt=CONTINUE_FIRST, is_put_away=True)
        return scene._replace(halt=CONTINUE_FIRST) if self._is_talking else scene

    @property
    def is_playing(self) -> bool:
        return not self._is_done

    @property
    def runs_on(self) -> bool:
        return not self._beat.remark and self.scene.turn not in (None, _YOU)

    def chrome(self) -> TableChrome:
        now, (_, remark, yours), callout = self.now, self._beat, None
        panel: Panel | None = _DONE if self._is_done else None
        if now.stage is Stage.SUMMARY:
            panel = summary_panel(now.match, (_YOU,), self.voice)
        if remark and not self._is_done:
            callout = Callout(text=remark.text, about=remark.about or str(yours))
        so_far = score(now, self._game.setup, self.voice)
        note = dogs_life_note(now)
        return TableChrome(
            "lesson", text.HEADING, heading(now.hand), note, (), panel, callout, so_far
        )

    def controls(self) -> Controls:
        if self._is_done:
            return Controls("", action("cup", addresses.CUP.command), [_BACK, actions.NEW_MATCH])
        if self._is_talking:
            controls = Controls("", actions.CONTINUE)
        else:
            controls = plain_controls(self.scene)
            controls = controls._replace(prompt="") if self._beat.remark else controls
        return controls.beside(_BACK) if self._at else controls

    def undo(self) -> Events:
        """Go back to the previous remark."""
        earlier = [at for at, beat in enumerate(self._beats[: self._at]) if beat.remark]
        self._at = max(earlier, default=0)
        self.timeline = self.timeline.at(self._beat.cursor)
        return self._news()

    def arrival_events(self) -> Events:
        return ([dealt(self.now.hand, self.voice)] if self._at == 0 else []) + self._news()

    def play(self, move: Move) -> Thinking[Events]:
        taught = self._beat.yours
        if taught and move != taught:
            return at_once([refusal(text.insist(taught))])
        return at_once(self._go_on())

    def carry_on(self) -> Events:
        return [] if self._is_done or self._beat.yours else self._go_on()

    @property
    def _beat(self) -> Beat:
        return self._beats[min(self._at, len(self._beats) - 1)]

    @property
    def _is_done(self) -> bool:
        return self._at == len(self._beats)

    @property
    def _is_talking(self) -> bool:
        return self._beat.remark is not None and not self._beat.yours

    def _go_on(self) -> Events:
        self._at += 1
        if self._is_done:
            self.profile.prefer({"newcomer": False})
        stays = self._beat.cursor == self.timeline.cursor and not self._is_done
        events = [] if stays else self.pass_to(self.timeline.onward())
        self.timeline = self.timeline.at(self._beat.cursor)
        return events + self._news()

    def _news(self) -> Events:
        if self._is_done:
            return [news(panel_aloud(text.DONE, text.FAREWELL), "solved")]
        told, remark = self.turn_news() if self.scene.paused else [], self._beat.remark
        return [*told, news(remark.text)] if remark else told


def _beats(timeline: Timeline) -> Iterator[Beat]:
    skipping_to = None
    for cursor, moment in enumerate(timeline.moments[:-1]):
        cue = Cue(moment.hand.lineup.number, len(moment.hand.moves), moment.stage)
        if skipping_to not in (None, cue):
            continue
        skipping_to, remarks = SKIPS.get(cue), REMARKS.get(cue, [])
        turn = moment.hand.turn if moment.stage is Stage.PLAY else None
        yours = timeline.moments[cursor + 1].hand.moves[-1] if turn == _YOU else None
        # A CPU player's move gets a beat of its own, after all the remarks.
        *first, last = [*remarks, None] if turn not in (None, _YOU) or not remarks else remarks
        yield from (Beat(cursor, remark) for remark in first)
        yield Beat(cursor, last, yours)
