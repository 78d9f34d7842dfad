"""Your mistakes, kept as problems until each has been got right twice."""

from collections.abc import Mapping
from typing import NamedTuple

from knockout_whist.accuracy import Task
from knockout_whist.profile.days import checked_day
from knockout_whist.profile.storage import Format, Losses, Part
from knockout_whist.rules.cards import Move
from knockout_whist.rules.errors import MalformedError
from knockout_whist.rules.json_values import Json, decode, encode, expect, required
from knockout_whist.rules.match import Match
from knockout_whist.rules.notation import parse_move
from knockout_whist.rules.record import from_record, to_record

PROBLEMS_KEPT = 100
RIGHTS_NEEDED = 2


class Problem(NamedTuple):
    day: int
    """When the mistake was made."""
    task: Task
    move: Move
    record: str
    """Of the match just before it. It stays text until it is opened."""
    rights: int = 0
    tried: int = 0
    """The last day on which it was answered."""

    @classmethod
    def of(cls, before: Match, move: Move, day: int) -> "Problem":
        record = encode(to_record(before._replace(seed=None)))
        return cls(day, Task.at(before.hand), move, record)

    @property
    def is_learnt(self) -> bool:
        return self.rights >= RIGHTS_NEEDED

    def is_due(self, today: int) -> bool:
        return not self.is_learnt and self.tried != today

    def match(self) -> Match:
        match = from_record(decode(self.record))
        if self.move not in match.hand_in_play.legal:
            raise MalformedError(self.move)
        return match

    def answered(self, is_right: bool, today: int) -> "Problem":
        """Only a day's first answer counts."""
        if not self.is_due(today):
            return self
        return self._replace(rights=self.rights + is_right, tried=today)


Problems = Mapping[str, Problem]
"""Oldest first. One that is learnt stays while there is room, so that no import brings it back."""


def merged(mine: Problems, theirs: Problems) -> Problems:
    """Where both have a problem, the one that has got further stands."""
    both = {**theirs, **mine}
    for id_ in mine.keys() & theirs.keys():
        both[id_] = max(mine[id_], theirs[id_], key=lambda each: (each.rights, each.tried))
    by_worth = sorted(both, key=lambda id_: (not both[id_].is_learnt, both[id_].day, id_))
    kept = sorted(by_worth[-PROBLEMS_KEPT:], key=lambda id_: (both[id_].day, id_))
    return {id_: both[id_] for id_ in kept}


def due(problems: Problems, today: int, task: Task | None = None) -> list[str]:
    return [id_ for id_, it in problems.items() if it.is_due(today) and task in (None, it.task)]


def _read_problem(id_: str, entry: object) -> Problem:
    data = expect(entry, dict, id_)
    task, rights = required(data, "task", str), required(data, "rights", int)
    if task not in tuple(Task) or not 0 <= rights <= RIGHTS_NEEDED or not id_.isalnum():
        raise MalformedError(id_)
    move, record = parse_move(required(data, "move", str)), required(data, "record", str)
    tried = required(data, "tried", int)
    return Problem(checked_day(data.get("day")), Task(task), move, record, rights, tried)


def _read(data: Json, losses: Losses) -> Problems:
    return losses.sift(required(data, "problems", dict).items(), _read_problem)


def _write(problems: Problems) -> Json:
    return {
        "problems": {id_: it._asdict() | {"move": str(it.move)} for id_, it in problems.items()}
    }


PROBLEMS: Format[Problems] = Format(Part.MISTAKES, 1, {}, _read, _write)
