"""A series: several matches at one table, scored by placing."""

from collections.abc import Collection
from itertools import product
from typing import NamedTuple

from knockout_whist.rules.fate import placings
from knockout_whist.rules.match import Match

Ranks = tuple[int, ...]
"""Each seat's place in one match. Seats that share a place all have the higher one."""


class Standing(NamedTuple):
    seat: int
    place: int
    points: int


class Tally(NamedTuple):
    """The score so far. Before the first match, its rows are empty."""

    matches: int = 0
    points: tuple[int, ...] = ()
    wins: tuple[int, ...] = ()
    latest: Ranks = ()

    def fits(self, players: int) -> bool:
        rows = (self.points, self.wins, self.latest)
        return all(len(row) == (players if self.matches else 0) for row in rows)

    def after(self, places: Ranks) -> "Tally":
        """Last place scores nothing, and each place above it scores one more."""
        players = len(places)
        points, wins = self.points or [0] * players, self.wins or [0] * players
        return Tally(
            self.matches + 1,
            tuple(points[seat] + players - place for seat, place in enumerate(places)),
            tuple(wins[seat] + (place == 1) for seat, place in enumerate(places)),
            places,
        )

    @property
    def standings(self) -> list[Standing]:
        """The seats, ranked by points, then by wins, and then by place in the latest match."""
        rows = zip(self.points, self.wins, self.latest, strict=True)
        keys = [(-points, -wins, place) for points, wins, place in rows]
        ranked = [
            Standing(seat, 1 + sum(other < key for other in keys), self.points[seat])
            for seat, key in enumerate(keys)
        ]
        return sorted(ranked, key=lambda standing: standing.place)

    @property
    def leaders(self) -> list[int]:
        return [standing.seat for standing in self.standings if standing.place == 1]


def places_in(match: Match) -> Ranks:
    """Returns the places in a match that is over."""
    found = placings(match)
    return tuple(found[seat] for seat in range(match.rules.players))


def places_after_winning(players: int) -> set[Ranks]:
    """Returns all the places that a match can have when seat 0 wins it."""
    return {
        (1, *(2 + sum(other > own for other in lasted) for own in lasted))
        for lasted in product(range(players - 1), repeat=players - 1)
    }


def places_on_giving_up(match: Match, quitters: Collection[int]) -> Ranks:
    """Those who give up come last. The others still in share first, so quitting never pays."""
    found, players = placings(match), match.rules.players
    ahead = {seat: found.get(seat, 0) for seat in range(players) if seat not in quitters}
    return tuple(
        1 + sum(other < ahead[seat] for other in ahead.values()) if seat in ahead else players
        for seat in range(players)
    )
