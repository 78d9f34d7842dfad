"""The view of each screen. Its `kind` picks the function that draws it."""

from typing import Literal, TypedDict

from knockout_whist.app.protocol.cup import Cup
from knockout_whist.app.protocol.looking_back import Review, Statistics
from knockout_whist.app.protocol.scorepad import ScorepadView
from knockout_whist.app.protocol.strategy import PrinciplePage, SetReport, Strategy
from knockout_whist.app.protocol.table import (
    CardView,
    Choice,
    Holding,
    Scorecard,
    SuitView,
    Table,
)
from knockout_whist.profile.preferences import LevelName


class Home(TypedDict):
    kind: Literal["home"]
    lead: Choice
    """The main button."""
    daily: str
    cup: str
    strategy: str


class Tile(Choice):
    title: str
    stars: int
    next: bool


class Book(TypedDict):
    title: str
    blurb: str
    tally: str
    next: Choice | None
    studies: list[Tile]


class Shelf(TypedDict):
    kind: Literal["shelf"]
    books: list[Book]
    pool: str
    unfinished: list[Choice]
    more: list[Choice]


class Chair(TypedDict):
    """A seat at the custom table."""

    seat: int
    called: str
    player: str
    isWrong: bool
    turn: float
    """The seat's position as a fraction of a full turn, clockwise from the nearest place."""


class SeatField(TypedDict):
    seat: int
    called: str
    level: LevelName | None
    name: str
    usualName: str
    remove: Choice


class Player(TypedDict):
    level: LevelName | None
    label: str


class Switch(TypedDict):
    key: str
    label: str
    text: str
    on: bool


class Preset(TypedDict):
    label: str
    rules: dict[str, int | bool]
    on: bool


class SetupForm(TypedDict):
    kind: Literal["custom"]
    sizes: list[int]
    chairs: list[Chair]
    selected: SeatField
    players: list[Player]
    summary: str
    error: str
    switches: list[Switch]
    rules: dict[str, int | bool]
    presets: list[Preset]
    aboutPresets: str
    hasScorepad: bool


class DayView(Choice):
    weekday: str
    date: int
    deal: bool
    lead: int | None
    """1 if you outlasted the expert, -1 if the expert outlasted you, and 0 if neither did."""
    study: bool
    counts: bool
    chosen: bool


class DailyDeal(TypedDict):
    cards: list[CardView]
    trump: SuitView
    versus: str
    """How you did against the expert, once that is known."""
    text: str
    scorecard: Scorecard | None
    buttons: list[Choice]
    isWaiting: bool


class DailyStudy(TypedDict):
    hands: list[Holding]
    trump: SuitView
    stars: int
    text: str
    button: Choice


class Daily(TypedDict):
    kind: Literal["daily"]
    title: str
    streak: str
    month: str
    earlierMonth: Choice | None
    week: list[DayView]
    earlier: Choice
    later: Choice
    deal: DailyDeal
    study: DailyStudy
    share: Choice


class Poster(TypedDict):
    """A screen with a single message and one button."""

    kind: Literal["poster"]
    title: str
    heading: str
    text: str
    scorecard: Scorecard | None
    button: Choice


ScreenView = (
    Home
    | Table
    | Shelf
    | SetupForm
    | Daily
    | Review
    | Statistics
    | Poster
    | Strategy
    | PrinciplePage
    | SetReport
    | ScorepadView
    | Cup
)
