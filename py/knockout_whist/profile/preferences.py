"""The player's settings."""

from collections.abc import Mapping
from typing import Literal, TypedDict, cast, get_args

from knockout_whist.profile.merging import Item, Merging
from knockout_whist.profile.storage import Format, Part, ReadReport
from knockout_whist.rules.json_values import Json
from knockout_whist.shapes import conform, fields

LevelName = Literal["beginner", "club", "expert"]
Speed = Literal["slow", "normal", "fast"]
Look = Literal["usual", "lawn", "pond", "orchard", "hedge", "oak"]
LOOKS: tuple[Look, ...] = get_args(Look)
"""Each of the Cup's tables has a look, at the index of its number."""


class Choices(TypedDict, total=False):
    """Any subset of the settings."""

    level: LevelName
    speed: Speed
    theme: Literal["afternoon", "evening", "system"]
    look: Look
    newcomer: bool
    warned: bool
    """Whether the player has been warned that this browser will clear its storage."""
    offered: bool
    """Whether quick play has been offered, which happens once, at the end of a hand."""
    muted: bool
    four_colours: bool
    voids: bool
    quick_play: bool
    one_tap: bool
    auto_collect: bool
    auto_play: bool
    shortcuts: bool


DEFAULTS = Choices(
    level="club",
    speed="normal",
    theme="system",
    look="usual",
    newcomer=True,
    warned=False,
    offered=False,
    muted=False,
    four_colours=False,
    voids=False,
    quick_play=False,
    one_tap=False,
    auto_collect=False,
    auto_play=False,
    shortcuts=True,
)
_QUICK_PLAY = {"one_tap": True, "auto_collect": True, "auto_play": True, "speed": "fast"}

Chosen = Mapping[str, object]
"""What the player has set. Settings that a later release added pass through unread."""


def in_force(chosen: Chosen) -> Choices:
    """Return the effective settings. Quick play overrides some, which return when it is off."""
    settings = {name: chosen.get(name, usual) for name, usual in DEFAULTS.items()}
    if settings["quick_play"]:
        settings |= _QUICK_PLAY
    return cast(Choices, settings | {"quick_play": _QUICK_PLAY.items() <= settings.items()})


def with_choices(chosen: Chosen, choices: Choices) -> Chosen:
    if chosen.get("quick_play") and choices.keys() & _QUICK_PLAY:
        chosen = {**chosen, **_QUICK_PLAY, "quick_play": False}
    chosen = {**chosen, **choices}
    if choices.get("quick_play") is False and in_force(chosen)["quick_play"]:
        # Quick play's settings were turned on one by one, so turning it off must reset them.
        return {**chosen, **{name: it for name, it in DEFAULTS.items() if name in _QUICK_PLAY}}
    return chosen


def _read(data: Json, report: ReadReport) -> Chosen:
    def setting(name: str, value: object) -> object:
        return conform(value, fields(Choices)[name], name) if name in DEFAULTS else value

    return report.sift({name: data[name] for name in data if name != "version"}, setting)


def _merge(mine: Chosen, theirs: Chosen, merging: Merging) -> Chosen:
    # "warned" describes the browser that made the backup, so it is not restored.
    offered = {name: it for name, it in theirs.items() if name in DEFAULTS.keys() - {"warned"}}
    # These two record what the player has been shown, so they are not counted as settings.
    for name in offered.keys() - {"newcomer", "offered"}:
        merging.added[Item.SETTING] += name not in mine
        merging.left_out[Item.SETTING] += mine.get(name, offered[name]) != offered[name]
    return {**offered, **mine}


PREFERENCES: Format[Chosen] = Format(
    Part.PREFERENCES, version=1, empty={}, read=_read, write=dict, merge=_merge, is_erased=False
)
