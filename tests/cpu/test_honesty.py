import json
from random import Random

from hypothesis import given, settings

from knockout_whist.app.match.game import SAVE_KEY
from knockout_whist.cpu.levels import Level
from knockout_whist.rules.cards import Card
from knockout_whist.rules.observation import observe
from tests.matches import any_position, any_seed
from tests.visit import Visit


def redealt(match, rng):
    """The same match to the seat on turn, with all else that it cannot see changed."""
    hand = match.hand
    seen = observe(hand)
    others = [seat for seat in hand.lineup.active if seat != seen.seat]
    held = [list(cards) for cards in hand.held]
    piles = {seat: held[seat] for seat in others}
    piles[None] = [card for card in seen.unseen if not any(card in cards for cards in held)]
    places = [(seat, at) for seat, pile in piles.items() for at in range(len(pile))]
    for _ in range(600):
        (one, here), (other, there) = rng.sample(places, 2)
        given_up, taken_in = piles[one][here], piles[other][there]
        if taken_in.suit not in seen.voids(one) and given_up.suit not in seen.voids(other):
            piles[one][here], piles[other][there] = taken_in, given_up
    for seat, move in hand.plays:
        held[seat] += [move] if isinstance(move, Card) else []
    deal = hand.deal._replace(cards=tuple(map(tuple, held)))
    twin = match._replace(seed="another", hands=match.hands[:-1]).next_hand(deal)
    for move in hand.moves:
        twin = twin.after(move)
    return twin


def at_the_turn(match, levels):
    visit = Visit.resuming(match, levels=levels)
    while visit.table["panel"] or not any(seat["turn"] for seat in visit.table["seats"]):
        visit.step()
    return visit


def cpu_move(match, level):
    person = next(seat for seat in range(match.rules.players) if seat != match.hand.turn)
    visit = at_the_turn(match, [None if s == person else level for s in range(match.rules.players)])
    visit.send("advance")
    entry = json.loads(visit.storage[SAVE_KEY])["hands"][-1]
    return entry.get("trump"), entry.get("moves")


def hint_for(match):
    seats = range(match.rules.players)
    visit = at_the_turn(match, [None if seat == match.hand.turn else "club" for seat in seats])
    return visit.send("hint")["events"]


@given(any_position(), any_seed)
@settings(max_examples=50)
def test_redealing_every_unseen_card_changes_no_move_and_no_hint(match, seed):
    twin = redealt(match, Random(seed))
    for level in Level:
        assert cpu_move(twin, level) == cpu_move(match, level)
    [advice] = hint_for(match)
    assert hint_for(twin) == [advice]
