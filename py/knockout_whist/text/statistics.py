"""What the statistics screen says."""

from knockout_whist.accuracy import FORM_MATCHES, Form, Grade, Task
from knockout_whist.profile.recent import MATCHES_KEPT, PastMatch
from knockout_whist.text import accuracy
from knockout_whist.text.words import counted, isolated, sentences, written

WON = "Won"
RESCUES = "Dog’s lives rescued"
STREAK, BEST_STREAK = "Daily streak", "Best streak"
STUDIES_SOLVED = "Studies solved"
KEPT = f"Your last {MATCHES_KEPT} are kept for review."
ERASED = "Your progress has been erased."
NOTHING_DROPPED = "Your choices have given nothing away."

_PRACTISE = {
    Task.CALLING: "Practise your calls",
    Task.LEADING: "Practise your leads",
    Task.FOLLOWING: "Practise following",
    Task.DOG: "Practise as a dog",
}
_DOING = {Task.DOG: "Your choices as a dog cost"}


def over(matches: int) -> str:
    return f"Your last {matches} matches" if matches > 1 else "One match so far"


def form(figure: Form, matches: int) -> str:
    span = f"Your true level is probably between {figure.low} and {figure.high}."
    return sentences(span, "More matches will narrow that." * (matches < FORM_MATCHES))


def trend(figures: list[int]) -> str:
    return f"Each match’s accuracy, oldest first: {', '.join(map(str, figures))}."


def weighing(matches: int) -> str:
    return f"Weighing {counted(matches, 'earlier match', 'earlier matches')}…" * bool(matches)


def costliest(task: Task) -> str:
    doing = _DOING.get(task, f"{task.capitalize()} costs")
    return f"{doing} you most. Each bar is a share of all that you gave away."


def practise(task: Task) -> str:
    return _PRACTISE[task]


def headline(past: PastMatch, is_replay: bool) -> str:
    told = f"{isolated(past.winner)} won" if past.winner else "Unfinished"
    if is_replay:
        return f"Replay: {accuracy.ending(past.result).lower() if past.result else told}"
    return f"{accuracy.ending(past.result)}, at {past.result.level} level" if past.result else told


def when(past: PastMatch, is_replay: bool, grades: tuple[Grade, ...]) -> str:
    figure = [accuracy.headline(grades[0])] if len(grades) == 1 else []
    day = f"Daily deal of {written(daily)}" if (daily := past.daily) else written(past.day)
    return " · ".join([day, *figure, *["Not counted"] * is_replay])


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
