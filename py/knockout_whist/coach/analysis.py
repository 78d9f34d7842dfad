"""How one seat's chance of winning changed through a match, and what caused the changes."""

from collections.abc import Collection, Mapping
from itertools import accumulate, pairwise
from typing import NamedTuple

from knockout_whist.accuracy import LEAST_MISTAKE, Grade
from knockout_whist.coach.causes import Reason
from knockout_whist.coach.grading import Judged, grade, judge_choices
from knockout_whist.coach.judgement import compare, glance
from knockout_whist.cpu.learned import learned
from knockout_whist.cpu.prospects import CERTAIN, prospect
from knockout_whist.rules.hand import Hand
from knockout_whist.rules.lineup import Lineup
from knockout_whist.rules.match import Match
from knockout_whist.rules.observation import observe
from knockout_whist.rules.replay import Spot, positions
from knockout_whist.solver.search import Solver
from knockout_whist.thinking import Thinking

_SOLVER_NODES = 30_000


class Accounts(NamedTuple):
    """A seat's result split by cause: `start`, `cards`, `play` and `fall` add up to `result`."""

    start: int
    cards: int
    """The total change in the chance of winning on seeing each deal."""
    play: int
    """The change caused by the seat's own choices, which is never positive."""
    fall: int
    """The remaining change, caused by hidden cards, the others' play and cuts."""
    result: int

    @classmethod
    def balanced(cls, start: int, cards: int, play: int, result: int) -> "Accounts":
        return cls(start, cards, play, result - start - cards - play, result)


class Reading(NamedTuple):
    """The percentage chance of winning in one position, before and after any choice made there."""

    before: int
    after: int


class Error(NamedTuple):
    judged: Judged
    points: int
    """The error's share of the accuracy that was lost."""


class BestMove(NamedTuple):
    judged: Judged
    reason: Reason
    """Why it was better than the move that would have been tempting."""


class Analysis(NamedTuple):
    judged: Mapping[Spot, Judged]
    chances: Mapping[Spot, int]
    """The chance of winning at each deal, choice and finished trick, on what the seat knew then."""
    accounts: Accounts
    grade: Grade

    def errors(self) -> list[Error]:
        """Returns the errors, costliest first and finer points last, sharing the accuracy lost."""
        found = [each for each in self.judged.values() if each.is_error]
        found.sort(key=lambda each: (each.is_finer_point, -each.judgement.cost))
        points = self.grade.points_lost([each.judgement.cost for each in found])
        return list(map(Error, found, points))

    def in_percent(self) -> tuple[Accounts, dict[Spot, Reading]]:
        """Returns the accounts and the readings in percent.

        They are rounded together, so that the accounts still add up and the readings' drops add up
        to `play`.
        """
        costs = (each.judgement.cost for each in self.judged.values())
        so_far = list(map(_percent, accumulate(costs, initial=0)))
        falls = dict(zip(self.judged, (now - then for then, now in pairwise(so_far)), strict=True))
        readings = {}
        for spot, chance in self.chances.items():
            before = max(_percent(chance), falls.get(spot, 0))
            readings[spot] = Reading(before, before - falls.get(spot, 0))
        start, cards, *_ = map(_percent, self.accounts)
        result = [*readings.values()][-1].after
        return Accounts.balanced(start, cards, -so_far[-1], result), readings


def analyse(match: Match, seat: int, hinted: Collection[Spot] = ()) -> Thinking[Analysis]:
    choices = yield from judge_choices(match, seat, hinted)
    judged = {Spot.of(each.hand): each for each in choices}
    chances: dict[Spot, int] = {}
    cards = 0
    for hand in match.hands:
        landmarks = [each for each in positions(hand) if is_landmark(each, seat, match)]
        for position in landmarks:
            spot = Spot.of(position)
            known = judged.get(spot)
            chances[spot] = (
                known.judgement.chance if known else (yield from _chance(position, seat))
            )
        cards += chances[Spot.of(landmarks[0])] - _before_the_deal(hand, seat)
    play = -sum(each.judgement.cost for each in choices)
    start, result = _before_the_deal(match.hands[0], seat), chances[Spot.of(match.hand)]
    accounts = Accounts.balanced(start, cards, play, result)
    return Analysis(judged, chances, accounts, grade(choices, match.rules.players))


def best_move(analysis: Analysis) -> Thinking[BestMove | None]:
    """Finds the choice that gained most on a tempting move, if any gained a mistake's worth."""
    found = [(it.judgement.escaped, it) for it in analysis.judged.values() if not it.is_hinted]
    escapes = [(*escaped, judged) for escaped, judged in found if escaped]
    gain, trap, judged = max(escapes, key=lambda each: each[0], default=(0, None, None))
    if gain < LEAST_MISTAKE or not (trap and judged):
        return None
    reason = yield from compare(observe(judged.hand), judged.move, trap)
    return BestMove(judged, reason) if reason.claim else None


def is_landmark(hand: Hand, seat: int, match: Match) -> bool:
    """Whether `hand` is a deal with trump known, a choice by `seat`, a trick's end or the end."""
    is_between_tricks = hand.trump is not None and not hand.trick.plays
    return is_between_tricks or (hand.turn == seat and len(hand.legal) > 1) or hand == match.hand


def missed_trick(match: Match, seat: int) -> Thinking[Hand | None]:
    """Finds the last turn at which a knocked-out seat could force a trick with open hands."""
    last = [hand for hand in match.hands if seat in hand.lineup.active][-1]
    if last.is_knocked_out(seat):
        for hand in reversed(positions(last)):
            if hand.turn == seat and hand.trump:
                if Solver(_SOLVER_NODES).verdict(hand, seat):
                    return hand
                yield
    return None


def _chance(hand: Hand, seat: int) -> Thinking[int]:
    if hand.is_over:
        return _prospect(hand.lineup.after(hand.taken), seat)
    if seat not in hand.lineup.active or (hand.trump is None and hand.turn != seat):
        return _before_the_deal(hand, seat)
    return (yield from glance(observe(hand, seat)))


def _before_the_deal(hand: Hand, seat: int) -> int:
    """Returns the chance of winning before the deal but after any cut, which is not card luck."""
    lineup = hand.lineup
    if lineup.number == 1:
        return CERTAIN // lineup.rules.players
    callers = () if hand.caller is None else (hand.caller,)
    return _prospect(lineup._replace(contenders=callers), seat)


def _prospect(lineup: Lineup, seat: int) -> int:
    return prospect(lineup, seat, learned().prospects)


def _percent(chance: int) -> int:
    return round(100 * chance / CERTAIN)
