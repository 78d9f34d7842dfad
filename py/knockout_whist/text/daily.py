"""The text for daily play, on its own screen and on the home screen."""

from datetime import date
from typing import Literal

from knockout_whist.profile.month import MonthScore
from knockout_whist.profile.played import PlayedMatch, Result, Whose
from knockout_whist.text.accuracy import ending, expert, fared
from knockout_whist.text.words import counted, listed, sentences, written

PLAY_DEAL, GO_ON, REPLAY = "Play the deal", "Go on", "Play it again"
SOLVE, SOLVE_AGAIN = "Solve the study", "See it again"
WILL_NOT_COUNT = "A replay will not count"
SAME_CARDS = "The same cards for everyone"
KNOWN = "You have already seen these cards, so this deal has no result."
SET_WAITING = "Problems ready"
EARLIER, LATER = "Earlier week", "Later week"
NO_LATER_WEEK = "This is the latest week."
NOTHING_TO_SHARE = "Finish the deal or solve the study, and there will be a result to share."

DailyPart = Literal["deal", "study"]
_MONTHS = "January February March April May June July August September October November December"
_LEADS = {1: "you outlasted the expert", 0: "level with the expert", -1: "the expert outlasted you"}
_WEEKDAYS = "Mon Tue Wed Thu Fri Sat Sun"


def weekday(day: int) -> str:
    return _WEEKDAYS.split()[date.fromordinal(day).weekday()]


def title(day: int, today: int) -> str:
    near = {today: "Today", today + 1: "Tomorrow"}
    return f"{near.get(day, weekday(day))}, {written(day)}"


def day_aloud(has_deal: bool, has_study: bool, kept_streak: bool, lead: int | None) -> str:
    done = [part for part, is_done in (("deal", has_deal), ("study", has_study)) if is_done]
    told = f"{listed(done)} done" if done else "not done"
    told = f"{told}, late" if done and not kept_streak else told
    return told if lead is None else f"{told}, {_LEADS[lead]}"


def streak(days: int) -> str:
    start = "Finish today’s deal or solve its study to start a streak."
    return f"Your streak is {counted(days, 'day')}." if days else start


def past_day(begun_in_time: list[DailyPart]) -> str:
    if not begun_in_time:
        return "A past day does not add to your streak."
    return f"You began the {listed(begun_in_time)} on the day. Finish today, and that day counts."


def at_home(waiting: list[DailyPart], days: int, is_deal_shown: bool) -> str:
    """The state of Daily play. It leaves out a deal that Home's main button already offers."""
    named = [part for part in waiting if not (is_deal_shown and part == "deal")]
    told = f"{listed(named).capitalize()} waiting" if named else ""
    parts = (told if waiting else "Done for today", f"{days}-day streak" if days else "")
    return " · ".join(filter(None, parts))


def deal(result: Result | None, is_known: bool) -> str:
    if result:
        return f"{ending(result)}."
    return KNOWN if is_known else f"{SAME_CARDS}. Your first attempt counts."


def versus(yours: Result, experts: Result) -> str:
    if yours.won:
        return "You win, like the expert" if experts.won else "You win, and outlast the expert"
    told = {1: "You outlasted the expert", 0: "You matched the expert"}
    return told.get(yours.lead_over(experts), "The expert outlasted you")


def both(yours: Result, experts: Result) -> str:
    return sentences(f"{fared('You', yours)}.", expert(experts))


def boast(yours: Result, experts: Result) -> str:
    told = {1: "I outlasted the expert", 0: "I matched the expert"}
    return told.get(yours.lead_over(experts), "The expert outlasted me")


def month(score: MonthScore, today: int, you: str = "you") -> str:
    when = date.fromordinal(score.first_day)
    name = _MONTHS.split()[when.month - 1]
    name = name if when.year == date.fromordinal(today).year else f"{name} {when.year}"
    if not score.deals:
        return f"{name}: can you outlast the expert on the same cards?"
    level = f", and {score.level} level" if score.level else ""
    return f"{name}: {you} {score.yours}, the expert {score.experts}{level}"


def finish_deal(day: int) -> str:
    return f"Finish the deal of {written(day)}"


def under_way(played: PlayedMatch) -> str:
    where = "Replay in" if played.whose is Whose.REPLAY else "In"
    return f"{where} hand {len(played.game.match.hands)}"


def study(stars: int, difficulty: str) -> str:
    task = f"Every hand is face up: take one trick. This one is {difficulty}."
    return f"Solved, with {counted(stars, 'star')}." if stars else task
