"""Who sits at a table: people and CPU players, and what they are called."""

import unicodedata
from typing import NamedTuple

from knockout_whist.app.words import Voice
from knockout_whist.cpu.levels import Level
from knockout_whist.rules.document import Json, expect, optional
from knockout_whist.rules.errors import MalformedError, quoted
from knockout_whist.rules.table import SEAT_NAMES

NAME_LIMIT = 20
# Marks do not count towards the limit, but they cannot be piled up without end.
_CODE_POINT_LIMIT = 6 * NAME_LIMIT
_UNSEEN = {"Cc", "Cf", "Cs"}
_JOINERS = "\u200c\u200d"


class Seating(NamedTuple):
    levels: tuple[Level | None, ...]
    """For each seat, its CPU player, or None for a person."""
    names: tuple[str, ...]
    """Empty where a seat goes by its point of the compass."""

    @classmethod
    def against(cls, level: Level, players: int) -> "Seating":
        return cls((None, *[level] * (players - 1)), ("",) * players)

    @classmethod
    def from_record(cls, record: Json, players: int) -> "Seating":
        usual = cls.against(Level.CLUB, players)
        levels, names = (optional(record, key, list) for key in ("levels", "names"))
        for key, entries in (("levels", levels), ("names", names)):
            if entries is not None and len(entries) != players:
                raise MalformedError(f"'{key}' must have one entry for each of {players} seats")
        return cls(
            tuple(map(_read_level, levels)) if levels else usual.levels,
            tuple(map(_read_name, names)) if names else usual.names,
        )._with_distinct_names()

    def to_record(self) -> Json:
        return {"levels": list(self.levels)} | (
            {"names": list(self.names)} if any(self.names) else {}
        )

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(seat for seat, level in enumerate(self.levels) if level is None)

    @property
    def voice(self) -> Voice:
        """A person playing alone is "you". Several are each called by name."""
        you = self.people[0] if len(self.people) == 1 else None
        compass = ("South", *SEAT_NAMES[len(self.levels)][1:])
        names = (
            _isolated(name) or ("You" if seat == you else compass[seat])
            for seat, name in enumerate(self.names)
        )
        return Voice(tuple(names), you)

    def facing_its_player(self) -> "Seating":
        """Turned so that a person playing alone has seat 0, and the compass reads true."""
        first = self.voice.you or 0
        levels, names = self
        turned = Seating(levels[first:] + levels[:first], names[first:] + names[:first])
        return turned._with_distinct_names()

    def _with_distinct_names(self) -> "Seating":
        names = self.voice.names
        for seat, name in enumerate(names):
            if name.casefold() in (other.casefold() for other in names[:seat]):
                raise MalformedError(f"two seats are called {quoted(name)}")
        return self


def _read_level(entry: object) -> Level | None:
    return None if entry is None else Level.named(entry)


def _read_name(entry: object) -> str:
    text = " ".join(expect("" if entry is None else entry, str, "a name").split())
    name = "".join(c for c in text if c in _JOINERS or unicodedata.category(c) not in _UNSEEN)
    letters = sum(c not in _JOINERS and not unicodedata.category(c).startswith("M") for c in name)
    if letters > NAME_LIMIT or len(name) > _CODE_POINT_LIMIT:
        raise MalformedError(f"the name {quoted(name)} is longer than {NAME_LIMIT} characters")
    # "You" is the game's own word for a person playing alone.
    return name.strip() if letters and name.casefold() != "you" else ""


def _isolated(name: str) -> str:
    """Keeps a right-to-left name from reordering the sentence around it."""
    is_right_to_left = any(unicodedata.bidirectional(c) in ("R", "AL") for c in name)
    return f"\u2068{name}\u2069" if is_right_to_left else name
