import pytest
from hypothesis import given

from knockout_whist.cpu.principles import STEPS_OF, Principle, broken_by, principled, steps
from knockout_whist.rules.cards import KNOCK, Suit
from knockout_whist.rules.notation import parse_move
from knockout_whist.rules.observation import observe
from knockout_whist.text.principles import PRINCIPLES, STEPS
from tests.coach.audit import match_positions
from tests.coach.checkers import suited
from tests.coach.reading import lengths, ranks
from tests.coach.worlds import World
from tests.matches import any_position, hand_of


def as_caller(*hands):
    """Seat 0 has called spades, and leads."""
    return hand_of(*hands, trump=None).after(parse_move("S"))


# For each principle: a position, its move, and a move that breaks it. Spades are trumps.
EXAMPLES = {
    Principle.LONGEST_SUIT: (hand_of("2H 3H AD", "4C 5C 6C", trump=None), "H", "D"),
    Principle.TAKE_THE_TRICK: (hand_of("5H 2C", "3S 4D", "6H 7H", moves="5H"), "3S", "4D"),
    Principle.PLAY_HIGH: (hand_of("5H 2C", "8H QH", "6H 7H", moves="5H"), "QH", "8H"),
    Principle.PLAY_LOW: (hand_of("5H 2C", "8H QH", moves="5H"), "8H", "QH"),
    Principle.SAVE_TRUMPS: (hand_of("5C 8S", "2H 3H", "4H 5H"), "5C", "8S"),
    Principle.SHORT_SUIT: (hand_of("KH 2H 3H 9D", "2C 3C 4C 5C"), "9D", "KH"),
    Principle.DRAW_TRUMPS: (as_caller("QS 4S KD", "2H 3H 4H", "5H 6H 7H"), "QS", "KD"),
    Principle.LAST_TWO: (hand_of("JS KD", "2H 3H", "4H 5H"), "JS", "KD"),
    Principle.DOGS_MOMENT: (hand_of("3S", "2H 3H 4H", dogs=[0]), "knock", "3S"),
}


@pytest.mark.parametrize("principle", Principle)
def test_each_principle_has_one_sentence_and_rules_out_the_move_that_breaks_it(principle):
    hand, keeps, breaks = EXAMPLES[principle]
    seen = observe(hand)
    assert str(principled(seen)) == keeps
    assert broken_by(seen, parse_move(breaks)).principle is principle
    assert PRINCIPLES[principle].sentence.count(".") == 1


@pytest.mark.parametrize(
    ("principle", "hand"),
    [
        (Principle.LONGEST_SUIT, hand_of("2H 3H AD", "4C 5C 6C")),
        (Principle.TAKE_THE_TRICK, hand_of("AH 2C", "3H KH", moves="AH")),
        (Principle.TAKE_THE_TRICK, hand_of("AH 2C", "3H 4S", moves="AH")),
        (Principle.TAKE_THE_TRICK, hand_of("5H 2C", "8H QH", moves="5H")),
        (Principle.PLAY_LOW, hand_of("AH 2H", "3C 4C")),
        (Principle.PLAY_LOW, hand_of("5H 2C", "8H QH", "6H 7H", moves="5H")),
        (Principle.DOGS_MOMENT, hand_of("3S", "2H")),
        (Principle.PLAY_HIGH, hand_of("5H 2C", "8H QH", moves="5H")),
        (Principle.PLAY_HIGH, hand_of("5H 2C", "3S QS", "6H 7H", moves="5H")),
        (Principle.PLAY_HIGH, hand_of("KH QH", "6H 7H")),
        (Principle.DRAW_TRUMPS, hand_of("JS 4S KD", "2H 3H 4H", caller=1)),
        (Principle.DRAW_TRUMPS, hand_of("AS KD 2C", "2H 3H 4H", caller=1)),
        (Principle.DRAW_TRUMPS, hand_of("5H 2C 3C", "AS KS 2D", moves="5H", caller=1)),
        (Principle.SAVE_TRUMPS, as_caller("QS 4S KD", "2H 3H 4H")),
        (Principle.SAVE_TRUMPS, hand_of("JS KD", "2H 3H", caller=1)),
        (Principle.SAVE_TRUMPS, hand_of("5C 8H", "2H 3H")),
        (Principle.LAST_TWO, hand_of("9S KD", "2H 3H")),
        (Principle.LAST_TWO, as_caller("JS 4S 2D 3D", "2H 3H 4H 5H")),
        (Principle.LAST_TWO, hand_of("5H 2C", "JS KD", moves="5H")),
        (Principle.SHORT_SUIT, hand_of("KH 2H 9D 3D", "2C 3C 4C 5C")),
        (Principle.SHORT_SUIT, as_caller("QS 4S 3S KD", "2H 3H 4H 5H")),
        (Principle.SHORT_SUIT, hand_of("5C 2C 3C", "KH 2H 9D", moves="5C")),
    ],
)
def test_a_principle_says_nothing_where_it_does_not_apply(principle, hand):
    assert principle not in [step.principle for step in steps(observe(hand))]


