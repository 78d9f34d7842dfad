"""The game's strategy as eleven principles, and the player who follows nothing else.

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
    """The principles' public ids. `text/principles.py` has the sentence for each."""

    LONGEST_SUIT = auto()
    TAKE_THE_TRICK = auto()
    PLAY_HIGH = auto()
    PLAY_LOW = auto()
    SAVE_TRUMPS = auto()
    SHORT_SUIT = auto()
    DRAW_TRUMPS = auto()
    LAST_TWO = auto()
    SURE_TRUMP = auto()
    HEAD_TO_HEAD = auto()
    DOGS_MOMENT = auto()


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


def sure_trump(seen: Observation, cards: Sequence[Card]) -> Sequence[Card]:
    top = _trumps(seen, cards)[-1:]
    is_sure = top and not _higher_cards_out(seen, top[0])
    return top if is_sure and _opponents_without_a_trick(seen) else []


def head_to_head(seen: Observation, cards: Sequence[Card]) -> Sequence[Card]:
    trumps = _trumps(seen, cards)
    has_one_opponent = len(seen.trick.waiting) == 2 and _opponents_without_a_trick(seen)
    is_strong = seen.caller == seen.seat and 2 * len(trumps) >= len(cards)
    has_no_better_lead = all(card.rank < _TEN for card in cards if card not in trumps)
    return trumps if has_one_opponent and is_strong and has_no_better_lead else []


def last_two(seen: Observation, cards: Sequence[Card]) -> Sequence[Card]:
    good = [card for card in _trumps(seen, cards) if card.rank >= _TEN]
    return good[-1:] if len(cards) == 2 else []


def draw_trumps(seen: Observation, cards: Sequence[Card]) -> Sequence[Card]:
    trumps = _trumps(seen, cards)
    is_high = any(card.rank >= QUEEN for card in trumps)
    signs = [seen.caller == seen.seat, 2 * len(trumps) > len(cards), is_high]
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
    def worth(card: Card) -> tuple[bool, tuple[bool, int], int]:
        cost = greedy.cost(card, seen.trump)
        return not is_stranded(seen, card), cost, -_higher_cards_out(seen, card)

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


def _opponents_without_a_trick(seen: Observation) -> list[int]:
    return [seat for seat in seen.trick.waiting[1:] if not seen.taken[seat]]


_LEADING = {
    Principle.SURE_TRUMP: sure_trump,
    Principle.HEAD_TO_HEAD: head_to_head,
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
