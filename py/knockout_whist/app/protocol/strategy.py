"""The views of Strategy, of an idea's page and of the end of a set."""

from typing import Literal, TypedDict

from knockout_whist.app.protocol.table import Choice, Labelled, Picture, Round


class PrincipleRow(Choice):
    record: str
    """What has been solved, and how well the principle is kept."""
    share: float | None
    """The share of the times that it was kept, or None if it has not come up."""
    tag: str


class QuestionSteps(TypedDict):
    question: str
    steps: list[PrincipleRow]


class Strategy(TypedDict):
    kind: Literal["strategy"]
    news: str
    aim: str
    practise: Choice
    coach: Choice
    mistakes: Choice | None
    """The way to the mistakes that are due, when `practise` leads to a set under way."""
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
    place: str
    """Where the idea comes in the course."""
    sentence: str
    detail: str
    example: Example
    notes: list[Labelled]
    practise: Choice
    back: Choice
    onward: Choice | None


class ProblemRow(Choice):
    right: bool
    state: str


class SetReport(TypedDict):
    kind: Literal["set"]
    title: str
    score: str
    moral: str
    star: str
    """The news that the set's table has its star for problems, if it has."""
    problems: list[ProblemRow]
    onward: Choice
    instead: Choice
