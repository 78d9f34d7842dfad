"""The seats at a table, and the house rules that they play by."""

from enum import StrEnum
from functools import cache
from typing import NamedTuple

from knockout_whist.rules.errors import IllegalError, quoted
from knockout_whist.rules.json_values import expect

SEAT_NAMES = {
    2: ("You", "North"),
    3: ("You", "West", "East"),
    4: ("You", "West", "North", "East"),
    5: ("You", "West", "North-west", "North-east", "East"),
    6: ("You", "West", "North-west", "North", "North-east", "East"),
    7: ("You", "South-west", "West", "North-west", "North-east", "East", "South-east"),
}
TABLE_SIZES = tuple(SEAT_NAMES)


class Rules(NamedTuple):
    players: int = 4
    dog_life: bool = True
    first_hand_immunity: bool = False
    tie_turns_trump: bool = False
    winner_deals: bool = False

    def checked(self) -> "Rules":
        for key, value in self._asdict().items():
            expect(value, type(self._field_defaults[key]), f"'{key}'")
        if self.players not in TABLE_SIZES:
            sizes = f"{TABLE_SIZES[0]} to {TABLE_SIZES[-1]}"
            raise IllegalError(f"'players' must be from {sizes}, not {quoted(self.players)}")
        return self


HOUSE_RULES = {name: usual for name, usual in Rules._field_defaults.items() if name != "players"}
"""Each rule that can be switched, and whether it is on in the standard game."""


class Status(StrEnum):
    NORMAL = "normal"
    DOG = "dog"
    OUT = "out"


def seat_names(players: int, you: int | None) -> tuple[str, ...]:
    """Returns each seat's name, with seat `you`, if there is one, called "You"."""
    own, *compass = SEAT_NAMES[players]
    return tuple(own if seat == you else name for seat, name in enumerate(("South", *compass)))


@cache
def clockwise(first: int, players: int) -> tuple[int, ...]:
    """Returns every seat in clockwise order, starting from `first`."""
    return tuple((first + step) % players for step in range(players))
