"""The text for a series of matches."""

from itertools import pairwise

from knockout_whist.profile.series import Series
from knockout_whist.rules.series import Tally
from knockout_whist.text.cup import TABLE_NAMES
from knockout_whist.text.words import counted

SCORING, FINAL = "Scoring…", "Final score"
PLAYED_OUT = "The others played on without you. Press Watch to see how."
ACCURACY_IN_REVIEW = "Review shows how well each of you played."


def after(matches: int) -> str:
    return f"After {counted(matches, 'match', 'matches')}"


def waiting(series: Series) -> str:
    where = f" at {TABLE_NAMES[series.cup_table - 1]}" if series.cup_table else ""
    return f"Match {series.length + 1} is next{where}"


def key(tally: Tally) -> str:
    """Explains whatever might surprise: a broken tie, a shared place, or else the scoring."""
    if any(a.points == b.points and a.place != b.place for a, b in pairwise(tally.standings)):
        return "Same points? More wins is higher, then the last match counts."
    if len({standing.place for standing in tally.standings}) < len(tally.points):
        return "Players who are level share a place."
    # Only those who give up can share the very last place.
    if tally.latest.count(len(tally.latest)) > 1:
        return "Giving up scores 0."
    return "You score 1 for each player that you beat or tie with."


def standing_aloud(name: str, place: str, points: str) -> str:
    return f"{name}: {place}, on {points}."
