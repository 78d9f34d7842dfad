import pytest
from hypothesis import given, settings

from knockout_whist.coach.aims import survival, victory
from knockout_whist.coach.claims import Kind
from knockout_whist.coach.hints import SEED, chances, hint
from knockout_whist.coach.judgement import judge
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
            recorded("how-overtrumped").hand,
            "Throw the three of spades and keep your three of diamonds: West has no clubs and "
            "plays after you, so it may be overtrumped now.",
        ),
        (
            recorded("how-draw-trumps-first").hand,
            "Lead the ten of spades to draw their trumps, or your ace of diamonds may be trumped. "
            "Your ace wins 8 times in 10 if kept, but only 6 in 10 if led now.",
        ),
        (
            recorded("how-keep-each-suit").hand,
            "Throw the jack of diamonds and keep your ten of clubs, in case a club is led. "
            "Your ten wins 2 times in 10 if kept, but never if thrown away now.",
        ),
        (
            recorded("how-call-low").hand,
            "Call clubs: your ten of diamonds may win on its own, but your two may be beaten or "
            "trumped unless it is a trump. West then goes out 5 times in 10",
        ),
        (
            recorded("why-keep-the-last-trump").hand,
            "Lead the five of clubs and keep your eight of hearts: six higher trumps are still "
            "out, so it may be beaten now. Your eight wins 7 times in 10 if kept, but only 4 in",
        ),
        (
            recorded("why-draw-trumps-for-the-king").hand,
            "Lead the ten of spades to draw their trumps, or your king of diamonds may be trumped "
            "by West, who called trump.",
        ),
        (
            recorded("why-no-reason").hand,
            "Play the ten of hearts to try for this trick, or later it may be thrown away. "
            "Your ten wins 4 times in 10 now, but only 1 in 10 if you play the eight first.",
        ),
        (
            hand_of("KH", "AH 2C", dogs=[0], opener=1, moves="AH"),
            "Knock and keep your king, which cannot beat North’s ace. That is only a little",
        ),
        (
            hand_of("KH 2H 3D", "4C 5C 6C", trump=None),
            "Call hearts to have two trumps, or your two may be",
        ),
        (
            hand_of("AH KH", "2C", dogs=[1], moves="AH knock KH"),
            "Throw the two of clubs, as this is the last trick. It cannot win",
        ),
        (
            hand_of("AH 2C", "5C", dogs=[1], moves="AH knock 2C"),
            "Play the five of clubs, as this is the last trick. A knock would lose for sure.",
        ),
    ],
    ids=range(11),
)
def test_a_hint_gives_the_cause(hand, words):
    assert hinted(hand).startswith(words)


def test_a_slight_lead_gets_the_same_cause_in_a_hint_as_in_a_review():
    seen = observe(recorded("how-too-slight").hand)
    in_hint, in_review = finish(hint(seen)).reason, finish(judge(seen, parse_move("TD"))).better
    assert in_hint.cause == in_review.cause and str(in_hint.cause.card) == "TD"


def test_a_hint_names_a_principle_only_if_it_keeps_it_and_the_other_move_breaks_it():
    hands = [hand for seed in (1, 2) for hand in match_positions(seed) if hand.legal[1:]]
    reasons = [(observe(hand), finish(hint(observe(hand))).reason) for hand in hands]
    named = [(seen, it) for seen, it in reasons if it.principle and it.claims]
    assert 10 < len(named) < len(reasons)
    for seen, reason in named:
        step = broken_by(seen, reason.claims[0].other)
        assert step.principle is reason.principle and reason.move in step.moves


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
