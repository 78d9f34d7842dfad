"""One seat's choices through a match, each judged, and the grade that they add up to."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from knockout_whist.accuracy import Grade, Severity
from knockout_whist.coach.causes import Reason
from knockout_whist.coach.hints import hint
from knockout_whist.coach.judgement import Judgement, judge
from knockout_whist.cpu.principles import broken_by, keeps_every_principle, steps
from knockout_whist.profile.habits import Habit, summed
from knockout_whist.rules.cards import Move
from knockout_whist.rules.hand import Hand
from knockout_whist.rules.match import Match
from knockout_whist.rules.observation import observe
from knockout_whist.rules.replay import Spot, turns
from knockout_whist.thinking import Thinking, job

# An outcome that was likelier than this is no stroke of luck.
_LUCKY_PERCENT = 60


class Judged(NamedTuple):
    hand: Hand
    move: Move
    judgement: Judgement
    is_hinted: bool
    follows_hint: bool
    """Whether the move was the one hinted, and so does not count as the player's own choice."""
    was_lucky: bool
    """Whether the move was an error, and what it put at risk came about all the same."""

    @property
    def is_error(self) -> bool:
        return self.judgement.cost > 0 and not self.follows_hint

    @property
    def is_mistake(self) -> bool:
        """Whether the move was an error that is worse than a slip."""
        return self.is_error and self.judgement.severity is not Severity.SLIP

    @property
    def is_finer_point(self) -> bool:
        """Whether the move was an error that kept every principle."""
        return self.is_error and keeps_every_principle(observe(self.hand), self.move)


def judge_choices(match: Match, seat: int, hinted: Collection[Spot]) -> Thinking[list[Judged]]:
    judged = []
    for turn in turns(match):
        if turn.hand.turn == seat and turn.is_choice:
            seen, is_hinted = observe(turn.hand), Spot.of(turn.hand) in hinted
            judgement = yield from job(judge, seen, turn.move).resume()
            advised = (yield from job(hint, seen).resume()).reason.move if is_hinted else None
            was_lucky = _was_lucky(judgement.better, match.hands[seen.lineup.number - 1])
            judged.append(Judged(*turn, judgement, is_hinted, turn.move == advised, was_lucky))
    return judged


def _was_lucky(better: Reason | None, played_out: Hand) -> bool:
    if not (better and better.cause and better.claim):
        return False
    _, chance_left = better.claim.numbers
    return chance_left <= _LUCKY_PERCENT and better.cause.came_about(played_out)


def grade(judged: Sequence[Judged], players: int) -> Grade:
    own = [each for each in judged if not each.follows_hint]

    def by_severity(errors: Sequence[Judged]) -> tuple[int, int, int]:
        slips, mistakes, blunders = (
            sum(each.judgement.severity is severity for each in errors) for severity in Severity
        )
        return slips, mistakes, blunders

    return Grade(
        players=players,
        dropped=sum(each.judgement.cost for each in own),
        choices=len(own),
        errors=by_severity(own),
        hints=sum(each.is_hinted for each in judged),
        hints_ignored=sum(each.is_hinted for each in own),
        finer=by_severity([each for each in own if each.is_finer_point]),
    )


def habits(judged: Sequence[Judged]) -> tuple[Habit, ...]:
    """Counts the principles that were kept or broken. A break that cost nothing is neither."""
    found = []
    for hand, move, judgement, _, follows_hint, _ in judged:
        if follows_hint:
            continue
        if judgement.broken:
            found.append(Habit(judgement.broken, broken=1, cost=judgement.cost))
        elif not judgement.cost or not broken_by(observe(hand), move):
            applied = steps(observe(hand))
            found += [Habit(step.principle, kept=1) for step in applied if move in step.moves]
    return tuple(summed(found).values())


def worst_errors(judged: Sequence[Judged], hands: int) -> tuple[Severity | None, ...]:
    costs = [0] * hands
    for each in judged:
        if each.is_error and not each.is_finer_point:
            place = each.hand.lineup.number - 1
            costs[place] = max(costs[place], each.judgement.cost)
    return tuple(Severity.of(cost) if cost else None for cost in costs)
