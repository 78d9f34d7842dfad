"""A study as it is put to the player, wherever it came from."""

from collections.abc import Callable
from typing import NamedTuple

from knockout_whist.app.studies.advice import advise
from knockout_whist.app.words import Voice
from knockout_whist.rules.document import Json
from knockout_whist.rules.record import from_record
from knockout_whist.studies.books import Study


class Posed(NamedTuple):
    study: Study
    label: str
    back: Json
    """The button that returns to where it was chosen."""
    onward: Callable[[], Json | None] = lambda: None
    """The button for what comes next, asked for once it is solved."""
    on_solved: Callable[[], None] = lambda: None


def unwritten(id_: str, title: str, record: Json) -> Study:
    """A study that nobody has written a lesson for, which gets its first hint as one."""
    hand = from_record(record).hand
    return Study(id_, title, f"The key: {advise(hand, Voice(hand.lineup.names)).text}", record)
