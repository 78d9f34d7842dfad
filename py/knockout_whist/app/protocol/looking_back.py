"""The views of a review's summary, and of the statistics."""

from typing import Literal, NotRequired, TypedDict

from knockout_whist.accuracy import Severity
from knockout_whist.app.protocol.table import (
    Choice,
    Duel,
    Labelled,
    Picture,
    Scorecard,
    ShowMe,
)
from knockout_whist.profile.form import DotKind


class Bar(Labelled):
    length: float
    """The length as a fraction of a full bar. A negative bar points the other way."""
    detail: NotRequired[str]


class ChartPoint(TypedDict):
    hand: int | None
    """The hand's number at the first point of each hand, and None at the others."""
    before: int
    after: int
    isError: bool
    go: Choice


class ErrorView(TypedDict):
    """A choice that the review remarks on: an error, a finer point or your best move."""

    severity: Severity | Literal["finer", "best"]
    go: Choice
    """The way to the error's step. Its label names the error, and its detail the move made."""
    cost: str
    principle: Choice | None
    reason: str
    luck: str
    picture: Picture | None
    showMe: ShowMe | None


class Findings(TypedDict):
    errors: list[ErrorView]
    finer: list[ErrorView]
    best: ErrorView | None
    luck: str
    bars: list[Bar]
    scale: str
    points: list[ChartPoint]
    chartInWords: str
    caption: str
    practice: Choice | None
    ending: Choice | None


class Reviewed(Choice):
    chosen: bool


class Review(TypedDict):
    kind: Literal["review"]
    seats: list[Reviewed]
    scorecard: Scorecard
    findings: Findings | None
    duel: Duel | None
    parting: Choice | None
    replay: Choice
    back: Choice | None
    """The way back to the match's result, or on with its series."""
    isInSeries: bool
    shares: list[Choice]
    key: str
    """What the squares in a shared result mean, if there is one to share."""


class FormPoint(TypedDict):
    """One match, and the average up to it."""

    match: int
    kind: DotKind
    average: int | None


class LevelView(TypedDict):
    label: str
    accuracy: int


class Trend(TypedDict):
    scorecard: Scorecard
    points: list[FormPoint]
    levels: list[LevelView]
    key: dict[DotKind, str]
    rule: str
    inWords: str


class LevelRow(TypedDict):
    level: str
    matches: int
    wins: str
    byChance: str


class Weakness(TypedDict):
    text: str
    buttons: list[Choice]


class Statistics(TypedDict):
    kind: Literal["statistics"]
    trend: Trend | None
    weighing: str
    levels: list[LevelRow]
    reach: list[Bar]
    facts: list[Labelled]
    weakness: Weakness | None
    kept: str
    recent: list[Choice]
    earlier: Choice | None
