"""What is asked before something that cannot be undone."""

from typing import NamedTuple

from knockout_whist.profile.game import Game, Occasion
from knockout_whist.text.words import sentences, written


class Wording(NamedTuple):
    title: str
    text: str
    agree: str
    is_grave: bool = False


ERASE = Wording(
    "Erase all progress?",
    "Your statistics, streak, recent matches, mistakes and study stars will be gone for good. "
    "Your settings and any match under way will stay.",
    "Erase",
    is_grave=True,
)


def begin(game: Game, displaced: Game) -> Wording:
    if game.occasion is Occasion.CHALLENGE:
        text = f"Someone has shared these cards with you. {_given_up(displaced)}"
        return Wording("Play this shared deal?", text, "Play the deal")
    if game.day:
        return Wording(f"Start the deal of {written(game.day)}?", _given_up(displaced), "Start")
    keeps_table = game.setup.is_custom and game.setup == displaced.setup
    text = sentences(_given_up(displaced), "The players and rules stay the same." * keeps_table)
    return Wording("Start a new match?", text, "New match")


def restart(game: Game, displaced: Game | None) -> Wording:
    counts = "your statistics or your streak" if game.day else "your statistics"
    text = sentences(
        "You will go back to hand 1 with the same cards.",
        f"That makes it a replay, which will not count towards {counts}." * game.has_begun,
        _given_up(displaced) if displaced else "",
    )
    return Wording("Restart this match?", text, "Restart")


def _given_up(game: Game) -> str:
    which = f"The deal of {written(game.day)}" if game.day else "The match under way"
    return f"{which} will be given up."
