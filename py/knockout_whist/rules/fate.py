"""Each seat's outlook during a hand, its fate after the hand, and its place in the match."""

from collections.abc import Sequence
from enum import StrEnum, auto

from knockout_whist.rules.hand import Hand
from knockout_whist.rules.lineup import Lineup
from knockout_whist.rules.match import Match
from knockout_whist.rules.table import Status


class Outlook(StrEnum):
    WARNING = auto()
    """The seat has no trick, and about half of the hand or less is left."""
    DANGER = auto()
    """The seat has no trick, and at most one more chance."""
    SAFE = auto()
    CALL = auto()
    """The seat is safe, and would call the next trump or cut for it if the hand ended now."""


class Fate(StrEnum):
    WINNER = auto()
    SAFE = auto()
    RESCUED = auto()
    """The seat was a dog, and took a trick."""
    IMMUNE = auto()
    DOG = auto()
    OUT = auto()


def outlook(hand: Hand, seat: int) -> Outlook | None:
    """Returns None for a seat that has no trick, but plenty of time to take one."""
    lineup, taken = hand.lineup, hand.taken
    if not taken[seat] and lineup.is_immune:
        return Outlook.SAFE
    if not taken[seat] and not hand.plays:
        return None
    if not taken[seat] and (hand.tricks_left <= 1 or hand.is_shut_out(seat)):
        return Outlook.DANGER
    if not taken[seat]:
        return Outlook.WARNING if hand.tricks_left <= max(2, lineup.size // 2) else None
    is_leading = lineup.size > 1 and seat in lineup.after(taken).contenders
    return Outlook.CALL if is_leading else Outlook.SAFE


def fate(hand: Hand, seat: int) -> Fate:
    following = hand.lineup.after(hand.taken)
    if seat == following.winner:
        return Fate.WINNER
    if following.status[seat] is not Status.NORMAL:
        return Fate.DOG if following.status[seat] is Status.DOG else Fate.OUT
    if hand.is_dog(seat):
        return Fate.RESCUED
    return Fate.SAFE if hand.taken[seat] else Fate.IMMUNE


def placings(match: Match) -> dict[int, int]:
    """Returns the place of each seat that has won or gone out. Seats out together share one."""
    return placings_after([*(hand.lineup for hand in match.hands), match.lineup])


def placings_after(lineups: Sequence[Lineup]) -> dict[int, int]:
    """Returns the placings from the lineup of each hand so far, and then the latest."""
    latest = lineups[-1]
    seats = range(latest.rules.players)
    lasted = [sum(seat in lineup.active for lineup in lineups) for seat in seats]
    return {
        seat: 1 + sum(other > lasted[seat] for other in lasted)
        for seat in seats
        if latest.winner is not None or seat not in latest.active
    }
