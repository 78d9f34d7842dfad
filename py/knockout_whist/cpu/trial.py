"""Estimates how good moves are by playing them out on sampled deals."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import sqrt
from random import Random
from typing import NamedTuple

from knockout_whist.cpu.bits import KNOCK_BIT, bits_for, cards_for
from knockout_whist.cpu.learned import learned
from knockout_whist.cpu.prospects import CERTAIN, prospect
from knockout_whist.cpu.rollout import rollout
from knockout_whist.cpu.sampling import Sampler
from knockout_whist.cpu.state import State
from knockout_whist.rules.cards import KNOCK, Card, Move, Suit
from knockout_whist.rules.observation import Observation
from knockout_whist.rules.table import clockwise
from knockout_whist.rules.trick import Trick
from knockout_whist.thinking import Thinking

ROLLOUTS_PER_SLICE = 50
NOISE = 0.1
# More random numbers than any rollout can use: two for each turn.
_LUCK = 100


class Heat(NamedTuple):
    """The deals of one round of rollouts, and the random numbers for their slips."""

    deals: list[list[int]]
    luck: list[float]


class Estimate(NamedTuple):
    move: Move
    prospects: tuple[int, ...] = ()
    """The chance of winning the match after each rollout."""
    endings: tuple[tuple[int, ...], ...] = ()
    """The tricks that each seat took in each rollout."""
    winning_cards: tuple[int, ...] = ()
    """The set of cards that took a trick in each rollout, as bits."""
    heats: tuple[Heat, ...] = ()

    @property
    def win(self) -> float:
        return sum(self.prospects) / len(self.prospects) / CERTAIN

    def lead_over(self, other: "Estimate") -> tuple[float, float]:
        """Returns the lead in the chance of winning, and its standard error, paired by deal."""
        gaps = [ours - theirs for ours, theirs in zip(self.prospects, other.prospects, strict=True)]
        count, total = len(gaps), sum(gaps)
        variance = (sum([gap * gap for gap in gaps]) * count - total**2) / count**2
        return total / count / CERTAIN, sqrt(variance / count) / CERTAIN


class Trial:
    def __init__(self, seen: Observation, rng: Random) -> None:
        self._seen = seen
        self._rng = rng
        self._sampler = cache(lambda trump: Sampler(seen, trump))
        table = learned().prospects
        self._worth = cache(lambda taken: prospect(seen.lineup.after(taken), seen.seat, table))

    def extend(self, estimates: Sequence[Estimate], rollouts: int) -> Thinking[list[Estimate]]:
        """Shares `rollouts` among `estimates`. Every move gets the same deals and random slips.

        For a seat that is not to move, the one thing to try is to wait, which is a knock.
        """
        seen, seat, policy = self._seen, self._seen.seat, learned().policy
        # The seed is an integer, since a float goes through `hash`, which differs in WebAssembly.
        deals, seed = rollouts // len(estimates), int(self._rng.random() * 2**61)
        luck = [self._rng.random() for _ in range(deals + _LUCK)]

        @cache
        def sampled(trump: Suit) -> list[list[int]]:
            deal, random = self._sampler(trump).deal, Random(seed).random
            return [deal(random) for _ in range(deals)]

        extended = []
        for move, prospects, endings, winning_cards, heats in estimates:
            trump = seen.trump or Suit(str(move))
            start = State.seen_as(seen, trump)._replace(hands=sampled(trump)[0].copy())
            bit = bits_for(trump)[move] if isinstance(move, Card) else KNOCK_BIT
            if seen.trump and seen.legal:
                start = start.after(bit)
            won_at_once = bit if start.taken[seat] > seen.taken[seat] else 0
            # Only the other hands differ from deal to deal, so one state serves for them all.
            hands, own = start.hands, start.hands[seat]
            results = []
            for count, dealt in enumerate(sampled(trump)):
                if count % ROLLOUTS_PER_SLICE == 0:
                    yield
                hands[:] = dealt
                hands[seat] = own
                random = iter(luck[count : count + _LUCK]).__next__
                results.append(rollout(start, policy, seat, NOISE, random))
            extended.append(
                Estimate(
                    move,
                    (*prospects, *[self._worth(taken) for taken, _ in results]),
                    (*endings, *[taken for taken, _ in results]),
                    (*winning_cards, *[cards | won_at_once for _, cards in results]),
                    (*heats, Heat(sampled(trump), luck)),
                )
            )
        return extended


def tricks_after(
    seen: Observation, estimate: Estimate, number: int, has_slips: bool = True
) -> Iterator[Trick]:
    """Plays one of an estimate's rollouts again, and yields its tricks from the present one on."""
    for heat in estimate.heats:
        if number < len(heat.deals):
            break
        number -= len(heat.deals)
    move, dealt = estimate.move, heat.deals[number]
    trump = seen.trump or Suit(str(move))
    before = state = State.seen_as(seen, trump)._replace(hands=dealt)
    if seen.trump:
        state = state.after(bits_for(trump)[move] if isinstance(move, Card) else KNOCK_BIT)
    log = [state.live] if state.tricks_left < before.tricks_left else []
    random = iter(heat.luck[number : number + _LUCK]).__next__
    rollout(state, learned().policy, seen.seat, NOISE if has_slips else 0, random, log)

    trick, cards = seen.trick, cards_for(trump)
    for live, left in zip([before.live, *log], log, strict=False):
        for seat in trick.waiting:
            trick = trick.after(cards.get(dealt[seat] & (live ^ left), KNOCK), trump)
        yield trick
        order = clockwise(trick.winner or 0, len(dealt))
        trick = Trick(waiting=tuple(seat for seat in order if dealt[seat] & left))
