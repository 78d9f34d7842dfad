"""How the player has been playing lately: the average accuracy, and the habits."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from knockout_whist.accuracy import FORM_MATCHES
from knockout_whist.profile.habits import Habits, summed
from knockout_whist.profile.ledger import Entry, Ledger


class DotKind(StrEnum):
    FINISHED = auto()
    GIVEN_UP = auto()
    HINTED = auto()


class Dot(NamedTuple):
    """A match that counts, and has an accuracy."""

    accuracy: int
    kind: DotKind

    @classmethod
    def of(cls, entry: Entry) -> "Dot | None":
        result, grade = entry.counted, entry.report and entry.report.grade
        if not (result and grade) or grade.accuracy is None:
            return None
        if grade.leans_on_hints:
            return cls(grade.accuracy, DotKind.HINTED)
        return cls(grade.accuracy, DotKind.GIVEN_UP if result.is_given_up else DotKind.FINISHED)


def averaged(dots: Sequence[Dot]) -> list[int]:
    """The places of the dots that the average is taken from.

    Those are the latest finished matches, and any given up since then that is below their mean.
    """
    latest = range(_start([dot.kind is DotKind.FINISHED for dot in dots]), len(dots))
    finished = [dots[at].accuracy for at in latest if dots[at].kind is DotKind.FINISHED]

    def counts(dot: Dot) -> bool:
        is_below = dot.accuracy * len(finished) < sum(finished)
        return dot.kind is DotKind.FINISHED or (dot.kind is DotKind.GIVEN_UP and is_below)

    return [at for at in latest if counts(dots[at])]


def average(dots: Sequence[Dot]) -> int | None:
    figures = [dots[at].accuracy for at in averaged(dots)]
    return round(sum(figures) / len(figures)) if figures else None


def habits(ledger: Ledger) -> Habits:
    """The habits shown in the latest finished matches. One given up adds only what it broke."""
    rows = [
        (result.is_given_up, entry.report.habits)
        for entry in reversed(ledger.reviewable())
        if (result := entry.counted) and entry.report
    ]
    return summed(
        habit._replace(kept=0) if is_given_up else habit
        for is_given_up, shown in rows[_start([not is_given_up for is_given_up, _ in rows]) :]
        for habit in shown
        if habit.broken or not is_given_up
    )


def _start(is_finished: Sequence[bool]) -> int:
    """Where "lately" begins: just after the last finished match that is too old to count."""
    too_old = [at for at, finished in enumerate(is_finished) if finished][:-FORM_MATCHES]
    return too_old[-1] + 1 if too_old else 0
