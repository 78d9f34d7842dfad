"""The views of Strategy and of a principle's page."""

from typing import Literal, TypedDict

from knockout_whist.app.protocol.table import Choice, Labelled, Picture, Round


class PrincipleRow(Choice):
    record: str
    share: float | None
    """The share of the times that it was kept, or None if it has not come up."""
    tag: str


class QuestionSteps(TypedDict):
    question: str
    steps: list[PrincipleRow]


class Strategy(TypedDict):
    kind: Literal["strategy"]
    news: str
    """What there is to say of the set that has just ended."""
    aim: str
    practise: Choice
    coach: Choice
    questions: list[QuestionSteps]


class Example(TypedDict):
    setting: str
    picture: Picture
    reason: str
    rounds: list[Round]
    outcome: str


class PrinciplePage(TypedDict):
    kind: Literal["principle"]
    title: str
    sentence: str
    detail: str
    example: Example
    notes: list[Labelled]
    practise: Choice
    back: Choice
    onward: Choice | None
