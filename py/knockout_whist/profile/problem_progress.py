"""The problems that have been answered, and the latest set of them."""

from collections.abc import Mapping
from typing import NamedTuple
from zlib import crc32

from knockout_whist.profile.merging import Item, Merging
from knockout_whist.profile.storage import Format, Part, ReadReport
from knockout_whist.rules.json_values import Json, encode, required
from knockout_whist.shapes import conform


class ProblemId(NamedTuple):
    """A shipped problem, or a mistake of yours. With both, the first stands in for the second."""

    shipped: str = ""
    mistake: str = ""


class ProblemSet(NamedTuple):
    address: str
    problems: tuple[ProblemId, ...]
    marks: tuple[bool, ...] = ()
    """Whether each first answer so far was right."""
    day: int = 0
    """The day on which it was begun, which tells it from the same set given again."""

    @property
    def id(self) -> str:
        return f"{crc32(encode([self.address, self.problems, self.day]).encode()):08x}"

    @property
    def is_finished(self) -> bool:
        return len(self.marks) >= len(self.problems)


class ProblemProgress(NamedTuple):
    answers: Mapping[str, bool] = {}
    """Whether each problem has been right at a first try, with the latest answered last."""
    latest: ProblemSet | None = None

    @property
    def under_way(self) -> ProblemSet | None:
        return self.latest if self.latest and not self.latest.is_finished else None

    def with_answer(self, id_: str, is_right: bool) -> "ProblemProgress":
        others = {key: was_right for key, was_right in self.answers.items() if key != id_}
        return self._replace(answers={**others, id_: is_right or self.answers.get(id_, False)})


def _merge(mine: ProblemProgress, theirs: ProblemProgress, merging: Merging) -> ProblemProgress:
    new = {id_: it for id_, it in theirs.answers.items() if id_ not in mine.answers}
    answers = new | {id_: it or theirs.answers.get(id_, False) for id_, it in mine.answers.items()}
    merging.added[Item.PROBLEM] = len(answers.items() - mine.answers.items())
    latest = _merge_sets(mine.latest, theirs.latest, merging)
    merging.added[Item.PROBLEM_SET] = latest != mine.latest
    return ProblemProgress(answers, latest)


def _merge_sets(
    mine: ProblemSet | None, theirs: ProblemSet | None, merging: Merging
) -> ProblemSet | None:
    if not theirs:
        return mine
    if mine and mine.id == theirs.id:
        return mine._replace(marks=mine.marks + theirs.marks[len(mine.marks) :])
    if merging.was_let_go(theirs.id):
        merging.ended[Item.PROBLEM_SET] += not theirs.is_finished
        return mine
    if not mine or (mine.is_finished and not theirs.is_finished):
        merging.replaced += [mine.id] if mine else []
        return theirs
    merging.left_out[Item.PROBLEM_SET] += not theirs.is_finished
    return mine


def _read(data: Json, report: ReadReport) -> ProblemProgress:
    answers = report.sift(required(data, "answers", dict), lambda id_, it: conform(it, bool, id_))
    sets = report.sift(
        {"set": data.get("set")}, lambda key, it: conform(it, ProblemSet | None, key)
    )
    return ProblemProgress(answers, sets.get("set"))


PROBLEM_PROGRESS: Format[ProblemProgress] = Format(
    Part.PROBLEMS,
    version=2,
    empty=ProblemProgress(),
    read=_read,
    write=lambda progress: {"answers": progress.answers, "set": progress.latest},
    merge=_merge,
    is_erased=True,
)
