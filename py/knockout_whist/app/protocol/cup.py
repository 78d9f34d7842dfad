"""The view of the Garden Cup."""

from typing import Literal, TypedDict

from knockout_whist.app.protocol.table import Choice, Face, Standings, StarView
from knockout_whist.profile.preferences import Look


class RivalView(TypedDict):
    face: Face
    name: str
    introduction: str
    greeting: str


class IdeaRow(Choice):
    solved: bool


class CupTableView(TypedDict):
    title: str
    look: Look
    stop: Choice
    """The table's place on the path, which shows it when pressed."""
    isOpen: bool
    text: str
    isCurrent: bool
    stars: list[StarView]
    ideas: list[IdeaRow]
    rivals: list[RivalView]
    standings: Standings | None
    verdict: str
    """How the series in `standings` came out, or that it can no longer be topped."""
    conduct: str
    """Whether that series is clean."""
    lapse: Choice | None
    buttons: list[Choice]


class Trophy(TypedDict):
    title: str
    text: str
    faces: list[Face]


class Cup(TypedDict):
    kind: Literal["cup"]
    rules: str
    trophy: Trophy | None
    tables: list[CupTableView]
    onward: Choice
    instead: Choice | None
    """The way straight to the matches, when `onward` leads to an idea."""
