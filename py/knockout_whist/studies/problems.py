"""Problems: positions with hidden hands, each of which turns on one principle."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from knockout_whist.course import TABLE_OF, Idea, example_for, problems_for
from knockout_whist.cpu.club import club
from knockout_whist.cpu.greedy import cost
from knockout_whist.cpu.principles import Principle, principled
from knockout_whist.rules.cards import KNOCK, Card, Move
from knockout_whist.rules.errors import located
from knockout_whist.rules.hand import Hand
from knockout_whist.rules.json_values import decode
from knockout_whist.rules.match import Match
from knockout_whist.rules.notation import parse_move, split
from knockout_whist.rules.observation import Observation, observe
from knockout_whist.rules.replay import after_picks, turned
from knockout_whist.rules.table import Rules
from knockout_whist.shapes import conform
from knockout_whist.studies.books import shipped_folder

PROBLEMS_FILE = "problems.jsonl"


class Problem(NamedTuple):
    principle: Principle
    seed: str
    """The seed of the match, which is also the problem's id."""
    picks: str
    good: str
    """The moves that pass, with the answer first."""
    tempting: str
    is_finer_point: bool = False
    """Whether the principles' own move is the tempting one. The answer then breaks `principle`."""

    @property
    def match(self) -> Match:
        """The match at the position, turned so that seat 0 is to move."""
        return _position(self.seed, self.picks)

    @property
    def answers(self) -> list[Move]:
        return [parse_move(move) for move in split(self.good)]

    @property
    def trap(self) -> Move:
        return parse_move(self.tempting)

    @property
    def blind_passes(self) -> list[str]:
        """The blind habits that happen to give a good move."""
        moves = blind_moves(observe(self.match.hand))
        return [habit for habit, move in moves.items() if move in self.answers]


@lru_cache(maxsize=64)
def _position(seed: str, picks: str) -> Match:
    match = after_picks(Match.new(seed, Rules()), picks)
    match = match if match.in_hand else match.next_hand()
    return turned(match, observe(match.hand).seat)


def blind_moves(seen: Observation) -> dict[str, Move]:
    """Returns the move of each habit that looks at nothing but the cards in the hand."""
    orders: dict[str, Callable[[Card], tuple[int, int]]] = {
        "the lowest card": lambda card: (card.rank, 0),
        "the highest card": lambda card: (-card.rank, 0),
        "the lowest card but no trump": lambda card: cost(card, seen.trump),
        "the highest card but no trump": lambda card: (card.suit == seen.trump, -card.rank),
        "the lowest trump": lambda card: (card.suit != seen.trump, card.rank),
        "the highest trump": lambda card: (card.suit != seen.trump, -card.rank),
    }
    cards = {habit: min(seen.playable or seen.cards, key=key) for habit, key in orders.items()}
    if seen.trump is None:
        return {habit: card.suit for habit, card in cards.items()}
    knocks: dict[str, Move] = {"a knock": KNOCK} if KNOCK in seen.legal else {}
    return {**cards, **knocks}


def playing_on(hand: Hand, you: int) -> Iterator[Move]:
    """Yields the rest of a hand's moves. You keep to the principles, against club players."""
    while not hand.is_over:
        move = (principled if hand.turn == you else club)(observe(hand))
        yield move
        hand = hand.after(move)


def played_out(hand: Hand, move: Move) -> Hand:
    """Returns the hand at its end, if the seat to move makes `move`."""
    you, hand = observe(hand).seat, hand.after(move)
    for later in playing_on(hand, you):
        hand = hand.after(later)
    return hand


def read_problems(path: Path) -> list[Problem]:
    problems = []
    for number, line in enumerate(path.read_bytes().splitlines(), start=1):
        with located(f"{path.name}, line {number}"):
            problems.append(conform(decode(line), Problem, "a problem"))
    return problems


@cache
def _shipped() -> dict[str, Problem]:
    return {problem.seed: problem for problem in read_problems(shipped_folder() / PROBLEMS_FILE)}


def problem_by_id(id_: str) -> Problem | None:
    return _shipped().get(id_)


def example_of(idea: Idea) -> Problem:
    return _shipped()[example_for(idea)]


@cache
def problems_on(principle: Principle) -> list[Problem]:
    """Returns the problems that practise a principle, from the plainest to the hardest."""
    return [
        it for it in _outside_the_course() if it.principle is principle and not it.is_finer_point
    ]


def finer_problems() -> list[Problem]:
    return [problem for problem in _outside_the_course() if problem.is_finer_point]


@cache
def _outside_the_course() -> list[Problem]:
    in_course = {id_ for idea in TABLE_OF for id_ in (example_for(idea), *problems_for(idea))}
    return [problem for problem in _shipped().values() if problem.seed not in in_course]
