"""A match: hands of seven cards down to one, until a single seat is left."""

from enum import StrEnum
from typing import NamedTuple

from knockout_whist.rules.cards import Move
from knockout_whist.rules.deal import Deal, deal_from_seed, first_dealer
from knockout_whist.rules.errors import IllegalError
from knockout_whist.rules.hand import Hand
from knockout_whist.rules.json_values import expect
from knockout_whist.rules.lineup import Lineup
from knockout_whist.rules.notation import parse_move
from knockout_whist.rules.table import Rules


class Phase(StrEnum):
    TRUMP = "trump"
    PLAY = "play"
    BETWEEN = "between"
    OVER = "over"


class Ending(StrEnum):
    LAST_SURVIVOR = "last survivor"
    ONE_CARD_HAND = "one-card hand"


class Outcome(NamedTuple):
    winner: int
    ending: Ending


class Match(NamedTuple):
    rules: Rules
    dealer: int
    """The seat that deals hand 1."""
    seed: str | None = None
    hands: tuple[Hand, ...] = ()

    @classmethod
    def new(cls, seed: str, rules: Rules) -> "Match":
        """Returns a new match with its first hand dealt."""
        dealer = first_dealer(expect(seed, str, "the seed"), rules.checked().players)
        return cls(rules, dealer, seed).next_hand()

    @property
    def hand(self) -> Hand:
        """The hand under way, or the one just ended."""
        return self.hands[-1]

    @property
    def hand_in_play(self) -> Hand:
        if not self.in_hand:
            why = "the match is over" if self.outcome else "the next hand is not listed"
            raise IllegalError(f"nobody is to move: {why}")
        return self.hand

    @property
    def in_hand(self) -> bool:
        return bool(self.hands) and not self.hand.is_over

    @property
    def lineup(self) -> Lineup:
        """The lineup of the hand under way or, between hands, of the next."""
        if not self.hands:
            return Lineup.first(self.rules, self.dealer)
        return self.hand.lineup if self.in_hand else self.hand.lineup.after(self.hand.taken)

    @property
    def phase(self) -> Phase:
        if self.in_hand:
            return Phase.PLAY if self.hand.trump else Phase.TRUMP
        return Phase.OVER if self.outcome else Phase.BETWEEN

    @property
    def outcome(self) -> Outcome | None:
        winner = self.lineup.winner
        if winner is None:
            return None
        went_the_distance = self.hand.lineup.size == 1
        return Outcome(winner, Ending.ONE_CARD_HAND if went_the_distance else Ending.LAST_SURVIVOR)

    def after(self, move: Move | str) -> "Match":
        if not isinstance(move, Move):
            move = parse_move(expect(move, str, "a move"))
        if not self.hands:
            raise IllegalError("no hand has been dealt")
        return Match(self.rules, self.dealer, self.seed, (*self.hands[:-1], self.hand.after(move)))

    def next_hand(self, deal: Deal | None = None) -> "Match":
        """Start the next hand, with `deal` or else with cards from the seed."""
        if self.in_hand:
            raise IllegalError(f"hand {len(self.hands)} is not finished")
        if self.outcome:
            raise IllegalError("the match is already over")
        if deal is None:
            if self.seed is None:
                raise IllegalError("the match has no seed to deal from")
            deal = deal_from_seed(self.seed, self.lineup)
        return self._replace(hands=(*self.hands, Hand.dealt(self.lineup, deal)))

    def restarted(self) -> "Match":
        """Returns the match back at the start of hand 1, with the same cards."""
        return self._replace(hands=()).next_hand(self.hands[0].deal)
