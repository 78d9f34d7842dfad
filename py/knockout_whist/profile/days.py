"""Days as numbers, and the streak. The page gives the player's own date, with no time zone."""

from collections.abc import Collection
from datetime import date
from typing import Annotated

from knockout_whist.profile.merging import Item, Merging
from knockout_whist.profile.storage import Format, Part, ReadReport
from knockout_whist.rules.json_values import Json

Day = Annotated[int, range(1, date.max.toordinal())]


def day_of(iso_date: str) -> int | None:
    try:
        return date.fromisoformat(iso_date).toordinal()
    except ValueError:
        return None


def iso_date(day: int) -> str:
    return date.fromordinal(day).isoformat()


def is_in_time(day: int, today: int) -> bool:
    """Whether a day's deal or study still keeps the streak. Yesterday's may run past midnight."""
    return day >= today - 1


def has_come(day: int, today: int) -> bool:
    """Whether a day can be played. A friend further east may already be in tomorrow."""
    return day <= today + 1


def streak(days: Collection[int], today: int) -> int:
    """The days in a row up to today, or up to yesterday while today can still be played."""
    return max(_run_up_to(days, last) for last in (today - 1, today, today + 1))


def best_streak(days: Collection[int]) -> int:
    return max((_run_up_to(days, day) for day in days if day + 1 not in days), default=0)


def _run_up_to(days: Collection[int], last: int) -> int:
    length = 0
    while last - length in days:
        length += 1
    return length


def read_days(data: Json, report: ReadReport) -> frozenset[int]:
    return frozenset(report.each_of(data, "days", Day))


def _merge(mine: frozenset[int], theirs: frozenset[int], merging: Merging) -> frozenset[int]:
    merging.added[Item.DAY] = len(theirs - mine)
    return mine | theirs


DAYS = Format(
    Part.DAYS,
    version=3,
    empty=frozenset[int](),
    read=read_days,
    write=lambda days: {"days": sorted(days)},
    merge=_merge,
    is_erased=True,
)
