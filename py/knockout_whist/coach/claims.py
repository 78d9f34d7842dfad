"""All that the coach can say, as claims about named cards and seats.

In a match a claim holds in every deal that fits what you have seen, unless it is a chance. With
open hands it is proved by search. "You" are the seat advised, and "it" is the move advised.
"""

from enum import Enum, auto
from typing import NamedTuple

from knockout_whist.rules.cards import Cards, Move, Suit


class Kind(Enum):
    # Claims about any move.
    FORCED = auto()

    # Claims about a card that is sure to take the trick.
    LAST_TO_PLAY = auto()
    UNBEATABLE = auto()
    TIED_DOWN = auto()  # The seat holds the card, a trump, but must follow the suit.

    # Claims about your card `other`, were it played now.
    WRONG_SUIT = auto()  # It is neither a trump nor of the suit led.
    UNDER = auto()  # The seat's card, already laid, beats it.
    CAN_BE_BEATEN = auto()  # The seat's card beats it, and then no trick can be forced.
    GUARDS = auto()  # It loses. `cards` are your top card of its suit and the seat's higher one.

    # Claims about all your moves, with open hands.
    ONLY_SAFE = auto()  # Every other move loses.
    LOSES = auto()  # `other` loses.
    ALL_SAFE = auto()

    # Claims about what follows the move, with open hands.
    TRICK_FROM = auto()  # A trick can be forced with `cards`, which are all your `suits`.
    TRICK_WITHIN = auto()  # A trick can be forced within that number of tricks after this one.

    # Claims about what follows the move in a match. `numbers` are percentage chances: after the
    # move, and then after `other`. Only a certainty is 0 or 100.
    CARD_WINS = auto()  # Your card takes a trick, now or later.
    SURVIVAL = auto()
    CALL = auto()
    OPPONENT_OUT = auto()
    OPPONENT_DOG = auto()
    VICTORY = auto()
    AS_GOOD = auto()  # `other` is about as likely to win the match.

    # Claims about how your card mostly loses after `other`, on deals where the move lets it win.
    IS_TRUMPED = auto()
    IS_OVERTRUMPED = auto()  # It trumps another suit, and a higher trump does too.
    IS_DRAWN = auto()  # It is a trump, and falls to a higher one when an opponent leads trumps.
    IS_THROWN = auto()  # It is neither a trump nor of the suit led.
    IS_BEATEN = auto()  # A higher card of its suit is played, which is not one of the above.

    # Claims about what is in view in a match.
    VOID = auto()  # The seat has none of the suit.
    VOID_BEHIND = auto()  # The same, and the seat is still to play to this trick.
    CALLER = auto()
    CALLER_BEHIND = auto()
    HIGHER_OUT = auto()  # That number of higher cards in your card's suit have not been seen.
    TRUMPS_GONE = auto()  # The seats are all your opponents, and none has a trump.

    # Claims about a line that has been played, as far as its last move.
    GAVE_UP = auto()  # Until `other`, a trick could be forced.
    WOULD_HAVE_WON = auto()  # You knocked, and the card was sure to take the trick.
    TAKEN = auto()  # The seat took the trick with the card, over your `other` if you laid one.
    THROWN = auto()  # Your `other` was neither a trump nor of the suit led.
    KEY_REPLY = auto()  # The seat made the move `other`, where some other would have let you in.
    NO_CARD_LEFT = auto()
    NO_TRICK_LEFT = auto()
    WON = auto()  # You took the trick that the seat led in the suit, with the card.

    # Claims about the idea of a solved study. `other` is the card that won. A "danger" is the
    # seat's card, which could have beaten it.
    DOG_DRAWN = auto()  # The seat, a dog, spent the danger on an earlier card of yours.
    DRAWN = auto()  # The seat spent the danger on an earlier card of yours.
    OUTWAITED = auto()  # The danger went on an earlier trick.
    MADE_VOID = auto()  # You played out the suit, and then trumped it.
    FORCED_LEAD = auto()  # The seat that led had nothing left but the suit.
    HAD_TO_FOLLOW = auto()  # The seat still held the danger, a trump, but had to follow the suit.
    PLAYED_AFTER = auto()  # The seat still held the danger, but had already had its turn.


class Claim(NamedTuple):
    kind: Kind
    other: Move | None = None
    cards: Cards = ()
    seats: tuple[int, ...] = ()
    suits: tuple[Suit, ...] = ()
    numbers: tuple[int, ...] = ()


class Advice(NamedTuple):
    """The case for a move with open hands."""

    move: Move
    held: Cards
    reason: Claim | None
    consequence: Claim | None

    @property
    def claims(self) -> list[Claim]:
        return [claim for claim in (self.reason, self.consequence) if claim]
