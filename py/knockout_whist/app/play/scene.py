"""A moment of a hand, seen from one seat."""

from itertools import pairwise, permutations
from typing import NamedTuple

from knockout_whist.rules.cards import Cards, Suit
from knockout_whist.rules.hand import Hand
from knockout_whist.rules.table import Status
from knockout_whist.rules.trick import Trick
from knockout_whist.text.table import MarkKind
from knockout_whist.text.words import Voice

_RED = (Suit.DIAMONDS, Suit.HEARTS)


class Scene(NamedTuple):
    hand: Hand
    voice: Voice
    viewer: int | None = 0
    """The seat whose cards are shown as the hand, or None while all cards are face down."""
    bottom: int = 0
    """The seat drawn nearest."""
    paused: bool = False
    """Whether the trick just finished is still on the table."""
    open_hands: bool = False
    status: tuple[Status, ...] | None = None
    """Each seat's status as the players have been told it. None means its status at the deal."""
    halt: str = ""
    """Why no card can be picked, while something is being explained."""
    spotlight: tuple[int, MarkKind] | None = None
    """A seat whose move is being explained, and its mark. Nobody is then shown to have the turn."""
    is_put_away: bool = False
    """Whether the viewer's cards have been cleared from the table."""
    shows_voids: bool = False
    is_showdown: bool = False

    @property
    def trick(self) -> Trick:
        return self.hand.tricks[-1] if self.paused else self.hand.trick

    @property
    def turn(self) -> int | None:
        return None if self.paused or self.spotlight else self.hand.turn

    @property
    def your_turn(self) -> bool:
        return self.turn is not None and self.turn == self.viewer and not self.halt

    @property
    def leads_next(self) -> bool:
        """Whether the viewer may lead without first clearing the trick that they have won."""
        is_next = self.viewer is not None and self.hand.turn == self.viewer
        return self.paused and is_next and not (self.halt or self.open_hands)

    @property
    def takes_move(self) -> bool:
        return self.your_turn or self.leads_next

    @property
    def cards(self) -> Cards:
        return () if self.viewer is None or self.is_put_away else as_held(self.hand, self.viewer)

    @property
    def face_up(self) -> dict[int, Cards]:
        """The cards that the viewer can see, by seat."""
        return {
            seat: as_held(self.hand, seat)
            for seat in range(len(self.hand.held))
            if self.open_hands or seat == self.viewer
        }


def as_held(hand: Hand, seat: int) -> Cards:
    """A seat's cards, which keep their order from the deal as others are played."""
    dealt = arranged(hand.deal.cards[seat], hand.trump)
    return tuple(card for card in dealt if card in hand.held[seat])


def arranged(cards: Cards, trump: Suit | None) -> Cards:
    """Cards as a player would hold them: colours alternating, then trumps first, high to low."""

    def untidiness(suits: tuple[Suit, ...]) -> tuple[int, bool]:
        clashes = sum((left in _RED) == (right in _RED) for left, right in pairwise(suits))
        return clashes, trump not in suits[:1]

    order = min(permutations(sorted({card.suit for card in cards})), key=untidiness)
    return tuple(sorted(cards, key=lambda card: (order.index(card.suit), -card.rank)))
