"""Cards, suits and moves."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

JACK, QUEEN, KING, ACE = 11, 12, 13, 14
RANK_LETTERS = dict(enumerate("23456789TJQKA", start=2))
_RANK_WORDS = "two three four five six seven eight nine ten jack queen king ace"
RANK_WORDS = dict(enumerate(_RANK_WORDS.split(), start=2))


class Suit(StrEnum):
    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"

    @property
    def word(self) -> str:
        return self.name.lower()


class Card(NamedTuple):
    suit: Suit
    rank: int

    def __str__(self) -> str:
        return RANK_LETTERS[self.rank] + self.suit

    def __repr__(self) -> str:
        return str(self)

    @property
    def name(self) -> str:
        return f"{RANK_WORDS[self.rank]} of {self.suit.word}"

    def beats(self, best: "Card", trump: Suit | None) -> bool:
        """Whether this card would take the trick from `best`, the card now winning it."""
        return self.rank > best.rank if self.suit == best.suit else self.suit == trump


class Knock(StrEnum):
    """A dog's pass: it keeps its card for a later trick."""

    KNOCK = "knock"


KNOCK = Knock.KNOCK
PACK = tuple(Card(suit, rank) for suit in Suit for rank in RANK_LETTERS)

Cards = tuple[Card, ...]
Move = Card | Knock | Suit


def of_suit(cards: Iterable[Card], suit: Suit | None) -> Cards:
    return tuple([card for card in cards if card.suit == suit])
