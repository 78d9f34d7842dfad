"""The pool of further studies, one to a line of one file."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from knockout_whist.rules.document import Json, decode, required
from knockout_whist.rules.errors import located
from knockout_whist.studies.books import shipped_folder

POOL_FILE = "pool.jsonl"
POOL_SIZE = 366
DIFFICULTIES = ("easy", "medium", "hard")


class PoolStudy(NamedTuple):
    id: str
    difficulty: str
    """Stored, though it can be computed, so that drawing a study needs no search."""
    record: Json


def read_pool(path: Path) -> tuple[PoolStudy, ...]:
    studies = []
    for number, line in enumerate(path.read_bytes().splitlines(), start=1):
        with located(f"{path.name}, line {number}"):
            data = decode(line)
            id_, difficulty = (required(data, key, str) for key in ("id", "difficulty"))
            studies.append(PoolStudy(id_, difficulty, required(data, "record", dict)))
    return tuple(studies)


@cache
def pool() -> tuple[PoolStudy, ...]:
    return read_pool(shipped_folder() / POOL_FILE)
