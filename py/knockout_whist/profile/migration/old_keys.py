"""What the readers of earlier releases' keys share."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from knockout_whist.profile.played import PlayedMatch
from knockout_whist.profile.profile import Profile
from knockout_whist.profile.storage import Format, Part, ReadReport, Storage, Stored
from knockout_whist.rules.json_values import Json

T = TypeVar("T")


class Release(NamedTuple):
    """What one earlier release stored, in today's terms."""

    profile: Profile
    saves: Sequence[PlayedMatch] = ()


def read_old(
    storage: Storage, key: str, part: Part, empty: T, read: Callable[[Json, ReadReport], T]
) -> T:
    """Read an old key as any other is read, so that damage to it is told and set aside."""
    name, _, version = key.rpartition("/v")
    format_ = Format(part, int(version), empty, read, lambda _: {}, lambda mine, *_: mine, False)
    return Stored(storage, name, format_).get()
