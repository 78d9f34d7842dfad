"""A sequence of moments with a cursor, used by matches, studies, the lesson and reviews."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from knockout_whist.rules.cards import Move
from knockout_whist.rules.hand import Hand
from knockout_whist.rules.match import Match


class Stage(Enum):
    CUT = auto()
    PLAY = auto()
    """Somebody is to move."""
    TRICK = auto()
    """A finished trick is on show."""
    SUMMARY = auto()


class Moment(NamedTuple):
    match: Match
    stage: Stage
    cuts_shown: int = 0

    @property
    def hand(self) -> Hand:
        return self.match.hand

    @property
    def is_showdown(self) -> bool:
        """Whether this is the one-card hand, and nobody has a choice left to make in it."""
        hand = self.hand
        if self.stage is not Stage.PLAY or hand.lineup.size > 1 or hand.trump is None:
            return False
        return not any(map(hand.is_dog, hand.lineup.active))

    @property
    def is_cutting(self) -> bool:
        return self.stage is Stage.CUT and self.cuts_shown < _cards_cut(self.hand)


class Timeline(NamedTuple):
    moments: tuple[Moment, ...]
    cursor: int = 0

    @classmethod
    def starting(cls, match: Match) -> "Timeline":
        """Return a timeline that starts with the latest move or deal in `match` on show."""
        return cls(_moments_of(match))

    @classmethod
    def through(cls, match: Match) -> "Timeline":
        """Return a timeline of the whole match so far, with the cursor at the first deal."""
        moments: list[Moment] = []
        so_far = match._replace(hands=())
        for hand in match.hands:
            so_far = so_far.next_hand(hand.deal)
            moments += _moments_of(so_far)
            for move in hand.moves:
                so_far = so_far.after(move)
                moments += _moments_of(so_far)
        return cls(tuple(moments))

    @property
    def now(self) -> Moment:
        return self.moments[self.cursor]

    @property
    def end(self) -> Moment:
        return self.moments[-1]

    def at(self, cursor: int) -> "Timeline":
        return Timeline(self.moments, cursor)

    def at_end(self) -> "Timeline":
        return self.at(len(self.moments) - 1)

    def where(self, is_wanted: Callable[[Moment], bool]) -> list[int]:
        return [cursor for cursor, moment in enumerate(self.moments) if is_wanted(moment)]

    def onward(self) -> "Timeline":
        """Step forward one moment. Stepping past the final summary deals the next hand."""
        if self.cursor + 1 < len(self.moments):
            return self.at(self.cursor + 1)
        return self._reaching(self.now.match.next_hand())

    def after(self, move: Move) -> "Timeline":
        """Return the timeline with `move` made at the cursor, replacing any later moments."""
        return self._reaching(self.now.match.after(move))

    def back_to(self, cursor: int) -> "Timeline":
        """Return the timeline rewound to `cursor`, with all later moments discarded."""
        return Timeline(self.moments[: cursor + 1], cursor)

    def _reaching(self, match: Match) -> "Timeline":
        return Timeline(self.moments[: self.cursor + 1] + _moments_of(match), self.cursor + 1)


def _moments_of(match: Match) -> tuple[Moment, ...]:
    """Return the moments to show between the match's latest move or deal and the next."""
    hand = match.hand
    last = Moment(match, Stage.SUMMARY if hand.is_over else Stage.PLAY)
    if hand.deal.cuts and hand.trump is None:
        return (*(Moment(match, Stage.CUT, shown) for shown in range(_cards_cut(hand) + 1)), last)
    return (Moment(match, Stage.TRICK), last) if hand.tricks and not hand.trick.plays else (last,)


def _cards_cut(hand: Hand) -> int:
    return sum(map(len, hand.deal.cuts))
