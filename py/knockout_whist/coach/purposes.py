"""What a move does for the card that it helps, whichever principle allows the move."""

from enum import Enum, auto

from knockout_whist.coach.claims import Kind
from knockout_whist.coach.how import How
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
    """It keeps the other card, which can answer a lead of its suit in place of the one at risk."""
    LEAVE_ALONE = auto()
    """It does not use up a round of the suit in which a card is at risk."""
    WIN_BACK = auto()
    """It starts on a suit, and keeps the other card as a way to lead that suit again."""
    MORE_TRUMPS = auto()
    HELP_THE_WEAKER = auto()
    """It calls the suit of a lower card, as the higher may win without being a trump."""
    STRONGER_TRUMPS = auto()


def purpose_of(seen: Observation, move: Move, how: How) -> Purpose | None:
    [card], other = how.fate.cards, how.fate.other
    fates = {fate.kind for fate in (how.fate, how.or_else) if fate}
    if isinstance(move, Suit):
        return _of_call(seen, move, Suit(str(other)))
    if move is KNOCK:
        return None
    if card == move:
        return of_winning(seen, move, other) if seen.trick.led else None
    is_trump, is_lead = move.suit == seen.trump, not seen.trick.led
    falls_to_a_trump = Kind.IS_TRUMPED in fates or card.suit == seen.trump
    if is_lead and is_trump and falls_to_a_trump and _may_draw_a_trump(seen):
        return Purpose.DRAW_TRUMPS
    if card == other or not isinstance(other, Card):
        return None
    if card.suit == other.suit != move.suit:
        if how.fate.kind in (Kind.IS_BEATEN, Kind.IS_DRAWN):
            return Purpose.GUARD
        if is_lead:
            return Purpose.LEAVE_ALONE
    if is_lead and card.suit == move.suit != other.suit and _is_a_likely_winner(seen, other):
        return Purpose.WIN_BACK
    if card.suit == seen.trump != move.suit and of_suit(seen.cards, move.suit) == (move,):
        return Purpose.RUN_OUT
    return None if is_lead else of_winning(seen, move, other)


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


def _is_a_likely_winner(seen: Observation, card: Card) -> bool:
    return card.suit == seen.trump or not any(each.beats(card, None) for each in seen.unseen)


def _may_draw_a_trump(seen: Observation) -> bool:
    """Whether a seat that must follow suit may still hold a trump."""
    bound = [seat for seat in seen.trick.waiting[1:] if seen.lineup.status[seat] is Status.NORMAL]
    is_one_out = bool(of_suit(seen.unseen, seen.trump))
    return is_one_out and any(seen.trump not in seen.voids(seat) for seat in bound)
