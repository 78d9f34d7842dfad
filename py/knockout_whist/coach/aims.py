"""What a move can be for, such as surviving or making a card win, and how often it gets there."""

from math import fsum
from typing import NamedTuple

from knockout_whist.coach.claims import Claim, Kind
from knockout_whist.cpu.bits import bits_for
from knockout_whist.cpu.prospects import CERTAIN
from knockout_whist.cpu.trial import Estimate
from knockout_whist.rules.cards import KNOCK, Card, Move, Suit
from knockout_whist.rules.hand import Hand
from knockout_whist.rules.lineup import Lineup
from knockout_whist.rules.observation import Observation


class Aim(NamedTuple):
    kind: Kind
    seat: int
    card: Card | None = None

    def outcomes(self, seen: Observation, estimate: Estimate) -> list[float]:
        """Returns how far each rollout reached this aim, from 0 to 1."""
        if self.card:
            bit = bits_for(seen.trump or Suit(str(estimate.move)))[self.card]
            return [cards & bit > 0 for cards in estimate.winning_cards]
        if self.kind is Kind.VICTORY:
            return [prospect / CERTAIN for prospect in estimate.prospects]
        worths = {taken: self._worth(seen.lineup, taken) for taken in set(estimate.endings)}
        return [worths[taken] for taken in estimate.endings]

    def chance(self, seen: Observation, estimate: Estimate) -> float:
        return fsum(self.outcomes(seen, estimate)) / len(estimate.endings)

    def claim(self, seen: Observation, *estimates: Estimate) -> Claim:
        """Returns the chance of this aim after one move, or after each of two, as a claim."""
        return Claim(
            self.kind,
            other=estimates[1].move if len(estimates) > 1 else None,
            cards=(self.card,) if self.card else (),
            seats=() if self.seat == seen.seat else (self.seat,),
            numbers=tuple(self._percent(seen, estimate) for estimate in estimates),
        )

    def came_about(self, hand: Hand) -> bool:
        """Whether the aim was reached in a hand as it was really played."""
        if self.card:
            return any(trick.best == self.card for trick in hand.tricks)
        is_settled = hand.is_over and self.kind is not Kind.VICTORY
        # If the hand ended the match, there was no next call to win.
        if (
            is_settled
            and self.kind is Kind.CALL
            and hand.lineup.after(hand.taken).winner is not None
        ):
            return False
        return is_settled and self._worth(hand.lineup, hand.taken) == 1

    def _worth(self, lineup: Lineup, taken: tuple[int, ...]) -> float:
        if self.kind is Kind.CALL:
            # A cut is an even chance.
            tied = taken.count(max(taken))
            has_chance = tied == 1 or not lineup.rules.tie_turns_trump
            return 1 / tied if has_chance and taken[self.seat] == max(taken) else 0
        return (taken[self.seat] > 0) == (self.kind is Kind.SURVIVAL)

    def _percent(self, seen: Observation, estimate: Estimate) -> int:
        """Returns 0 or 100 only if the cards prove it, since a sample cannot."""
        if seen.trump and self._is_ruled_out(seen, estimate.move):
            return 0
        if seen.trump and self._is_assured(seen, estimate.move):
            return 100
        return min(99, max(1, round(100 * self.chance(seen, estimate))))

    def _is_ruled_out(self, seen: Observation, move: Move) -> bool:
        if self.card:
            return _loses_card(seen, self.card, move)
        lineup, cards = seen.lineup, seen.cards
        if self.kind is Kind.VICTORY and (lineup.grants_dog_life or lineup.is_immune):
            return False
        is_shut_out = not seen.taken[seen.seat] and all(_loses_card(seen, c, move) for c in cards)
        return is_shut_out and self.seat == seen.seat

    def _is_assured(self, seen: Observation, move: Move) -> bool:
        if self.card:
            return _wins_with(seen, self.card, move)
        return self.kind is Kind.SURVIVAL and any(_wins_with(seen, c, move) for c in seen.cards)


def survival(seen: Observation) -> Aim:
    return Aim(Kind.SURVIVAL, seen.seat)


def victory(seen: Observation) -> Aim:
    return Aim(Kind.VICTORY, seen.seat)


def open_aims(seen: Observation) -> list[Aim]:
    """Returns the aims that this hand has yet to decide, the most pressing first."""
    lineup, taken = seen.lineup, seen.taken
    if lineup.size == 1:
        # Whoever takes the one trick has won, so there is nothing else to aim for.
        return [victory(seen)]
    at_risk = [] if lineup.is_immune else [seat for seat in lineup.active if not taken[seat]]
    most_of_others = max(tricks for seat, tricks in enumerate(taken) if seat != seen.seat)
    has_call = abs(taken[seen.seat] - most_of_others) <= seen.tricks_left
    downfall = Kind.OPPONENT_DOG if lineup.grants_dog_life else Kind.OPPONENT_OUT
    aims = [survival(seen)] if seen.seat in at_risk else []
    if has_call:
        aims.append(Aim(Kind.CALL, seen.seat))
    opponents = (seat for seat in at_risk if seat != seen.seat and seen.counts[seat])
    return aims + [Aim(downfall, seat) for seat in opponents]


def _loses_card(seen: Observation, card: Card, move: Move) -> bool:
    """Whether `card` can take no trick once `move` is made."""
    if move is KNOCK:
        return seen.tricks_left == 1
    return card == move and not seen.trick.headed_by(card, seen.trump)


def _wins_with(seen: Observation, card: Card, move: Move) -> bool:
    """Whether `card` must take a trick once `move` is made."""
    beating = {other.suit for other in seen.unseen if other.beats(card, seen.trump)}
    if card != move:
        return card.suit == seen.trump and not beating and move is not KNOCK
    can_be_beaten = any(beating - seen.voids(seat) for seat in seen.trick.waiting[1:])
    return seen.trick.headed_by(card, seen.trump) and not can_be_beaten
