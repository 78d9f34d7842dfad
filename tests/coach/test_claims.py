"""Whatever the coach says is true, by checkers that are written apart from it."""

from itertools import islice

import pytest

from knockout_whist.coach.causes import Reason
from knockout_whist.coach.claims import Claim, Kind
from knockout_whist.coach.how import How
from knockout_whist.coach.judgement import judge
from knockout_whist.coach.open_hints import open_hint
from knockout_whist.rules.cards import Suit
from knockout_whist.rules.notation import parse_cards, parse_move
from knockout_whist.rules.observation import observe
from knockout_whist.rules.record import from_record
from knockout_whist.studies.pool import pool
from knockout_whist.text.reasons import statement
from knockout_whist.text.words import Voice
from knockout_whist.thinking import finish
from tests.coach.audit import audit_hint, audit_reason, audit_study, match_positions
from tests.coach.checkers import CHANCES, FACTS, FATES, HISTORY, fates_hold, holds
from tests.coach.worlds import Search, World
from tests.matches import hand_of, recorded
from tests.study_play import STUDIES

IN_VIEW = list(Kind)[list(Kind).index(Kind.VOID) : list(Kind).index(Kind.TRUMPS_GONE) + 1]
ONCE_FALSE = [
    "top-card-with-a-higher-one-held",
    "may-trump-with-no-trumps",
    "only-a-dog-is-left",
    "dog-need-not-follow",
]


@pytest.mark.parametrize("kind", Kind)
def test_every_kind_has_a_checker_that_says_what_a_reader_would_do(kind):
    assert (FACTS | CHANCES | FATES | HISTORY)[kind].__doc__


@pytest.mark.parametrize(
    "kind", [kind for kind in Kind if kind not in {*CHANCES, *FATES, *IN_VIEW}]
)
def test_every_kind_of_fact_about_open_hands_has_words(kind):
    claim = Claim(kind, parse_move("2H"), parse_cards("KH"), (1,), (Suit.HEARTS,), (2,))
    assert statement(claim, Voice(("You", "West")))[0].isupper()


def test_every_claim_in_a_sample_of_studies_holds():
    for study in (*STUDIES[:36], pool()[19], pool()[291], *pool()[::25]):
        audit = list(audit_study(from_record(study.record).hand))
        assert audit and [words for _, words, is_true in audit if not is_true] == []


@pytest.mark.parametrize("seed", range(3))
def test_every_hint_in_a_sample_of_positions_holds(seed):
    for place, hand in enumerate(islice(match_positions(seed), seed, None, 5)):
        _, words, false = audit_hint(hand, weighs_chances=place % 8 == 0)
        assert false == [], words


def test_the_reason_for_a_sample_of_errors_holds():
    hands = [hand for seed in (3, 4) for hand in islice(match_positions(seed), 0, None, 4)]
    kinds = []
    for hand in (*hands, *(recorded(name).hand for name in ONCE_FALSE)):
        if better := finish(judge(observe(hand), hand.legal[-1])).better:
            words, false = audit_reason(hand, better, weighs_chances=len(kinds) % 4 == 0)
            assert false == [], words
            kinds.append(better.cause.kind)
    assert len(kinds) >= 8 and len(set(kinds)) > 1


def test_words_that_do_not_fit_the_cards_are_caught():
    fate = Claim(Kind.IS_TRUMPED, parse_move("2C"), parse_cards("2C"))
    fact = Claim(Kind.VOID_BEHIND, seats=(1,), suits=(Suit.CLUBS,))
    reason = Reason(parse_move("KH"), None, how=How(fate, fact))
    words, false = audit_reason(hand_of("KH 2C", "4C 5C"), reason, False)
    assert "North has no clubs" in words and len(false) == 2 and fact in false


@pytest.mark.parametrize("kind", FATES)
def test_only_the_fate_that_a_card_really_meets_passes(kind):
    world = World(recorded("how-overtrumped").hand)
    claim = Claim(kind, parse_move("3D"), parse_cards("3D"))
    assert fates_hold(world, parse_move("3S"), [claim]) == (kind is Kind.IS_OVERTRUMPED)


def card_wins(card, other, *numbers):
    return Claim(Kind.CARD_WINS, parse_move(other), parse_cards(card), numbers=numbers)


@pytest.mark.parametrize(
    ("hand", "move", "claim"),
    [
        (hand_of("AH 2C", "4C", dogs=[1]), "AH", Claim(Kind.UNBEATABLE)),
        (hand_of("2H 3H", "4C 5C"), "2H", Claim(Kind.SURVIVAL, numbers=(95,))),
        (hand_of("KS 2C", "4C 5C"), "KS", card_wins("KS", "2C", 100, 90)),
        (hand_of("KS 2C", "4C 5C"), "KS", card_wins("2C", "2C", 80, 0)),
        (hand_of("2S 2C", "4C 5C"), "2S", card_wins("2S", "2C", 10, 5)),
        (hand_of("2H 3H", "4C 5C"), "2H", Claim(Kind.VICTORY, numbers=(90,))),
    ],
    ids=range(6),
)
def test_the_checkers_catch_what_is_false(hand, move, claim):
    assert not holds(claim, World(hand), parse_move(move))


def test_a_trick_in_another_suit_ends_a_study_before_the_named_cards_can_win():
    hand, move = STUDIES[32].match().hand, parse_move("5S")
    diamonds = Claim(Kind.TRICK_FROM, cards=parse_cards("3D 7D QD"), suits=(Suit.DIAMONDS,))
    assert not holds(diamonds, World(hand, Search(0)), move)
    assert parse_move("QS") in open_hint(hand).consequence.cards
    assert open_hint(from_record(pool()[19].record).hand).consequence.cards == parse_cards("7S")
