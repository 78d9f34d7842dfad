"""The grammar behind the game's sentences."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from knockout_whist.cpu.levels import Cpu
from knockout_whist.profile.seating import Seating

_THIRD_PERSON = {"are": "is", "have": "has", "do": "does", "go": "goes"}
_MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec"


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or f'{noun}s'}"


def spelled(number: int) -> str:
    words = "no one two three four five six seven eight nine ten eleven twelve"
    return words.split()[number]


def listed(items: Sequence[str], joint: str = "and") -> str:
    return items[0] if len(items) == 1 else f"{', '.join(items[:-1])} {joint} {items[-1]}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))


def written(day: int) -> str:
    when = date.fromordinal(day)
    return f"{when.day} {_MONTHS.split()[when.month - 1]} {when.year}"


def isolated(name: str) -> str:
    """Marks a typed name, so that it neither reorders the sentence round it nor gets translated."""
    return f"\u2068{name}\u2069"


class Voice(NamedTuple):
    """The seats' names, and which seat is "you", for building sentences about them."""

    names: tuple[str, ...]
    you: int | None = 0
    levels: tuple[Cpu | None, ...] = ()
    """Each seat's CPU player, where that is known."""

    @classmethod
    def of(cls, seating: Seating) -> "Voice":
        """Returns the voice for a seating. A lone person is "you", and several go by name."""
        names = zip(seating.names, seating.called, strict=True)
        called = tuple(isolated(typed) if typed else usual for typed, usual in names)
        return cls(called, seating.you, seating.levels)

    def name(self, seat: int) -> str:
        """The seat's name within a sentence."""
        return "you" if seat == self.you else self.names[seat]

    def whose(self, seat: int) -> str:
        return "your" if seat == self.you else f"{self.names[seat]}’s"

    def they(self, seat: int) -> str:
        """The seat's pronoun, which takes the same verb either way."""
        return "you" if seat == self.you else "they"

    def does(self, seat: int, phrase: str, adverb: str = "") -> str:
        """A clause whose verb agrees: "take it" gives "you take it" or "West takes it"."""
        verb, space, rest = phrase.partition(" ")
        if seat != self.you:
            verb = _THIRD_PERSON.get(verb, f"{verb}s")
        return sentences(self.name(seat), adverb, f"{verb}{space}{rest}")

    def says(self, seat: int, phrase: str) -> str:
        """Returns the clause from `does` as a whole sentence."""
        clause = self.does(seat, phrase)
        return f"{capital(clause) if seat == self.you else clause}."

    def together(self, seats: Sequence[int]) -> str:
        """Lists several seats by name, with "You" first, to start a sentence."""
        names = listed([self.name(seat) for seat in sorted(seats, key=lambda s: s != self.you)])
        return capital(names) if self.you in seats else names
