"""The grammar behind the game's sentences."""

from collections.abc import Sequence
from typing import NamedTuple

_THIRD_PERSON = {"are": "is", "have": "has", "do": "does", "go": "goes"}


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def spelled(number: int) -> str:
    words = "no one two three four five six seven eight nine ten eleven twelve"
    return words.split()[number]


def listed(items: Sequence[str]) -> str:
    return items[0] if len(items) == 1 else f"{', '.join(items[:-1])} and {items[-1]}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


class Voice(NamedTuple):
    """How to speak of each seat."""

    names: tuple[str, ...]
    you: int | None = 0

    def name(self, seat: int) -> str:
        """The seat's name within a sentence."""
        return "you" if seat == self.you else self.names[seat]

    def whose(self, seat: int) -> str:
        return "your" if seat == self.you else f"{self.names[seat]}’s"

    def does(self, seat: int, phrase: str) -> str:
        """A clause whose verb agrees: "take it" gives "you take it" or "West takes it"."""
        verb, space, rest = phrase.partition(" ")
        if seat != self.you:
            verb = _THIRD_PERSON.get(verb, f"{verb}s")
        return f"{self.name(seat)} {verb}{space}{rest}"

    def says(self, seat: int, phrase: str) -> str:
        """The same as a sentence."""
        clause = self.does(seat, phrase)
        return f"{capital(clause) if seat == self.you else clause}."

    def together(self, seats: Sequence[int]) -> str:
        """Several seats, to start a sentence."""
        names = listed([self.name(seat) for seat in sorted(seats, key=lambda s: s != self.you)])
        return capital(names) if self.you in seats else names
