"""What the application asks of each of its screens."""

from abc import ABC, abstractmethod

from knockout_whist.rules.document import Json
from knockout_whist.thinking import Thinking, at_once


class Screen(ABC):
    LATE_COMMANDS: tuple[str, ...] = ()
    """Those that mean the same even if play has moved on since the view that they answer."""

    @abstractmethod
    def view(self) -> Json:
        """All that the player may see now."""

    def opening(self) -> list[Json]:
        """The events to tell on arriving here."""
        return []

    def answer(self, command: Json) -> Thinking[list[Json]]:
        """Carry out a command from the page, and return what happened."""
        return at_once([])

    def ponder(self) -> Thinking[None]:
        """Work ahead while the page is busy showing the view. It may be dropped at any pause."""
        return at_once(None)
