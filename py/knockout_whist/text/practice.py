"""The words on the buttons that lead to the lesson and to practice."""

from knockout_whist.profile.problem_progress import ProblemSet
from knockout_whist.text.words import counted

LESSON, LESSON_LENGTH = "Learn to play", "New here? It takes three minutes"
PRACTISE, YOUR_MISTAKES = "Practise", "Your mistakes"


def left_in(chosen: ProblemSet) -> str:
    return f"{counted(len(chosen.problems) - len(chosen.marks), 'problem')} left"


def next_set(mistakes_due: int) -> str:
    return mistakes(mistakes_due) if mistakes_due else "Five problems"


def mistakes(due: int) -> str:
    return f"{counted(due, 'mistake')} of yours to try again"
