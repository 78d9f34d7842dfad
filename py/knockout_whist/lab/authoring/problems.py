"""Mining problems from simulated matches, and checking them."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from knockout_whist.coach.judgement import weigh_every_move
from knockout_whist.cpu.beginner import beginner
from knockout_whist.cpu.club import club
from knockout_whist.cpu.expert import candidates
from knockout_whist.cpu.greedy import greedy
from knockout_whist.cpu.players import chance_for
from knockout_whist.cpu.principles import Principle, broken_by, principled, steps
from knockout_whist.cpu.trial import Estimate, Trial
from knockout_whist.rules.cards import Move, of_suit
from knockout_whist.rules.hand import Hand
from knockout_whist.rules.match import Match
from knockout_whist.rules.notation import join
from knockout_whist.rules.observation import Observation, observe
from knockout_whist.rules.replay import picks_of
from knockout_whist.rules.table import Rules
from knockout_whist.studies.problems import Problem, blind_moves, played_out
from knockout_whist.thinking import finish

FEWEST = 20
"""The least number of problems on each principle, apart from its example."""
LEAST_GAP, AS_GOOD = 0.03, 0.01
CHECKING_EFFORT, _MINING_EFFORT = 20, 2
# Mining is less exact than checking, so it keeps this many standard errors clear of each limit.
_MARGIN = 3
_MINED, _SCREENING_DEALS = 27, 100
_MOST_FINER_POINTS = 4


class _Quota(NamedTuple):
    """A limit on one kind of problem, so that a principle's problems are varied."""

    applies: Callable[[Observation, Sequence[Move]], bool]
    most: int
    patience: int
    """The matches after which the limit is dropped, since some principles have no other kind."""


def _is_won_by_playing_high(seen: Observation, answers: Sequence[Move]) -> bool:
    blind = blind_moves(seen)
    return blind["the highest card"] in answers or blind["the highest trump"] in answers


_QUOTAS = (
    _Quota(_is_won_by_playing_high, most=3, patience=500),
    _Quota(lambda seen, _: len(seen.lineup.active) == 2, most=12, patience=900),
    _Quota(lambda seen, _: seen.tricks_left <= 2, most=12, patience=900),
)


class _Find(NamedTuple):
    problem: Problem
    hardness: tuple[int, float]
    """How many simple players fail it, and then how small its gap is."""
    is_short: bool
    """Whether it would do as an example."""


def mine_problems(principle: Principle, seed: str, most_matches: int) -> list[Problem]:
    """Returns a principle's example and then its problems, from the plainest to the hardest."""
    plain: list[_Find] = []
    exceptions: list[Problem] = []
    used: Counter[_Quota] = Counter()
    for number in range(most_matches):
        match_seed = f"{seed}-{list(Principle).index(principle)}-{number}"
        wants_exception = len(exceptions) < _MOST_FINER_POINTS
        full = [quota for quota in _QUOTAS if number < quota.patience and used[quota] >= quota.most]
        if found := next(_finds(principle, match_seed, wants_exception, full), None):
            seen, answers = observe(found.problem.match.hand), found.problem.answers
            used.update(quota for quota in _QUOTAS if quota.applies(seen, answers))
            if found.problem.is_finer_point:
                exceptions.append(found.problem)
            else:
                plain.append(found)
        if len(plain) + len(exceptions) >= _MINED and any(each.is_short for each in plain):
            break
    plain.sort(key=lambda found: found.hardness)
    short = [found.problem for found in plain if found.is_short]
    examples = sorted(short, key=_murkiness)[:1]
    rest = (found.problem for found in plain if found.problem not in examples)
    return [*examples, *rest, *exceptions]


def shows_its_point(problem: Problem) -> bool:
    """Whether the play is short enough for an example, in which a short suit is then trumped."""
    hand, answer = problem.match.hand, problem.answers[0]
    if problem.principle is not Principle.SHORT_SUIT:
        return hand.tricks_left <= 3
    first, *later = played_out(hand, answer).tricks[len(hand.tricks) :]
    is_trumped = (
        t.winner == 0 and t.best not in of_suit(t.cards, t.led) for t in later if t.led == first.led
    )
    return hand.tricks_left <= 4 and any(is_trumped)


def _murkiness(problem: Problem) -> tuple[int, int, bool]:
    """An example is clearest if its principle alone decides it, and just one move is good."""
    hand = problem.match.hand
    return len(list(steps(observe(hand)))), len(problem.answers), len(hand.lineup.active) == 2


