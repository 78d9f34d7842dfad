"""Who is in a hand and on what terms: all that one hand passes on to the next."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from knockout_whist.rules.table import SEAT_NAMES, Rules, Status, clockwise

FIRST_HAND_SIZE = 7


class Lineup(NamedTuple):
    rules: Rules
    number: int
    dealer: int
    status: tuple[Status, ...]
    dog_life_left: bool
    contenders: tuple[int, ...] = ()
    """The seats that took most tricks last hand. With none, an indicator sets trump."""

    @classmethod
    def first(cls, rules: Rules, dealer: int) -> "Lineup":
        return cls(rules, 1, dealer, (Status.NORMAL,) * rules.players, rules.dog_life)

    @property
    def size(self) -> int:
        """The number of cards dealt to a normal seat, and so of tricks in the hand."""
        return FIRST_HAND_SIZE + 1 - self.number

    @property
    def names(self) -> tuple[str, ...]:
        return SEAT_NAMES[self.rules.players]

    @property
    def active(self) -> tuple[int, ...]:
        """The seats still in, in the order in which they play to the first trick."""
        return _still_in(self.status, self.dealer if self.rules.winner_deals else self.dealer + 1)

    @property
    def opener(self) -> int:
        return self.active[0]

    @property
    def winner(self) -> int | None:
        active = self.active
        return active[0] if len(active) == 1 else None

    @property
    def is_immune(self) -> bool:
        return self.rules.first_hand_immunity and self.number == 1

    @property
    def grants_dog_life(self) -> bool:
        """Whether a seat that is not safe at the end of this hand becomes a dog."""
        return self.dog_life_left and self.size > 1

    def called_by(self, caller: int | None) -> "Lineup":
        """The lineup once any cut is over. Where the winner deals, the cut decides the dealer."""
        if caller is None or not self.rules.winner_deals:
            return self
        return self._replace(dealer=caller)

    def cards_due(self, seat: int) -> int:
        return {Status.NORMAL: self.size, Status.DOG: 1, Status.OUT: 0}[self.status[seat]]

    def after(self, taken: Sequence[int]) -> "Lineup":
        """The next hand's lineup, given the tricks that each seat took in this one."""
        safe = [tricks > 0 or self.is_immune for tricks in taken]
        dogs_made = self.grants_dog_life and not all(safe)
        trickless = Status.DOG if dogs_made else Status.OUT
        most = max(taken)
        leaders = tuple(seat for seat, tricks in enumerate(taken) if tricks == most)
        return Lineup(
            self.rules,
            number=self.number + 1,
            dealer=self._next_dealer(leaders),
            status=tuple(Status.NORMAL if is_safe else trickless for is_safe in safe),
            dog_life_left=self.dog_life_left and not dogs_made,
            contenders=() if self.rules.tie_turns_trump and len(leaders) > 1 else leaders,
        )

    def _next_dealer(self, leaders: Sequence[int]) -> int:
        if not self.rules.winner_deals:
            return self.opener
        return min(leaders, key=lambda seat: (seat - self.dealer - 1) % self.rules.players)


@cache
def _still_in(status: tuple[Status, ...], first: int) -> tuple[int, ...]:
    return tuple(seat for seat in clockwise(first, len(status)) if status[seat] is not Status.OUT)
