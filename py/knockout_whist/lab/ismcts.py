"""A frozen baseline: single-observer information set Monte Carlo tree search.

The method is from Cowling, Powley and Whitehouse (2012). It infers nothing from the play, and its
rollouts are random to the end of the match.
"""

from functools import cache
from math import log, sqrt
from random import Random

from knockout_whist.cpu.bits import bits_for
from knockout_whist.cpu.rollout import rollout
from knockout_whist.cpu.state import NOBODY, State
from knockout_whist.lab.training.dealing import any_of, dealt
from knockout_whist.rules.cards import KNOCK, Move, Suit
from knockout_whist.rules.deal import stream
from knockout_whist.rules.lineup import Lineup
from knockout_whist.rules.observation import Observation
from knockout_whist.rules.table import Rules

ITERATIONS = 1_000
EXPLORATION = 0.7
# Random play from a given lineup always has the same odds, so its results are drawn from a pool.
POOL = 4_000


class TreeNode:
    __slots__ = ("chances", "children", "visits", "wins")

    def __init__(self) -> None:
        self.children: dict[int, TreeNode] = {}
        self.wins = self.visits = 0
        self.chances = 1
        """The number of times that this move was available to be chosen."""

    def descend(self, moves: list[int], rng: Random) -> tuple[int, "TreeNode"]:
        children = self.children
        if untried := [move for move in moves if move not in children]:
            move = any_of(untried, rng)
            children[move] = TreeNode()
            return move, children[move]
        chosen, top = moves[0], -1.0
        for move in moves:
            child = children[move]
            bound = child.wins / child.visits + EXPLORATION * sqrt(
                log(child.chances) / child.visits
            )
            child.chances += 1
            if bound > top:
                chosen, top = move, bound
        return chosen, children[chosen]


def ismcts(seen: Observation, rng: Random) -> Move:
    if len(seen.legal) == 1:
        return seen.legal[0]
    trumps = [seen.trump] if seen.trump else list(Suit)
    worlds = [(_unseen(seen, suit), State.seen_as(seen, suit)) for suit in trumps]
    following = cache(lambda taken: _winners(seen.lineup.after(taken)))
    root = TreeNode()
    for _ in range(ITERATIONS):
        # The root's moves are the trumps that could be called: only one, once it has been.
        call, node = root.descend(list(range(len(trumps))), rng)
        path = [(seen.seat, node)]
        state = _determinised(seen, *worlds[call], rng)
        while state.waiting and node.visits:
            card, node = node.descend(state.moves(), rng)
            path.append((state.waiting[0], node))
            state = state.after(card)
        winner = any_of(following(rollout(state, b"", NOBODY, 1, rng.random)[0]), rng)
        for seat, node in path:
            node.visits += 1
            node.wins += seat == winner
    if seen.trump is None:
        return trumps[_most_visited(root)]
    bit = _most_visited(root.children[0])
    return next((card for card in seen.cards if bits_for(seen.trump)[card] == bit), KNOCK)


def _unseen(seen: Observation, trump: Suit) -> list[int]:
    return [bits_for(trump)[card] for card in seen.unseen]


def _determinised(seen: Observation, unseen: list[int], known: State, rng: Random) -> State:
    """Deals unseen cards to the other seats at random, ignoring any voids they have shown."""
    pack, hands = unseen.copy(), known.hands.copy()
    # The caller draws last. Any order is as good, but this one gave the published figures.
    for seat in sorted(range(len(hands)), key=lambda seat: seat == seen.caller):
        if seat != seen.seat:
            draws = range(seen.counts[seat])
            hands[seat] = sum([pack.pop(int(rng.random() * len(pack))) for _ in draws])
    return State(hands, *known[1:])


def _most_visited(node: TreeNode) -> int:
    return max(node.children, key=lambda move: node.children[move].visits)


def _winners(lineup: Lineup) -> list[int]:
    """The winners of many matches played at random from here."""
    seats = lineup.active
    if len(seats) == 1:
        return list(seats)
    # Who calls makes no difference to random play, and nor do the seats that are out.
    status = tuple(lineup.status[seat] for seat in seats)
    rules = Rules(len(seats))
    return _seated(
        Lineup(rules, lineup.number, len(seats) - 1, status, lineup.dog_life_left), seats
    )


@cache
def _seated(lineup: Lineup, seats: tuple[int, ...]) -> list[int]:
    return [seats[winner] for winner in _pool(lineup)]


@cache
def _pool(lineup: Lineup) -> list[int]:
    rng = stream("ismcts", f"{lineup.number} {' '.join(lineup.status)} {lineup.dog_life_left}")
    hands = (rollout(dealt(lineup, None, rng), b"", NOBODY, 1, rng.random)[0] for _ in range(POOL))
    return [any_of(_winners(lineup.after(taken)), rng) for taken in hands]
