"""Stars earned and attempts under way, merged with what other tabs have stored."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from knockout_whist.app.storage import Storage, check_version
from knockout_whist.rules.document import Json, decode, encode, expect, optional, required
from knockout_whist.rules.errors import InputError, MalformedError, located, quoted
from knockout_whist.studies.books import Study

KEY = "studies/v1"
HINTS = 2
MOST_STARS = 3

_MOST_STUDIES = 1_000
_MOST_BYTES = 500_000


class Standing(NamedTuple):
    """Where the player stands with one study."""

    stars: int = 0
    attempt: int = 0
    """Goes up when the counts start afresh, so that a merge does not bring them back."""
    hints: tuple[str, ...] = ()
    """The moves that led to each position in which a hint was given."""
    setbacks: int = 0
    """Undos and restarts."""
    moves: str = ""

    @property
    def stars_due(self) -> int:
        helps = len(self.hints) + self.setbacks
        return MOST_STARS if helps == 0 else 2 if helps <= 2 else 1

    def with_hint(self, moves: str) -> "Standing":
        return self._replace(hints=tuple(sorted({*self.hints, moves})))

    def afresh(self) -> "Standing":
        return Standing(self.stars, self.attempt + 1)

    def merged(self, older: "Standing") -> "Standing":
        stars = max(self.stars, older.stars)
        if self.attempt != older.attempt:
            return max(self, older, key=lambda standing: standing.attempt)._replace(stars=stars)
        hints = tuple(sorted({*self.hints, *older.hints}))
        return self._replace(stars=stars, hints=hints, setbacks=max(self.setbacks, older.setbacks))


Standings = dict[str, Standing]


class Progress:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._standings: Standings = {}

    def __getitem__(self, id_: str) -> Standing:
        return self._standings.get(id_, Standing())

    def __setitem__(self, id_: str, standing: Standing) -> None:
        self.take_in({id_: standing})

    @property
    def solved(self) -> int:
        return sum(standing.stars > 0 for standing in self._standings.values())

    def is_open(self, book: Sequence[Study], place: int) -> bool:
        return place == 0 or any(self[study.id].stars for study in book[place - 1 : place + 1])

    def refresh(self, changed: Mapping[str, str | None]) -> None:
        """Take in what is stored, and put back anything better that another tab wrote over."""
        if changed.get(KEY) is not None:
            stored = self._storage.read(
                KEY, read_standings, "study progress", _salvage, _MOST_BYTES
            )
            self.take_in(stored or {})
        elif KEY in changed:
            self.forget()

    def take_in(self, standings: Standings) -> None:
        for id_, standing in standings.items():
            if id_ in self._standings or len(self._standings) < _MOST_STUDIES:
                self._standings[id_] = standing.merged(self[id_])
        if self._standings:
            self._storage.write(KEY, self.to_json())

    def forget(self) -> None:
        self._standings = {}

    def to_json(self) -> Json:
        studies = {
            id_: {
                key: value for key, value in standing._asdict().items() if value or key == "stars"
            }
            for id_, standing in sorted(self._standings.items())
        }
        return {"version": 1, "studies": studies}


def read_standings(data: Json) -> Standings:
    check_version(data, 1)
    standings = {}
    for id_, entry in required(data, "studies", dict).items():
        with located(quoted(id_)):
            size = len(id_) + len(encode(expect(entry, dict, "a study")))
            if size > _MOST_BYTES // _MOST_STUDIES:
                raise MalformedError("the entry is too long")
            standings[id_] = _parse_standing(entry)
    return standings


def _parse_standing(entry: Json) -> Standing:
    return Standing(
        stars=_stars(required(entry, "stars", int)),
        attempt=optional(entry, "attempt", int) or 0,
        hints=tuple(expect(at, str, "a hint") for at in optional(entry, "hints", list) or ()),
        setbacks=max(0, optional(entry, "setbacks", int) or 0),
        moves=optional(entry, "moves", str) or "",
    )


def _stars(number: int) -> int:
    if not 0 <= number <= MOST_STARS:
        raise MalformedError(f"'stars' must be from 0 to {MOST_STARS}")
    return number


def _salvage(text: str) -> Standings:
    """Each entry that is still whole, and the stars of those that are not."""
    stars = re.findall(r'"([\w-]{1,64})":\s*\{\s*"stars":\s*([1-3])\b', text)
    standings = {id_: Standing(int(number)) for id_, number in stars}
    for id_, entry in re.findall(r'"([\w-]{1,64})":\s*(\{[^{}]*\})', text):
        with suppress(InputError):
            standings[id_] = _parse_standing(decode(entry))
    return standings
