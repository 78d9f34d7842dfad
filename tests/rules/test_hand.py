import pytest

from knockout_whist.rules.errors import IllegalError
from knockout_whist.rules.notation import join
from knockout_whist.rules.table import Rules
from tests.matches import hand_of, played


def test_a_normal_seat_must_follow_suit():
    hand = hand_of("2H 3H 4H", "AH 5H KS", moves="2H")
    assert join(hand.legal) == "5H AH"


def test_a_seat_that_cannot_follow_need_not_trump():
    assert join(hand_of("2H 3H", "2C KS", moves="2H").legal) == "2C KS"


@pytest.mark.parametrize(
    ("moves", "winner"), [("2H AH AC", 1), ("2H AH 2S", 2), ("KD 3S 2S", 1), ("KD AH AC", 0)]
)
def test_the_highest_trump_wins_or_else_the_highest_of_the_suit_led(moves, winner):
    hand = hand_of("2H KD", "AH 3S", "AC 2S", moves=moves)
    assert hand.tricks[0].winner == hand.turn == winner


def test_a_dog_may_knock_even_when_it_holds_the_suit_led():
    assert join(hand_of("2H 3H", "AH", dogs=[1], moves="2H").legal) == "AH knock"


def test_after_a_knock_on_lead_the_next_card_sets_the_suit():
    hand = hand_of("AS", "2H 3C", "4H 5C", dogs=[0], moves="knock 3C")
    assert join(hand.legal) == "5C"


def test_the_lead_passes_on_from_a_dog_that_wins_even_to_another_dog():
    hand = hand_of("2H 3H", "AH", "4C", dogs=[1, 2], moves="2H AH knock")
    assert hand.trick.waiting == (2, 0)


def test_a_dog_that_knocks_to_the_end_is_out():
    hand = hand_of("2H 3H", "AS", dogs=[1], moves="2H knock 3H knock")
    assert hand.is_over
    assert hand.lineup.after(hand.taken).winner == 0


def test_everyone_on_no_tricks_shares_the_one_dogs_life():
    hand = hand_of("AH KH", "2H 3H", "4H 5H", dog_life_left=True, moves="AH 2H 4H KH 3H 5H")
    following = hand.lineup.after(hand.taken)
    assert following.status == ("normal", "dog", "dog")
    assert not following.dog_life_left
    assert following.winner is None


def test_the_one_card_hand_grants_no_dogs_life():
    hand = hand_of("AH", "2H", dog_life_left=True, moves="AH 2H")
    assert hand.lineup.after(hand.taken).winner == 0


def test_the_opener_deals_next_even_after_going_out():
    hand = hand_of("2H 3H", "AH 4H", "KH 5H", moves="2H AH 5H 4H KH 3H")
    following = hand.lineup.after(hand.taken)
    assert (following.dealer, following.opener, following.contenders) == (0, 1, (1, 2))
    assert following.rules == Rules(players=3)


@pytest.mark.parametrize(
    ("moves", "message"),
    [
        ("2H", "You must call trump first"),
        ("S H", "trump is already spades"),
        ("S knock", "You cannot knock: only a dog may"),
        ("S AH", "You cannot play AH without holding it"),
        ("S 2H 2C", "North must follow hearts"),
        ("S 2H AH 2C 3H 3H", "the hand is already over"),
    ],
)
def test_an_illegal_move_says_why(moves, message):
    with pytest.raises(IllegalError, match=message):
        played(hand_of("2H 3H", "AH 2C", trump=None), moves)


def test_the_number_of_ways_to_play_a_small_hand():
    def ways(hand):
        return sum(ways(hand.after(move)) for move in hand.legal) or 1

    # Two leads, each met by the dog's card (1 way to finish) or a knock (2 ways).
    assert ways(hand_of("2H 3C", "4D", dogs=[1])) == 6