def _finds(
    principle: Principle, seed: str, wants_exception: bool, full: Sequence[_Quota]
) -> Iterator[_Find]:
    match = Match.new(seed, Rules())
    while not match.outcome:
        match = match if match.in_hand else match.next_hand()
        seen = observe(match.hand)
        is_decisive = seen.tricks_left > 1 and principle in (s.principle for s in steps(seen))
        pairs = _pairs(seen, principle, wants_exception) if is_decisive else []
        for answer, trap in pairs:
            if _fits(full, seen, [answer]) and _is_promising(match.hand, answer, trap):
                draft = Problem(
                    principle,
                    seed,
                    picks_of(match),
                    str(answer),
                    str(trap),
                    answer != principled(seen),
                )
                if (found := _weighed(draft)) and _fits(full, seen, found.problem.answers):
                    yield found
        match = match.after(club(seen))


def _fits(full: Sequence[_Quota], seen: Observation, answers: Sequence[Move]) -> bool:
    return not any(quota.applies(seen, answers) for quota in full)


def _pairs(
    seen: Observation, principle: Principle, wants_exception: bool
) -> list[tuple[Move, Move]]:
    """Returns each answer and tempting move that the principle tells apart."""

    def breaks(move: Move) -> bool:
        step = broken_by(seen, move)
        return step is not None and step.principle is principle

    usual, sensible = principled(seen), candidates(seen)
    habits = dict.fromkeys([*_simple_moves(seen), *blind_moves(seen).values()])
    # A card that another in the hand plainly outdoes tempts only those who play it by habit.
    traps = sorted(filter(breaks, habits), key=lambda move: move not in sensible)
    exceptions = filter(breaks, sensible) if wants_exception else ()
    return [*((usual, trap) for trap in traps[:1]), *((move, usual) for move in exceptions)]


def _simple_moves(seen: Observation) -> list[Move]:
    return [club(seen), greedy(seen), beginner(seen, chance_for(seen, "mining"))]


def _is_promising(hand: Hand, answer: Move, trap: Move) -> bool:
    seen = observe(hand)
    # The play that follows an answer should show its point, so the real cards must bear it out.
    if played_out(hand, answer).taken[seen.seat] <= played_out(hand, trap).taken[seen.seat]:
        return False
    trial = Trial(seen, chance_for(seen, "screening"))
    better, worse = finish(trial.extend([Estimate(answer), Estimate(trap)], 2 * _SCREENING_DEALS))
    return better.win - worse.win >= LEAST_GAP


def _weighed(draft: Problem) -> _Find | None:
    hand, [answer] = draft.match.hand, draft.answers
    seen = observe(hand)
    field = finish(weigh_every_move(seen, _MINING_EFFORT))
    gaps = {move: field[answer].lead_over(estimate) for move, estimate in field.items()}
    good = [move for move, (gap, error) in gaps.items() if abs(gap) + _MARGIN * error < AS_GOOD]
    poor = [move for move, (gap, error) in gaps.items() if gap - _MARGIN * error > AS_GOOD]
    gap, error = gaps[draft.trap]
    least = min(gap - gaps[move][0] for move in good) - _MARGIN * error
    if len(good) + len(poor) < len(field) or least < LEAST_GAP:
        return None
    problem = draft._replace(good=join(dict.fromkeys([answer, *good])))
    failures = sum(move not in good for move in _simple_moves(seen))
    return _Find(problem, (failures, -gap), shows_its_point(problem))


def fault_in(problem: Problem) -> str:
    """Judges a problem with twenty times the usual budget. Returns what is wrong, or ""."""
    field = finish(weigh_every_move(observe(problem.match.hand), CHECKING_EFFORT))
    if not {*problem.answers, problem.trap} <= field.keys():
        return "it names a move that is not legal"
    best = max(estimate.win for estimate in field.values())
    as_good = {move for move, estimate in field.items() if best - estimate.win < AS_GOOD}
    if as_good != set(problem.answers):
        return f"the moves that should pass are {join(sorted(as_good, key=str))}"
    gap = field[problem.answers[0]].win - field[problem.trap].win
    return "" if gap >= LEAST_GAP else f"its answer is only {100 * gap:.1f} points ahead"


def collection_faults(problems: Sequence[Problem]) -> Iterator[str]:
    """Yields what is wrong with the problems as a whole, which takes no judging."""
    if len({problem.seed for problem in problems}) < len(problems):
        yield "two problems have the same seed"
    for principle in Principle:
        if (count := sum(problem.principle is principle for problem in problems)) <= FEWEST:
            yield f"{principle} has {count} problems, and needs an example and {FEWEST} more"
    passes = Counter(habit for problem in problems for habit in problem.blind_passes)
    yield from (f"{habit} passes {n}" for habit, n in passes.items() if 2 * n > len(problems))
