"""The commands that the page can send to the engine."""

from typing import Literal, NotRequired, TypedDict

from knockout_whist.profile.preferences import Choices, LevelName
from knockout_whist.studies.pool import Difficulty


class Plain(TypedDict):
    type: Literal[
        "sync",
        "new_match",
        "same_table",
        "give_up",
        "start",
        "start_scorepad",
        "tie",
        "finish",
        "restart",
        "erase",
        "confirm",
        "dismiss",
        "advance",
        "continue",
        "hint",
        "chances",
        "skip",
        "undo",
        "explain",
        "turn_up",
        "back_up",
        "accept",
    ]


class Go(TypedDict):
    type: Literal["go"]
    to: str


class Arrive(TypedDict):
    """Opens an address that is already in the browser's address bar."""

    type: Literal["arrive"]
    to: str
    otherwise: NotRequired[str | None]
    """The screen that a host asked for, which wins over a fragment that is not the game's."""


class Recover(TypedDict):
    """Recovers from a crash that happened again when the engine restarted at this address."""

    type: Literal["recover"]
    at: str


class Prefer(TypedDict):
    type: Literal["prefer"]
    choices: Choices


class Open(TypedDict):
    """Opens a link, a record or exported progress, from pasted text or a file in base64."""

    type: Literal["open", "open_file"]
    text: str


class EditSetup(TypedDict):
    """A change to the custom table. A level or a name is for `seat`, which is also selected."""

    type: Literal["edit_setup"]
    rules: NotRequired[dict[str, int | bool]]
    seat: NotRequired[int]
    level: NotRequired[LevelName | None]
    name: NotRequired[str]
    remove: NotRequired[bool]


class PickSeats(TypedDict):
    """On the scorepad, `pick` marks or unmarks the seats, and `answer` gives them as the answer."""

    type: Literal["pick", "answer"]
    seats: list[int]


class AnotherStudy(TypedDict):
    type: Literal["another_study"]
    difficulty: Difficulty


class SeriesMatch(TypedDict):
    """Deals the next match of the series at a table of the Cup, or with 0 of the one outside it."""

    type: Literal["series_match"]
    table: int
    afresh: NotRequired[bool]
    """Whether to start a table again that can no longer be topped."""


class MakeMove(TypedDict):
    type: Literal["move"]
    move: str


class TurnTo(TypedDict):
    type: Literal["turn_to"]
    step: int


Command = (
    Plain
    | Go
    | Arrive
    | Recover
    | Prefer
    | Open
    | EditSetup
    | PickSeats
    | AnotherStudy
    | SeriesMatch
    | MakeMove
    | TurnTo
)


class Share(TypedDict):
    """Shares a link. The page handles it, since a browser shares only in answer to a tap."""

    type: Literal["share"]
    text: str
    fragment: str


class Save(TypedDict):
    """Saves text as a file. The page handles it without the engine."""

    type: Literal["save"]
    text: str
    file: str


Lifetime = Literal["lasting", "until_unused", "until_quit"]
"""How long this browser keeps what is stored here."""


class Browser(TypedDict):
    """The browser's state, which the page sends with every command."""

    view: int
    """The number of the view on show."""
    today: str
    seeds: tuple[str, str]
    lifetime: Lifetime
    isHidden: bool
    """Whether the tab is out of sight, so that idle work should rest."""
    stored: dict[str, str | None]
    """What has changed in storage since the last command."""
    unsaved: dict[str, str]
    """The engine's own writes that were never made, because another tab wrote there first."""


class Message(TypedDict):
    command: Command
    browser: Browser
