"""The view of a table. It holds only what the player may see."""

from typing import Literal, NotRequired, TypedDict

from knockout_whist.app.protocol.commands import Command, Save, Share
from knockout_whist.app.protocol.events import Mood
from knockout_whist.cpu.levels import Level
from knockout_whist.cpu.rivals import Rival
from knockout_whist.profile.preferences import Look
from knockout_whist.rules.fate import Fate, Outlook
from knockout_whist.rules.table import Status
from knockout_whist.text.buttons import Button
from knockout_whist.text.table import MarkKind


class Choice(TypedDict):
    """A button, with the command that it sends."""

    label: str
    command: Command | Share | Save
    detail: NotRequired[str]
    why: NotRequired[str]
    """The reason that the button is disabled, if it is."""


class Action(Choice):
    id: Button
    key: str
    needs: NotRequired[str]
    """The message for when nothing is selected. Only a button that plays the selection has it."""
    busy: NotRequired[str]
    """The label to show while waiting for the reply, if that can take a while."""


class Labelled(TypedDict):
    label: str
    value: str


class Mark(TypedDict):
    kind: MarkKind
    label: str


class Scorecard(TypedDict):
    """How well a match was played."""

    accuracy: int | None
    title: str
    text: str
    isPending: bool


class Duel(TypedDict):
    """A challenge's two results, side by side."""

    sides: list[str]
    rows: list[list[str]]
    """Each row holds a label and then a figure for each side."""
    winner: str
    """The verdict on who won by accuracy. It is empty until both sides have an accuracy."""
    parting: str


class SuitView(TypedDict):
    id: str
    name: str
    why: NotRequired[str]


class CardView(TypedDict):
    id: str
    name: str
    trump: bool


class HeldCard(CardView):
    why: str
    """The reason that the card cannot be picked, or "" if it can."""


class Picture(TypedDict):
    """A small picture of a position in which there was a choice."""

    trump: SuitView | None
    trick: list[CardView]
    hand: list[CardView]
    marks: dict[str, Mark]


class OutlookView(TypedDict):
    kind: Outlook
    label: str


Reaction = Literal["glad", "sad", "amazed"]


class Face(TypedDict):
    """A player's picture, which is its seat's unless it is one of the Garden Cup's rivals."""

    seat: int
    rival: Rival | None
    level: Level | None
    reaction: Reaction | None


class Seat(TypedDict):
    seat: int
    face: Face
    name: str
    status: Status
    tricks: str
    outlook: OutlookView | None
    cards: int
    holds: str
    voids: list[SuitView]
    """The suits that this seat is known to have run out of, if the table shows those."""
    spent: bool
    """Whether this seat is a dog that has played its card."""
    open: list[CardView]
    dealer: bool
    called: SuitView | None
    """The trump, if it was this seat that called it."""
    turn: bool
    played: CardView | None
    order: str
    knocked: bool
    mark: Mark | None


class Showing(TypedDict):
    name: str
    card: CardView | None
    knocked: bool
    mark: Mark | None


class Round(TypedDict):
    label: str
    plays: list[Showing]


class LastTrick(TypedDict):
    title: str
    rounds: list[Round]
    text: str


class SupposedLine(TypedDict):
    title: str
    rounds: list[Round]
    outcome: str


class ShowMe(TypedDict):
    """Two moves played out on one sampled deal, which has nothing to do with the real one."""

    note: str
    lines: list[SupposedLine]


class FateRow(TypedDict):
    face: Face
    name: str
    tricks: str
    status: Status
    fate: str


class Speech(TypedDict):
    face: Face
    name: str
    line: str


class StarView(TypedDict):
    label: str
    detail: str
    isEarned: bool
    state: str


class Summary(TypedDict):
    kind: Literal["summary"]
    title: str
    text: str
    mood: Mood | None
    featured: Face | None
    """A person who has just gone out, been rescued or become a dog."""
    rows: list[FateRow]
    speech: NotRequired[Speech | None]


class SheetMark(TypedDict):
    kind: Fate | Literal["called"]
    label: str


class SheetCell(TypedDict):
    tricks: int
    marks: list[SheetMark]


class SheetLine(TypedDict):
    face: Face
    name: str
    place: str
    cells: list[SheetCell | None]


