"""How well each match was played. A report outlasts the match's record."""

from collections.abc import Mapping
from typing import NamedTuple

from knockout_whist.accuracy import Grade, Task
from knockout_whist.profile.days import checked_day
from knockout_whist.profile.game import REPLAY_SUFFIX
from knockout_whist.profile.history import Result, checked_deal, read_result
from knockout_whist.profile.recent import is_replay
from knockout_whist.profile.storage import Format, Losses, Part
from knockout_whist.rules.errors import MalformedError
from knockout_whist.rules.json_values import Json, expect, required

_LARGEST = 10**7


class Report(NamedTuple):
    day: int
    grades: tuple[Grade, ...]
    """One for each person, in seat order."""
    expert: Result | None = None
    """How the expert fared with the same cards, in a daily deal."""


Reports = Mapping[str, Report]
"""By each game's id."""


def own_reports(reports: Reports) -> list[Report]:
    """Of first attempts by one person, with enough at stake for a figure. Oldest first."""
    alone = (each for id_, each in reports.items() if len(each.grades) == 1 and not is_replay(id_))
    graded = (each for each in alone if each.grades[0].accuracy is not None)
    return sorted(graded, key=lambda report: report.day)


def _read_grade(row: object) -> Grade:
    match expect(row, list, "a grade"):
        case [stake, list(costs), choices, mistakes, hints] if len(costs) == len(Task):
            numbers = (stake, *costs, choices, mistakes, hints)
            are_counts = all(type(number) is int and 0 <= number < _LARGEST for number in numbers)
            if are_counts and sum(costs) <= stake and mistakes <= choices:
                return Grade(stake, tuple(costs), choices, mistakes, hints)
    raise MalformedError(row)


def _read_report(id_: str, row: object) -> Report:
    checked_deal(id_.removesuffix(REPLAY_SUFFIX))
    match expect(row, list, id_):
        case [day, [*grades], expert]:
            return Report(checked_day(day), tuple(map(_read_grade, grades)), read_result(expert))
    raise MalformedError(row)


def _read(data: Json, losses: Losses) -> Reports:
    return losses.sift(required(data, "reports", dict).items(), _read_report)


REPORTS: Format[Reports] = Format(Part.REPORTS, 1, {}, _read, lambda each: {"reports": each})
