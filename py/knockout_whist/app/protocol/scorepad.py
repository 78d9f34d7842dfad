"""The view of the scorepad."""

from typing import Literal, TypedDict

from knockout_whist.app.protocol.table import Choice, Standings, SuitView


class Option(Choice):
    chosen: bool


class TrumpOption(Option):
    suit: SuitView


class ScorepadView(TypedDict):
    kind: Literal["scorepad"]
    heading: str
    news: str
    """What the last hand has changed."""
    lines: list[str]
    """Who deals, how many cards, who calls and who leads, or else who has won."""
    trumps: list[TrumpOption]
    question: str
    names: list[Option]
    standings: Standings | None
    others: list[Choice]
    undo: Choice
    onward: Choice | None
    rules: dict[str, int | bool]
