"""What the seat to move can know, worked out on the plain rules and apart from the coach."""

from itertools import combinations, pairwise
from random import Random

from knockout_whist.cpu.club import club
from knockout_whist.rules.cards import KNOCK, PACK, Suit
from knockout_whist.rules.observation import observe

SUIT_SETS = [set(suits) for count in range(5) for suits in combinations(Suit, count)]


class Search:
    """Tries everything, and stops at your first trick, as a study does.

    That trick counts if it is won in one of `suits`, by trick `until`. You keep the cards of those
    suits as a reader would: you throw one away only when you have nothing else to throw.
    """

    def __init__(self, you):
        self.you, self.memo = you, {}

    def forces(self, hand, suits=frozenset(Suit), until=7):
        if won := [trick for trick in hand.tricks[:until] if trick.winner == self.you]:
            return won[0].best.suit in suits
        trick = hand.trick
        hopes = [*hand.held[self.you], *([trick.best] if trick.winner == self.you else [])]
        if len(hand.tricks) >= until or hand.is_over or all(c.suit not in suits for c in hopes):
            return False
        key = (hand.held, len(hand.tricks), trick[1:], suits, until)
        if key not in self.memo:
            is_yours = hand.turn == self.you
            moves = _keeping(hand, suits) if is_yours else _distinct(hand)
            outcomes = (self.forces(hand.after(move), suits, until) for move in moves)
            self.memo[key] = any(outcomes) if is_yours else all(outcomes)
        return self.memo[key]


def _keeping(hand, suits):
    def wastes(move):
        is_named = move is not KNOCK and move.suit in suits
        return is_named and not hand.trick.headed_by(move, hand.trump)

    moves = _distinct(hand)
    has_another = any(move is not KNOCK and move.suit not in suits for move in moves)
    return [move for move in moves if not (has_another and wastes(move))]


def _distinct(hand):
    """The legal moves, less each card that is next in its suit to another of the same hand."""
    if KNOCK in hand.legal:
        return hand.legal
    live = sorted([*sum(hand.held, ()), *hand.trick.cards])
    above = dict(pairwise(live))
    return [c for c in hand.legal if not (above.get(c) in hand.legal and above[c].suit == c.suit)]


class World:
    """With open hands, the one deal. Otherwise, every deal that fits what has been seen."""

    def __init__(self, hand, search=None):
        self.hand, self.search, self.you = hand, search, hand.turn
        self.mine, self.to_come = hand.held[self.you], hand.trick.waiting[1:]
        tricks = (*hand.tricks, hand.trick)
        shown = {*self.mine, hand.deal.indicator, *(c for trick in tricks for c in trick.cards)}
        self.unseen = [card for card in PACK if card not in shown]
        self.others = [seat for seat, held in enumerate(hand.held) if held and seat != self.you]
        self.suits = {seat: set(Suit) for seat in range(len(hand.held))}
        for trick in tricks:
            for seat, move in trick.plays:
                if not hand.is_dog(seat) and move.suit != trick.led:
                    self.suits[seat].discard(trick.led)

    def may_hold(self, seat, cards, without=None):
        """Whether `seat` can have all of `cards`, and none of the suit `without`."""
        held = self.hand.held
        if self.search:
            return set(cards) <= set(held[seat]) and all(c.suit != without for c in held[seat])
        suits = self.suits | {seat: self.suits[seat] - {without}}
        if len(cards) > len(held[seat]):
            return False
        if not all(card in self.unseen and card.suit in suits[seat] for card in cards):
            return False
        # Hall's theorem: the rest can be dealt unless some suits are too short for their seats.
        needs = {other: len(held[other]) - len(cards) * (other == seat) for other in self.others}
        left = [card.suit for card in self.unseen if card not in cards]
        return all(
            sum(need for other, need in needs.items() if suits[other] <= some)
            <= sum(map(left.count, some))
            for some in SUIT_SETS
        )

    def heads(self, card):
        return card in self.hand.legal and card == _best(self.hand.after(card))

    def beaters(self, card, seats=None):
        """The cards that could legally be laid over `card`, were it played now."""
        hand = self.hand
        led = hand.trick.led or card.suit
        return {
            other
            for seat in (self.to_come if seats is None else seats)
            for other in PACK
            if seat in self.to_come and other.beats(card, hand.trump)
            if self.may_hold(seat, [other], None if other.suit == led or hand.is_dog(seat) else led)
        }

    def is_sure(self, card):
        return self.heads(card) and not self.beaters(card)

    def loses(self, move):
        return not self.search.forces(self.hand.after(move))

    def endings(self, moves, deals):
        """For each move, the finished hand on each deal: you play at club level, as do the others
        but for one move in ten."""
        rng, results = Random(0), [[] for _ in moves]
        for _, held in zip(range(deals), self._deals(rng), strict=False):
            seed = rng.random()
            for move, finished in zip(moves, results, strict=True):
                luck = Random(seed)
                hand = self.hand._replace(held=held).after(move)
                while not hand.is_over:
                    slips = hand.turn != self.you and luck.random() < 0.1
                    hand = hand.after(luck.choice(hand.legal) if slips else club(observe(hand)))
                finished.append(hand)
        return results

    def _deals(self, rng):
        """A random walk by swaps, which favours deals in which the caller called a longest suit."""
        hand = self.hand
        piles = {seat: list(hand.held[seat]) for seat in self.others}
        piles[None] = [c for c in self.unseen if not any(c in cards for cards in hand.held)]
        places = [(seat, at) for seat, pile in piles.items() for at in range(len(pile))]
        laid = [move for seat, move in hand.plays if seat == hand.caller and move is not KNOCK]

        def weight():
            if hand.caller not in self.others:
                return 1
            dealt = [card.suit for card in (*piles[hand.caller], *laid)]
            lengths = [dealt.count(suit) for suit in Suit]
            is_longest = dealt.count(hand.trump) == max(lengths)
            return 48 / lengths.count(max(lengths)) if is_longest else 1

        def swap(one, here, other, there):
            piles[one][here], piles[other][there] = piles[other][there], piles[one][here]

        while True:
            for _ in range(200):
                (one, here), (other, there) = rng.sample(places, 2)
                moved = ((one, piles[other][there]), (other, piles[one][here]))
                if all(seat is None or card.suit in self.suits[seat] for seat, card in moved):
                    before = weight()
                    swap(one, here, other, there)
                    if rng.random() * before > weight():
                        swap(one, here, other, there)
            yield tuple(tuple(sorted(piles.get(s, held))) for s, held in enumerate(hand.held))


def _best(hand):
    return (hand.trick if hand.trick.plays else hand.tricks[-1]).best
