"""The last few matches, kept whole for review."""

from collections.abc import Mapping
from typing import NamedTuple

from knockout_whist.profile.days import checked_day
from knockout_whist.profile.game import REPLAY_SUFFIX, SAVE, Game
from knockout_whist.profile.history import Result, checked_deal, read_result, result_of
from knockout_whist.profile.storage import Format, Losses, Part
from knockout_whist.rules.errors import InputError
from knockout_whist.rules.json_values import MAX_BYTES, Json, decode, encode, expect, required

MATCHES_KEPT = 20
# Only records from outside, with enormous seeds, can come to this.
_MOST_CHARACTERS = 3 * MAX_BYTES


class PastMatch(NamedTuple):
    day: int
    result: Result | None
    winner: str
    """The winner's name, once there is one."""
    save: str
    """Left as text until it is opened, since reading it means playing it through."""

    @classmethod
    def of(cls, game: Game, day: int) -> "PastMatch":
        seat = game.match.lineup.winner
        winner = "" if seat is None else game.seating.called[seat]
        return cls(day, result_of(game), winner, encode(SAVE.to_json(game)))

    @property
    def daily(self) -> int | None:
        """Whose daily deal it was, which can be read without playing it through."""
        try:
            return checked_day(decode(self.save, limit=None).get("day"))
        except InputError:
            return None

    def game(self) -> Game:
        game = SAVE.from_json(decode(self.save, limit=None), Losses())
        assert game
        return game


Recent = Mapping[str, PastMatch]
"""By each game's id, oldest first."""


def is_replay(id_: str) -> bool:
    return id_.endswith(REPLAY_SUFFIX)


def with_matches(recent: Recent, added: Recent) -> Recent:
    """Those that no longer fit are dropped, oldest first. The newest always stays."""
    others = [(id_, past) for id_, past in recent.items() if id_ not in added]
    kept = sorted([*others, *added.items()], key=lambda item: item[1].day)[-MATCHES_KEPT:]
    while kept[1:] and sum(len(past.save) for _, past in kept) > _MOST_CHARACTERS:
        del kept[0]
    return dict(kept)


def _read_entry(id_: str, entry: object) -> PastMatch:
    checked_deal(id_.removesuffix(REPLAY_SUFFIX))
    data = expect(entry, dict, id_)
    return PastMatch(
        checked_day(data.get("day")),
        read_result(data.get("result")),
        required(data, "winner", str),
        required(data, "save", str),
    )


def _read(data: Json, losses: Losses) -> Recent:
    return losses.sift(required(data, "matches", dict).items(), _read_entry)


def _write(recent: Recent) -> Json:
    return {"matches": {id_: past._asdict() for id_, past in recent.items()}}


RECENT: Format[Recent] = Format(Part.RECENT, 2, {}, _read, _write)
