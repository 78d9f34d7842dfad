"""How far the player is through the course. It all follows from the problems and the series."""

from typing import NamedTuple

from knockout_whist.course import COURSE, LAST_TABLE, TABLE_OF, Idea, problems_for
from knockout_whist.profile.preferences import LOOKS, Look
from knockout_whist.profile.profile import Profile

STARS_FOR_A_LOOK = 2


class Stars(NamedTuple):
    problems: bool
    topped: bool
    clean: bool


def stars_at(profile: Profile, table: int) -> Stars:
    honours = profile.series.get().honours
    has_solved = not any(unsolved(profile, idea) for idea in COURSE[table - 1])
    return Stars(has_solved, table in honours.topped, table in honours.clean)


def can_choose_look(profile: Profile, table: int) -> bool:
    return sum(stars_at(profile, table)) >= STARS_FOR_A_LOOK


def chosen_look(profile: Profile) -> Look:
    """The look for a match outside the Cup. One whose stars have been erased is not used."""
    look = profile.preferences["look"]
    table = LOOKS.index(look)
    return look if table and can_choose_look(profile, table) else "usual"


def unsolved(profile: Profile, idea: Idea) -> list[str]:
    answers = profile.problems.get().answers
    return [id_ for id_ in problems_for(idea) if not answers.get(id_)]


def next_idea(profile: Profile, table: int) -> Idea | None:
    """The table's first idea with a problem that has not been tried. A miss holds nobody up."""
    return next((idea for idea in COURSE[table - 1] if not _is_tried(profile, idea)), None)


def taught(profile: Profile) -> list[Idea]:
    """The ideas of the tables that have been passed, and any whose problems have been tried."""
    passed = profile.series.get().honours.passed
    return [idea for idea, table in TABLE_OF.items() if table <= passed or _is_tried(profile, idea)]


def knows_finer_points(profile: Profile) -> bool:
    return LAST_TABLE in profile.series.get().open_tables


def _is_tried(profile: Profile, idea: Idea) -> bool:
    return all(id_ in profile.problems.get().answers for id_ in problems_for(idea))
