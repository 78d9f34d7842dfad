"""Every player that can be seated, baselines included, and matches between them."""

from collections.abc import Sequence

from knockout_whist.cpu.greedy import greedy
from knockout_whist.cpu.levels import Level
from knockout_whist.cpu.players import chance_for, think
from knockout_whist.cpu.principles import principled
from knockout_whist.cpu.rivals import Rival
from knockout_whist.lab.ismcts import ismcts
from knockout_whist.lab.training.dealing import any_of
from knockout_whist.rules.cards import Move
from knockout_whist.rules.match import Match
from knockout_whist.rules.observation import Observation, observe
from knockout_whist.thinking import finish

PLAYERS = (*(level.value for level in Level), "principles", "random", "greedy", "ismcts")


def move_by(player: str, seen: Observation, seed: str) -> Move:
    match player:
        case "principles":
            return principled(seen)
        case "random":
            return any_of(seen.legal, chance_for(seen, seed))
        case "greedy":
            return greedy(seen)
        case "ismcts":
            return ismcts(seen, chance_for(seen, seed))
    return finish(think(Rival(player) if player in tuple(Rival) else Level(player), seen, seed))


def play_match(match: Match, players: Sequence[str], seed: str, until_out: int = -1) -> Match:
    """Plays to the end, or only until the seat `until_out` is out."""
    while True:
        if match.in_hand:
            seen = observe(match.hand)
            match = match.after(move_by(players[seen.seat], seen, seed))
        elif match.outcome or (until_out >= 0 and until_out not in match.lineup.active):
            return match
        else:
            match = match.next_hand()
