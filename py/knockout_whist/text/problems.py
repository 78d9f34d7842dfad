"""The text for a set of problems."""

from collections.abc import Sequence

from knockout_whist.course import Idea
from knockout_whist.profile.mistakes import Mistake
from knockout_whist.rules.cards import Move
from knockout_whist.rules.hand import Hand
from knockout_whist.text.principles import IDEAS
from knockout_whist.text.table import deed, trick_number, tricks
from knockout_whist.text.words import capital, spelled, written

ANSWERED = "You have answered this one."
LIKE_YOUR_MISTAKE = "This is like one that caught you out."
CAUGHT_UP = "Your problems have changed in another tab, and this one has caught up."
NO_CREDIT, MOVE_ON = "Won’t count", "Move on"
RIGHT, MISSED = "Right", "Missed"
YOUR_SET, YOUR_OWN, FINER = "Your problems", "One of your own mistakes", "A finer point"
NONE_DUE = "None of your mistakes is due today."


def heading(number: int, of: int) -> str:
    return f"Problem {number} of {of}"


def progress(hand: Hand, is_paused: bool) -> str:
    return trick_number(len(hand.tricks) + (not is_paused), hand.lineup.size)


def introduction(mistake: Mistake) -> str:
    return f"You went wrong here on {written(mistake.day)}."


def verdict(is_right: bool, was_right_at_first: bool, is_hinted: bool) -> str:
    if not is_right:
        return "Not that."
    if is_hinted:
        return "Right, with a hint."
    return "Right." if was_right_at_first else "Right this time."


def outcome(taken: int, better: Move | None, taken_by_better: int) -> str:
    """Says how the hand ended and, after a wrong answer, how the better move would have done."""
    told = f"You took {tricks(taken) if taken else 'no trick'}."
    if not better:
        return told
    if taken_by_better <= taken:
        return f"{told} {capital(deed(better))} would not have taken more this time."
    return f"{told} {capital(deed(better))} would have got you {taken_by_better}."


def moral(idea: Idea | None, is_finer_point: bool) -> str:
    if idea:
        return f"“{IDEAS[idea].title}”: {IDEAS[idea].sentence}"
    return "This is a finer point, which goes beyond the principles." if is_finer_point else ""


def score(marks: Sequence[bool]) -> str:
    if all(marks):
        return "Every one right!" if marks[1:] else "Got it!"
    return f"You got {sum(marks)} of {len(marks)} right."


def numbered(number: int) -> str:
    return f"Problem {number}"


def try_missed(number: int) -> str:
    return f"Try the {spelled(number)} that you missed"
