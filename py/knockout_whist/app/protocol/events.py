"""What has just happened, for the page to announce, animate and sound."""

from typing import Literal, NotRequired, TypedDict

from knockout_whist.app.protocol.commands import Save

Mood = Literal["taken", "safe", "dog", "rescued", "out", "solved", "won", "called"]


class Happening(TypedDict):
    """An event to announce. `conceal` drops earlier ones; `refusal` and `report` are also shown."""

    kind: Literal[
        "deal",
        "cut",
        "call",
        "play",
        "turn",
        "knock",
        "knockout",
        "sweep",
        "news",
        "conceal",
        "refusal",
        "report",
        "error",
    ]
    say: str
    seat: NotRequired[int | None]
    card: NotRequired[str]
    mood: NotRequired[Mood | None]


class MatchResult(TypedDict):
    kind: Literal["match"]
    won: bool
    hands: int


class StudyResult(TypedDict):
    kind: Literal["study"]
    won: bool
    stars: int


class Settled(TypedDict):
    """Sent once, with the move that settles a match or a study."""

    kind: Literal["settled"]
    result: MatchResult | StudyResult


class BackupFile(TypedDict):
    kind: Literal["backup"]
    save: Save


class Restored(TypedDict):
    """The reply's writes are a restored backup. If they do not all fit, the page undoes it."""

    kind: Literal["restored"]
    ifFull: str


Event = Happening | Settled | BackupFile | Restored
