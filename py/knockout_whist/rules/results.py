"""The ways in which a hand can end, for a table whose cards the engine does not see."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from knockout_whist.rules.lineup import Lineup

Seats = tuple[int, ...]


class HandResult(NamedTuple):
    """All that the rules need to know of a hand."""

    trickless: Seats
    most: Seats

    @classmethod
    def of(cls, lineup: Lineup, taken: Sequence[int]) -> "HandResult":
        seats = sorted(lineup.active)
        return cls(
            tuple(seat for seat in seats if not taken[seat]),
            tuple(seat for seat in seats if taken[seat] == max(taken)),
        )


@lru_cache(maxsize=256)
def possible_results(lineup: Lineup) -> dict[HandResult, Lineup]:
    """Returns each result that a hand can have, with the lineup that would follow it."""
    limits = [lineup.cards_due(seat) for seat in range(lineup.rules.players)]
    examples = {HandResult.of(lineup, taken): taken for taken in _shares(lineup.size, limits)}
    return {result: lineup.after(taken) for result, taken in examples.items()}


def _shares(tricks: int, limits: Sequence[int]) -> Iterator[tuple[int, ...]]:
    if not limits:
        yield from [] if tricks else [()]
        return
    for own in range(min(tricks, limits[0]) + 1):
        yield from ((own, *rest) for rest in _shares(tricks - own, limits[1:]))
