"""A match together with who sits at it: all that a record or a link holds."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from knockout_whist.cpu.levels import Level
from knockout_whist.profile.days import iso_date
from knockout_whist.profile.seating import Seating, Setup
from knockout_whist.rules.json_values import Json, optional
from knockout_whist.rules.lineup import Lineup
from knockout_whist.rules.match import Match
from knockout_whist.rules.notation import join
from knockout_whist.rules.record import from_record, hinted_in, to_record
from knockout_whist.rules.replay import Spot, positions


class Game(NamedTuple):
    match: Match
    seating: Seating
    cpu_seed: str
    """The CPU players' seed. It is separate from the deal's, so it reveals no cards to them."""
    day: int | None = None
    """The day of the daily deal, or None for any other game."""
    hinted: frozenset[Spot] = frozenset()
    """The choices for which a hint was given."""

    @classmethod
    def new(cls, seeds: Sequence[str], setup: Setup) -> "Game":
        return cls(Match.new(seeds[0], setup.rules), setup.seating, seeds[1])

    @classmethod
    @lru_cache(maxsize=16)
    def daily(cls, day: int) -> "Game":
        """Return a day's deal. Its opponents are fixed, so everyone gets the same replies."""
        game = cls.new((f"daily {iso_date(day)}", "daily players"), Setup.standard(Level.CLUB))
        return game._replace(day=day)

    @classmethod
    def from_record(cls, record: Json, seeds: Sequence[str]) -> "Game":
        """Read a record as a playable game, taking any seeds that it lacks from `seeds`."""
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
    def deal_id(self) -> str:
        """The id of the deal, which is a checksum of the first hand's cards."""
        cards = " ".join(map(join, self.match.hands[0].deal.cards))
        return f"{crc32(cards.encode()):08x}"

    @property
    def setup(self) -> Setup:
        return Setup(self.match.rules, self.seating)

    @property
    def can_be_won(self) -> bool:
        """Whether a person can still win. The move that makes this false settles the match."""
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
