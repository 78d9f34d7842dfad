"""The course: what each table of the Garden Cup teaches, in order."""

from enum import StrEnum, auto

from knockout_whist.cpu.principles import Principle


class FinerPoint(StrEnum):
    """The times to break a principle. The values are public, in addresses."""

    WATCH_VOIDS = auto()
    DRAW_FIRST = auto()
    CALL_LOW = auto()


Idea = Principle | FinerPoint

COURSE: tuple[dict[Idea, str], ...] = (
    {
        Principle.LONGEST_SUIT: "yew-0-3 yew-0-20 yew-0-46 yew-0-4",
        Principle.TAKE_THE_TRICK: "yew-1-28 yew-1-1 yew-1-2 yew-1-3",
        Principle.PLAY_LOW: "yew-3-11 yew-3-38 yew-3-14 yew-3-34",
    },
    {
        Principle.DOGS_MOMENT: "yew-10-26 yew-10-71 yew-10-45 yew-10-146",
        Principle.PLAY_HIGH: "yew-2-545 yew-2-536 yew-2-512 yew-2-539",
    },
    {
        Principle.DRAW_TRUMPS: "yew-8-650 yew-6-991 yew-9-953 yew-6-509",
        Principle.SAVE_TRUMPS: "yew-4-33 yew-4-195 yew-4-7 yew-4-312",
    },
    {
        Principle.LAST_TWO: "yew-7-561 yew-8-563 yew-7-55 yew-7-585",
        Principle.SHORT_SUIT: "ash-8-2384 yew-5-2096 yew-5-754 yew-5-813",
    },
    {
        FinerPoint.WATCH_VOIDS: "ash-1-10236 ash-1-10588 ash-1-12134 ash-1-11122",
        FinerPoint.DRAW_FIRST: "yew-4-4 yew-8-586 yew-8-543 yew-8-502",
        FinerPoint.CALL_LOW: "ash-0-10073 ash-0-10171 ash-0-10539 ash-0-10141",
    },
)
"""Each table's ideas, with the ids of an example and then of its problems, from plain to hard."""

LAST_TABLE = len(COURSE)
TABLE_OF = {idea: table for table, ideas in enumerate(COURSE, start=1) for idea in ideas}
IDEAS = {str(idea): idea for idea in TABLE_OF}


def example_for(idea: Idea) -> str:
    return COURSE[TABLE_OF[idea] - 1][idea].split()[0]


def problems_for(idea: Idea) -> list[str]:
    return COURSE[TABLE_OF[idea] - 1][idea].split()[1:]


def taught_by(table: int) -> list[Principle]:
    """Returns the principles of a table and of all those before it."""
    return [principle for principle in Principle if TABLE_OF[principle] <= table]
