"""The player's settings."""

from knockout_whist.app.storage import Storage, check_version
from knockout_whist.cpu.levels import Level
from knockout_whist.rules.document import Json
from knockout_whist.rules.errors import MalformedError, quoted

KEY = "preferences/v1"

# Each setting's values, the default first.
CHOICES: dict[str, tuple[str | bool, ...]] = {
    "level": (Level.CLUB, Level.BEGINNER, Level.EXPERT),
    "speed": ("normal", "slow", "fast"),
    "newcomer": (True, False),
    "muted": (False, True),
    "four_colours": (False, True),
    "one_tap": (False, True),
    "auto_collect": (False, True),
    "shortcuts": (True, False),
}


def preferences(storage: Storage) -> Json:
    defaults = {name: values[0] for name, values in CHOICES.items()}
    stored = _stored(storage)
    return defaults | {name: stored[name] for name in CHOICES if stored.get(name) in CHOICES[name]}


def prefer(storage: Storage, name: str, value: str | bool) -> None:
    if value not in CHOICES.get(name, ()):
        raise MalformedError(f"{quoted(value)} is not a choice for {quoted(name)}")
    # Settings that a later release added stay as they are.
    storage.write(KEY, {"version": 1} | _stored(storage) | {name: value})


def _stored(storage: Storage) -> Json:
    def parse(data: Json) -> Json:
        check_version(data, 1)
        return data

    return storage.read(KEY, parse, "list of settings") or {}
