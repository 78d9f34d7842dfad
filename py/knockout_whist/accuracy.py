"""Accuracy: a figure out of 100 that follows from the chance of winning that was given away.

Costs are in ten-thousandths of a win, so 100 is one percentage point.
"""

from collections.abc import Sequence
from enum import StrEnum, auto
from itertools import pairwise
from math import exp
from typing import Annotated, NamedTuple

from knockout_whist.rules.table import TABLE_SIZES, Rules

LEAST_COST, LEAST_MISTAKE, LEAST_BLUNDER = 30, 150, 600
FORM_MATCHES = 20
MATCHES_FOR_A_LEVEL = 10
MEASURED = {"beginner": 77, "steady": 91, "club": 96, "expert": 100}
"""The levels, from `python build.py bench accuracy`. The steady one is the greedy player's."""

# Accuracy falls by a factor of e for each 1.6 fair shares of a win that are lost. That is 40 points
# at four seats, which puts a beginner in the seventies and a club player in the nineties.
_DECAY = 16_000


class Severity(StrEnum):
    SLIP = auto()
    MISTAKE = auto()
    BLUNDER = auto()

    @classmethod
    def of(cls, cost: int) -> "Severity":
        if cost >= LEAST_BLUNDER:
            return cls.BLUNDER
        return cls.MISTAKE if cost >= LEAST_MISTAKE else cls.SLIP


Count = Annotated[int, range(10**7)]


class Grade(NamedTuple):
    """A summary of one person's choices in one match, leaving out any that followed a hint."""

    players: Annotated[int, range(TABLE_SIZES[0], TABLE_SIZES[-1] + 1)] = Rules().players
    dropped: Count = 0
    """The chance of winning that was given away."""
    choices: Count = 0
    errors: tuple[Count, Count, Count] = (0, 0, 0)
    """The number of errors of each `Severity`."""
    hints: Count = 0
    hints_ignored: Count = 0
    finer: tuple[Count, Count, Count] = (0, 0, 0)
    """How many of `errors` kept every principle, and so are shown as finer points."""

    @property
    def hints_followed(self) -> int:
        return self.hints - self.hints_ignored

    @property
    def leans_on_hints(self) -> bool:
        """Whether more than a third of all the choices followed a hint."""
        return 3 * self.hints_followed > self.choices + self.hints_followed

    @property
    def accuracy(self) -> int | None:
        if not self.choices:
            return None
        figure = round(100 * exp(-self.dropped * self.players / _DECAY))
        return min(figure, 99) if any(self.errors) else figure

    def points_lost(self, costs: Sequence[int]) -> list[int]:
        """Shares the accuracy that was lost among the errors' costs, in whole points."""
        lost = 100 - (self.accuracy or 0)
        shares = [divmod(lost * cost, sum(costs)) for cost in costs]
        by_remainder = sorted(range(len(costs)), key=lambda place: -shares[place][1])
        rounded_up = by_remainder[: lost - sum(whole for whole, _ in shares)]
        return [whole + (place in rounded_up) for place, (whole, _) in enumerate(shares)]


def level_floors() -> dict[str, int]:
    """Returns the least mean accuracy of each level, which is halfway from the level below."""
    figures = list(MEASURED.values())
    halfway = [(low + high + 1) // 2 for low, high in pairwise(figures)]
    return dict(zip(MEASURED, [0, *halfway], strict=True))
