"""Where a rival's habit has cost it a trick. It reads every card, so the hand must be over."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from knockout_whist.cpu.levels import Cpu
from knockout_whist.cpu.principles import broken_by, principled
from knockout_whist.cpu.rivals import STYLES, Rival
from knockout_whist.rules.cards import Card, Move, Suit, of_suit
from knockout_whist.rules.hand import Hand
from knockout_whist.rules.observation import observe
from knockout_whist.studies.problems import played_out


class Waste(Enum):
    HELD_BACK = auto()
    """The card was sure to take the trick, and was not played."""
    SPENT = auto()
    """The card lost, and would have beaten all those of a later trick."""
    NOT_CALLED = auto()
    """The card is the best of a longer suit than the one called."""


class CostlyHabit(NamedTuple):
    seat: int
    waste: Waste
    card: Card
    trick: int = 0


@lru_cache(maxsize=4)
def costly_habit(end: Hand, levels: Sequence[Cpu | None]) -> CostlyHabit | None:
    """Returns the first time that a habit cost a trick, if keeping the principle takes more."""
    if not end.is_over:
        return None
    for hand, move in _turns(end):
        seen = observe(hand)
        level, step = levels[seen.seat], broken_by(seen, move)
        style = STYLES.get(level) if isinstance(level, Rival) else None
        if style and step and step.principle is style.breaks and style.is_tempted(seen, step):
            better = principled(seen)
            found = _waste(hand, move, better, end)
            if found and played_out(hand, better).taken[seen.seat] > end.taken[seen.seat]:
                return found
    return None


def _turns(end: Hand) -> Iterator[tuple[Hand, Move]]:
    hand = Hand.dealt(end.lineup, end.deal)
    for move in end.moves:
        yield hand, move
        hand = hand.after(move)


def _waste(hand: Hand, move: Move, better: Move, end: Hand) -> CostlyHabit | None:
    seat, now = observe(hand).seat, len(hand.tricks)
    if isinstance(move, Suit):
        called, longest = (of_suit(hand.held[seat], Suit(str(it))) for it in (move, better))
        is_shorter = len(called) < len(longest)
        return CostlyHabit(seat, Waste.NOT_CALLED, max(longest)) if is_shorter else None
    if end.tricks[now].winner == seat:
        return None
    if isinstance(better, Card) and _is_sure(hand.after(better), seat, now):
        return CostlyHabit(seat, Waste.HELD_BACK, better, now + 1)
    if not isinstance(move, Card):
        return None
    for number, trick in enumerate(end.tricks[now + 1 :], start=now + 2):
        is_playable = hand.is_dog(seat) or move.suit == trick.led
        if is_playable and trick.winner != seat and trick.headed_by(move, end.trump):
            return CostlyHabit(seat, Waste.SPENT, move, number)
    return None


def _is_sure(hand: Hand, seat: int, trick: int) -> bool:
    """Whether `seat` takes that trick, whatever the seats after it play."""
    if len(hand.tricks) > trick:
        return hand.tricks[trick].winner == seat
    is_ahead = hand.trick.winner == seat
    return is_ahead and all(_is_sure(hand.after(move), seat, trick) for move in hand.legal)
