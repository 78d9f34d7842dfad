"""A match together with who is playing it. This is what gets saved."""

from collections.abc import Sequence
from typing import NamedTuple

from knockout_whist.app.match.seating import Seating
from knockout_whist.app.storage import Storage
from knockout_whist.rules.document import Json, optional
from knockout_whist.rules.lineup import Lineup
from knockout_whist.rules.match import Match
from knockout_whist.rules.record import from_record, to_record
from knockout_whist.rules.table import Rules

SAVE_KEY = "match/v1"


class Game(NamedTuple):
    match: Match
    seating: Seating
    cpu_seed: str
    """Drawn apart from the deal's seed, so that it tells the CPU players nothing."""

    @classmethod
    def new(cls, seeds: Sequence[str], rules: Rules, seating: Seating) -> "Game":
        return cls(Match.new(seeds[0], rules), seating, seeds[1])

    @classmethod
    def from_record(cls, record: Json, seeds: Sequence[str]) -> "Game":
        """A record as a game that can be played on, taking from `seeds` any that it lacks."""
        match = from_record(record)
        if match.seed is None:
            match = match._replace(seed=seeds[0])
        seating = Seating.from_record(record, match.rules.players)
        cpu_seed = optional(record, "cpu_seed", str) or seeds[1]
        return cls(match if match.hands else match.next_hand(), seating, cpu_seed)

    def to_record(self) -> Json:
        return to_record(self.match) | self.seating.to_record() | {"cpu_seed": self.cpu_seed}

    @property
    def is_at_stake(self) -> bool:
        """Whether a person can still win it."""
        return not self.match.outcome and bool(self.people_in(self.match.lineup))

    def people_in(self, lineup: Lineup) -> list[int]:
        return [seat for seat in self.seating.people if seat in lineup.active]

    def restarted(self) -> "Game":
        return self._replace(match=self.match.restarted())


def saved_game(storage: Storage, seeds: Sequence[str]) -> Game | None:
    return storage.read(SAVE_KEY, lambda record: Game.from_record(record, seeds), "saved match")


def save(storage: Storage, game: Game | None) -> None:
    storage.write(SAVE_KEY, game.to_record() if game else None)
