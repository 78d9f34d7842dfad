"""What the merges of one restore share, and the laws that each of them must keep.

1. Restoring a backup twice is the same as restoring it once.
2. Your own older backup changes nothing.
3. Nothing earned goes down, and no series gets shorter.
4. Whatever is not taken is counted here, so that the message can name it.
5. An empty browser that restores a backup shows the same screens as its source.

Within those laws, what is already here stands. tests/app/test_restore_laws.py holds every store in
`Profile.stores` to them.
"""

from collections import Counter
from collections.abc import Hashable, Sequence
from enum import Enum, auto


class Item(Enum):
    RESULT = auto()
    DAY = auto()
    STUDY = auto()
    CUP_STAR = auto()
    SERIES = auto()
    SERIES_MATCH = auto()
    PROBLEM = auto()
    PROBLEM_SET = auto()
    REVIEW = auto()
    CHALLENGE = auto()
    MISTAKE = auto()
    SAVE = auto()
    SCOREPAD = auto()
    SETTING = auto()


class Upset(Enum):
    """What a restore can do to something of the player's own."""

    SAVE_HAD_ENDED = auto()
    SAVE_IS_A_REPLAY = auto()
    SAVE_LOST_ITS_SERIES = auto()
    SERIES_WENT_OTHERWISE = auto()


class Merging:
    """Counts of what a restore did. What was the same on both sides is not counted."""

    def __init__(self, let_go: Sequence[str]) -> None:
        self._let_go = let_go
        self.added: Counter[Item] = Counter()
        self.left_out: Counter[Item] = Counter()
        """What was not taken because it conflicts with the player's own."""
        self.ended: Counter[Item] = Counter()
        """What was not taken because it has already ended here."""
        self.dropped: Counter[Item] = Counter()
        """What was dropped, from either side, for lack of room."""
        self.upsets: set[Upset] = set()
        self.completed: set[Hashable] = set()
        """The ids of my series that the backup has played to their end."""
        self.replaced: list[str] = []
        """The traces of what was mine, and has made way for the backup's."""

    def was_let_go(self, trace: str) -> bool:
        """Whether the thing with this trace was once here, at that point or further on."""
        return any(each.startswith(trace) for each in self._let_go)
