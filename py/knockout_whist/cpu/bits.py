"""Cards as bits, in order of what they cost to part with: plain cards by rank, then trumps.

The cheapest card of a set is then `cards & -cards`, and the dearest is its top bit. Tables here are
indexed by a card's `bit_length()`, with 0 for no card.
"""

from collections.abc import Iterable
from functools import cache

from knockout_whist.rules.cards import PACK, Card, Suit

KNOCK_BIT = 0
PLAIN = (1 << 39) - 1
TRUMPS = ((1 << 13) - 1) << 39
EVERY_CARD = PLAIN | TRUMPS


@cache
def bits_for(trump: Suit) -> dict[Card, int]:
    ordered = sorted(PACK, key=lambda card: (card.suit == trump, card.rank))
    return {card: 1 << place for place, card in enumerate(ordered)}


@cache
def cards_for(trump: Suit) -> dict[int, Card]:
    return {bit: card for card, bit in bits_for(trump).items()}


def mask_of(cards: Iterable[Card], trump: Suit) -> int:
    return sum(map(bits_for(trump).__getitem__, cards))


def each(cards: int) -> list[int]:
    """Splits a set of cards into single bits, cheapest first."""
    singles = []
    while cards:
        singles.append(cards & -cards)
        cards &= cards - 1
    return singles


# The bit layout is the same whichever suit is trump, so any suit can build the tables.
_TRUMP = Suit.SPADES
_ORDER = list(bits_for(_TRUMP))

CARD = (0, *bits_for(_TRUMP).values())
SUIT = (0, *(mask_of((c for c in PACK if c.suit == card.suit), _TRUMP) for card in _ORDER))
BEATERS = (
    EVERY_CARD,
    *(mask_of((c for c in PACK if c.beats(card, _TRUMP)), _TRUMP) for card in _ORDER),
)
ABOVE = tuple(suit & beaters for suit, beaters in zip(SUIT, BEATERS, strict=True))
"""For each card, the set of higher cards in its suit."""
