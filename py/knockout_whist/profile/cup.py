"""The Garden Cup's tables."""

from typing import Annotated

from knockout_whist.course import LAST_TABLE
from knockout_whist.cpu.rivals import TABLES
from knockout_whist.profile.seating import Seating, Setup
from knockout_whist.rules.table import Rules

MATCHES_AT_A_TABLE = 3
CupTable = Annotated[int, range(LAST_TABLE + 1)]
"""A table's number, counting from 1. A table outside the Cup has 0."""


def cup_setup(table: int) -> Setup:
    return Setup(Rules(), Seating((None, *TABLES[table - 1]), ("",) * Rules().players))


def cup_table_of(setup: Setup) -> int:
    """The table whose rivals and rules these are, or 0."""
    return next((table for table in range(1, LAST_TABLE + 1) if cup_setup(table) == setup), 0)
