"""A match together with what its CPU players need. This is what gets saved."""

from collections.abc import Sequence
from typing import NamedTuple

from knockout_whist.app.storage import Storage
from knockout_whist.rules.document import Json, optional
from knockout_whist.rules.match import Match
from knockout_whist.rules.record import from_record, to_record
from knockout_whist.rules.table import Rules

SAVE_KEY = "match/v1"


class Game(NamedTuple):
    match: Match
    cpu_seed: str
    """Drawn apart from the deal's seed, so that it tells the CPU players nothing."""

    @classmethod
    def new(cls, seeds: Sequence[str]) -> "Game":
        return cls(Match.new(seeds[0], Rules()), seeds[1])

    @classmethod
    def from_record(cls, record: Json, seeds: Sequence[str]) -> "Game":
        """A record as a game that can be played on, taking from `seeds` any that it lacks."""
        match = from_record(record)
        if match.seed is None:
            match = match._replace(seed=seeds[0])
        cpu_seed = optional(record, "cpu_seed", str) or seeds[1]
        return cls(match if match.hands else match.next_hand(), cpu_seed)

    def to_record(self) -> Json:
        return to_record(self.match) | {"cpu_seed": self.cpu_seed}

    def restarted(self) -> "Game":
        return self._replace(match=self.match.restarted())


def saved_game(storage: Storage, seeds: Sequence[str]) -> Game | None:
    return storage.read(SAVE_KEY, lambda record: Game.from_record(record, seeds), "saved match")


def save(storage: Storage, game: Game | None) -> None:
    storage.write(SAVE_KEY, game.to_record() if game else None)
