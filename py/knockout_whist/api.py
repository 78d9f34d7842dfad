"""The public functions. They take whole matches, so that the internals are free to change."""

from knockout_whist.cpu.levels import Level
from knockout_whist.cpu.players import think
from knockout_whist.rules.cards import Move
from knockout_whist.rules.json_values import decode, encode, expect
from knockout_whist.rules.match import Match
from knockout_whist.rules.observation import observe
from knockout_whist.rules.record import from_record, to_record
from knockout_whist.solver.search import DEFAULT_NODES, Solver
from knockout_whist.thinking import finish


def read_record(text: str | bytes) -> Match:
    return from_record(decode(text if isinstance(text, bytes) else expect(text, str, "a record")))


def write_record(match: Match) -> str:
    return encode(to_record(match))


def advise(match: Match, level: str = "expert", seed: str = "0") -> Move:
    """Returns a CPU player's move for the seat to move, using only what that seat can see."""
    return finish(think(Level.named(level), observe(match.hand_in_play), seed))


def solve(match: Match, nodes: int = DEFAULT_NODES) -> dict[Move, bool | None]:
    """Maps each legal move to whether it guarantees a trick, or to None if the nodes ran out."""
    return Solver(nodes).verdicts(match.hand_in_play)
