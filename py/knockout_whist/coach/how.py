"""How a card fails to win after the worse of two moves, found by following it through the deals."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from knockout_whist.coach.claims import Claim, Kind
from knockout_whist.cpu.trial import Estimate, tricks_after
from knockout_whist.rules.cards import Card, Move, Suit, of_suit
from knockout_whist.rules.observation import Observation
from knockout_whist.rules.table import Status
from knockout_whist.rules.trick import Trick

_DEALS_FOLLOWED = 60
# A fate is named if it is behind this share of the deals. That is over half, to allow for noise.
_MOST = 0.6
# Failing that, two are named if they are behind this share.
_NEARLY_ALL = 0.7
_SUPPOSITIONS_TRIED = 12


class How(NamedTuple):
    fate: Claim
    """What happens to one of your cards after the other move."""
    fact: Claim | None = None
    """Something in view that makes that fate likely."""
    or_else: Claim | None = None
    """A second fate, where no one fate is usual."""

    @property
    def claims(self) -> list[Claim]:
        return [claim for claim in self if claim]


class Supposition(NamedTuple):
    """The tricks that follow each of two moves, on one sampled deal."""

    other: Move
    after_move: tuple[Trick, ...]
    after_other: tuple[Trick, ...]


class _Loss(NamedTuple):
    deal: int
    fate: Kind
    trick: Trick
    delay: int
    """How many tricks after this one the card is played."""


def how_it_loses(
    seen: Observation, card: Card, other: Estimate, deals: Sequence[int]
) -> tuple[How, list[int]] | None:
    """Returns the usual fate of `card` on `deals`, if it has one, and the deals that show it.

    Those on which it comes soonest are first.
    """
    losses = [loss for deal in deals[:_DEALS_FOLLOWED] if (loss := _loss(seen, card, other, deal))]
    if not losses:
        return None
    (fate, count), *rarer = Counter(loss.fate for loss in losses).most_common(2)
    usual = [loss for loss in losses if loss.fate is fate]
    if count < _MOST * len(losses):
        [(second, more)] = rarer
        how = How(Claim(fate, other.move, (card,)), None, Claim(second, other.move, (card,)))
        usual.sort(key=lambda loss: loss.delay)
        return (
            (how, [loss.deal for loss in usual])
            if count + more >= _NEARLY_ALL * len(losses)
            else None
        )
    fact = _fact(seen, card, other.move, usual)
    usual.sort(key=lambda loss: (bool(fact and loss.trick.winner not in fact.seats), loss.delay))
    return How(Claim(fate, other.move, (card,)), fact), [loss.deal for loss in usual]


def supposition(
    seen: Observation, best: Estimate, other: Estimate, deals: Sequence[int], how: How | None
) -> Supposition | None:
    """Plays both moves out on one of `deals`, if possible one that needs no slip by anybody."""
    card = how.fate.cards[0] if how else None

    def on(deal: int, has_slips: bool) -> Supposition:
        lines = (_up_to(card, tricks_after(seen, each, deal, has_slips)) for each in (best, other))
        return Supposition(other.move, *lines)

    for deal in deals[:_SUPPOSITIONS_TRIED] if how and card else ():
        found = on(deal, has_slips=False)
        trump, (*_, won), (*_, lost) = _trump(seen, other.move), found.after_move, found.after_other
        assert how and card
        if won.best == card and fate_of(card, lost, trump, seen.seat) is how.fate.kind:
            return found
    return on(deals[0], has_slips=True) if deals else None


def _up_to(card: Card | None, tricks: Iterable[Trick]) -> tuple[Trick, ...]:
    line = []
    for trick in tricks:
        line.append(trick)
        if card in trick.cards:
            break
    return tuple(line)


def _trump(seen: Observation, move: Move) -> Suit:
    return seen.trump or Suit(str(move))


def _loss(seen: Observation, card: Card, other: Estimate, deal: int) -> _Loss | None:
    line = _up_to(card, tricks_after(seen, other, deal))
    fate = fate_of(card, line[-1], _trump(seen, other.move), seen.seat)
    return _Loss(deal, fate, line[-1], len(line) - 1) if fate else None


def fate_of(card: Card, trick: Trick, trump: Suit, you: int) -> Kind | None:
    """Returns None for a card that won, or that a dog never played."""
    if card not in trick.cards or trick.winner == you:
        return None
    if card.suit == trump != trick.led:
        return Kind.IS_OVERTRUMPED
    if card.suit == trump:
        return Kind.IS_BEATEN if trick.cards[0] == card else Kind.IS_DRAWN
    if card.suit != trick.led:
        return Kind.IS_THROWN
    return Kind.IS_BEATEN if max(of_suit(trick.cards, card.suit)) != card else Kind.IS_TRUMPED


def _fact(seen: Observation, card: Card, other: Move, losses: Sequence[_Loss]) -> Claim | None:
    """Returns what is in view about the seat, or the cards, that mostly bring the fate about."""
    fate, is_now = losses[0].fate, card == other
    if seen.trump is None or fate is Kind.IS_THROWN:
        return None
    if is_now and not seen.trick.headed_by(card, seen.trump):
        assert seen.trick.best and seen.trick.winner is not None
        return Claim(Kind.UNDER, card, (seen.trick.best,), (seen.trick.winner,))
    culprits = Counter((loss.trick.winner, loss.trick.led) for loss in losses)
    if fate in (Kind.IS_TRUMPED, Kind.IS_OVERTRUMPED):
        for (seat, suit), count in culprits.most_common():
            if seat is not None and suit in seen.voids(seat) and 3 * count >= len(losses):
                return Claim(Kind.VOID_BEHIND if is_now else Kind.VOID, None, (), (seat,), (suit,))
    by_caller = sum(loss.trick.winner == seen.caller for loss in losses)
    is_by_a_trump = fate is not Kind.IS_BEATEN or card.suit == seen.trump
    if seen.caller is not None and is_by_a_trump and 2 * by_caller > len(losses):
        return Claim(Kind.CALLER_BEHIND if is_now else Kind.CALLER, seats=(seen.caller,))
    higher = [each for each in seen.unseen if each.beats(card, None)]
    if fate is Kind.IS_BEATEN and is_now:
        return Claim(Kind.HIGHER_OUT, cards=(card,), numbers=(len(higher),))
    return None


def nobody_can_trump(seen: Observation) -> Claim | None:
    """The fact that every opponent with a card has shown that it has no trumps, if it has."""
    others = [seat for seat, count in enumerate(seen.counts) if count and seat != seen.seat]
    is_so = all(
        seen.lineup.status[seat] is Status.NORMAL and seen.trump in seen.voids(seat)
        for seat in others
    )
    return Claim(Kind.TRUMPS_GONE, seats=tuple(others)) if is_so and others else None
