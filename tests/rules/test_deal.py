from collections import Counter

from knockout_whist.rules.cards import PACK
from knockout_whist.rules.deal import deal_from_seed, first_dealer, shuffled, stream
from knockout_whist.rules.lineup import Lineup
from knockout_whist.rules.notation import join
from knockout_whist.rules.table import Rules


def chi_squared(counts, cells):
    expected = counts.total() / cells
    return sum(count**2 / expected for count in counts.values()) - counts.total()


def test_the_shuffle_puts_every_card_everywhere_equally_often():
    packs = (shuffled(stream(str(seed), "deal 1")) for seed in range(5200))
    counts = Counter(place for pack in packs for place in enumerate(pack))
    # The mean is 51 × 52, and this is three and a half standard deviations either side.
    assert 2395 < chi_squared(counts, len(PACK) ** 2) < 2909


def test_every_seat_deals_first_equally_often():
    counts = Counter(first_dealer(str(seed), 7) for seed in range(2100))
    assert chi_squared(counts, 7) < 22.5


def test_a_seed_gives_the_same_cards_in_every_release():
    first = Lineup.first(Rules(), first_dealer("garden", 4))
    second = first.after([2, 2, 2, 1])
    deals = [deal_from_seed("garden", lineup) for lineup in (first, second)]
    assert first.dealer == 0
    assert [join(cards) for deal in deals for cards in deal.cards] == [
        "AC KD 2H 3H 6H 9H AS",
        "6C 7D 8D 9D 5H JH 3S",
        "5C JC 5D JD 4H TH QS",
        "3C 8C 9C 2D KH 8S TS",
        "8C 3D 6D 2H 7S QS",
        "2C 7D JD 5H QH KH",
        "5C JC 4D 6H 8H 9S",
        "3C 3H TH 2S 4S 6S",
    ]
    assert str(deals[0].indicator) == "TC"
    assert [join(cut) for cut in deals[1].cuts] == ["2H 8S 8D", "2C 5S"]
