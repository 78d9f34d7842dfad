from knockout_whist.rules.cards import Card
from knockout_whist.rules.observation import observe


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
