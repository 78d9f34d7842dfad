"""The view of the Garden Cup."""

from typing import Literal, TypedDict

from knockout_whist.app.protocol.table import Choice, Face, Standings


class RivalView(TypedDict):
    face: Face
    name: str
    introduction: str
    principle: Choice | None
    """The way to the principle that the rival tends to break."""


class CupTableView(TypedDict):
    title: str
    state: Literal["topped", "open", "locked"]
    text: str
    isCurrent: bool
    rivals: list[RivalView]
    standings: Standings | None
    verdict: str
    """How the series in `standings` came out, or that it can no longer be topped."""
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
