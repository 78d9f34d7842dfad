"""Measuring the chance of winning from each kind of lineup, from the last hand back."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, partial

from knockout_whist.cpu.learned import Tables
from knockout_whist.cpu.prospects import prospect, situation
from knockout_whist.cpu.rollout import rollout
from knockout_whist.cpu.state import NOBODY
from knockout_whist.lab.parallel import in_parallel
from knockout_whist.lab.training.dealing import any_of, dealt
from knockout_whist.rules.deal import stream
from knockout_whist.rules.lineup import FIRST_HAND_SIZE, Lineup
from knockout_whist.rules.table import TABLE_SIZES, Rules, Status


def fit_prospects(policy: bytes, seed: str, hands: int) -> dict[str, int]:
    """The call is worth more where the winner deals, so that rule has entries of its own."""
    return _fit(policy, seed, hands, False) | _fit(policy, seed, hands, True)


def _fit(policy: bytes, seed: str, hands: int, winner_deals: bool) -> dict[str, int]:
    table: dict[str, int] = {}
    for number in range(FIRST_HAND_SIZE, 1, -1):
        measure = partial(_measure, tables=Tables(policy, dict(table)), seed=seed, hands=hands)
        for found in in_parallel(measure, list(_lineups(number, winner_deals)), "lineup"):
            table |= found
    return table


def _lineups(number: int, winner_deals: bool) -> Iterator[Lineup]:
    """Yields a lineup for each mix of normal seats and dogs that hand `number` can have.

    Every normal seat took a trick in the hand before, which limits how many there can be.
    """
    tricks_before = FIRST_HAND_SIZE + 2 - number
    for players in TABLE_SIZES:
        for normal in range(1, min(players, tricks_before) + 1):
            status = (Status.NORMAL,) * normal + (Status.DOG,) * (players - normal)
            for life_left in (False, True) if normal == players else (False,):
                yield Lineup(
                    Rules(players, winner_deals=winner_deals), number, 0, status, life_left
                )


def _measure(kind: Lineup, tables: Tables, seed: str, hands: int) -> dict[str, int]:
    rng = stream(seed, f"prospects {kind.number} {' '.join(kind.status)} {kind.dog_life_left}")
    seats = range(kind.rules.players)

    @cache
    def outcome(lineup: Lineup, taken: tuple[int, ...]) -> list[int]:
        following = lineup.after(taken)
        return [prospect(following, seat, tables.prospects) for seat in seats]

    results: dict[tuple[Lineup, int], list[list[int]]] = defaultdict(list)
    # The lineups of small tables come up most, and cost least to measure well.
    for _ in range(hands if len(seats) <= 4 else hands // 4):
        lineup = kind._replace(status=tuple(sorted(kind.status, key=lambda _: rng.random())))
        caller = any_of([seat for seat in seats if lineup.status[seat] is Status.NORMAL], rng)
        lineup = lineup.called_by(caller)
        taken, _ = rollout(dealt(lineup, caller, rng), tables.policy, NOBODY, 0, rng.random)
        results[lineup, caller].append(outcome(lineup, taken))

    chances: dict[str, list[int]] = defaultdict(list)
    for (lineup, caller), outcomes in results.items():
        for seat in seats:
            chances[situation(lineup, seat, caller)] += [each[seat] for each in outcomes]
    return {key: sum(values) // len(values) for key, values in chances.items()}
