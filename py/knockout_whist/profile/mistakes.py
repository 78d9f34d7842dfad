"""Your mistakes, which come back for practice at longer and longer gaps."""

from collections.abc import Iterable, Sequence
from typing import Annotated, NamedTuple
from zlib import crc32

from knockout_whist.cpu.principles import Task
from knockout_whist.profile.days import Day
from knockout_whist.profile.merging import Item, Merging
from knockout_whist.profile.storage import Format, Part, ReadReport
from knockout_whist.rules.cards import Move
from knockout_whist.rules.errors import MalformedError
from knockout_whist.rules.hand import Hand
from knockout_whist.rules.json_values import Json, decode, encode, required
from knockout_whist.rules.match import Match
from knockout_whist.rules.notation import parse_move
from knockout_whist.rules.record import from_record, to_record
from knockout_whist.shapes import conform

MISTAKES_KEPT = 100
_DAYS_AFTER_RIGHTS = {1: 1, 2: 4, 3: 10}
RIGHTS_NEEDED = len(_DAYS_AFTER_RIGHTS) + 1


def _task_at(hand: Hand) -> Task:
    if hand.trump is None:
        return Task.CALL
    if hand.is_dog(hand.trick.waiting[0]):
        return Task.DOG
    return Task.FOLLOW if hand.trick.led else Task.LEAD


class Mistake(NamedTuple):
    day: Day
    """The day on which the mistake was made."""
    task: Task
    move: str
    record: str
    """The record of the match just before the mistake. It is parsed only when it is opened."""
    rights: Annotated[int, range(RIGHTS_NEEDED + 1)] = 0
    tried: int = 0
    """The last day on which it was answered."""
    missed: bool = False
    """Whether that answer was wrong, which brings it back on the next day."""

    @classmethod
    def of(cls, before: Match, move: Move, day: int) -> "Mistake":
        record = encode(to_record(before._replace(seed=None)))
        return cls(day, _task_at(before.hand), str(move), record)

    @property
    def key(self) -> tuple[str, str]:
        """Two mistakes are the same if they are the same move in the same position."""
        return self.record, self.move

    @property
    def id(self) -> str:
        return f"{crc32(encode(self.key).encode()):08x}"

    @property
    def is_learnt(self) -> bool:
        return self.rights >= RIGHTS_NEEDED

    @property
    def progress(self) -> tuple[int, int, bool]:
        return self.rights, self.tried, self.missed

    def is_due(self, today: int) -> bool:
        gap = 1 if self.missed else _DAYS_AFTER_RIGHTS.get(self.rights, 1)
        # A day ahead of today means that the clock was wrong, and must not hide it for years.
        return not self.is_learnt and not 0 <= today - self.tried < gap

    def position(self) -> tuple[Match, Move]:
        """The match before the mistake, and the move that was made."""
        match, move = from_record(decode(self.record)), parse_move(self.move)
        if move not in match.hand_in_play.legal:
            raise MalformedError(self.move)
        return match, move

    def answered(self, is_right: bool, today: int) -> "Mistake":
        """Return the mistake with an answer recorded. An answer counts only if it was due."""
        if not self.is_due(today):
            return self
        return self._replace(rights=self.rights + is_right, tried=today, missed=not is_right)


Mistakes = Sequence[Mistake]
"""Mistakes in the order in which they were added. A learnt one stays while there is room."""


def merged(*lists: Iterable[Mistake]) -> Mistakes:
    """Merge lists of mistakes. A duplicate keeps its first place and its furthest progress."""
    every: dict[tuple[str, str], Mistake] = {}
    for mistakes in lists:
        for mistake in mistakes:
            known = every.get(mistake.key, mistake)
            every[mistake.key] = max(known, mistake, key=lambda each: each.progress)
    learnt_first = sorted(every.values(), key=lambda each: not each.is_learnt)
    kept = set(learnt_first[-MISTAKES_KEPT:])
    return [mistake for mistake in every.values() if mistake in kept]


def due(mistakes: Mistakes, today: int, task: Task | None = None) -> list[Mistake]:
    return [each for each in mistakes if each.is_due(today) and task in (None, each.task)]


def _read(data: Json, report: ReadReport) -> Mistakes:
    entries = required(data, "problems", dict)
    return list(report.sift(entries, lambda key, entry: conform(entry, Mistake, key)).values())


def _write(mistakes: Mistakes) -> Json:
    return {"problems": {number: each._asdict() for number, each in enumerate(mistakes)}}


def _merge(mine: Mistakes, theirs: Mistakes, merging: Merging) -> Mistakes:
    known = {mistake.key for mistake in mine}
    unknown = [mistake for mistake in theirs if mistake.key not in known]
    new = [mistake for mistake in unknown if not merging.was_let_go(mistake.id)]
    kept = merged(new, mine, (mistake for mistake in theirs if mistake.key in known))
    merging.added[Item.MISTAKE] = len(set(kept) - set(mine))
    merging.ended[Item.MISTAKE] = len(unknown) - len(new)
    keys = {mistake.key for mistake in kept}
    dropped = [mistake for mistake in (*mine, *new) if mistake.key not in keys]
    merging.dropped[Item.MISTAKE] = sum(not mistake.is_learnt for mistake in dropped)
    merging.replaced += [mistake.id for mistake in dropped if mistake.key in known]
    return kept


MISTAKES: Format[Mistakes] = Format(
    Part.MISTAKES, version=1, empty=[], read=_read, write=_write, merge=_merge, is_erased=True
)
