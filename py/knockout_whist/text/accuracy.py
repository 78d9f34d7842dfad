"""How well a match was played, in words."""

from knockout_whist.accuracy import Grade, Severity
from knockout_whist.cpu.rivals import Rival
from knockout_whist.profile.played import Result
from knockout_whist.profile.seating import Seating
from knockout_whist.text.words import counted, listed, sentences

ACCURACY = "Accuracy"
WEIGHING = "Weighing the choices…"
NO_FIGURE = "No accuracy"
NONE = "None"


def headline(grade: Grade) -> str:
    return NO_FIGURE if grade.accuracy is None else f"{ACCURACY} {grade.accuracy}"


def errors(grade: Grade) -> str:
    if grade.accuracy is None:
        return "Played on hints" if grade.hints_followed else "No choice to make"
    counts = zip(Severity, grade.errors, grade.finer, strict=True)
    found = [counted(all_ - finer, severity) for severity, all_, finer in counts if all_ > finer]
    found = [
        *reversed(found),
        *([counted(sum(grade.finer), "finer point")] if any(grade.finer) else []),
    ]
    return listed(found) if found else "No errors"


def hints(grade: Grade) -> str:
    return counted(grade.hints, "hint") if grade.hints else "no hints"


def details(grade: Grade) -> str:
    followed, ignored = grade.hints_followed, grade.hints_ignored
    return sentences(
        "" if grade.hints else "No hints.",
        f"{counted(followed, 'hinted choice')} not counted." if followed else "",
        f"{counted(ignored, 'hint')} not followed." if ignored else "",
    )


def aloud(figure: int | None, title: str, text: str) -> str:
    return sentences("" if figure is None else f"{ACCURACY} {figure}.", f"{title}.", text)


def ending(result: Result) -> str:
    lost = "Gave up" if result.is_given_up else "Out"
    return f"{'Won' if result.won else lost} in hand {result.hands}"


def fared(who: str, result: Result) -> str:
    return f"{who} {'won' if result.won else 'went out'} in hand {result.hands}"


def expert(result: Result) -> str:
    return f"{fared('With your cards, the expert', result)}."


def opposition(seating: Seating) -> str:
    if any(isinstance(level, Rival) for level in seating.levels):
        return "the Garden Cup’s rivals"
    return f"{seating.level} level" if seating.level else "mixed players"
