"""Stars earned in studies, and the attempts under way."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from knockout_whist.profile.days import iso_date
from knockout_whist.profile.storage import Format, Losses, Part
from knockout_whist.rules.errors import MalformedError
from knockout_whist.rules.json_values import Json, decode, expect, optional, required

HINTS = 2
MOST_STARS = 3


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

    @property
    def hints_left(self) -> int:
        return max(0, HINTS - len(self.hints))

    @property
    def can_afford_hint(self) -> bool:
        """Asking again in the same position is free."""
        return self.moves in self.hints or self.hints_left > 0

    def with_hint(self) -> "Standing":
        return self._replace(hints=tuple(sorted({*self.hints, self.moves})))

    def afresh(self) -> "Standing":
        return Standing(self.stars, self.attempt + 1)

    def merged(self, other: "Standing") -> "Standing":
        stars = max(self.stars, other.stars)
        if self.attempt != other.attempt:
            return max(self, other, key=lambda standing: standing.attempt)._replace(stars=stars)
        hints = tuple(sorted({*self.hints, *other.hints}))
        setbacks = max(self.setbacks, other.setbacks)
        # An attempt that has been passed must stay so, or its counts would not start afresh.
        moves = other.moves if other.stars > self.stars else self.moves or other.moves
        return Standing(stars, self.attempt, hints, setbacks, moves)


Standings = Mapping[str, Standing]
"""By a study's id or, for a daily study, by its `daily_key`."""


def daily_key(study: str, day: int) -> str:
    """A day's study has a standing of its own, whatever was done with it on another day."""
    return f"{study}@{iso_date(day)}"


def late_key(study: str, day: int) -> str:
    """For a day's study that was begun after that day, and so keeps no streak."""
    return f"{daily_key(study, day)}-late"


def stars_on(standings: Standings, day: int) -> int:
    """For that day's study, whichever it is, so that the pool need not be read."""
    date = f"@{iso_date(day)}"
    return max((each.stars for key, each in standings.items() if date in key), default=0)


def solved(standings: Standings) -> set[str]:
    """The ids of the studies solved, on any occasion."""
    return {key.partition("@")[0] for key, standing in standings.items() if standing.stars}


def _read_entry(key: str, entry: object) -> Standing:
    data = expect(entry, dict, key)
    stars = required(data, "stars", int)
    if not 0 <= stars <= MOST_STARS:
        raise MalformedError(stars)
    return Standing(
        stars,
        attempt=optional(data, "attempt", int) or 0,
        hints=tuple(expect(moves, str, key) for moves in optional(data, "hints", list) or ()),
        setbacks=max(0, optional(data, "setbacks", int) or 0),
        moves=optional(data, "moves", str) or "",
    )


def _read(data: Json, losses: Losses) -> Standings:
    entries = required(data, "studies", dict)
    sound = losses.sift(entries.items(), _read_entry)
    # Stars are earned, so they outlast any damage to the rest of their entry.
    damaged = ((key, entry) for key, entry in entries.items() if key not in sound)
    stars = ((key, {"stars": each.get("stars")}) for key, each in damaged if isinstance(each, dict))
    return sound | Losses().sift(stars, _read_entry)


def _write(standings: Standings) -> Json:
    studies = {
        key: {name: value for name, value in standing._asdict().items() if value or name == "stars"}
        for key, standing in standings.items()
    }
    return {"studies": studies}


def _salvage(text: str) -> Standings:
    """Each entry that is still whole, and the stars of those that are not."""
    stars = re.findall(r'"([\w@-]{1,64})":\s*\{\s*"stars":\s*([1-3])\b', text)
    entries = re.findall(r'"([\w@-]{1,64})":\s*(\{[^{}]*\})', text)
    whole = Losses().sift(entries, lambda key, entry: _read_entry(key, decode(entry)))
    return {key: Standing(int(number)) for key, number in stars} | whole


STANDINGS: Format[Standings] = Format(Part.STUDIES, 2, {}, _read, _write, _salvage)
