"""How one seat's chance of winning went through a match, and the accounts of why."""

from collections.abc import Collection, Mapping
from itertools import accumulate, pairwise
from typing import NamedTuple

from knockout_whist.accuracy import Grade
from knockout_whist.coach.grading import Judged, grade, judge_choices
from knockout_whist.coach.judgement import glance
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
    """The first four add up to the last."""

    start: int
    cards: int
    """What seeing each deal did to the chance."""
    play: int
    """What the seat's choices dropped."""
    fall: int
    """All the rest: hidden cards, the others' play, and cuts."""
    result: int

    @classmethod
    def balanced(cls, start: int, cards: int, play: int, result: int) -> "Accounts":
        return cls(start, cards, play, result - start - cards - play, result)


class Reading(NamedTuple):
    """The chance in one position, and after any choice that the seat made there, in percent."""

    before: int
    after: int


class Analysis(NamedTuple):
    judged: Mapping[Spot, Judged]
    chances: Mapping[Spot, int]
    """At each deal, choice and finished trick, as far as the seat could tell then."""
    accounts: Accounts

    @property
    def grade(self) -> Grade:
        return grade(list(self.judged.values()))

    def in_percent(self) -> tuple[Accounts, dict[Spot, Reading]]:
        """Rounded together, so that the accounts still add up, and the falls come to the play."""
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
    return Analysis(judged, chances, Accounts.balanced(start, cards, play, result))


def is_landmark(hand: Hand, seat: int, match: Match) -> bool:
    """A deal once its trump is known, a choice of the seat's, a finished trick, or the end."""
    is_between_tricks = hand.trump is not None and not hand.trick.plays
    return is_between_tricks or (hand.turn == seat and len(hand.legal) > 1) or hand == match.hand


def missed_trick(match: Match, seat: int) -> Thinking[Hand | None]:
    """The last turn at which open hands guaranteed the trick that would have kept the seat in."""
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
    """But after any cut, which is no part of the seat's cards."""
    lineup = hand.lineup
    if lineup.number == 1:
        return CERTAIN // lineup.rules.players
    callers = () if hand.caller is None else (hand.caller,)
    return _prospect(lineup._replace(contenders=callers), seat)


def _prospect(lineup: Lineup, seat: int) -> int:
    return prospect(lineup, seat, learned().prospects)


def _percent(chance: int) -> int:
    return round(100 * chance / CERTAIN)
