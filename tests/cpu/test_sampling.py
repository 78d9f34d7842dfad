from collections import Counter
from random import Random

from hypothesis import given, settings

from knockout_whist.cpu.bits import mask_of
from knockout_whist.cpu.sampling import Sampler
from knockout_whist.rules.cards import PACK, Suit, of_suit
from knockout_whist.rules.deal import Deal
from knockout_whist.rules.hand import Hand
from knockout_whist.rules.lineup import Lineup
from knockout_whist.rules.observation import observe
from knockout_whist.rules.table import Rules
from tests.matches import any_position, hand_of


def deals(seen, count):
    sampler, random = Sampler(seen, seen.trump or Suit.SPADES), Random(0).random
    return [sampler.deal(random) for _ in range(count)]


def assert_fits(seen, count):
    trump = seen.trump or Suit.SPADES
    for hands in deals(seen, count):
        assert tuple(hand.bit_count() for hand in hands) == seen.counts
        assert sum(hands).bit_count() == sum(seen.counts)
        assert hands[seen.seat] == mask_of(seen.cards, trump)
        for seat, hand in enumerate(hands):
            barred = [card for card in PACK if card.suit in seen.voids(seat) or card in seen.gone]
            assert not hand & mask_of(barred, trump)


@given(any_position())
@settings(max_examples=200)
def test_every_sample_fits_what_has_been_seen(match):
    seen = observe(match.hand)
    for seat, cards in enumerate(match.hand.held):
        assert not seen.voids(seat) & {card.suit for card in cards}
    assert_fits(seen, 10)


def test_the_tightest_legal_voids_are_met_at_every_turn():
    # Seven seats hold all but three cards, nearly a suit each, so most show out of everything.
    cards = tuple(PACK[seat * 7 : seat * 7 + 7] for seat in range(7))
    hand = Hand.dealt(Lineup.first(Rules(7), 6), Deal(cards, PACK[-1]))
    rng, most_voids = Random(3), 0
    while not hand.is_over:
        seen = observe(hand)
        most_voids = max(most_voids, sum(len(seen.voids(seat)) for seat in range(7)))
        assert_fits(seen, 20)
        hand = hand.after(rng.choice(hand.legal))
    assert most_voids >= 10


def test_a_knock_is_not_read_as_a_void():
    hand = hand_of("2H 3C 4C", "AH", "5C 6C 7C", dogs=[1], moves="2H knock 5C")
    hearts = mask_of(of_suit(PACK, Suit.HEARTS), hand.trump)
    samples = deals(observe(hand), 200)
    assert any(hands[1] & hearts for hands in samples)
    assert not any(hands[2] & hearts for hands in samples)


def test_a_card_may_be_in_the_undealt_pack_and_all_that_fit_are_equally_likely():
    hand = hand_of("2H 3C", "5C 6C", "7H 8H", moves="2H 5C 7H 8H", caller=0)
    seen = observe(hand)
    held = Counter(hands[1] for hands in deals(seen, 7400))
    allowed = [card for card in seen.unseen if card.suit != Suit.HEARTS]
    assert set(held) == {mask_of([card], hand.trump) for card in allowed}
    assert 150 < min(held.values()) <= max(held.values()) < 250


def test_the_caller_probably_holds_trumps():
    hand = hand_of("2H 3C 4D", "2S 3S 4S", "5C 6C 7C", caller=1)
    trumps = mask_of(of_suit(PACK, hand.trump), hand.trump)
    samples = deals(observe(hand), 300)
    assert sum(bool(hands[1] & trumps) for hands in samples) > 280
    assert sum(bool(hands[2] & trumps) for hands in samples) < 200
