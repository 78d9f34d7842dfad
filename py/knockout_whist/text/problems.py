"""The text for a set of problems."""

from collections.abc import Sequence

from knockout_whist.cpu.principles import Principle
from knockout_whist.profile.mistakes import Mistake
from knockout_whist.profile.problem_progress import ProblemSet
from knockout_whist.rules.cards import Move
from knockout_whist.rules.hand import Hand
from knockout_whist.text.principles import PRINCIPLES
from knockout_whist.text.reasons import deed
from knockout_whist.text.table import trick_number, tricks
from knockout_whist.text.words import capital, counted, written

ANSWERED = "You have answered this one."
LIKE_YOUR_MISTAKE = "This is like one that caught you out."
CAUGHT_UP = "Your problems have changed in another tab, and this one has caught up."
NONE_DUE = "None of your mistakes is due today."


def heading(number: int, of: int) -> str:
    return f"Problem {number} of {of}"


def progress(hand: Hand, is_paused: bool) -> str:
    return trick_number(len(hand.tricks) + (not is_paused), hand.lineup.size)


def introduction(mistake: Mistake) -> str:
    return f"You went wrong here on {written(mistake.day)}."


def verdict(is_right: bool, was_right_at_first: bool) -> str:
    if not is_right:
        return "Not that."
    return "Right." if was_right_at_first else "Right this time."


def outcome(taken: int, better: Move | None, taken_by_better: int) -> str:
    """Says how the hand ended and, after a wrong answer, how the better move would have done."""
    told = f"You took {tricks(taken) if taken else 'no trick'}."
    if not better:
        return told
    if taken_by_better <= taken:
        return f"{told} {capital(deed(better))} would not have taken more this time."
    return f"{told} {capital(deed(better))} would have got you {taken_by_better}."


def moral(principle: Principle | None, is_finer_point: bool) -> str:
    if principle:
        return f"“{PRINCIPLES[principle].title}”: {PRINCIPLES[principle].sentence}"
    return "This is a finer point, which goes beyond the principles." if is_finer_point else ""


def score(marks: Sequence[bool]) -> str:
    return f"In your last set, you got {sum(marks)} of {len(marks)} right at the first try."


def left_in(chosen: ProblemSet) -> str:
    return f"{len(chosen.problems) - len(chosen.marks)} left in your set"


def next_set(mistakes_due: int) -> str:
    if not mistakes_due:
        return "Five new problems"
    return f"{counted(mistakes_due, 'mistake')} of yours to try again"
