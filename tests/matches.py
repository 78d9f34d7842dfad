"""Matches and positions for tests to start from."""

import json
from functools import cache
from pathlib import Path
from random import Random

from hypothesis import strategies as st

from knockout_whist import read_record
from knockout_whist.rules.deal import Deal
from knockout_whist.rules.hand import Hand
from knockout_whist.rules.lineup import Lineup
from knockout_whist.rules.match import Match
from knockout_whist.rules.notation import parse_cards, parse_move, parse_suit
from knockout_whist.rules.table import HOUSE_RULES, TABLE_SIZES, Rules, Status

TESTS = Path(__file__).parent
STANDARD = Rules()

any_rules = st.builds(Rules, st.sampled_from(TABLE_SIZES), *[st.booleans()] * len(HOUSE_RULES))
any_seed = st.integers(0, 10**6).map(str)


def vectors(name):
    return [json.loads(line) for line in (TESTS / "vectors" / name).read_text().splitlines()]


def recorded(name):
    return read_record((TESTS / "records" / f"{name}.json").read_text())


def random_play(seed, rules=STANDARD):
    """Every state of a match played at random."""
    rng = Random(seed)
    match = Match.new(seed, rules)
    while not match.outcome:
        yield match
        match = match.after(rng.choice(match.hand.legal)) if match.in_hand else match.next_hand()
    yield match


def random_match(seed, rules=STANDARD):
    return list(random_play(seed, rules))[-1]


@st.composite
def any_position(draw):
    """A match with somebody to move."""
    states = [match for match in random_play(draw(any_seed), draw(any_rules)) if match.in_hand]
    return draw(st.sampled_from(states))


@cache
def first_position(wanted, rules=STANDARD):
    """The first state, in a fixed run of random matches, that satisfies `wanted`."""
    return next(
        match for seed in range(5000) for match in random_play(str(seed), rules) if wanted(match)
    )


def hand_of(
    *held, trump="S", opener=0, dogs=(), moves="", dog_life_left=False, caller=None, **rules
):
    """A hand dealt as given. A seat with no cards is out."""
    cards = tuple(map(parse_cards, held))
    status = tuple(
        Status.DOG if seat in dogs else Status.NORMAL if cards[seat] else Status.OUT
        for seat in range(len(cards))
    )
    size = max(map(len, cards))
    contenders = (opener if caller is None else caller,)
    dealer = (opener - 1) % len(cards)
    lineup = Lineup(Rules(len(cards), **rules), 8 - size, dealer, status, dog_life_left, contenders)
    hand = Hand.dealt(lineup, Deal(cards))
    return played(hand.after(parse_suit(trump)) if trump else hand, moves)


def played(state, moves):
    for move in moves.split():
        state = state.after(parse_move(move))
    return state


@cache
def deciding_move(won):
    """A match in which your next move wins it, or puts you out."""

    def wanted(match):
        hand = match.hand
        if hand.turn != 0 or hand.trick.waiting != (0,) or len(hand.legal) > 1:
            return False
        lineup = match.after(hand.legal[0]).lineup
        return lineup.winner == 0 if won else lineup.winner is None and 0 not in lineup.active

    return first_position(wanted)
