import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from knockout_whist.rules.record import from_record
from knockout_whist.solver.position import position_of, successors
from knockout_whist.solver.search import Solver
from tests.matches import any_rules, any_seed, hand_of, random_play, vectors
from tests.solver import brute_force

VECTORS = vectors("solve.jsonl")


@pytest.mark.parametrize("vector", VECTORS, ids=range(len(VECTORS)))
def test_the_solver_agrees_with_an_independent_referee(vector):
    verdicts = Solver().verdicts(from_record(vector["record"]).hand)
    assert {str(move): verdict for move, verdict in verdicts.items()} == vector["expect"]["moves"]


@given(any_seed, any_rules, st.data())
@settings(max_examples=300)
def test_the_solver_agrees_with_brute_force_for_every_seat(seed, rules, data):
    hands = [match.hand for match in random_play(seed, rules) if match.in_hand]
    small = [hand for hand in hands if 3 <= sum(map(len, hand.held)) <= 16]
    assume(small)
    hand = data.draw(st.sampled_from(small))
    solver = Solver(table_size=data.draw(st.sampled_from([2, 1000])))
    for hero in hand.lineup.active:
        assert solver.verdicts(hand, hero) == brute_force.verdicts(hand, hero)


def test_running_out_of_nodes_gives_unknown_and_leaves_no_wrong_answer_behind():
    unknowns = 0
    for vector in VECTORS:
        hand = from_record(vector["record"]).hand
        solver, expected = Solver(nodes=0), Solver().verdicts(hand)
        for nodes in (1, 5, 25):
            solver.nodes_left = nodes
            verdicts = solver.verdicts(hand)
            unknowns += None in verdicts.values()
            assert all(verdicts[move] in (None, expected[move]) for move in hand.legal)
        solver.nodes_left = 10**6
        assert solver.verdicts(hand) == expected
    assert unknowns > 20


def test_touching_cards_are_one_move_and_spot_cards_do_not_matter():
    position = position_of(hand_of("9H 7H 2H", "5H 4C 3C"), 0)
    assert len(list(successors(position))) == 2
    assert position == position_of(hand_of("AH KH 3H", "QH AC 2C"), 0)
