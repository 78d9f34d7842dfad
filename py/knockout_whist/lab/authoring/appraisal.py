"""All that is computed about one position: for picking it, checking it and showing it."""

from typing import NamedTuple

from knockout_whist.coach import reading
from knockout_whist.lab.authoring import measures
from knockout_whist.lab.authoring.themes import themes
from knockout_whist.rules.errors import IllegalError
from knockout_whist.rules.hand import Hand
from knockout_whist.rules.match import Match, Phase
from knockout_whist.rules.table import Rules
from knockout_whist.studies.books import DOG_LIFE, LAST_STAND, YOU

STAND_TRICKS = range(3, 7)


class Appraisal(NamedTuple):
    match: Match
    book: str
    size: measures.Size
    shape: str
    line: list[measures.LineStep]
    themes: set[str]
    traps: set[str]
    """The names of the naive strategies that fail in this position."""


def appraise(match: Match) -> Appraisal:
    """Measures a position. Raises an IllegalError, with the reason, if it cannot be a study."""
    if match.rules != Rules():
        raise IllegalError("the record must use the standard rules")
    if match.phase is not Phase.PLAY or match.hand.turn != YOU:
        raise IllegalError("the record must stop at seat 0's turn to play")
    hand = match.hand
    if fault := flaw(hand, YOU):
        raise IllegalError(fault)
    line = measures.main_line(hand)
    if hand.is_dog(YOU):
        book, traps = DOG_LIFE, measures.failed_habits(hand)
    else:
        book, traps = LAST_STAND, {"greedy"} if measures.greedy_fails(hand) else set()
    size, shape = measures.size_of(hand), measures.shape(hand)
    return Appraisal(match, book, size, shape, line, themes(line), traps)


def flaw(hand: Hand, seat: int) -> str | None:
    """Returns why the position cannot be a study for `seat`, which is to move, or None."""
    if hand.taken[seat]:
        return "you already have a trick"
    if not hand.is_dog(seat) and hand.tricks_left not in STAND_TRICKS:
        return "a last stand must have 3 to 6 tricks to go"
    winners = (card for card in reading.playable(hand) if reading.takes_trick(hand, card))
    if not hand.is_dog(seat) and any(winners):
        return "the first move must not take the trick at once"
    if not measures.has_one_answer(hand):
        return "exactly one first move must keep the guarantee"
    return None
