"""How the other seats play in a study: together, perfectly, and always the same."""

from contextlib import suppress
from functools import lru_cache
from itertools import count

from knockout_whist.cpu.greedy import cost, greedy
from knockout_whist.rules.cards import Card, Move
from knockout_whist.rules.hand import Hand
from knockout_whist.rules.observation import observe
from knockout_whist.solver.position import position_of
from knockout_whist.solver.search import OutOfNodesError, Solver
from knockout_whist.studies.books import YOU
from knockout_whist.studies.decisions import Decisions

# The budget for choosing among replies that cannot stop you. It is small, to keep replies instant.
TESTING_NODES = 6_000


@lru_cache(maxsize=256)
def reply(hand: Hand) -> Move:
    """A move that defeats you if there is one, and otherwise the one that tests you most."""
    moves = _in_natural_order(hand)
    if len(moves) == 1:
        return moves[0]
    # A fresh solver, so that the reply cannot depend on what was searched before.
    solver = Solver()
    for move in moves:
        if solver.verdict(hand.after(move), YOU) is False:
            return move

    solver.nodes_left = TESTING_NODES
    decisions = Decisions(solver)
    nodes = {move: position_of(hand.after(move), YOU) for move in moves}
    with suppress(OutOfNodesError):
        for number in count(1):
            harder = [move for move in moves if decisions.at_least(number, nodes[move])]
            moves = harder or moves
            if len(harder) <= 1:
                break
    return moves[0]


def _in_natural_order(hand: Hand) -> list[Move]:
    """Orders the legal moves: any that beat your card, then greedy's move, then the cheapest."""
    obvious = greedy(observe(hand))

    def oddness(move: Move) -> tuple[bool, bool, tuple[bool, int]]:
        if not isinstance(move, Card):
            return True, move != obvious, (False, 0)
        beats_you = hand.trick.winner == YOU and hand.trick.headed_by(move, hand.trump)
        return not beats_you, move != obvious, cost(move, hand.trump)

    return sorted(hand.legal, key=oddness)
