"""What has been played: results, the last few records, and the days of daily play."""

from collections.abc import Iterable
from typing import Any, NamedTuple
from zlib import crc32

from knockout_whist.app.match.game import Game
from knockout_whist.app.storage import Storage, check_version
from knockout_whist.cpu.levels import Level
from knockout_whist.rules.document import MAX_BYTES, Json, encode, expect, required
from knockout_whist.rules.errors import MalformedError, quoted
from knockout_whist.rules.lineup import FIRST_HAND_SIZE
from knockout_whist.rules.notation import join
from knockout_whist.rules.table import TABLE_SIZES

KEY = "history/v1"
RESULTS_KEPT = 1_500
RECORDS_KEPT = 20
DAYS_KEPT = 2_000
# More than the above can fill.
_MOST_BYTES = 3 * MAX_BYTES

NEVER_A_DOG, DOG_LOST, DOG_RESCUED = range(3)


class Result(NamedTuple):
    """How one person fared in one match against the computer."""

    won: bool
    hands: int
    """The last hand that they were dealt into."""
    dog: int
    level: str
    players: int

    @property
    def summary(self) -> str:
        return f"{'Won' if self.won else 'Out'} in hand {self.hands}, at {self.level} level"


class Kept(NamedTuple):
    day: int
    headline: str
    record: str
    """Left as text until it is opened, so that one bad record cannot spoil the rest."""


class History(NamedTuple):
    """Oldest first. Matches are known by their first deal, so none can be counted twice."""

    results: dict[str, Result]
    recent: dict[str, Kept]
    days: tuple[int, ...] = ()

    @classmethod
    def stored(cls, storage: Storage) -> "History":
        return storage.read(KEY, cls.read, "match history", limit=_MOST_BYTES) or cls({}, {})

    @classmethod
    def read(cls, data: Json) -> "History":
        check_version(data, 1)
        results = {
            id_: Result(*_row(row, bool, int, int, str, int))
            for id_, row in required(data, "results", dict).items()
        }
        recent = {
            id_: Kept(*_row(row, int, str, str))
            for id_, row in required(data, "recent", dict).items()
        }
        days = [expect(day, int, "a day") for day in required(data, "days", list)]
        for id_, result in results.items():
            is_known = result.level in (*Level, "mixed") and result.players in TABLE_SIZES
            if len(id_) != 8 or not is_known or not 1 <= result.hands <= FIRST_HAND_SIZE:
                raise MalformedError(f"{quoted(list(result))} is not a result")
        return cls(results, recent).with_days(days)

    def to_json(self) -> Json:
        recent = sorted(self.recent.items(), key=lambda item: item[1].day)
        return {
            "version": 1,
            "results": dict(list(self.results.items())[-RESULTS_KEPT:]),
            "recent": dict(recent[-RECORDS_KEPT:]),
            "days": self.days[-DAYS_KEPT:],
        }

    def store(self, storage: Storage) -> None:
        content = self.to_json()
        # Only an imported record can be large enough to need this.
        while len(encode(content)) > _MOST_BYTES and content["recent"]:
            del content["recent"][next(iter(content["recent"]))]
        storage.write(KEY, content)

    def result_on(self, game: Game) -> Result | None:
        return self.results.get(_id_of(game))

    def with_game(self, game: Game, day: int) -> "History":
        """The first result on a deal stands. The record kept is the latest."""
        id_, result = _id_of(game), _result_of(game)
        results = self.results | ({id_: result} if result and id_ not in self.results else {})
        recent = {other: kept for other, kept in self.recent.items() if other != id_}
        recent[id_] = Kept(day, _headline(game, result), encode(game.to_record()))
        return self._replace(results=results, recent=recent)

    def with_days(self, days: Iterable[int]) -> "History":
        return self._replace(days=tuple(sorted({*self.days, *days})))

    def merged(self, other: "History") -> "History":
        results = other.results | {
            id_: max(result, other.results.get(id_, result)) for id_, result in self.results.items()
        }
        return History(results, other.recent | self.recent, self.days).with_days(other.days)

    def streak(self, today: int) -> int:
        """Days in a row up to today, or up to yesterday while today can still be played."""
        days = set(self.days)
        last = day = today if today in days else today - 1
        while day in days:
            day -= 1
        return last - day


def _id_of(game: Game) -> str:
    cards = " ".join(map(join, game.match.hands[0].deal.cards))
    return f"{crc32(cards.encode()):08x}"


def _result_of(game: Game) -> Result | None:
    """None unless one person played against the computer."""
    you = game.seating.voice.you
    if you is None:
        return None
    hands = [hand for hand in game.match.hands if you in hand.lineup.active]
    as_dog = [DOG_RESCUED if hand.taken[you] else DOG_LOST for hand in hands if hand.is_dog(you)]
    levels = {level.value for level in game.seating.levels if level}
    level = levels.pop() if len(levels) == 1 else "mixed"
    won = game.match.lineup.winner == you
    return Result(
        won, len(hands), max(as_dog, default=NEVER_A_DOG), level, game.match.rules.players
    )


def _headline(game: Game, result: Result | None) -> str:
    if result:
        return result.summary
    winner = game.match.lineup.winner
    return "Unfinished" if winner is None else f"{game.seating.voice.names[winner]} won"


def _row(value: object, *types: type) -> list[Any]:
    row = expect(value, list, "an entry")
    if len(row) != len(types):
        raise MalformedError(f"an entry must have {len(types)} parts")
    return [expect(part, part_type, "a part") for part, part_type in zip(row, types, strict=True)]
