"""Hints in a match: the expert's move on your observation, and why it beats a tempting one."""

from collections.abc import Sequence
from typing import NamedTuple

from knockout_whist.accuracy import LEAST_COST
from knockout_whist.coach.aims import Aim
from knockout_whist.coach.causes import Reason, explain, principle_between
from knockout_whist.coach.claims import Claim, Kind
from knockout_whist.cpu.beginner import beginner
from knockout_whist.cpu.expert import do_the_same_job, ranking
from knockout_whist.cpu.greedy import greedy
from knockout_whist.cpu.players import chance_for
from knockout_whist.cpu.principles import principled
from knockout_whist.cpu.prospects import CERTAIN
from knockout_whist.cpu.trial import Estimate, Trial
from knockout_whist.rules.cards import Move
from knockout_whist.rules.observation import Observation
from knockout_whist.thinking import Thinking

SEED = "0"
"""The seed of the page's hints and the default seed of `advise`, so that the two agree."""
# A deal costs more to play with more seats, so a large table gets fewer, to keep hints quick.
_DEALS, _AT_SEATS = 400, 4
# Two moves are never called as good as each other if their chances of winning differ by this.
_LEVEL = 0.01


class Hint(NamedTuple):
    reason: Reason
    estimate: Estimate


def hint(seen: Observation, seed: str = SEED) -> Thinking[Hint]:
    moves = yield from ranking(seen, chance_for(seen, seed))
    [best] = yield from _weighed(seen, moves[:1], seed)
    if len(seen.legal) == 1:
        return Hint(Reason(best.move, Claim(Kind.FORCED)), best)
    # A move that is about as good teaches little, so the next most tempting gets a turn.
    for move in _tempting(seen, moves)[:2]:
        [other] = yield from _weighed(seen, [move], seed)
        lead, error = best.lead_over(other)
        if lead >= min(_LEVEL, max(error, LEAST_COST / CERTAIN)):
            return Hint((yield from _explained(seen, best, other, seed)), best)
    claim = Claim(Kind.AS_GOOD, other.move) if lead > -_LEVEL else None
    return Hint(
        Reason(best.move, claim, None, principle_between(seen, best.move, other.move)), best
    )


def _explained(seen: Observation, best: Estimate, other: Estimate, seed: str) -> Thinking[Reason]:
    """Explains a move, on more deals if the first ones show no cause."""
    reason = explain(seen, best, other)
    if reason.how and reason.claim:
        return reason
    trial = Trial(seen, chance_for(seen, f"{seed} more"))
    return explain(seen, *(yield from trial.extend([best, other], 2 * _deals(seen))))


def chances(seen: Observation, aim: Aim) -> Thinking[dict[Move, Claim]]:
    """Returns each legal move's chance of `aim`, on the hint's own deals."""
    estimates = yield from _weighed(seen, seen.legal, SEED)
    return {each.move: aim.claim(seen, each) for each in estimates}


def _tempting(seen: Observation, ranked: Sequence[Move]) -> list[Move]:
    """Returns the moves that a player might make in place of the best, the likeliest first."""
    best, *runners_up = ranked
    habits = principled(seen), greedy(seen), beginner(seen, chance_for(seen, SEED))
    likely = [m for m in (*habits, *runners_up) if not do_the_same_job(seen, m, best)]
    return list(dict.fromkeys(likely)) or [m for m in seen.legal if m != best][-1:]


def _weighed(seen: Observation, moves: Sequence[Move], seed: str) -> Thinking[list[Estimate]]:
    """Estimates `moves` on fresh deals, since the deals that chose a move overrate it.

    The deals are the same in every call, so estimates from separate calls can be compared.
    """
    trial = Trial(seen, chance_for(seen, f"{seed} afresh"))
    return trial.extend([Estimate(move) for move in moves], _deals(seen) * len(moves))


def _deals(seen: Observation) -> int:
    return _DEALS * _AT_SEATS // max(_AT_SEATS, len(seen.lineup.active))
