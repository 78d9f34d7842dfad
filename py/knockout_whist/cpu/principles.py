"""The game's strategy as nine principles, and the player who follows nothing else.

Each principle takes the moves that are still in question, and returns those that keep to it. It
returns none if it does not apply. They are asked in order, so an earlier one outranks a later.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import StrEnum, auto
from typing import NamedTuple, TypeVar

from knockout_whist.cpu import greedy
from knockout_whist.rules.cards import KNOCK, QUEEN, Card, Cards, Move, Suit, of_suit
from knockout_whist.rules.observation import Observation

M = TypeVar("M", bound=Move)
_TEN = 10


class Principle(StrEnum):
    """The principles' public ids, in the order in which they are best learnt."""

    LONGEST_SUIT = auto()
    TAKE_THE_TRICK = auto()
    PLAY_LOW = auto()
    DOGS_MOMENT = auto()
    PLAY_HIGH = auto()
    DRAW_TRUMPS = auto()
    SAVE_TRUMPS = auto()
    LAST_TWO = auto()
    SHORT_SUIT = auto()


class Task(StrEnum):
    """The four kinds of choice. The values are public, in addresses and in stored mistakes."""

    CALL = "calling"
    LEAD = "leading"
    FOLLOW = "following"
    DOG = "dog"


class Step(NamedTuple):
    """A principle that has narrowed the choice, and the moves that it has left."""

    principle: Principle
    moves: Sequence[Move]


def principled(seen: Observation) -> Move:
    """Returns the move of a player who follows the principles."""
    return [seen.legal, *(step.moves for step in steps(seen))][-1][0]


def broken_by(seen: Observation, move: Move) -> Step | None:
    """Returns the first step that rules `move` out, or None if it keeps to every principle."""
    return next((step for step in steps(seen) if move not in step.moves), None)


def keeps_every_principle(seen: Observation, move: Move) -> bool:
    """Whether `move` breaks no principle, or is the equal of a card that breaks none."""
    return any(not broken_by(seen, each) for each in seen.legal if _are_equal(seen, each, move))


def _are_equal(seen: Observation, one: Move, other: Move) -> bool:
    if not (isinstance(one, Card) and isinstance(other, Card)) or one.suit != other.suit:
        return one == other
    between = (*seen.unseen, *seen.trick.cards)
    return not any(min(one, other) < card < max(one, other) for card in between)


def steps(seen: Observation) -> Iterator[Step]:
    if seen.trump is None:
        return _narrow(seen, list(Suit), {Principle.LONGEST_SUIT: longest_suit})
    if KNOCK in seen.legal:
        return _narrow(seen, seen.legal, {Principle.DOGS_MOMENT: dogs_moment})
    return _narrow(seen, seen.playable, _FOLLOWING if seen.trick.led else _LEADING)


def _narrow(
    seen: Observation,
    moves: Sequence[M],
    rules: Mapping[Principle, Callable[[Observation, Sequence[M]], Sequence[M]]],
) -> Iterator[Step]:
    for principle, rule in rules.items():
        kept = rule(seen, moves)
        if 0 < len(kept) < len(moves):
            moves = kept
            yield Step(principle, kept)


def longest_suit(seen: Observation, suits: Sequence[Suit]) -> Sequence[Suit]:
    def strength(suit: Suit) -> tuple[int, list[int]]:
        held = of_suit(seen.cards, suit)
        return len(held), [card.rank for card in reversed(held)]

    if has_no_long_suit(seen):
        second_best = sorted(card.rank for card in seen.cards)[-2]
        suits = [card.suit for card in seen.cards if card.rank == second_best]
    return [suit for suit in suits if strength(suit) == max(map(strength, suits))]


def has_no_long_suit(seen: Observation) -> bool:
    """Whether the seat has three or four cards, which are all of different suits."""
    return len({card.suit for card in seen.cards}) == len(seen.cards) >= 3


def last_two(seen: Observation, cards: Sequence[Card]) -> Sequence[Card]:
    good = [card for card in _trumps(seen, cards) if card.rank >= _TEN]
    return good if len(seen.cards) == 2 else []


def draw_trumps(seen: Observation, cards: Sequence[Card]) -> Sequence[Card]:
    trumps = _trumps(seen, cards)
    is_high = any(card.rank >= QUEEN for card in trumps)
    signs = [seen.caller == seen.seat, 2 * len(trumps) > len(seen.cards), is_high]
    return trumps if signs.count(True) >= 2 else []


def save_trumps(seen: Observation, cards: Sequence[Card]) -> Sequence[Card]:
    return [card for card in cards if card.suit != seen.trump]


def short_suit(seen: Observation, cards: Sequence[Card]) -> Sequence[Card]:
    lengths = {card: len(of_suit(seen.cards, card.suit)) for card in cards}
    return [card for card in cards if lengths[card] == min(lengths.values())]


def take_the_trick(seen: Observation, cards: Sequence[Card]) -> Sequence[Card]:
    return [card for card in cards if seen.trick.headed_by(card, seen.trump)]


def play_high(seen: Observation, cards: Sequence[Card]) -> Sequence[Card]:
    contenders = [c for c in take_the_trick(seen, cards) if seen.trick.led in (None, c.suit)]
    higher = {card: _higher_cards_out(seen, card) for card in contenders}
    highest = [card for card in contenders if higher[card] == min(higher.values())]
    return highest if len(seen.trick.waiting) > 1 else []


def play_low(seen: Observation, cards: Sequence[Card]) -> Sequence[Card]:
    def worth(card: Card) -> tuple[bool, tuple[bool, int]]:
        return not is_stranded(seen, card), greedy.cost(card, seen.trump)

    least = min(map(worth, cards))
    return [card for card in cards if worth(card) == least]


def is_stranded(seen: Observation, card: Card) -> bool:
    """Whether the seat that is winning the trick has none of this side suit, so cannot lead it."""
    winner = seen.trick.winner
    is_thrown = card.suit not in (seen.trump, seen.trick.led)
    return is_thrown and winner is not None and card.suit in seen.voids(winner)


def dogs_moment(seen: Observation, moves: Sequence[Move]) -> Sequence[Move]:
    (card,) = seen.cards
    can_overtake = seen.trick.led is not None and seen.trick.headed_by(card, seen.trump)
    is_time_for_a_trump = len(seen.trick.waiting) == 1 or seen.tricks_left == 2
    is_the_moment = can_overtake and (card.suit != seen.trump or is_time_for_a_trump)
    return [card if is_the_moment or seen.tricks_left == 1 else KNOCK]


def _trumps(seen: Observation, cards: Sequence[Card]) -> Cards:
    return of_suit(cards, seen.trump)


def _higher_cards_out(seen: Observation, card: Card) -> int:
    return sum(other.beats(card, None) for other in seen.unseen)


_LEADING = {
    Principle.LAST_TWO: last_two,
    Principle.DRAW_TRUMPS: draw_trumps,
    Principle.SAVE_TRUMPS: save_trumps,
    Principle.SHORT_SUIT: short_suit,
    Principle.PLAY_HIGH: play_high,
}
_FOLLOWING = {
    Principle.TAKE_THE_TRICK: take_the_trick,
    Principle.PLAY_HIGH: play_high,
    Principle.PLAY_LOW: play_low,
}
STEPS_OF = {
    Task.CALL: (Principle.LONGEST_SUIT,),
    Task.LEAD: tuple(_LEADING),
    Task.FOLLOW: tuple(_FOLLOWING),
    Task.DOG: (Principle.DOGS_MOMENT,),
}
"""The principles that answer each question, in the order in which they are asked."""
