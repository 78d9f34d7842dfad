"""The engine's copy of the browser's storage, and the typed values that are kept in it."""

from collections.abc import Callable, Iterable, Mapping
from enum import Enum, auto
from typing import Any, Generic, NamedTuple, TypeVar

from knockout_whist.rules.errors import InputError, MalformedError, NewerFormatError
from knockout_whist.rules.json_values import Json, decode, encode, required

K = TypeVar("K")
T = TypeVar("T")

DAMAGED_COPIES = 5


class Part(Enum):
    SAVE = auto()
    HISTORY = auto()
    RECENT = auto()
    REPORTS = auto()
    MISTAKES = auto()
    STUDIES = auto()
    PREFERENCES = auto()
    SETUP = auto()


class Harm(Enum):
    NEWER = auto()
    UNREADABLE = auto()
    PARTLY_READ = auto()


class Trouble(NamedTuple):
    part: Part
    harm: Harm


class Write(NamedTuple):
    """None stands for no value. It is void unless the browser still holds `before`."""

    key: str
    before: str | None
    after: str | None


class Losses:
    """Counts the entries that could not be read, so that a bad one costs only itself."""

    def __init__(self) -> None:
        self.count = 0

    def sift(self, entries: Iterable[tuple[K, Any]], read: Callable[[K, Any], T]) -> dict[K, T]:
        sound = {}
        for key, entry in entries:
            try:
                sound[key] = read(key, entry)
            except InputError:
                self.count += 1
        return sound

    def under(self, data: Json, key: str, kind: type[T]) -> T:
        """One of several lists or objects, which is empty if it is lost."""
        try:
            return required(data, key, kind)
        except InputError:
            self.count += 1
            return kind()


def check_version(data: Json, known: int) -> Json:
    version = required(data, "version", int)
    if version != known:
        raise (NewerFormatError if version > known else MalformedError)(version)
    return data


class Storage:
    def __init__(self) -> None:
        self._texts: dict[str, str | None] = {}
        self._before: dict[str, str | None] = {}
        self._erased: list[str] = []
        self._newer: set[str] = set()
        self.troubles: list[Trouble] = []

    def refresh(self, changed: Mapping[str, str | None]) -> None:
        """Take in what the browser holds, at the start or after another tab has written."""
        self._texts |= changed
        self._newer -= changed.keys()
        for key in changed:
            self._before.pop(key, None)

    def text(self, key: str) -> str | None:
        return self._texts.get(key)

    def put(self, key: str, text: str | None) -> None:
        if key not in self._newer:
            self._before.setdefault(key, self.text(key))
        self._texts[key] = text

    def parse(
        self,
        key: str,
        part: Part,
        read: Callable[[Json, Losses], T],
        salvage: Callable[[str], T | None] = lambda text: None,
    ) -> tuple[T | None, Harm | None]:
        """What can be read of a value. A damaged one is copied, and a newer one is protected."""
        text, losses = self.text(key), Losses()
        if text is None:
            return None, None
        value: T | None
        try:
            # No limit, since the browser has its own, and whatever was written must be read back.
            value = read(decode(text, limit=None), losses)
            harm = Harm.PARTLY_READ if losses.count else None
        except NewerFormatError:
            value, harm = None, Harm.NEWER
        except InputError:
            value = salvage(text)
            harm = Harm.PARTLY_READ if value else Harm.UNREADABLE
        if harm is Harm.NEWER:
            self._newer.add(key)
        elif harm:
            self._copy_aside(key)
        if harm:
            self.troubles.append(Trouble(part, harm))
        return value, harm

    def set_aside(self, key: str) -> None:
        if self.text(key) is not None:
            self._copy_aside(key)
            self.put(key, None)

    def erase(self, key: str) -> None:
        """Remove a value and any damaged copies of it, even if nothing else can be written."""
        for erased in (key, *_places_aside(key)):
            self._texts[erased] = None
            self._before.pop(erased, None)
            if erased not in self._newer:
                self._erased.append(erased)

    def take_changes(self) -> tuple[list[str], list[Write]]:
        """The keys erased since the last call, and then the writes, in order."""
        writes = [Write(key, before, self.text(key)) for key, before in self._before.items()]
        erased, self._erased, self._before = self._erased, [], {}
        return erased, [write for write in writes if write.before != write.after]

    def _copy_aside(self, key: str) -> None:
        places = _places_aside(key)
        free = (place for place in places if self.text(place) in (None, self.text(key)))
        self.put(next(free, places[-1]), self.text(key))


class Format(NamedTuple, Generic[T]):
    """One version of one kind of value."""

    part: Part
    version: int
    empty: T
    read: Callable[[Json, Losses], T]
    write: Callable[[T], Json]
    salvage: Callable[[str], T | None] = lambda text: None
    """For text that is not even JSON."""

    def from_json(self, data: Json, losses: Losses) -> T:
        return self.read(check_version(data, self.version), losses)

    def to_json(self, value: T) -> Json:
        return {"version": self.version} | self.write(value)


class Stored(Generic[T]):
    """The value under one key. It is read again only when its text has changed."""

    def __init__(self, storage: Storage, name: str, format_: Format[T]) -> None:
        self.key = f"{name}/v{format_.version}"
        self._storage, self._format = storage, format_
        self._text: str | None = None
        self._value = format_.empty

    def get(self) -> T:
        text, format_ = self._storage.text(self.key), self._format
        if text != self._text:
            value, harm = self._storage.parse(
                self.key, format_.part, format_.from_json, format_.salvage
            )
            self._text, self._value = text, format_.empty if value is None else value
            if harm:
                self._write(self._value)
        return self._value

    def set(self, value: T) -> None:
        if value != self.get():
            self._write(value)

    def _write(self, value: T) -> None:
        self._value = value
        self._text = None if value == self._format.empty else encode(self._format.to_json(value))
        self._storage.put(self.key, self._text)


def _places_aside(key: str) -> list[str]:
    return [f"{key}/damaged-{copy}" for copy in range(1, DAMAGED_COPIES + 1)]
