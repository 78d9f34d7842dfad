"""The one function that asks any CPU player for a move."""

from random import Random

from knockout_whist.cpu.beginner import beginner
from knockout_whist.cpu.club import club
from knockout_whist.cpu.expert import expert
from knockout_whist.cpu.levels import Cpu, Level
from knockout_whist.cpu.rivals import STYLES, Rival, in_style
from knockout_whist.rules.cards import Move
from knockout_whist.rules.deal import stream
from knockout_whist.rules.notation import join
from knockout_whist.rules.observation import Observation
from knockout_whist.thinking import Thinking, at_once


def think(level: Cpu, seen: Observation, seed: str) -> Thinking[Move]:
    if isinstance(level, Rival) and level in STYLES:
        return at_once(in_style(STYLES[level], seen, chance_for(seen, seed)))
    if level is Level.CLUB:
        return at_once(club(seen))
    if level is Level.BEGINNER:
        return at_once(beginner(seen, chance_for(seen, seed)))
    return expert(seen, chance_for(seen, seed))


def chance_for(seen: Observation, seed: str) -> Random:
    """Returns a generator seeded by `seed` and the position, so earlier calls cannot affect it."""
    plays = join(play.move for play in seen.plays)
    return stream(seed, f"cpu {seen.lineup.number} {seen.seat} {join(seen.cards)} {plays}")
