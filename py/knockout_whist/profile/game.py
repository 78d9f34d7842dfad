"""A match together with who is playing it, and on what occasion. This is what gets saved."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple
from zlib import crc32

from knockout_whist.cpu.levels import Level
from knockout_whist.profile.days import checked_day, iso_date
from knockout_whist.profile.seating import Seating, Setup
from knockout_whist.profile.storage import Format, Losses, Part
from knockout_whist.rules.errors import MalformedError
from knockout_whist.rules.json_values import Json, optional, required
from knockout_whist.rules.lineup import Lineup
from knockout_whist.rules.match import Match
from knockout_whist.rules.notation import join
from knockout_whist.rules.record import from_record, hinted_in, to_record
from knockout_whist.rules.replay import Spot, positions

REPLAY_SUFFIX = "-replay"


class Occasion(StrEnum):
    ORDINARY = "ordinary"
    DAILY = "daily"
    """It has a save of its own, and keeps the streak."""
    CHALLENGE = "challenge"
    """Cards from a link or a record. It takes the ordinary match's save."""
    PRACTICE = "practice"
    """It is neither saved nor counted."""


class Game(NamedTuple):
    match: Match
    seating: Seating
    cpu_seed: str
    """Drawn apart from the deal's seed, so that it tells the CPU players nothing."""
    occasion: Occasion = Occasion.ORDINARY
    day: int | None = None
    """Whose daily deal it is."""
    is_replay: bool = False
    """The cards have been played before, so it counts for nothing."""
    is_late: bool = False
    """It is a daily deal that was begun after its day, so it keeps no streak."""
    hinted: frozenset[Spot] = frozenset()
    """The choices for which a hint was given."""
    rival: str = ""
    """The code of a friend's challenge on these cards."""

    @classmethod
    def new(cls, seeds: Sequence[str], setup: Setup) -> "Game":
        return cls(Match.new(seeds[0], setup.rules), setup.seating, seeds[1])

    @classmethod
    def daily(cls, day: int) -> "Game":
        """The opponents are fixed too, so that the same play gets the same answer for everyone."""
        game = cls.new((f"daily {iso_date(day)}", "daily players"), Setup.standard(Level.CLUB))
        return game._replace(occasion=Occasion.DAILY, day=day)

    @classmethod
    def from_record(cls, record: Json, seeds: Sequence[str]) -> "Game":
        """A record as a game that can be played on, taking from `seeds` any that it lacks."""
        match = from_record(record)
        if match.seed is None:
            match = match._replace(seed=seeds[0])
        seating = Seating.from_record(record, match.rules.players)
        cpu_seed = optional(record, "cpu_seed", str) or seeds[1]
        dealt = match if match.hands else match.next_hand()
        return cls(dealt, seating, cpu_seed, hinted=hinted_in(record))

    def to_record(self) -> Json:
        record = to_record(self.match) | self.seating.to_record() | {"cpu_seed": self.cpu_seed}
        return record | ({"hinted": sorted(self.hinted)} if self.hinted else {})

    @property
    def deal(self) -> str:
        """A match is known by the cards of its first hand."""
        cards = " ".join(map(join, self.match.hands[0].deal.cards))
        return f"{crc32(cards.encode()):08x}"

    @property
    def id(self) -> str:
        """Under which it is kept for review, so that a replay stands beside the first attempt."""
        return self.deal + REPLAY_SUFFIX * self.is_replay

    @property
    def setup(self) -> Setup:
        return Setup(self.match.rules, self.seating)

    @property
    def is_at_stake(self) -> bool:
        """Whether a person can still win it. The move that ends this settles the match."""
        hand = self.match.hand
        is_in = (not hand.is_knocked_out(seat) for seat in self.people_in(hand.lineup))
        return any(is_in) and not self.match.outcome

    @property
    def has_begun(self) -> bool:
        """Whether a person has moved."""
        line = positions(self.match.hands[0])
        return any(hand.turn in self.seating.people for hand in line[:-1])

    def has_the_table_of(self, other: "Game") -> bool:
        """Whether the two have the same deals and the same players, whatever has been played."""
        is_seated_alike = (self.seating, self.cpu_seed) == (other.seating, other.cpu_seed)
        return is_seated_alike and self.match.restarted() == other.match.restarted()

    def people_in(self, lineup: Lineup) -> list[int]:
        return [seat for seat in self.seating.people if seat in lineup.active]

    def restarted(self) -> "Game":
        return self._replace(match=self.match.restarted(), hinted=frozenset())


def _read_save(data: Json, losses: Losses) -> Game:
    occasion = required(data, "occasion", str)
    if occasion not in (Occasion.ORDINARY, Occasion.DAILY, Occasion.CHALLENGE):
        raise MalformedError(occasion)
    # A save has both its seeds.
    return Game.from_record(required(data, "record", dict), ("", ""))._replace(
        occasion=Occasion(occasion),
        day=checked_day(data.get("day")) if occasion == Occasion.DAILY else None,
        is_replay=required(data, "replay", bool),
        is_late=optional(data, "late", bool) or False,
        rival=optional(data, "rival", str) or "",
    )


def _write_save(game: Game | None) -> Json:
    assert game
    occasion = {"occasion": game.occasion, "day": game.day, "replay": game.is_replay}
    rare = {"late": game.is_late, "rival": game.rival}
    return occasion | {"record": game.to_record()} | {k: v for k, v in rare.items() if v}


SAVE: Format[Game | None] = Format(Part.SAVE, 2, None, _read_save, _write_save)
