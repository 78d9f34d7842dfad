"""The Garden Cup's tables."""

from typing import Annotated

from knockout_whist.cpu.rivals import TABLES
from knockout_whist.profile.seating import Seating, Setup
from knockout_whist.rules.table import Rules

MATCHES_AT_A_TABLE = 3
CupTable = Annotated[int, range(len(TABLES) + 1)]
"""A table's number, counting from 1. A table outside the Cup has 0."""


def cup_setup(table: int) -> Setup:
    return Setup(Rules(), Seating((None, *TABLES[table - 1]), ("",) * Rules().players))
