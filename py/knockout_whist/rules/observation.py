"""What one seat knows: its own cards and all that is public."""

from typing import NamedTuple

from knockout_whist.rules.cards import Card, Cards, Move, Suit
from knockout_whist.rules.errors import IllegalError
from knockout_whist.rules.hand import Hand
from knockout_whist.rules.lineup import Lineup
from knockout_whist.rules.trick import Trick


class Observation(NamedTuple):
    seat: int
    cards: Cards
    legal: tuple[Move, ...]
    lineup: Lineup
    indicator: Card | None
    caller: int | None
    trump: Suit | None
    tricks: tuple[Trick, ...]
    trick: Trick
    taken: tuple[int, ...]
    counts: tuple[int, ...]
    """How many cards each seat holds."""

    @property
    def tricks_left(self) -> int:
        return self.lineup.size - len(self.tricks)


def observe(hand: Hand) -> Observation:
    """What the seat to move knows."""
    seat = hand.turn
    if seat is None:
        raise IllegalError("the hand is over, so nobody is to move")
    return Observation(
        seat=seat,
        cards=hand.held[seat],
        legal=hand.legal,
        lineup=hand.lineup,
        indicator=hand.deal.indicator,
        caller=hand.caller,
        trump=hand.trump,
        tricks=hand.tricks,
        trick=hand.trick,
        taken=hand.taken,
        counts=tuple(map(len, hand.held)),
    )
