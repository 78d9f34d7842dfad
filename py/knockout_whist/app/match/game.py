"""A match together with what its CPU players need. This is what gets saved."""

from collections.abc import Sequence
from typing import NamedTuple

from knockout_whist.app.storage import Storage
from knockout_whist.cpu.levels import Level
from knockout_whist.rules.document import Json, optional
from knockout_whist.rules.errors import MalformedError, quoted
from knockout_whist.rules.match import Match
from knockout_whist.rules.record import from_record, to_record
from knockout_whist.rules.table import Rules

SAVE_KEY = "match/v1"


class Game(NamedTuple):
    match: Match
    levels: tuple[Level | None, ...]
    """For each seat, its CPU player, or None for a person."""
    cpu_seed: str
    """Drawn apart from the deal's seed, so that it tells the CPU players nothing."""

    @classmethod
    def new(cls, seeds: Sequence[str], level: Level) -> "Game":
        return cls(Match.new(seeds[0], Rules()), (None, level, level, level), seeds[1])

    @classmethod
    def from_record(cls, record: Json, seeds: Sequence[str]) -> "Game":
        """A record as a game that can be played on, taking from `seeds` any that it lacks."""
        match = from_record(record)
        if match.seed is None:
            match = match._replace(seed=seeds[0])
        levels = _read_levels(optional(record, "levels", list), match.rules.players)
        cpu_seed = optional(record, "cpu_seed", str) or seeds[1]
        return cls(match if match.hands else match.next_hand(), levels, cpu_seed)

    @property
    def is_at_stake(self) -> bool:
        """Whether a person can still win it."""
        levels = (self.levels[seat] for seat in self.match.lineup.active)
        return not self.match.outcome and None in levels

    def to_record(self) -> Json:
        return to_record(self.match) | {"levels": self.levels, "cpu_seed": self.cpu_seed}

    def restarted(self) -> "Game":
        return self._replace(match=self.match.restarted())


def _read_levels(entries: list[object] | None, players: int) -> tuple[Level | None, ...]:
    if entries is None:
        return (None, *[Level.CLUB] * (players - 1))
    if len(entries) != players or None not in entries:
        raise MalformedError("'levels' must have an entry for each seat, with null for a person")
    for entry in entries:
        if entry not in (None, *Level):
            raise MalformedError(f"{quoted(entry)} is not a level (known: {', '.join(Level)})")
    return tuple(None if entry is None else Level(str(entry)) for entry in entries)


def saved_game(storage: Storage, seeds: Sequence[str]) -> Game | None:
    return storage.read(SAVE_KEY, lambda record: Game.from_record(record, seeds), "saved match")


def save(storage: Storage, game: Game | None) -> None:
    storage.write(SAVE_KEY, game.to_record() if game else None)
