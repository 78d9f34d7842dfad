"""The application's copy of the browser's storage, and the changes to send back to it."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from knockout_whist.rules.document import MAX_BYTES, Json, decode, encode, required
from knockout_whist.rules.errors import InputError, MalformedError, NewerFormatError

T = TypeVar("T")

DAMAGED_COPIES = 5


def check_version(data: Json, current: int) -> None:
    version = required(data, "version", int)
    if version != current:
        kind = NewerFormatError if version > current else MalformedError
        raise kind(f"this release reads version {current} only")


class Storage:
    def __init__(self) -> None:
        self._values: dict[str, str] = {}
        self._changes: dict[str, str | None] = {}
        self._newer: set[str] = set()
        self._notices: list[str] = []

    def refresh(self, changed: Mapping[str, str | None]) -> None:
        """Take in what the browser holds, at the start or after another tab has written."""
        for key, text in changed.items():
            self._newer.discard(key)
            self._keep(key, text)

    def read(
        self,
        key: str,
        parse: Callable[[Json], T],
        what: str,
        salvage: Callable[[str], T | None] = lambda text: None,
        limit: int = MAX_BYTES,
    ) -> T | None:
        """The value under `key`. One that is damaged is set aside; a newer one is left alone."""
        if key not in self._values:
            return None
        try:
            return parse(decode(self._values[key], limit))
        except NewerFormatError:
            self._newer.add(key)
            del self._values[key]
            self._notices.append(
                f"Your {what} comes from a newer version of the game. It has been left as it "
                "is, and changes will last only for this visit."
            )
        except InputError as error:
            saved = salvage(self._values[key])
            outcome = (
                "was damaged, and what could be read is kept" if saved else "could not be read"
            )
            self.set_aside(key)
            self._notices.append(f"Your {what} {outcome} ({error}). A copy has been set aside.")
            return saved
        return None

    def write(self, key: str, value: Json | None) -> None:
        self._put(key, None if value is None else encode(value))

    def erase(self, key: str) -> None:
        """Remove a value, and any damaged copies of it."""
        for stored in [stored for stored in self._values if stored.startswith(key)]:
            self._put(stored, None)

    def set_aside(self, key: str) -> None:
        if key not in self._values:
            return
        places = [f"{key}/damaged-{copy}" for copy in range(1, DAMAGED_COPIES + 1)]
        free = next((place for place in places if place not in self._values), places[-1])
        self._put(free, self._values[key])
        self._put(key, None)

    def take_changes(self) -> dict[str, str | None]:
        changes, self._changes = self._changes, {}
        return changes

    def take_notices(self) -> list[str]:
        notices, self._notices = self._notices, []
        return notices

    def _put(self, key: str, text: str | None) -> None:
        if text != self._values.get(key) and key not in self._newer:
            self._changes[key] = text
        self._keep(key, text)

    def _keep(self, key: str, text: str | None) -> None:
        if text is None:
            self._values.pop(key, None)
        else:
            self._values[key] = text
