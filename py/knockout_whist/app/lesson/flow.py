"""The lesson as a row of frames, each a real moment of its match."""

from collections.abc import Iterator
from typing import NamedTuple

from knockout_whist.app import actions
from knockout_whist.app.events import deal_event, event, move_events
from knockout_whist.app.lesson.script import FAREWELL, RECORD, REMARKS, SKIPS, Place, Remark
from knockout_whist.app.match.game import Game
from knockout_whist.app.match.moment import Moment, Stage
from knockout_whist.app.match.view import match_view, news
from knockout_whist.app.screen import Screen
from knockout_whist.rules.cards import KNOCK, Move, Suit
from knockout_whist.rules.document import Json
from knockout_whist.rules.table import Status
from knockout_whist.thinking import Thinking, at_once

_DONE = {"kind": "solved", "mood": "won", "title": "You know the game", "text": FAREWELL}


class Frame(NamedTuple):
    moment: Moment
    move: Move | None
    """What is played to leave this frame, if anything is."""
    remark: Remark | None = None

    @property
    def is_yours(self) -> bool:
        return self.move is not None and self.moment.scene.your_turn


class LessonScreen(Screen):
    def __init__(self) -> None:
        self._frames = list(_frames())
        self._at = 0

    def opening(self) -> list[Json]:
        moment = self._frames[0].moment
        return [deal_event(moment.match.hand, moment.voice), *self._news()]

    def view(self) -> Json:
        frame = self._frames[min(self._at, len(self._frames) - 1)]
        table = match_view(frame.moment)["table"]
        table |= {"heading": "Learn to play", "progress": table["heading"], "lastTrick": None}
        table["tools"] = []
        table["actions"] = [other for other in table["actions"] if other["label"] != "Hint"]
        if self._at == len(self._frames):
            table |= {"panel": _DONE, "primary": actions.NEW_MATCH, "actions": [], "prompt": ""}
            table |= {"finishedTrick": False, "hand": []}
            table["seats"][0]["status"] = Status.NORMAL
        elif frame.remark:
            table |= _remarking(frame, frame.remark, table)
        return {"screen": "lesson", "table": table, "playing": self._at < len(self._frames)}

    def answer(self, command: Json) -> Thinking[list[Json]]:
        if self._at == len(self._frames):
            return at_once([])
        frame = self._frames[self._at]
        if frame.is_yours:
            tried = KNOCK if command["type"] == "knock" else command.get("move")
            if tried != str(frame.move):
                return at_once([event("refusal", f"For this lesson, {_order(frame.move)}.")])
        elif command["type"] not in ("continue", "advance"):
            return at_once([])
        self._at += 1
        return at_once(self._passage(frame) + self._news())

    def _passage(self, left: Frame) -> list[Json]:
        """What happened on leaving a frame."""
        moment = left.moment
        if left.move is not None:
            return move_events(moment.match.hand, left.move, moment.voice)
        if moment.stage is Stage.TRICK:
            return [event("sweep", seat=moment.scene.trick.winner)]
        hand = self._frames[self._at].moment.match.hand
        return [deal_event(hand, moment.voice)] if hand.lineup != moment.match.hand.lineup else []

    def _news(self) -> list[Json]:
        if self._at == len(self._frames):
            return [event("news", f"{_DONE['title']}. {FAREWELL}", mood="won")]
        frame = self._frames[self._at]
        told = news(frame.moment) if frame.moment.stage is Stage.TRICK else []
        return told + ([event("news", frame.remark.text)] if frame.remark else [])


def _remarking(frame: Frame, remark: Remark, table: Json) -> Json:
    about = str(frame.move) if remark.about == "move" else remark.about
    shown = {"prompt": "", "callout": {"text": remark.text, "about": about}, "auto": None}
    if frame.is_yours:
        return shown
    hand = [card | {"why": "Press Continue first."} for card in table["hand"]]
    return shown | {
        "primary": actions.CONTINUE,
        "actions": [],
        "hand": hand,
        "suits": [],
        "yourTurn": False,
        "finishedTrick": False,
    }


def _order(move: Move | None) -> str:
    if isinstance(move, Suit):
        return f"call {move.word}"
    return "knock" if move is KNOCK or move is None else f"play the {move.name}"


def _frames() -> Iterator[Frame]:
    skipping_to = None
    for place, frame in _whole_match():
        if skipping_to not in (None, place):
            continue
        skipping_to = SKIPS.get(place)
        remarks = REMARKS.get(place, [])
        # A CPU player's move waits for a frame of its own, after all that is said.
        has_last_word = bool(remarks) and (frame.move is None or frame.is_yours)
        yield from (Frame(frame.moment, None, r) for r in remarks[: len(remarks) - has_last_word])
        yield frame._replace(remark=remarks[-1]) if has_last_word else frame


def _whole_match() -> Iterator[tuple[Place, Frame]]:
    game = Game.from_record(RECORD, ("lesson", "lesson"))
    match = game.match._replace(hands=())

    def at(moves: int, stage: Stage, move: Move | None = None) -> tuple[Place, Frame]:
        moment = Moment(game._replace(match=match), stage)
        return Place(len(match.hands), moves, stage), Frame(moment, move)

    for hand in game.match.hands:
        match = match.next_hand(hand.deal)
        for made, move in enumerate(hand.moves):
            yield at(made, Stage.PLAY, move)
            match = match.after(move)
            if match.hand.tricks and not match.hand.trick.plays:
                yield at(made + 1, Stage.TRICK)
        if hand.is_over:
            yield at(len(hand.moves), Stage.SUMMARY)
