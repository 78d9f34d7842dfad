"""A month of daily deals against the expert. It follows from the ledger."""

from datetime import date
from functools import lru_cache
from typing import NamedTuple

from knockout_whist.profile.game import Game
from knockout_whist.profile.ledger import Ledger


class MonthScore(NamedTuple):
    first_day: int
    yours: int
    experts: int
    level: int

    @property
    def deals(self) -> int:
        return self.yours + self.experts + self.level


def lead_on(ledger: Ledger, day: int) -> int | None:
    """1 if your first attempt at a day's deal outlasted the expert, -1 if it fell short, or 0."""
    first = ledger.first_attempt(_deal_id(day))
    yours, experts = first and first.result, first and first.report and first.report.expert
    return yours.lead_over(experts) if yours and experts else None


def month_score(ledger: Ledger, day: int) -> MonthScore:
    when = date.fromordinal(day)
    first = day + 1 - when.day
    days = (each for each in range(first, first + 31) if date.fromordinal(each).month == when.month)
    leads = [lead_on(ledger, each) for each in days]
    return MonthScore(first, leads.count(1), leads.count(-1), leads.count(0))


def day_played_before(ledger: Ledger, day: int) -> int | None:
    """The latest earlier day whose deal has been played, as far as recent matches tell."""
    days = (it.moves.day for it in ledger.reviewable() if it.moves and it.counted)
    return max((each for each in days if each and each < day), default=None)


@lru_cache(maxsize=128)
def _deal_id(day: int) -> str:
    return Game.daily(day).deal_id
