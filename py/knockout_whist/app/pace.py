"""How long the table waits before it goes on by itself."""

from enum import Enum

from knockout_whist.profile.preferences import Speed

TEMPOS: dict[Speed, float] = {"slow": 1.6, "normal": 1.0, "fast": 0.5}
"""How many times longer than usual an animation takes."""


class Pause(Enum):
    """A kind of pause, with its length in milliseconds at slow, normal and fast speed."""

    GLANCE = (550, 300, 80)
    """The pause after your own move, a cleared table, or a card that changes nothing."""
    CARD = (900, 500, 150)
    """The pause after a card that is now winning the trick."""
    SURPRISE = (1300, 750, 280)
    """The pause after a deal, a call, a knock, or a trump played on another suit."""
    SUSPENSE = (1600, 1000, 150)
    """The pause before a card of the one-card hand is turned over."""
    TRICK = (2200, 1300, 620)
    PANEL = (4500, 2800, 1400)

    def at(self, speed: Speed) -> int:
        return self.value[list(TEMPOS).index(speed)]
