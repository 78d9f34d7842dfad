"""A series of matches at one table, and all the series together. The Cup follows from them."""

from enum import StrEnum, auto
from itertools import product
from typing import NamedTuple

from knockout_whist.course import LAST_TABLE
from knockout_whist.cpu.principles import Principle
from knockout_whist.profile.cup import MATCHES_AT_A_TABLE, CupTable
from knockout_whist.profile.seating import Setup
from knockout_whist.rules.replay import Spot
from knockout_whist.rules.series import Ranks, Tally, places_after_winning

PAST_SERIES_KEPT = 100


class SeriesId(NamedTuple):
    cup_table: CupTable
    first_match: str


class Conduct(StrEnum):
    """Whether a Cup match was clean, and if not, why not."""

    UNJUDGED = auto()
    CLEAN = auto()
    HINTED = auto()
    GIVEN_UP = auto()
    MISTAKEN = auto()
    UNKNOWN = auto()
    """Its moves are no longer kept."""


class Lapse(NamedTuple):
    """A mistake against a principle that had been taught."""

    principle: Principle
    spot: Spot


class Leg(NamedTuple):
    """One match of a series, by its id in the ledger."""

    match: str
    places: Ranks = ()
    """Empty until the CPU players have played the match out."""
    conduct: Conduct = Conduct.UNJUDGED
    lapse: Lapse | None = None
    """The first one, in a match whose conduct is `MISTAKEN`."""


class Series(NamedTuple):
    id: SeriesId
    setup: Setup
    legs: tuple[Leg, ...] = ()
    is_ended: bool = False
    """Whether the player has left it for something else."""
    carried: Tally = Tally()
    """The score of any first matches for which an earlier release kept only the total."""

    @property
    def cup_table(self) -> int:
        return self.id.cup_table

    @property
    def length(self) -> int:
        return self.carried.matches + len(self.legs)

    @property
    def is_complete(self) -> bool:
        return self.cup_table > 0 and self.length >= MATCHES_AT_A_TABLE

    @property
    def is_over(self) -> bool:
        return self.is_ended or self.is_complete

    @property
    def tally(self) -> Tally | None:
        """The score, or None while a match is still being played out."""
        tally = self.carried
        for leg in self.legs:
            if not leg.places:
                return None
            tally = tally.after(leg.places)
        return tally

    @property
    def is_topped(self) -> bool:
        return self.is_complete and (tally := self.tally) is not None and 0 in tally.leaders

    @property
    def spoilt_by(self) -> Leg | None:
        """The first match that is known not to be clean."""
        sound = (Conduct.UNJUDGED, Conduct.CLEAN)
        unknown = Leg("", conduct=Conduct.UNKNOWN) if self.carried.matches else None
        return unknown or next((leg for leg in self.legs if leg.conduct not in sound), None)

    @property
    def is_judged(self) -> bool:
        return all(leg.conduct is not Conduct.UNJUDGED for leg in self.legs)

    @property
    def is_clean(self) -> bool:
        return self.is_complete and self.is_judged and not self.spoilt_by

    @property
    def is_lost(self) -> bool:
        """Whether the matches that are left could neither top the table nor make a clean series."""
        return self.spoilt_by is not None and self.is_out_of_reach

    @property
    def is_out_of_reach(self) -> bool:
        """Whether a Cup table has matches left, but no way of winning them would top it."""
        tally = self.tally
        if not (self.cup_table and tally and self.length) or self.is_complete:
            return False
        wins = places_after_winning(self.setup.rules.players)
        for results in product(wins, repeat=MATCHES_AT_A_TABLE - self.length):
            final = tally
            for places in results:
                final = final.after(places)
            if 0 in final.leaders:
                return False
        return True

    def leg_of(self, match: str) -> Leg | None:
        return next((leg for leg in self.legs if leg.match == match), None)

    def up_to(self, match: str) -> "Series":
        """The series as it stood after one of its matches."""
        return self._replace(legs=self.legs[: [leg.match for leg in self.legs].index(match) + 1])

    def with_leg(self, leg: Leg) -> "Series":
        """The series with a match added, or with more known of one that it has."""
        return self._replace(legs=tuple({each.match: each for each in (*self.legs, leg)}.values()))


class Honours(NamedTuple):
    """The Cup's tables that have been topped, and those that have seen a clean series."""

    topped: tuple[CupTable, ...] = ()
    clean: tuple[CupTable, ...] = ()

    @classmethod
    def of(cls, series: Series) -> "Honours":
        return cls((series.cup_table,) * series.is_topped, (series.cup_table,) * series.is_clean)

    @classmethod
    def up_to(cls, table: int) -> "Honours":
        return cls(topped=tuple(range(1, table + 1)))

    @property
    def passed(self) -> int:
        """The highest table that has earned either."""
        return max((0, *self.topped, *self.clean))

    def joined(self, *others: "Honours") -> "Honours":
        kinds = zip(self, *others, strict=True)
        return Honours(*(tuple(sorted({it for each in kind for it in each})) for kind in kinds))


class AllSeries(NamedTuple):
    listed: tuple[Series, ...] = ()
    """In the order in which they were begun. Each table has at most one that is not over."""
    unlisted: Honours = Honours()
    """What was earned in series that are no longer listed."""

    @property
    def honours(self) -> Honours:
        return self.unlisted.joined(*map(Honours.of, self.listed))

    @property
    def furthest_table(self) -> int:
        return min(self.honours.passed + 1, LAST_TABLE)

    @property
    def has_trophy(self) -> bool:
        return LAST_TABLE in self.honours.topped

    @property
    def open_tables(self) -> set[int]:
        begun = {series.cup_table for series in self.listed if not series.is_over}
        return {*range(1, self.furthest_table + 1), *begun} - {0}

    def at(self, cup_table: int) -> Series | None:
        """The series under way at a table."""
        return next((s for s in self.listed if s.cup_table == cup_table and not s.is_over), None)

    def latest_at(self, cup_table: int) -> Series | None:
        """The series under way at a table, or else the last one there."""
        played = (s for s in reversed(self.listed) if s.cup_table == cup_table and s.length)
        return self.at(cup_table) or next(played, None)

    def holding(self, match: str) -> Series | None:
        return next((s for s in self.listed if s.leg_of(match)), None)

    def trimmed(self) -> "AllSeries":
        oldest = [series for series in self.listed if series.is_over][:-PAST_SERIES_KEPT]
        kept = tuple(series for series in self.listed if series not in oldest)
        return AllSeries(kept, self._replace(listed=tuple(oldest)).honours)
