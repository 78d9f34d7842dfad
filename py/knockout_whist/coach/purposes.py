"""What a move does for the card that it helps, whichever principle allows the move."""

from enum import Enum, auto

from knockout_whist.coach.claims import Claim, Kind
from knockout_whist.rules.cards import KNOCK, Card, Move, Suit, of_suit
from knockout_whist.rules.observation import Observation
from knockout_whist.rules.table import Status


class Purpose(Enum):
    DRAW_TRUMPS = auto()
    TAKE_THE_TRICK = auto()
    TRY_FOR_THE_TRICK = auto()
    RUN_OUT = auto()
    """It is your last card of a suit, which you can then trump."""
    GUARD = auto()
    """It keeps the other card, which can be played under a higher one in place of a better."""
    MORE_TRUMPS = auto()
    HELP_THE_WEAKER = auto()
    """It calls the suit of a lower card, as the higher may win without being a trump."""
    STRONGER_TRUMPS = auto()


def purpose_of(seen: Observation, move: Move, fate: Claim) -> Purpose | None:
    [card], other = fate.cards, fate.other
    if isinstance(move, Suit):
        return _of_call(seen, move, Suit(str(other)))
    if move is KNOCK:
        return None
    if card == move:
        return of_winning(seen, move, other) if seen.trick.led else None
    is_trump, is_lead = move.suit == seen.trump, not seen.trick.led
    if is_lead and is_trump and fate.kind is Kind.IS_TRUMPED and _may_draw_a_trump(seen):
        return Purpose.DRAW_TRUMPS
    if card == other:
        return None
    is_guarded = isinstance(other, Card) and card.beats(other, None) and move.suit != card.suit
    if is_guarded and fate.kind in (Kind.IS_BEATEN, Kind.IS_DRAWN):
        return Purpose.GUARD
    if card.suit == seen.trump != move.suit and of_suit(seen.cards, move.suit) == (move,):
        return Purpose.RUN_OUT
    return of_winning(seen, move, other)


def of_winning(seen: Observation, move: Card, other: Move | None) -> Purpose | None:
    """Returns a purpose if the card has a better chance of this trick than `other` has."""
    if not seen.trick.headed_by(move, seen.trump):
        return None
    is_other_in_it = isinstance(other, Card) and seen.trick.headed_by(other, seen.trump)
    if len(seen.trick.waiting) == 1:
        return None if is_other_in_it else Purpose.TAKE_THE_TRICK
    if isinstance(other, Card) and is_other_in_it:
        dangers = [sum(u.beats(card, seen.trump) for u in seen.unseen) for card in (move, other)]
        return Purpose.TRY_FOR_THE_TRICK if dangers[0] < dangers[1] else None
    return Purpose.TRY_FOR_THE_TRICK


def _of_call(seen: Observation, called: Suit, other: Suit) -> Purpose | None:
    ours, theirs = ([c.rank for c in reversed(of_suit(seen.cards, s))] for s in (called, other))
    if len(ours) > len(theirs):
        return Purpose.MORE_TRUMPS
    if ours and theirs and ours[0] < theirs[0]:
        return Purpose.HELP_THE_WEAKER
    return Purpose.STRONGER_TRUMPS if len(ours) == len(theirs) and ours > theirs else None


def _may_draw_a_trump(seen: Observation) -> bool:
    """Whether a seat that must follow suit may still hold a trump."""
    bound = [seat for seat in seen.trick.waiting[1:] if seen.lineup.status[seat] is Status.NORMAL]
    is_one_out = bool(of_suit(seen.unseen, seen.trump))
    return is_one_out and any(seen.trump not in seen.voids(seat) for seat in bound)
