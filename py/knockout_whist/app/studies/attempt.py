"""A try at a study: the positions from its start to now."""

from typing import NamedTuple

from knockout_whist.rules.cards import Move
from knockout_whist.rules.errors import InputError
from knockout_whist.rules.hand import Hand
from knockout_whist.rules.notation import join, parse_play, split
from knockout_whist.studies.books import YOU


class Attempt(NamedTuple):
    line: tuple[Hand, ...]

    @classmethod
    def resumed(cls, start: Hand, moves: str) -> "Attempt":
        """From stored moves, as far as they still fit the study."""
        attempt = cls((start,))
        for move in split(moves):
            try:
                attempt = attempt.after(parse_play(move))
            except InputError:
                break
        return cls((start,)) if attempt.passed else attempt

    @property
    def hand(self) -> Hand:
        return self.line[-1]

    @property
    def moves(self) -> str:
        return join(hand.plays[-1].move for hand in self.line[1:])

    @property
    def has_begun(self) -> bool:
        return len(self.line) > 1

    @property
    def passed(self) -> bool:
        return self.hand.taken[YOU] > 0

    @property
    def failed(self) -> bool:
        hand = self.hand
        is_spent = not hand.held[YOU] and not hand.trick.plays
        return not self.passed and (hand.is_over or is_spent)

    def after(self, move: Move) -> "Attempt":
        return Attempt((*self.line, self.hand.after(move)))

    def undone(self) -> "Attempt":
        """Before your last move, and so before every reply to it."""
        yours = [at for at, hand in enumerate(self.line[:-1]) if hand.turn == YOU]
        return Attempt(self.line[: yours[-1] + 1])

    def restarted(self) -> "Attempt":
        return Attempt(self.line[:1])
