"""What the application asks of each of its screens, and what it hands them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple

from knockout_whist.app.pace import Pause
from knockout_whist.app.places import Place
from knockout_whist.app.protocol.events import Event
from knockout_whist.app.protocol.screens import ScreenView
from knockout_whist.profile.draft import Draft
from knockout_whist.profile.migration import Today
from knockout_whist.profile.profile import Profile
from knockout_whist.studies.pool import study_of_the_day
from knockout_whist.text.questions import Wording
from knockout_whist.thinking import Thinking, at_once

Events = list[Event]


class Sitting:
    """One visit to the game. The date and the seeds are those of the latest command."""

    def __init__(self) -> None:
        self.profile = Profile()
        self.today = 1
        self.seeds: Sequence[str] = ()
        self.draft: Draft | None = None
        """The custom table, once it has been changed in this visit."""

    @property
    def for_migration(self) -> Today:
        return Today(self.today, lambda: study_of_the_day(self.today).id, self.seeds)


class Behind(NamedTuple):
    """Another tab has changed what a screen shows: where to go instead, and what to say."""

    place: Place
    notice: str


class Screen(ABC):
    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.profile = sitting.profile

    @property
    @abstractmethod
    def place(self) -> Place:
        """The address that a reload would come back to."""

    @abstractmethod
    def view(self) -> ScreenView:
        """All that the player may see now. Making it changes nothing."""

    def opening(self) -> Events:
        """The events to tell on arriving here."""
        return []

    @property
    def is_playing(self) -> bool:
        return False

    @property
    def pause(self) -> Pause | None:
        """The wait before `advance`, if one is due."""
        return None

    def advance(self) -> Thinking[Events]:
        """Take the next step that needs no word from a person."""
        return at_once([])

    def restart(self) -> "Outcome":
        return []

    def behind(self) -> Behind | None:
        return None

    def ponder(self) -> Thinking[None]:
        """Work ahead while the page is busy showing the view. It may be dropped at any pause."""
        return at_once(None)

    @property
    def is_pending(self) -> bool:
        """Whether the view lacks something that `ponder` will find."""
        return False


class Question(NamedTuple):
    wording: Wording
    proceed: Callable[[], "Outcome"]


Outcome = Screen | Place | Question | Events
"""Of a command: somewhere to go, something to ask first, or what has happened here."""
