"""The figures that describe a study."""

from collections.abc import Callable
from typing import NamedTuple

from knockout_whist.coach.reading import heads, playable, takes_trick
from knockout_whist.cpu.club import club
from knockout_whist.cpu.greedy import cost, greedy
from knockout_whist.cpu.principles import principled
from knockout_whist.rules.cards import KNOCK, Card, Move
from knockout_whist.rules.hand import Hand
from knockout_whist.rules.observation import observe
from knockout_whist.solver.position import BEST, position_of
from knockout_whist.solver.search import Solver
from knockout_whist.studies.books import YOU
from knockout_whist.studies.decisions import Decisions
from knockout_whist.studies.defence import reply

LineStep = tuple[Hand, Move]
BlindPlayer = Callable[[Hand], bool]

# Each function says whether a dog with that habit would play its card now.
HABITS: dict[str, BlindPlayer] = {
    "always play at once": lambda hand: True,
    "always wait for the last trick": lambda hand: hand.tricks_left == 1,
    "play as soon as the card would head the trick": lambda hand: heads(hand, hand.held[YOU][0]),
}


class Size(NamedTuple):
    tricks: int
    cards: int
    decisions: int


def size_of(hand: Hand) -> Size:
    return Size(hand.tricks_left, sum(map(len, hand.held)), Decisions(Solver()).count(hand))


def safe_moves(hand: Hand) -> list[Move]:
    return [move for move, verdict in Solver().verdicts(hand).items() if verdict]


def has_one_answer(hand: Hand) -> bool:
    """Whether there is a real choice, and just one move is safe. Touching cards count as one."""
    safe = safe_moves(hand)
    return 0 < len(safe) < len(hand.legal) and all(_touch(hand, safe[0], move) for move in safe)


def greedy_fails(hand: Hand) -> bool:
    return greedy(observe(hand)) not in safe_moves(hand)


def failed_habits(hand: Hand) -> set[str]:
    def gets_through(habit: BlindPlayer) -> bool:
        line = play_out(hand, lambda now: now.held[YOU][0] if habit(now) else KNOCK)
        return ending(line).taken[YOU] > 0

    return {name for name, habit in HABITS.items() if not gets_through(habit)}


def patient(hand: Hand) -> Move:
    """Plays a card that must win if there is one. Otherwise it knocks, or throws its cheapest."""
    cards = sorted(playable(hand), key=lambda card: cost(card, hand.trump))
    otherwise = KNOCK if KNOCK in hand.legal else cards[0]
    return next((card for card in cards if takes_trick(hand, card)), otherwise)


SIMPLE_PLAYERS: tuple[Callable[[Hand], Move], ...] = (
    patient,
    lambda hand: greedy(observe(hand)),
    lambda hand: principled(observe(hand)),
    lambda hand: club(observe(hand)),
)


def simple_failures(hand: Hand) -> int:
    return sum(not ending(play_out(hand, player)).taken[YOU] for player in SIMPLE_PLAYERS)


def main_line(hand: Hand) -> list[LineStep]:
    """Plays the study's defence against your simplest safe moves, until you take a trick."""
    decisions = Decisions(Solver())

    def simplest(now: Hand) -> Move:
        return min(safe_moves(now), key=lambda move: decisions.count(now.after(move)))

    return play_out(hand, simplest)


def play_out(hand: Hand, your_move: Callable[[Hand], Move]) -> list[LineStep]:
    line = []
    while not hand.taken[YOU] and not hand.is_over:
        move = your_move(hand) if hand.turn == YOU else reply(hand)
        line.append((hand, move))
        hand = hand.after(move)
    return line


def ending(line: list[LineStep]) -> Hand:
    hand, move = line[-1]
    return hand.after(move)


def shape(hand: Hand) -> str:
    """Returns a key shared by positions that differ only in suit names or in shifted ranks."""
    position = position_of(hand, YOU)
    assert not isinstance(position, bool)
    trumps, *plain = (
        cards.replace(BEST, f"({position.winner})") + ("<" if suit == position.led else "")
        for suit, cards in enumerate(position.suits)
    )
    dogs = [dog for dog in sorted(position.dogs) if dog in "".join(position.suits)]
    return "/".join([trumps, *sorted(plain), "".join(dogs), position.waiting])


def _touch(hand: Hand, one: Move, other: Move) -> bool:
    if not isinstance(one, Card) or not isinstance(other, Card) or one.suit != other.suit:
        return one == other
    theirs = [card for seat, cards in enumerate(hand.held) if seat != hand.turn for card in cards]
    theirs += hand.trick.cards
    return not any(min(one, other) < card < max(one, other) for card in theirs)