class Sheet(TypedDict):
    """A match hand by hand, with a line for each seat."""

    trumps: list[SuitView | None]
    lines: list[SheetLine]
    key: list[SheetMark]


class StandingRow(TypedDict):
    face: Face
    name: str
    place: str
    gained: str
    points: str


class Standings(TypedDict):
    """A series' tally."""

    label: str
    rows: list[StandingRow]
    key: str


class EndingView(TypedDict):
    """The closing panel. A `knockout` means that every person is out but CPU players remain."""

    kind: Literal["result", "knockout"]
    title: str
    text: str
    mood: Mood
    featured: Face
    card: CardView | None
    """The card that won the match."""
    sheet: Sheet
    standings: NotRequired[Standings]
    """A series' tally, which is shown in place of the sheet."""
    duel: NotRequired[Duel]
    """A challenge's comparison, which is shown in place of the sheet."""
    speech: NotRequired[Speech | None]
    stars: NotRequired[list[StarView]]
    """A Cup table's stars, once its series is over."""


class Rounds(TypedDict):
    kind: Literal["cut", "curtain"]
    title: str
    text: str
    rounds: list[Round]


class Holding(TypedDict):
    name: str
    laid: CardView | None
    """The card that this seat has played to the current trick."""
    cards: list[CardView]


class VerdictView(TypedDict):
    kind: Literal["solved", "failed"]
    title: str
    text: str
    mood: Mood
    stars: int
    score: str
    hands: list[Holding]
    """The starting hands of a solved study, which its lesson refers to."""


class OpenHands(TypedDict):
    """A panel of every hand face up, used when the seats have no room for so many cards."""

    kind: Literal["hands"]
    title: str
    text: str
    hands: list[Holding]


Panel = Summary | EndingView | Rounds | VerdictView | OpenHands


class Score(TypedDict):
    sheet: Sheet
    note: Labelled
    standings: NotRequired[Standings]
    rules: list[str]
    switches: dict[str, int | bool]


class Callout(TypedDict):
    text: str
    about: str
    """The part of the table, or the move, that the callout points at."""


class Pointed(TypedDict):
    """The cards and seats that the coach's advice refers to."""

    cards: list[str]
    seats: list[int]


class Stop(Choice):
    """A hand or a trick that a review can jump to. Its `detail` is its name in full."""

    isCurrent: bool
    hasError: bool


class StripRow(TypedDict):
    label: str
    stops: list[Stop]


TableKind = Literal["match", "study", "lesson", "review", "problem"]


class Table(TypedDict):
    kind: Literal["table"]
    game: TableKind
    look: Look
    isShowdown: bool
    """Whether the last cards of the match lie face down, to be turned over one at a time."""
    heading: str
    progress: str
    note: Labelled | None
    handNumber: int
    trump: SuitView | None
    indicator: CardView | None
    viewer: int | None
    """The seat whose cards are in the hand."""
    bottom: int
    """The seat drawn nearest."""
    seats: list[Seat]
    hand: list[HeldCard]
    suits: list[SuitView]
    """The suits to choose trumps from, if it is your call."""
    yourTurn: bool
    oneTap: bool
    """Whether picking a card plays it."""
    collect: Command | None
    """What a tap on the table does, which is to clear a trick or to skip a wait."""
    prompt: str
    isRight: bool | None
    """Whether the answer that the prompt is about was right, or None if it is about none."""
    promptCard: CardView | None
    """A card that the prompt names, and that is no longer on the table."""
    showMe: ShowMe | None
    suggested: str | None
    pointed: Pointed
    chances: dict[str, str]
    """The chance to show on each move, once the player has asked for the chances."""
    marks: dict[str, Mark]
    """The marks, keyed by move, on the move that was made and on a better one."""
    scorecard: Scorecard | None
    """A scorecard to show in place of the prompt."""
    handsUp: bool | None
    """The state of the switch that shows the other hands, or None if there is no switch."""
    strip: list[StripRow]
    primary: Action
    actions: list[Action]
    tools: list[Action]
    panel: Panel | None
    callout: Callout | None
    lastTrick: LastTrick | None
    score: Score | None
    inWords: str
