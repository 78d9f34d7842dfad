"""What the statistics screen says."""

from knockout_whist.accuracy import FORM_MATCHES, MATCHES_FOR_A_LEVEL, level_floors
from knockout_whist.profile.form import Dot, DotKind
from knockout_whist.profile.habits import Habit
from knockout_whist.profile.ledger import REVIEWS_KEPT, Entry
from knockout_whist.profile.played import Whose
from knockout_whist.text import accuracy
from knockout_whist.text.principles import PRINCIPLES
from knockout_whist.text.words import counted, isolated, sentences, written

WON = "Won"
RESCUES = "Dog’s lives rescued"
STREAK, BEST_STREAK = "Daily streak", "Best streak"
STUDIES_SOLVED = "Studies solved"
KEPT = f"Your last {REVIEWS_KEPT} are kept for review."
EARLIER = "Show earlier matches"
ERASED = "Your progress has been erased."
NO_HABIT = "No one habit has cost you anything lately."
RULE = (
    f"The line is your average over your last {FORM_MATCHES} finished matches. A match that you "
    "gave up counts only if it scored less than that. A match does not count if hints chose more "
    "than a third of your moves."
)
DOTS = {DotKind.FINISHED: "Finished", DotKind.GIVEN_UP: "Given up", DotKind.HINTED: "Many hints"}


def level(figure: int | None, matches: int) -> tuple[str, str]:
    """Returns a title and a text for the average, given how many finished matches count in it."""
    if figure is None:
        return "No average yet", "Finish a match with few hints or none, and you will have one."
    if (needed := MATCHES_FOR_A_LEVEL - matches) > 0:
        more = counted(needed, "more match", "more matches")
        return f"Finish {more} to find your level", "This is your average so far."
    floors = level_floors()
    reached = [name for name, floor in floors.items() if figure >= floor][-1]
    above = [(name, floor) for name, floor in floors.items() if figure < floor]
    onward = next((f"Raise it to {floor} to reach {name} level." for name, floor in above), "")
    return f"You play at {reached} level", sentences("This is your average.", onward)


def trend(dots: list[Dot]) -> str:
    figures = (
        str(figure) if kind is DotKind.FINISHED else f"{figure} ({DOTS[kind].lower()})"
        for figure, kind in dots
    )
    return f"Each match’s accuracy, oldest first: {', '.join(figures)}."


def weighing(matches: int) -> str:
    return f"Weighing {counted(matches, 'earlier match', 'earlier matches')}…" if matches else ""


def costliest(habit: Habit) -> str:
    lately = f"That has cost you most lately, with {counted(habit.broken, 'error')}."
    return sentences(PRINCIPLES[habit.principle].habit, lately)


def headline(entry: Entry) -> str:
    result, winner = entry.result, entry.moves and entry.moves.winner
    told = f"{isolated(winner)} won" if winner else "Unfinished"
    if entry.whose.counts:
        where = result and ("in the Cup" if result.level == "cup" else f"at {result.level} level")
        return f"{accuracy.ending(result)}, {where}" if result else told
    kind = {Whose.REPLAY: "Replay", Whose.COACHED: "Practice"}.get(entry.whose, "Record")
    return f"{kind}: {accuracy.ending(result).lower() if result else told}"


def when(entry: Entry) -> str:
    daily, grade = entry.moves and entry.moves.day, entry.report and entry.report.grade
    parts = [f"Daily deal of {written(daily)}" if daily else written(entry.ended or 1)]
    # A match that was given up has had fewer chances to go wrong, so its figure would flatter.
    if grade and not (entry.result and entry.result.is_given_up):
        parts.append(accuracy.headline(grade))
    if not entry.whose.counts:
        parts.append("Not counted")
    elif grade and grade.leans_on_hints:
        parts.append(DOTS[DotKind.HINTED])
    return " · ".join(parts)


def wins(number: int, of: int) -> str:
    return f"{number:,} ({number / of:.0%})"


def share(fraction: float) -> str:
    return f"{fraction:.0%}"


def out_of(number: int, of: int) -> str:
    return f"{number:,} of {of:,}"


def days(number: int) -> str:
    return counted(number, "day")


def out_in(hand: int) -> str:
    return f"Out in hand {hand}"
