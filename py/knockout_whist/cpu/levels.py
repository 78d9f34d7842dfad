"""The three CPU levels."""

from enum import StrEnum

from knockout_whist.cpu.rivals import Rival
from knockout_whist.rules.errors import MalformedError, quoted


class Level(StrEnum):
    BEGINNER = "beginner"
    CLUB = "club"
    EXPERT = "expert"

    @classmethod
    def named(cls, name: object) -> "Level":
        if name not in tuple(cls):
            raise MalformedError(f"{quoted(name)} is not a level (known: {', '.join(cls)})")
        return cls(str(name))


Cpu = Level | Rival
