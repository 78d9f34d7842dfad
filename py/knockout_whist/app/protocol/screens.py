"""The view of each screen. Its `kind` picks the function that draws it."""

from typing import Literal, TypedDict

from knockout_whist.app.protocol.looking_back import Review, Statistics
from knockout_whist.app.protocol.table import (
    Action,
    CardView,
    Choice,
    Holding,
    Scorecard,
    SuitView,
    Table,
)


class Home(TypedDict):
    kind: Literal["home"]
    lead: Action | None
    """The one thing to do, unless that is a new match."""
    restart: Action | None
    daily: str


class Tile(Choice):
    number: int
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
    unfinished: list[Choice]
    more: list[Choice]


class SeatField(TypedDict):
    level: str | None
    name: str


class Switch(TypedDict):
    key: str
    label: str
    text: str
    on: bool


class Preset(TypedDict):
    label: str
    on: list[str]


class SetupForm(TypedDict):
    kind: Literal["custom"]
    sizes: list[int]
    players: int
    levels: list[str]
    nameLimit: int
    seats: list[SeatField]
    switches: list[Switch]
    presets: list[Preset]


class Day(Choice):
    weekday: str
    date: int
    deal: bool
    study: bool
    counts: bool
    chosen: bool


class DailyDeal(TypedDict):
    cards: list[CardView]
    trump: SuitView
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
    week: list[Day]
    earlier: Choice
    later: Choice
    deal: DailyDeal
    study: DailyStudy
    share: Choice


class Poster(TypedDict):
    """A screen with one thing to say."""

    kind: Literal["poster"]
    title: str
    heading: str
    text: str
    scorecard: Scorecard | None
    button: Choice


ScreenView = Home | Table | Shelf | SetupForm | Daily | Review | Statistics | Poster
