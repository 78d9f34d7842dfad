"""The expert's opinion of a move, on nothing but what the seat could see.

Chances are whole parts of `CERTAIN`, so that they add up to the same on every device.
"""

from collections.abc import Iterable
from typing import NamedTuple

from knockout_whist.accuracy import LEAST_COST, Severity
from knockout_whist.coach.causes import Reason, explain
from knockout_whist.cpu.beginner import beginner
from knockout_whist.cpu.expert import candidates, do_the_same_job
from knockout_whist.cpu.greedy import greedy
from knockout_whist.cpu.players import chance_for
from knockout_whist.cpu.principles import Principle, broken_by, principled
from knockout_whist.cpu.prospects import CERTAIN
from knockout_whist.cpu.trial import Estimate, Trial
from knockout_whist.rules.cards import KNOCK, Move
from knockout_whist.rules.observation import Observation
from knockout_whist.thinking import Thinking

# Sampling a heat's deals cannot be interrupted, so heats are small to keep the page responsive.
ROLLOUTS_PER_HEAT = 250
SURVEY_HEATS, CHECK_HEATS, GLANCE_HEATS = 8, 12, 2

# A move has a cost once it is this many standard errors behind the best.
BEYOND_DOUBT = 2.5
# A principle is named once its move is this many standard errors ahead of the move made.
CLEARLY_BETTER = 2
# A choice matters if its best and worst moves differ by this much of a win.
NOTABLE_STAKE = 0.01


class Judgement(NamedTuple):
    chance: int
    """The chance of winning the match with the best move."""
    stake: int = 0
    """The gap between the best move and the worst."""
    cost: int = 0
    better: Reason | None = None
    """The better move and the case for it. It is set whenever there is a cost."""
    broken: Principle | None = None
    """The principle that the move broke, if keeping to the principles would have been better."""
    escaped: tuple[int, Move] | None = None
    """For a move with no cost, the worst that a simple player would have made, after its cost."""

    @property
    def severity(self) -> Severity | None:
        return Severity.of(self.cost) if self.cost else None

    @property
    def mattered(self) -> bool:
        return self.cost > 0 or self.stake >= _parts(NOTABLE_STAKE)


def judge(
    seen: Observation, move: Move, effort: int = 1, least: int = LEAST_COST
) -> Thinking[Judgement]:
    """Judges a move. A cost below `least` counts as none, which saves time when that is high."""
    trial = Trial(seen, chance_for(seen, f"judge {effort}"))
    moves = list(dict.fromkeys([*candidates(seen), move]))
    heats = SURVEY_HEATS if moves[1:] else GLANCE_HEATS
    field = yield from _tried(trial, moves, effort * heats)
    made = next(estimate for estimate in field if estimate.move == move)
    best = max(field, key=lambda estimate: estimate.win)
    stake = _parts(best.win - min(estimate.win for estimate in field))
    lead, error = best.lead_over(made)
    if lead <= error or (least > LEAST_COST and _parts(lead + error) < least):
        return Judgement(_parts(made.win), stake, escaped=_escaped(seen, made, field))
    # The survey overrates whichever move came top, so the cost is measured on fresh deals.
    best, made = yield from _tried(trial, [best.move, move], effort * CHECK_HEATS)
    lead, error = best.lead_over(made)
    chance, cost = _parts(best.win), _parts(lead)
    if lead <= BEYOND_DOUBT * error or cost < least:
        return Judgement(_parts(made.win), stake)
    broken = None
    if step := broken_by(seen, move):
        usual, tried = best, made
        if principled(seen) != best.move:
            usual, tried = yield from _tried(trial, [principled(seen), move], effort * CHECK_HEATS)
        gain, doubt = usual.lead_over(tried)
        broken = step.principle if gain > CLEARLY_BETTER * doubt else None
        # A move that keeps the principle teaches more than a somewhat better one that does not.
        if broken and best.move not in step.moves and gain >= lead / 2:
            best, made = usual, tried
    yield
    return Judgement(chance, max(stake, cost), cost, explain(seen, best, made), broken)


def _escaped(seen: Observation, made: Estimate, field: list[Estimate]) -> tuple[int, Move] | None:
    tempting = greedy(seen), beginner(seen, chance_for(seen, "tempted"))
    traps = [
        (_parts(made.win - other.win), move)
        for move in tempting
        for other in field
        if do_the_same_job(seen, move, other.move) and other is not made
    ]
    return max(traps, key=lambda trap: trap[0], default=None)


def weigh_every_move(seen: Observation, effort: int) -> Thinking[dict[Move, Estimate]]:
    """Shares `effort` times the budget of one judgement among all the legal moves."""
    trial = Trial(seen, chance_for(seen, f"weigh {effort}"))
    field = [Estimate(move) for move in seen.legal]
    for _ in range(effort):
        field = yield from trial.extend(field, (SURVEY_HEATS + CHECK_HEATS) * ROLLOUTS_PER_HEAT)
    return {estimate.move: estimate for estimate in field}


def compare(seen: Observation, better: Move, worse: Move) -> Thinking[Reason]:
    """Returns the reason for a move that is already known to be the better of two."""
    trial = Trial(seen, chance_for(seen, "compare"))
    return explain(seen, *(yield from _tried(trial, [better, worse], SURVEY_HEATS)))


def glance(seen: Observation) -> Thinking[int]:
    """Estimates the chance of winning in a position where there is no choice to judge."""
    trial = Trial(seen, chance_for(seen, "glance"))
    field = yield from _tried(trial, candidates(seen) if seen.legal else [KNOCK], GLANCE_HEATS)
    return _parts(max(estimate.win for estimate in field))


def _tried(trial: Trial, moves: Iterable[Move], heats: int) -> Thinking[list[Estimate]]:
    field = [Estimate(move) for move in moves]
    for _ in range(heats):
        field = yield from trial.extend(field, ROLLOUTS_PER_HEAT)
    return field


def _parts(chance: float) -> int:
    return round(chance * CERTAIN)
