"""The view of the Garden Cup."""

from typing import Literal, TypedDict

from knockout_whist.app.protocol.table import Choice, Face, Standings


class RivalView(TypedDict):
    face: Face
    name: str
    introduction: str


class StarView(TypedDict):
    label: str
    detail: str
    isEarned: bool
    state: str


class IdeaRow(Choice):
    solved: bool


class CupTableView(TypedDict):
    title: str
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
