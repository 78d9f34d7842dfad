"""The base class of every screen, and the session and responses that screens work with."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, NamedTuple

from knockout_whist.app.addresses import Address
from knockout_whist.app.pace import Pause
from knockout_whist.app.protocol.commands import Command
from knockout_whist.app.protocol.events import Event
from knockout_whist.profile.profile import Profile
from knockout_whist.profile.seating import Setup
from knockout_whist.text.match import CAUGHT_UP
from knockout_whist.thinking import Job, Thinking, at_once

if TYPE_CHECKING:
    from knockout_whist.app.protocol.screens import ScreenView
    from knockout_whist.profile.draft import Draft
    from knockout_whist.text.questions import QuestionText

Events = list[Event]
Jobs = list[Job[Any]]


class Session:
    """The state shared by all screens in one visit. Each command updates the date and seeds."""

    def __init__(self) -> None:
        self.profile = Profile()
        self.today = 1
        self.seeds: Sequence[str] = ()
        self.draft: Draft | None = None
        """The custom table, once it has been changed in this visit."""


class CatchUp(NamedTuple):
    """Where to go, and the notice to show, when another tab has made a screen out of date."""

    address: Address
    notice: str = CAUGHT_UP


class Screen(ABC):
    def __init__(self, session: Session) -> None:
        self.session = session
        self.profile = session.profile
        self.is_stale = False

    @property
    @abstractmethod
    def address(self) -> Address:
        """The address that a reload would come back to."""

    @abstractmethod
    def view(self) -> ScreenView:
        """Return all that the player may see now, without changing any state."""

    def arrival_events(self) -> Events:
        """Return the events to announce when the player arrives at this screen."""
        return []

    @property
    def is_playing(self) -> bool:
        return False

    @property
    def pause(self) -> Pause | None:
        """The wait before `advance`, if one is due."""
        return None

    @property
    def custom_setup(self) -> Setup | None:
        """The table that New match keeps, if it is not the standard one."""
        return None

    def act(self, command: Command) -> Thinking[Response]:
        """Handle a command that is specific to this screen. By default it is ignored."""
        return at_once([])

    def restart(self) -> Response:
        return []

    def stored(self) -> object:
        """Return the stored values of which the screen holds a copy, as storage has them now.

        A screen that reads all that it shows in `view` holds none, and is never out of date.
        """
        return None

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Notice if what another tab has written, which is taken in here, affects this screen."""
        before = self.stored()
        yield
        self.is_stale |= self.stored() != before

    def catch_up(self) -> CatchUp:
        return CatchUp(self.address)

    def hold(self) -> None:
        """Wait for the player before going on, after catching up with another tab."""
        return

    def idle_work(self) -> Jobs:
        """Return the jobs to run while the view is on show, most urgent first.

        A view may show the result of any of these that is done. It is sent again as they finish.
        """
        return []


class Question(NamedTuple):
    wording: QuestionText
    proceed: Callable[[], Response]


class Recovery(NamedTuple):
    """A return to Home after a crash, and what to tell the player."""

    notice: str


Response = Screen | Address | Question | Recovery | Events
"""A command's result: a screen or address to go to, a question to ask, or events to report."""
