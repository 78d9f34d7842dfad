from random import Random
from statistics import fmean, stdev

import pytest
from hypothesis import given

from knockout_whist.cpu.club import club
from knockout_whist.cpu.expert import expert
from knockout_whist.cpu.greedy import greedy
from knockout_whist.cpu.levels import Level
from knockout_whist.cpu.players import chance_for, think
from knockout_whist.lab.arena import share_won
from knockout_whist.lab.players import move_by
from knockout_whist.rules.observation import observe
from knockout_whist.rules.table import Rules
from knockout_whist.thinking import finish
from tests.cpu.redealing import redealt
from tests.matches import STANDARD, any_position, hand_of, random_play

SENSIBLE = {
    "no ace under a trump": (hand_of("5H 6C 7C", "2S 8C 9C", "AH 2H 4D", moves="5H 2S"), "2H"),
    "no ace thrown away": (hand_of("5S 6C 7C", "AH 2D 3D", "8C 9C 4D", moves="5S"), "2D"),
    "no king under an ace": (hand_of("AH 6C 7C", "KH 3H 4D", "8C 9C 5D", moves="AH"), "3H"),
    "no high trump under a higher": (hand_of("AS 6C", "KS 2S", "8C 9C", moves="AS"), "2S"),
    "no trump wasted under a higher": (
        hand_of("5H 6C 7C", "AS 8C 9C", "KS 2D 3D", moves="5H AS"),
        "2D",
    ),
    "the last seat wins cheaply": (hand_of("5H 6C 7C", "AH 6H 9D", moves="5H"), "6H"),
    "the last seat trumps cheaply": (hand_of("5H 6C", "AS 2S", moves="5H"), "2S"),
    "a dog keeps a beaten card": (hand_of("AH 6C", "KH", dogs=[1], moves="AH"), "knock"),
    "a dog takes a sure trick": (hand_of("5H 6C 7C", "6H", dogs=[1], moves="5H"), "6H"),
    "a dog takes it with the top trump": (hand_of("5H 6C 7C", "AS", dogs=[1], moves="5H"), "AS"),
    "a dog plays on the last trick": (
        hand_of("AH KH", "2C", dogs=[1], moves="AH knock KH"),
        "2C",
    ),
    "a caller names a suit that it holds": (hand_of("AD KD 2D", "2C 3C 4C", trump=None), "D"),
}


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("case", SENSIBLE)
def test_each_level_does_what_a_sensible_person_would(case, level):
    hand, move = SENSIBLE[case]
    assert {str(finish(think(level, observe(hand), str(seed)))) for seed in range(8)} == {move}


@given(any_position())
def test_each_level_moves_legally_at_any_table(match):
    seen = observe(match.hand)
    assert all(finish(think(level, seen, "1")) in seen.legal for level in Level)


def test_the_expert_pauses_often_enough_to_be_interrupted():
    seen = observe(hand_of("2H 9C KD 4S", "3H 4C 5D 6S"))
    assert sum(1 for _ in expert(seen, chance_for(seen, "1"))) >= 8


@pytest.mark.parametrize(
    ("player", "against", "deals", "least", "most"),
    [
        ("club", "greedy", 400, 0.25, 0.32),
        ("greedy", "beginner", 200, 0.33, 0.47),
        ("greedy", "random", 100, 0.6, 0.73),
    ],
)
def test_a_small_arena_shows_no_gross_change_in_strength(player, against, deals, least, most):
    shares = [share_won(f"check {deal}", player, against, STANDARD) for deal in range(deals)]
    assert least < sum(shares) / deals < most


def worth(hand, seat, move):
    """With the hand played out on the plain rules: 1 for surviving it, and 1 more for the call."""
    hand = hand.after(move)
    while not hand.is_over:
        hand = hand.after(club(observe(hand)))
    callers = hand.lineup.after(hand.taken).contenders
    return (hand.taken[seat] > 0) + (seat in callers) / len(callers)


def test_where_the_expert_and_greedy_part_the_experts_move_does_better():
    # Whole matches would take thousands to tell the two apart.
    rng, gains = Random(1), []
    for match in (m for seed in range(45) for m in random_play(str(seed), Rules(3))):
        if match.in_hand and match.hand.tricks_left in (2, 3):
            seen = observe(match.hand)
            ours, theirs = move_by("expert", seen, "1"), greedy(seen)
            worlds = [redealt(match, rng).hand for _ in range(8 * (ours != theirs))]
            gains += [worth(h, seen.seat, ours) - worth(h, seen.seat, theirs) for h in worlds]
    assert fmean(gains) > 3 * stdev(gains) / len(gains) ** 0.5
