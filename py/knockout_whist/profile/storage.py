"""The engine's copy of the browser's storage, and the typed values that are kept in it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from enum import Enum, auto
from typing import Any, Generic, NamedTuple, Self, TypeVar

from knockout_whist.profile.merging import Merging
from knockout_whist.rules.errors import InputError
from knockout_whist.rules.json_values import Json, decode, encode, required
from knockout_whist.shapes import conform

K = TypeVar("K")
T = TypeVar("T")


class Part(Enum):
    SAVE = auto()
    MATCHES = auto()
    DAYS = auto()
    MISTAKES = auto()
    SERIES = auto()
    PROBLEMS = auto()
    STUDIES = auto()
    PREFERENCES = auto()
    SETUP = auto()
    SCOREPAD = auto()


class Damage(NamedTuple):
    part: Part
    is_total: bool
    entries_lost: int


class Write(NamedTuple):
    """A change to one key, valid only if the browser still holds `before`. None means no value."""

    key: str
    before: str | None
    after: str | None


class ReadReport:
    """Counts the entries that could not be read, so that a bad one costs only itself."""

    def __init__(self) -> None:
        self.lost = 0

    def sift(self, entries: Mapping[K, Any], read: Callable[[K, Any], T]) -> dict[K, T]:
        sound = {}
        for key, entry in entries.items():
            try:
                sound[key] = read(key, entry)
            except InputError:
                self.lost += 1
        return sound

    def each_of(self, data: Json, key: str, shape: object) -> list[Any]:
        """The entries of the list under `key` that have the type `shape`."""
        entries = dict(enumerate(required(data, key, list)))
        return list(self.sift(entries, lambda _, entry: conform(entry, shape, key)).values())


class Format(NamedTuple, Generic[T]):
    """How one version of one kind of stored value is read, written, merged and erased."""

    part: Part
    version: int
    empty: T
    read: Callable[[Json, ReadReport], T]
    write: Callable[[T], Json]
    merge: Callable[[T, T, Merging], T]
    """Joins my value and a backup's, by the laws in merging.py."""
    is_erased: bool
    """Whether erasing the player's progress removes it."""


class Storage:
    def __init__(self) -> None:
        self._texts: dict[str, str | None] = {}
        self._before: dict[str, str | None] = {}
        self._erased: list[str] = []
        self.damage: list[Damage] = []

    def refresh(self, changed: Mapping[str, str | None]) -> None:
        """Take in what the browser holds, at the start or after another tab has written."""
        self._texts |= changed
        for key in changed:
            self._before.pop(key, None)

    def keys(self, prefix: str) -> list[str]:
        return [
            key for key, text in self._texts.items() if text is not None and key.startswith(prefix)
        ]

    def text(self, key: str) -> str | None:
        return self._texts.get(key)

    def put(self, key: str, text: str | None) -> None:
        self._before.setdefault(key, self.text(key))
        self._texts[key] = text

    def set_aside(self, key: str) -> None:
        if self.text(key) is not None:
            self.put(f"{key}/damaged", self.text(key))
            self.put(key, None)

    def erase(self, prefixes: tuple[str, ...]) -> None:
        """Remove every key that starts with one of `prefixes`, even if nothing can be written."""
        erased = [key for key in self._texts if key.startswith(prefixes)]
        self.refresh(dict.fromkeys(erased))
        self._erased += erased

    @contextmanager
    def trial(self) -> Iterator[None]:
        """Take back whatever is written inside."""
        texts, before = dict(self._texts), dict(self._before)
        yield
        self._texts, self._before = texts, before

    def take_changes(self) -> tuple[list[str], list[Write]]:
        """The keys erased since the last call, and then the writes."""
        writes = [Write(key, before, self.text(key)) for key, before in self._before.items()]
        erased, self._erased, self._before = self._erased, [], {}
        return erased, [write for write in writes if write.before != write.after]


class Store(ABC, Generic[T]):
    """One kind of thing that is kept, under keys that start with its name."""

    def __init__(self, storage: Storage, name: str, format_: Format[T]) -> None:
        self._storage, self.name, self.format = storage, name, format_

    @abstractmethod
    def values(self) -> "list[Stored[T]]": ...

    @abstractmethod
    def merge(self, other: Self, merging: Merging) -> None: ...


class Stored(Store[T]):
    """The value under one key. It is read again only when its text has changed."""

    def __init__(self, storage: Storage, name: str, format_: Format[T]) -> None:
        super().__init__(storage, name, format_)
        self.key = f"{name}/v{format_.version}"
        self._text: str | None = None
        self._value = format_.empty

    def values(self) -> "list[Stored[T]]":
        return [self]

    def merge(self, other: Self, merging: Merging) -> None:
        self.set(self.format.merge(self.get(), other.get(), merging))

    def get(self) -> T:
        text = self._storage.text(self.key)
        if text != self._text:
            self._text, self._value = text, self.format.empty
            if text is not None:
                self._read(text)
        return self._value

    @property
    def is_empty(self) -> bool:
        return self.get() == self.format.empty

    def set(self, value: T) -> None:
        if value != self.get():
            self._write(value)

    def to_json(self, value: T) -> Json:
        return {"version": self.format.version} | self.format.write(value)

    def _read(self, text: str) -> None:
        """Parse `text`. A damaged value is set aside and replaced by whatever could be read."""
        report, is_total = ReadReport(), False
        try:
            # No limit, since the browser has its own, and whatever was written must be read back.
            self._value = self.format.read(decode(text, limit=None), report)
        except InputError:
            is_total = True
        if is_total or report.lost:
            self._storage.damage.append(Damage(self.format.part, is_total, report.lost or 1))
            self._storage.set_aside(self.key)
            self._write(self._value)

    def _write(self, value: T) -> None:
        self._value = value
        self._text = None if value == self.format.empty else encode(self.to_json(value))
        self._storage.put(self.key, self._text)


class StoredFamily(Store[T]):
    """Values of one format, each under its own key, so that one can be read or written alone."""

    def __init__(self, storage: Storage, name: str, format_: Format[T]) -> None:
        super().__init__(storage, name, format_)
        self._members: dict[str, Stored[T]] = {}

    def names(self) -> list[str]:
        prefix, suffix = f"{self.name}/", f"/v{self.format.version}"
        keys = (key for key in self._storage.keys(prefix) if key.endswith(suffix))
        return [key.removeprefix(prefix).removesuffix(suffix) for key in keys]

    def member(self, name: str) -> Stored[T]:
        if name not in self._members:
            self._members[name] = Stored(self._storage, f"{self.name}/{name}", self.format)
        return self._members[name]

    def values(self) -> list[Stored[T]]:
        return list(map(self.member, self.names()))
