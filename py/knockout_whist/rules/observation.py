"""What one seat knows: its own cards and all that is public."""

from typing import NamedTuple

from knockout_whist.rules.cards import PACK, Card, Cards, Move, Suit
from knockout_whist.rules.errors import IllegalError
from knockout_whist.rules.hand import Hand
from knockout_whist.rules.lineup import Lineup
from knockout_whist.rules.table import Status
from knockout_whist.rules.trick import Play, Trick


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

    @property
    def playable(self) -> Cards:
        return tuple(move for move in self.legal if isinstance(move, Card))

    @property
    def plays(self) -> tuple[Play, ...]:
        return tuple([play for trick in (*self.tricks, self.trick) for play in trick.plays])

    @property
    def gone(self) -> Cards:
        """The cards that have been on the table, the indicator among them."""
        moves = (self.indicator, *(play.move for play in self.plays))
        return tuple(move for move in moves if isinstance(move, Card))

    @property
    def unseen(self) -> Cards:
        """The cards in other hands or in the undealt pack."""
        seen = {*self.cards, *self.gone}
        return tuple(card for card in PACK if card not in seen)

    def voids(self, seat: int) -> set[Suit]:
        """The suits that `seat` has failed to follow. A dog need not follow, so it shows none."""
        return {
            trick.led
            for trick in (*self.tricks, self.trick)
            for by, move in trick.plays
            if by == seat and trick.led and isinstance(move, Card) and move.suit != trick.led
            if self.lineup.status[seat] is Status.NORMAL
        }


def observe(hand: Hand, seat: int | None = None) -> Observation:
    """Returns what `seat` knows. The default is the seat to move."""
    seat = hand.turn if seat is None else seat
    if seat is None:
        raise IllegalError("the hand is over, so nobody is to move")
    return Observation(
        seat=seat,
        cards=hand.held[seat],
        legal=hand.legal if seat == hand.turn else (),
        lineup=hand.lineup,
        indicator=hand.deal.indicator,
        caller=hand.caller,
        trump=hand.trump,
        tricks=hand.tricks,
        trick=hand.trick,
        taken=hand.taken,
        counts=tuple(map(len, hand.held)),
    )
