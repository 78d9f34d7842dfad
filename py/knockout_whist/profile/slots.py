"""The slots in which matches wait. Starting a match displaces only the one in its own slot."""

import re
from enum import StrEnum, auto
from typing import NamedTuple


class SlotKind(StrEnum):
    ORDINARY = auto()
    CUP = auto()
    DAILY = auto()
    COACHED = auto()


class Slot(NamedTuple):
    kind: SlotKind
    number: int = 0
    """The Cup's table, or the daily deal's day."""

    @classmethod
    def at_table(cls, cup_table: int) -> "Slot":
        return cls(SlotKind.CUP, cup_table) if cup_table else ORDINARY

    @classmethod
    def daily(cls, day: int) -> "Slot":
        return cls(SlotKind.DAILY, day)

    @classmethod
    def named(cls, name: str) -> "Slot | None":
        parts = re.fullmatch(rf"({'|'.join(SlotKind)})(?:-([0-9]{{1,7}}))?", name)
        return cls(SlotKind(parts[1]), int(parts[2] or 0)) if parts else None

    @property
    def cup_table(self) -> int:
        return self.number if self.kind is SlotKind.CUP else 0

    @property
    def name(self) -> str:
        return f"{self.kind}-{self.number}" if self.number else self.kind

    def urgency(self) -> tuple[int, int]:
        """Sorts slots by their kind, and then with the highest table or the latest day first."""
        return list(SlotKind).index(self.kind), -self.number


ORDINARY = Slot(SlotKind.ORDINARY)
COACHED = Slot(SlotKind.COACHED)
