"""The tables that `knockout-whist train` writes."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).parent / "tables"
_LINE = 96


class Tables(NamedTuple):
    policy: bytes
    prospects: dict[str, int]

    def write(self, folder: Path) -> None:
        digits = "".join(map(str, self.policy))
        lines = (digits[start : start + _LINE] for start in range(0, len(digits), _LINE))
        (folder / "policy.txt").write_text("\n".join(lines) + "\n")
        prospects = json.dumps(self.prospects, indent=0, sort_keys=True)
        (folder / "prospects.json").write_text(prospects + "\n")


@cache
def learned(folder: Path = FOLDER) -> Tables:
    digits = "".join((folder / "policy.txt").read_text().split())
    return Tables(bytes(map(int, digits)), json.loads((folder / "prospects.json").read_text()))
