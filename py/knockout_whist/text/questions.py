"""The confirmation questions asked before an action that cannot be undone."""

from collections.abc import Mapping
from typing import NamedTuple

from knockout_whist.profile.game import Game
from knockout_whist.profile.ledger import REVIEWS_KEPT
from knockout_whist.profile.merging import Item
from knockout_whist.profile.mistakes import MISTAKES_KEPT
from knockout_whist.profile.played import PlayedMatch, Whose
from knockout_whist.profile.problem_progress import ProblemSet
from knockout_whist.profile.profile import Displaced
from knockout_whist.text.words import counted, sentences, written


class QuestionText(NamedTuple):
    title: str
    text: str
    agree: str
    is_grave: bool = False


_LAST_PLACE = "You will take last place in it, and those still in will share first."
ERASE = QuestionText(
    "Erase all progress?",
    "Your statistics, streak, recent matches, mistakes, problems, study stars, running scores and "
    "place in the Garden Cup will be gone for good. Your settings, the scorepad and any match "
    "under way will stay.",
    "Erase",
    is_grave=True,
)


def restore(dropped: Mapping[Item, int]) -> QuestionText:
    text = []
    if reviews := dropped.get(Item.REVIEW):
        text.append(
            f"There is room to review about {REVIEWS_KEPT} matches. The oldest "
            f"{counted(reviews, 'match', 'matches')} could no longer be reviewed. "
            "Every result would be kept."
        )
    if mistakes := dropped.get(Item.MISTAKE):
        text.append(
            f"There is room for {MISTAKES_KEPT} mistakes to practise, so "
            f"{counted(mistakes, 'mistake')} would be left out."
        )
    return QuestionText("Restore this backup?", sentences(*text), "Restore")


def begin(game: Game, displaced: Displaced, is_shared: bool) -> QuestionText:
    if game.day:
        return QuestionText(
            f"Start the deal of {written(game.day)}?", _what_ends(displaced), "Start"
        )
    if is_shared:
        text = f"Someone has shared these cards with you. {_what_ends(displaced)}"
        return QuestionText("Play this shared deal?", text, "Play the deal")
    before = displaced.match.game if displaced.match else displaced.series
    keeps_table = game.setup.is_custom and before and game.setup == before.setup
    same = "The players and rules stay the same." if keeps_table else ""
    return QuestionText("Start a new match?", sentences(_what_ends(displaced), same), "New match")


def another_set(under_way: ProblemSet) -> QuestionText:
    left = counted(len(under_way.problems) - len(under_way.marks), "problem")
    text = f"Your set has {left} left, and will end. The answers that you have given are kept."
    return QuestionText("Start another set?", text, "New set")


def give_up(played: PlayedMatch) -> QuestionText:
    cost = "It will count as played and not won." if _counts_as_lost(played) else ""
    return QuestionText("Give up this match?", sentences(_LAST_PLACE, cost), "Give up")


def restart(played: PlayedMatch, displaced: Displaced) -> QuestionText:
    game, saved = played.game, displaced.match
    is_itself = saved and saved.game.deal_id == game.deal_id
    text = [_what_ends(displaced._replace(match=None) if is_itself else displaced)]
    if saved and is_itself and _counts_as_lost(saved):
        text.append("The match so far will count as played and not won.")
    text.append("You will go back to hand 1 with the same cards.")
    if game.has_begun and played.whose not in (Whose.RECORD, Whose.COACHED):
        counts = "your statistics or your streak" if game.day else "your statistics"
        challenge = ", and cannot win the challenge" if played.challenger else ""
        text.append(f"That is a replay, which adds nothing to {counts}{challenge}.")
    return QuestionText("Restart this match?", sentences(*text), "Restart")


def _what_ends(displaced: Displaced) -> str:
    played, series = displaced
    text = []
    if played:
        day = played.game.day
        which = f"The deal of {written(day)}" if day else "The match under way"
        text.append(f"{which} will be given up.")
    if played and _counts_as_lost(played):
        text.append("It will count as played and not won.")
    if series:
        text.append(f"Your series will end, after {counted(series.length, 'match', 'matches')}.")
    return sentences(*text)


def _counts_as_lost(played: PlayedMatch) -> bool:
    return played.whose.counts and played.result is not None
