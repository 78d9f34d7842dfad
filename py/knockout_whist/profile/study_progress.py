"""Stars earned in studies, and the attempts under way."""

from collections.abc import Mapping
from typing import Annotated, NamedTuple

from knockout_whist.accuracy import Count
from knockout_whist.profile.days import iso_date
from knockout_whist.profile.merging import Item, Merging
from knockout_whist.profile.storage import Format, Part, ReadReport
from knockout_whist.rules.json_values import Json, required
from knockout_whist.shapes import conform

HINTS = 2
MOST_STARS = 3


class StudyProgress(NamedTuple):
    """The player's stars in one study, and the state of the current attempt."""

    stars: Annotated[int, range(MOST_STARS + 1)] = 0
    attempt: int = 0
    """The attempt's number. It rises when the counts are reset, so a merge cannot restore them."""
    hints: tuple[str, ...] = ()
    """The moves that led to each position in which a hint was given."""
    setbacks: Count = 0
    """The number of undos and restarts in this attempt."""
    moves: str = ""

    @property
    def stars_due(self) -> int:
        helps = len(self.hints) + self.setbacks
        return MOST_STARS if helps == 0 else 2 if helps <= 2 else 1

    @property
    def hints_left(self) -> int:
        return max(0, HINTS - len(self.hints))

    @property
    def can_afford_hint(self) -> bool:
        """Whether a hint is available. Asking again in the same position is free."""
        return self.moves in self.hints or self.hints_left > 0

    def with_hint(self) -> "StudyProgress":
        return self._replace(hints=tuple(sorted({*self.hints, self.moves})))

    def afresh(self) -> "StudyProgress":
        return StudyProgress(self.stars, self.attempt + 1)

    def merged(self, other: "StudyProgress") -> "StudyProgress":
        stars = max(self.stars, other.stars)
        if self.attempt != other.attempt:
            return max(self, other, key=lambda progress: progress.attempt)._replace(stars=stars)
        hints = tuple(sorted({*self.hints, *other.hints}))
        setbacks = max(self.setbacks, other.setbacks)
        is_further = other.setbacks >= self.setbacks and other.moves.startswith(self.moves)
        # A solved attempt must keep its moves, or reopening the study would not reset its counts.
        moves = other.moves if is_further or other.stars > self.stars else self.moves
        return StudyProgress(stars, self.attempt, hints, setbacks, moves)


ProgressByStudy = Mapping[str, StudyProgress]
"""Progress keyed by a study's id or, for a daily study, by its `daily_key` or `late_key`."""


def daily_key(study: str, day: int) -> str:
    """Return the progress key of a day's study, which is separate from any other day's attempt."""
    return f"{study}@{iso_date(day)}"


def late_key(study: str, day: int) -> str:
    """Return the progress key of a daily study begun after its day, which keeps no streak."""
    return f"{daily_key(study, day)}-late"


def stars_on(studies: ProgressByStudy, day: int) -> int:
    """Return the stars for a day's study. Keys are matched by date to avoid loading the pool."""
    date = f"@{iso_date(day)}"
    return max((each.stars for key, each in studies.items() if date in key), default=0)


def solved(studies: ProgressByStudy) -> set[str]:
    """The ids of the studies solved, on any occasion."""
    return {key.partition("@")[0] for key, progress in studies.items() if progress.stars}


def _read(data: Json, report: ReadReport) -> ProgressByStudy:
    entries = required(data, "studies", dict)
    sound = report.sift(entries, lambda key, entry: conform(entry, StudyProgress, key))
    # Stars are earned, so they outlast any damage to the rest of their entry.
    stars = {key: [each.get("stars")] for key, each in entries.items() if isinstance(each, dict)}
    damaged = {key: row for key, row in stars.items() if key not in sound}
    return sound | ReadReport().sift(damaged, lambda key, row: conform(row, StudyProgress, key))


def _write(studies: ProgressByStudy) -> Json:
    rows = {
        key: {name: value for name, value in progress._asdict().items() if value or name == "stars"}
        for key, progress in studies.items()
    }
    return {"studies": rows}


def _merge(mine: ProgressByStudy, theirs: ProgressByStudy, merging: Merging) -> ProgressByStudy:
    merged = dict(mine)
    for key, other in theirs.items():
        own = mine.get(key, StudyProgress())
        merged[key] = own.merged(other)
        merging.added[Item.STUDY] += merged[key] != own
        is_left = not merged[key].moves.startswith(other.moves) and not merged[key].stars
        merging.left_out[Item.STUDY] += is_left
    return merged


STUDY_PROGRESS: Format[ProgressByStudy] = Format(
    Part.STUDIES, version=2, empty={}, read=_read, write=_write, merge=_merge, is_erased=True
)
