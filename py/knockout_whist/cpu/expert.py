"""The expert: tries each move on the same sampled deals, and plays each of them out."""

from collections.abc import Iterable, Sequence
from functools import cache
from math import sqrt
from random import Random
from typing import NamedTuple

from knockout_whist.cpu.baselines import cost
from knockout_whist.cpu.bits import KNOCK_BIT, bits_for
from knockout_whist.cpu.club import club
from knockout_whist.cpu.learned import learned
from knockout_whist.cpu.prospects import CERTAIN, prospect
from knockout_whist.cpu.rollout import rollout
from knockout_whist.cpu.sampling import Sampler
from knockout_whist.cpu.state import State
from knockout_whist.rules.cards import KNOCK, Card, Move, Suit
from knockout_whist.rules.observation import Observation
from knockout_whist.thinking import Thinking

# In all, over the moves tried. A count and not a time, so that every device gives the same move.
ROLLOUTS = 1_600
ROLLOUTS_PER_SLICE = 50
NOISE = 0.1
# More random numbers than any rollout can use: two for each turn.
_LUCK = 100

# The lead, in standard errors, that a move needs to displace a more natural one.
MARGIN = 0.75
MARGIN_TO_THROW_DEARER = 2.5


class Estimate(NamedTuple):
    move: Move
    prospects: list[int]
    """The chance of winning the match after each rollout."""
    survivals: int

    @property
    def win(self) -> float:
        return sum(self.prospects) / len(self.prospects) / CERTAIN

    @property
    def survival(self) -> float:
        """The chance of ending the hand with a trick."""
        return self.survivals / len(self.prospects)

    def lead_over(self, other: "Estimate") -> tuple[float, float]:
        """The difference in the chance of winning, and its standard error, deal by deal."""
        gaps = [ours - theirs for ours, theirs in zip(self.prospects, other.prospects, strict=True)]
        count, total = len(gaps), sum(gaps)
        variance = (sum(gap * gap for gap in gaps) * count - total**2) / count**2
        return total / count / CERTAIN, sqrt(variance / count) / CERTAIN


def expert(seen: Observation, rng: Random) -> Thinking[Move]:
    moves = candidates(seen)
    if len(moves) == 1:
        return moves[0]
    return pick(seen, (yield from weigh(seen, moves, rng))).move


def candidates(seen: Observation) -> list[Move]:
    """The moves worth trying, the most natural first."""
    natural = club(seen)
    if seen.trump is None:
        others: Iterable[Move] = sorted({card.suit for card in seen.cards})
    elif KNOCK in seen.legal:
        is_real_choice = seen.tricks_left > 1 and seen.trick.headed_by(seen.cards[0], seen.trump)
        others = seen.legal if is_real_choice else []
    else:
        cards = sorted(seen.playable, key=lambda card: cost(card, seen.trump))
        stand_ins = {card: stand_in(seen, card) for card in cards}
        others = stand_ins.values()
        natural = natural if not isinstance(natural, Card) else stand_ins[natural]
    return list(dict.fromkeys([natural, *others]))


def stand_in(seen: Observation, card: Card) -> Card:
    """The card of the same suit that does the same job as `card` at least as well."""
    suit = [other for other in seen.cards if other.suit == card.suit]
    if not seen.trick.headed_by(card, seen.trump):
        return suit[0]
    winners = [other for other in suit if seen.trick.headed_by(other, seen.trump)]
    if seen.trick.waiting == (seen.seat,):
        return winners[0]
    unseen = seen.unseen
    equals = [w for w in winners if not any(min(w, card) < u < max(w, card) for u in unseen)]
    return equals[0] if seen.trick.led else equals[-1]


def weigh(
    seen: Observation, moves: Sequence[Move], rng: Random, rollouts: int = ROLLOUTS
) -> Thinking[list[Estimate]]:
    policy, table = learned()
    hero, deals, seed = seen.seat, rollouts // len(moves), rng.random()

    @cache
    def worth(taken: tuple[int, ...]) -> int:
        return prospect(seen.lineup.after(taken), hero, table)

    @cache
    def sampled(trump: Suit) -> list[State]:
        sampler, random = Sampler(seen, trump), Random(seed).random
        known = State.seen_as(seen, trump)[1:]
        return [State(sampler.deal(random), *known) for _ in range(deals)]

    # Each move meets the same slips by the others, which keeps chance out of the comparison.
    pool = [rng.random() for _ in range(deals + _LUCK)]
    estimates = []
    for move in moves:
        trump = seen.trump or Suit(str(move))
        bit = bits_for(trump)[move] if isinstance(move, Card) else KNOCK_BIT
        results = []
        for count, state in enumerate(sampled(trump)):
            if count % ROLLOUTS_PER_SLICE == 0:
                yield
            start = state.after(bit) if seen.trump else state
            luck = iter(pool[count : count + _LUCK])
            results.append(rollout(start, policy, hero, NOISE, luck.__next__))
        survivals = sum(taken[hero] > 0 for taken in results)
        estimates.append(Estimate(move, list(map(worth, results)), survivals))
    return estimates


def pick(seen: Observation, estimates: Sequence[Estimate]) -> Estimate:
    """The best move, unless a more natural one is level with it within sampling error."""

    def is_thrown(move: Move) -> bool:
        return isinstance(move, Card) and not seen.trick.headed_by(move, seen.trump)

    best = max(estimates, key=lambda estimate: estimate.win)
    for estimate in estimates:
        lead, error = best.lead_over(estimate)
        both_thrown = is_thrown(best.move) and is_thrown(estimate.move)
        if lead <= error * (MARGIN_TO_THROW_DEARER if both_thrown else MARGIN):
            return estimate
    return best
