"""Cards and moves as text, read as leniently as people type them."""

from collections.abc import Iterable

from knockout_whist.rules.cards import KNOCK, PACK, Card, Cards, Knock, Move, Suit
from knockout_whist.rules.errors import MalformedError, quoted

# Phones put a variation selector after a suit symbol to make it an emoji.
_SYMBOLS = str.maketrans("♣♦♥♠♧♢♡♤", "CDHSCDHS", "\ufe0e\ufe0f")
_CARDS = {str(card): card for card in PACK}
_SUITS = {spelling: suit for suit in Suit for spelling in (suit.value, suit.name)}


def split(text: str) -> list[str]:
    return text.replace(",", " ").split()


def join(moves: Iterable[Move]) -> str:
    return " ".join(map(str, moves))


def parse_card(text: str) -> Card:
    card = _CARDS.get(_plain(text).replace("10", "T"))
    if card is None:
        raise MalformedError(f"{quoted(text)} is not a card (write one like QH or 10H)")
    return card


def parse_cards(text: str) -> Cards:
    return tuple(map(parse_card, split(text)))


def parse_suit(text: str) -> Suit:
    suit = _SUITS.get(_plain(text))
    if suit is None:
        raise MalformedError(f"{quoted(text)} is not a suit (write C, D, H or S)")
    return suit


def parse_play(text: str) -> Card | Knock:
    return KNOCK if _plain(text) == "KNOCK" else parse_card(text)


def parse_move(text: str) -> Move:
    return _SUITS.get(_plain(text)) or parse_play(text)


def _plain(text: str) -> str:
    return text.strip().translate(_SYMBOLS).upper()
