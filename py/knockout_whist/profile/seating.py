"""Who sits at a table: people and CPU players, and what they are called."""

import unicodedata
from itertools import chain, count
from typing import NamedTuple

from knockout_whist.cpu.levels import Cpu, Level
from knockout_whist.cpu.rivals import Rival
from knockout_whist.profile.merging import Item, Merging
from knockout_whist.profile.storage import Format, Part
from knockout_whist.rules.errors import MalformedError, quoted
from knockout_whist.rules.json_values import Json, expect, optional, required
from knockout_whist.rules.record import read_rules, write_rules
from knockout_whist.rules.table import SEAT_NAMES, Rules, seat_names

NAME_LIMIT = 20
# Combining marks do not count towards NAME_LIMIT, so this stops them piling up without end.
_CODE_POINT_LIMIT = 6 * NAME_LIMIT
_UNSEEN = {"Cc", "Cf", "Cs"}
_JOINERS = "\u200c\u200d"
# Nobody may take as a name the game's own word for a person playing alone.
RESERVED = SEAT_NAMES[2][0].casefold()

RIVAL_NAMES = {
    Rival.MOUSE: "Pip",
    Rival.DUCK: "Puddle",
    Rival.RABBIT: "Clover",
    Rival.SQUIRREL: "Hazel",
    Rival.FROG: "Reed",
    Rival.BEE: "Buzz",
    Rival.ROBIN: "Rusty",
    Rival.SNAIL: "Shelly",
    Rival.CAT: "Smudge",
    Rival.HEDGEHOG: "Burr",
    Rival.MOLE: "Digby",
    Rival.LADYBIRD: "Dot",
    Rival.BADGER: "Brock",
    Rival.FOX: "Ember",
    Rival.OWL: "Sage",
}


class BadNameError(MalformedError):
    """An invalid name. `quotation` lets the page isolate the name from the rest of the message."""

    def __init__(self, wording: str, name: str) -> None:
        self.quotation = quoted(name)
        super().__init__(wording.format(self.quotation))


class Seating(NamedTuple):
    levels: tuple[Cpu | None, ...]
    """For each seat, its CPU player, or None for a person."""
    names: tuple[str, ...]
    """For each seat, its typed name, or "" if it goes by its default name."""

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
            tuple(map(read_name, names)) if names else usual.names,
        )._with_distinct_names()

    def to_record(self) -> Json:
        return {"levels": list(self.levels)} | (
            {"names": list(self.names)} if any(self.names) else {}
        )

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(seat for seat, level in enumerate(self.levels) if level is None)

    @property
    def you(self) -> int | None:
        """The seat of a person playing alone."""
        return self.people[0] if len(self.people) == 1 else None

    @property
    def called(self) -> tuple[str, ...]:
        """Each seat's display name. A default name that someone has typed becomes "Player N"."""
        taken, called = {name.casefold() for name in self.names}, []
        for seat, compass in enumerate(seat_names(len(self.names), self.you)):
            level = self.levels[seat]
            usual = RIVAL_NAMES[level] if isinstance(level, Rival) else compass
            others = (f"Player {number}" for number in count(seat + 1))
            free = (name for name in chain([usual], others) if name.casefold() not in taken)
            called.append(self.names[seat] or next(free))
            taken.add(called[-1].casefold())
        return tuple(called)

    @property
    def level(self) -> Level | None:
        """The level of the CPU players, if they all have the same one."""
        first, *others = {*self.levels} - {None} or {None}
        return first if isinstance(first, Level) and not others else None

    def facing_its_player(self) -> "Seating":
        """Rotate the seating so that a lone person has seat 0 and the compass names fit."""
        first = self.you or 0
        levels, names = self
        return Seating(levels[first:] + levels[:first], names[first:] + names[:first])

    def _with_distinct_names(self) -> "Seating":
        names = self.called
        for seat, name in enumerate(names):
            if name.casefold() in (other.casefold() for other in names[:seat]):
                raise BadNameError("two seats are called {}", name)
        return self


class Setup(NamedTuple):
    """A table before any cards are dealt."""

    rules: Rules
    seating: Seating

    @classmethod
    def standard(cls, level: Level) -> "Setup":
        return cls(Rules(), Seating.against(level, Rules().players))

    @classmethod
    def from_json(cls, data: Json) -> "Setup":
        rules = read_rules(required(data, "rules", dict))
        return cls(rules, Seating.from_record(data, rules.players))

    def to_json(self) -> Json:
        return {"rules": write_rules(self.rules)} | self.seating.to_record()

    @property
    def is_custom(self) -> bool:
        return self not in map(Setup.standard, Level)


def _merge(mine: Setup | None, theirs: Setup | None, merging: Merging) -> Setup | None:
    if theirs not in (None, mine):
        (merging.left_out if mine else merging.added)[Item.SETTING] += 1
    return mine or theirs


SETUP: Format[Setup | None] = Format(
    Part.SETUP,
    version=1,
    empty=None,
    read=lambda data, _: Setup.from_json(data),
    write=lambda setup: setup.to_json() if setup else {},
    merge=_merge,
    is_erased=False,
)


def _read_level(entry: object) -> Cpu | None:
    if entry in tuple(Rival):
        return Rival(str(entry))
    return None if entry is None else Level.named(entry)


def read_name(entry: object) -> str:
    text = " ".join(expect("" if entry is None else entry, str, "each of 'names'").split())
    name = "".join(c for c in text if c in _JOINERS or unicodedata.category(c) not in _UNSEEN)
    letters = sum(c not in _JOINERS and not unicodedata.category(c).startswith("M") for c in name)
    if letters > NAME_LIMIT or len(name) > _CODE_POINT_LIMIT:
        raise BadNameError(f"the name {{}} is longer than {NAME_LIMIT} characters", name)
    return name.strip() if letters and name.casefold() != RESERVED else ""
