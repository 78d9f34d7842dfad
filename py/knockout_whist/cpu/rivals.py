"""The Garden Cup's rivals. Most follow the principles, but for a habit and some careless moves."""

from collections.abc import Callable
from enum import StrEnum, auto
from random import Random
from typing import NamedTuple

from knockout_whist.cpu.principles import Principle, Step, principled, steps
from knockout_whist.rules.cards import KNOCK, Move
from knockout_whist.rules.observation import Observation

HABIT_RATE = 0.9


class Rival(StrEnum):
    """In the order of their tables, three to each."""

    MOUSE = auto()
    DUCK = auto()
    RABBIT = auto()
    SQUIRREL = auto()
    FROG = auto()
    BEE = auto()
    ROBIN = auto()
    SNAIL = auto()
    CAT = auto()
    HEDGEHOG = auto()
    MOLE = auto()
    LADYBIRD = auto()
    BADGER = auto()
    FOX = auto()
    OWL = auto()


class Style(NamedTuple):
    breaks: Principle
    carelessness: float
    """The share of its other moves that it makes at random."""
    is_tempted: Callable[[Observation, Step], bool] = lambda seen, step: True


STYLES = {
    Rival.MOUSE: Style(Principle.TAKE_THE_TRICK, 0.75),
    Rival.DUCK: Style(Principle.LONGEST_SUIT, 0.75),
    Rival.RABBIT: Style(Principle.PLAY_LOW, 0.75),
    Rival.SQUIRREL: Style(Principle.PLAY_HIGH, 0.5),
    Rival.FROG: Style(Principle.DOGS_MOMENT, 0.5, lambda _, step: KNOCK in step.moves),
    Rival.BEE: Style(Principle.DOGS_MOMENT, 0.5, lambda _, step: KNOCK not in step.moves),
    Rival.ROBIN: Style(Principle.SAVE_TRUMPS, 0.3),
    Rival.SNAIL: Style(Principle.DRAW_TRUMPS, 0.3),
    Rival.CAT: Style(Principle.SAVE_TRUMPS, 0.3),
    Rival.HEDGEHOG: Style(Principle.SHORT_SUIT, 0.12),
    Rival.MOLE: Style(Principle.SHORT_SUIT, 0.12),
    Rival.LADYBIRD: Style(Principle.LAST_TWO, 0.12),
}
"""The rivals that are not listed have no weakness, and play as the expert does."""

TABLES = [tuple(Rival)[first : first + 3] for first in range(0, len(Rival), 3)]


def in_style(style: Style, seen: Observation, rng: Random) -> Move:
    lapse, pick, left = rng.random(), rng.random(), list(seen.legal)
    for step in steps(seen):
        if step.principle is style.breaks and style.is_tempted(seen, step) and lapse < HABIT_RATE:
            wrong = [move for move in left if move not in step.moves]
            return wrong[int(pick * len(wrong))]
        left = list(step.moves)
    is_careless = rng.random() < style.carelessness
    return seen.legal[int(pick * len(seen.legal))] if is_careless else principled(seen)
