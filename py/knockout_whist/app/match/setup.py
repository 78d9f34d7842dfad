"""The form for a custom match, which remembers how it was last filled in."""

from typing import NamedTuple

from knockout_whist.app.match.house_rules import PRESETS, SWITCHES
from knockout_whist.app.match.seating import NAME_LIMIT, Seating
from knockout_whist.app.screen import Screen
from knockout_whist.app.storage import Storage, check_version
from knockout_whist.cpu.levels import Level
from knockout_whist.rules.document import Json, required
from knockout_whist.rules.record import read_rules
from knockout_whist.rules.table import TABLE_SIZES, Rules

KEY = "setup/v1"


class Setup(NamedTuple):
    rules: Rules
    seating: Seating

    @classmethod
    def standard(cls, level: Level) -> "Setup":
        return cls(Rules(), Seating.against(level, Rules().players))

    @classmethod
    def read(cls, data: Json) -> "Setup":
        rules = read_rules(required(data, "rules", dict))
        return cls(rules, Seating.from_record(data, rules.players))

    @property
    def is_custom(self) -> bool:
        return self not in map(Setup.standard, Level)

    def to_json(self) -> Json:
        return {"rules": self.rules._asdict()} | self.seating.to_record()


def remember(storage: Storage, setup: Setup) -> None:
    storage.write(KEY, {"version": 1} | setup.to_json())


class SetupScreen(Screen):
    def __init__(self, storage: Storage, level: Level) -> None:
        def parse(data: Json) -> Setup:
            check_version(data, 1)
            return Setup.read(data)

        self._setup = storage.read(KEY, parse, "custom set-up") or Setup.standard(level)
        self._level = level

    def view(self) -> Json:
        rules, (levels, names) = self._setup
        spare = TABLE_SIZES[-1] - rules.players
        seats = zip((*levels, *[self._level] * spare), (*names, *[""] * spare), strict=True)
        form = {
            "sizes": TABLE_SIZES,
            "players": rules.players,
            "levels": list(Level),
            "nameLimit": NAME_LIMIT,
            "seats": [{"level": level, "name": name} for level, name in seats],
            "switches": [
                {"key": key, "label": label, "text": text, "on": getattr(rules, key)}
                for key, (label, text) in SWITCHES.items()
            ],
            "presets": [
                {"label": label, "on": [key for key in SWITCHES if getattr(preset, key)]}
                for label, preset in PRESETS.items()
            ],
        }
        return {"screen": "setup", "setup": form}