def page_allows(principle, w, move):
    """Whether a reader of the principle's page, and of no other, could make the move."""
    hand, trumps = w.hand, suited(w.mine, w.hand.trump)
    signs = [hand.caller == w.you, 2 * len(trumps) > len(w.mine), any(c.rank >= 12 for c in trumps)]
    match principle:
        case Principle.LONGEST_SUIT:
            if len({card.suit for card in w.mine}) == len(w.mine) >= 3:
                ranked = sorted(card.rank for card in w.mine)
                return ranks(w, move) == ranked[-2:-1]
            return all(
                (lengths(w)[move], ranks(w, move)) >= (lengths(w)[s], ranks(w, s)) for s in Suit
            )
        case Principle.TAKE_THE_TRICK:
            return w.heads(move) or not any(map(w.heads, w.mine))
        case Principle.LAST_TWO:
            is_due = len(w.mine) == 2 and any(card.rank >= 10 for card in trumps)
            return not is_due or (move in trumps and move.rank >= 10)
        case Principle.DRAW_TRUMPS:
            return sum(signs) < 2 or move in trumps
        case Principle.SAVE_TRUMPS:
            return sum(signs) >= 2 or move not in trumps or w.mine == trumps
        case Principle.SHORT_SUIT:
            return move in trumps or all(
                lengths(w)[move.suit] <= lengths(w)[c.suit] for c in w.mine if c not in trumps
            )
        case Principle.PLAY_HIGH:
            above = {c: sum(u > c for u in suited(w.unseen, c.suit)) for c in hand.legal}
            return above[move] == min(above.values())
        case Principle.PLAY_LOW:
            fit = [c for c in hand.legal if w.heads(c) == w.heads(move)]
            thrown = [c for c in fit if c.suit not in (hand.trump, hand.trick.led)]
            fit = [c for c in thrown if c.suit not in w.suits[hand.trick.winner]] or fit
            return move in fit and all(
                (move in trumps, move.rank) <= (c in trumps, c.rank) for c in fit
            )
        case Principle.DOGS_MOMENT:
            can_beat = bool(hand.trick.cards) and w.heads(w.mine[0])
            must_wait = trumps and w.to_come and hand.tricks_left > 2
            return (move is not KNOCK) == (hand.tricks_left == 1 or (can_beat and not must_wait))


def test_no_page_allows_a_move_that_is_then_counted_against_its_principle():
    met = set()
    for hand in (hand for seed in range(40) for hand in match_positions(seed)):
        for move in hand.legal:
            if step := broken_by(observe(hand), move):
                met.add(step.principle)
                assert not page_allows(step.principle, World(hand), move), (step, move)
    assert met == set(Principle)


def test_the_steps_on_the_screen_are_the_principles_in_the_order_in_which_they_are_asked():
    assert list(STEPS) == [(task, each) for task, asked in STEPS_OF.items() for each in asked]


@given(any_position())
def test_the_principles_give_a_legal_move_that_breaks_none_of_them(match):
    seen = observe(match.hand)
    assert principled(seen) in seen.legal and broken_by(seen, principled(seen)) is None


def test_a_suit_that_the_winner_cannot_lead_is_thrown_before_a_lower_card():
    hand = hand_of("5D KD 3C", "2S AS 4H", opener=0, moves="5D 2S AS")
    assert str(principled(observe(hand))) == "KD"


def test_with_no_long_suit_the_call_helps_the_second_best_card():
    assert str(principled(observe(hand_of("AH 9D 3C", "4C 5C 6C", trump=None)))) == "D"
