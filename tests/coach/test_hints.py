import pytest
from hypothesis import given, settings

from knockout_whist.coach.aims import survival, victory
from knockout_whist.coach.claims import Kind
from knockout_whist.coach.hints import SEED, chances, hint
from knockout_whist.cpu.levels import Level
from knockout_whist.cpu.players import think
from knockout_whist.cpu.principles import broken_by
from knockout_whist.rules.notation import parse_move
from knockout_whist.rules.observation import observe
from knockout_whist.text.causes import reason_text
from knockout_whist.text.words import Voice
from knockout_whist.thinking import finish
from tests.coach.audit import match_positions
from tests.matches import any_position, hand_of, recorded


def hinted(hand):
    seen = observe(hand)
    return reason_text(finish(hint(seen)).reason, seen, Voice(hand.lineup.names, hand.turn))


@pytest.mark.parametrize(
    ("hand", "words"),
    [
        (
            recorded("why-keep-the-last-trump").hand,
            "Lead the five of clubs, and save your trump for later. "
            "Your eight of hearts then wins 7 times in 10, but only 4 in 10 if you lead it now.",
        ),
        (
            recorded("why-draw-trumps-for-the-king").hand,
            "Lead the ten of spades, to draw out their trumps. "
            "Your king of diamonds then wins 9 times in 10, but only 4 in 10 if you lead it now.",
        ),
        (
            recorded("why-no-reason").hand,
            "Play the ten of hearts, as it is harder to beat. "
            "Your ten wins 4 times in 10 now, but only 1 in 10 if you play the eight first.",
        ),
        (
            hand_of("KH", "AH 2C", dogs=[0], opener=1, moves="AH"),
            "Knock, and wait for a better chance. "
            "Your king then wins 2 times in 100, but never if you play it now.",
        ),
        (
            hand_of("5H 2C", "9H AH", moves="5H"),
            "Play the nine of hearts, and keep your stronger card. "
            "Your nine wins for sure now, but only 1 in 10 if you play the ace first.",
        ),
        (
            hand_of("KH 2H 3D", "4C 5C 6C", trump=None),
            "Call hearts, your strongest suit. "
            "You then win the next call 8 times in 10, but only 6 in 10 if you call diamonds.",
        ),
        (
            hand_of("AH KH", "2C", dogs=[1], moves="AH knock KH"),
            "Play the two of clubs, as this is the last trick. "
            "It cannot win, and a knock would lose too.",
        ),
        (
            hand_of("AH 2C", "5C", dogs=[1], moves="AH knock 2C"),
            "Play the five of clubs, as this is the last trick. "
            "Your five wins for sure now, but never if you knock.",
        ),
    ],
    ids=range(8),
)
def test_a_hint_gives_the_cause(hand, words):
    assert hinted(hand) == words


def test_a_hint_that_breaks_a_principle_is_an_exception_or_a_toss_up():
    exceptions = 0
    for hand in (hand for seed in (1, 2) for hand in match_positions(seed) if hand.legal[1:]):
        seen = observe(hand)
        reason = finish(hint(seen)).reason
        step = broken_by(seen, reason.move)
        assert not reason.is_exception or reason.principle is step.principle
        if step and reason.cause and reason.claim and reason.claim.other in step.moves:
            exceptions += 1
            assert "as an exception to" in hinted(hand)
    assert exceptions


@given(any_position())
@settings(max_examples=30)
def test_a_hint_is_the_experts_move_and_its_figure_is_the_one_shown_on_the_card(match):
    seen = observe(match.hand)
    reason = finish(hint(seen)).reason
    assert reason.move == finish(think(Level.EXPERT, seen, SEED))
    if reason.claim and reason.cause and reason.claim.kind is not Kind.CARD_WINS:
        figures = finish(chances(seen, reason.cause))
        assert list(figures) == list(seen.legal)
        moves = (reason.move, reason.claim.other)
        assert tuple(figures[move].numbers[0] for move in moves) == reason.claim.numbers


@pytest.mark.parametrize(
    ("hand", "aim", "move", "figure"),
    [
        (hand_of("AH 2C", "5C", dogs=[1], moves="AH knock 2C"), victory, "knock", 0),
        (hand_of("AH 2C", "5C", dogs=[1], moves="AH"), survival, "5C", 0),
        (hand_of("AS 2C", "KS 2S", moves="AS"), survival, "2S", 100),
    ],
    ids=range(3),
)
def test_a_chance_that_the_cards_settle_is_not_hedged(hand, aim, move, figure):
    seen = observe(hand)
    assert finish(chances(seen, aim(seen)))[parse_move(move)].numbers == (figure,)
