"""One hand, from the deal to the last trick."""

from typing import NamedTuple

from knockout_whist.rules.cards import KNOCK, Card, Cards, Knock, Move, Suit, of_suit
from knockout_whist.rules.deal import Deal, caller_after, check_cards, still_tied
from knockout_whist.rules.errors import IllegalError
from knockout_whist.rules.lineup import Lineup
from knockout_whist.rules.table import Status, clockwise
from knockout_whist.rules.trick import Play, Trick


class Hand(NamedTuple):
    lineup: Lineup
    deal: Deal
    caller: int | None
    trump: Suit | None
    held: tuple[Cards, ...]
    trick: Trick
    """The trick under way. Its `waiting` is empty once the hand is over."""
    tricks: tuple[Trick, ...] = ()

    @classmethod
    def dealt(cls, lineup: Lineup, deal: Deal) -> "Hand":
        caller = caller_after(deal.cuts, lineup)
        lineup = lineup.called_by(caller)
        check_cards(deal, lineup)
        trump = deal.indicator.suit if deal.indicator else None
        held = tuple(tuple(sorted(cards)) for cards in deal.cards)
        return cls(lineup, deal, caller, trump, held, Trick(waiting=lineup.active))

    @property
    def cut(self) -> list[dict[int, Card]]:
        """Each round of the cut for this hand's call: the card that each seat turned."""
        rounds = zip(still_tied(self.deal.cuts, self.lineup), self.deal.cuts, strict=False)
        return [dict(zip(seats, cards, strict=True)) for seats, cards in rounds]

    @property
    def is_over(self) -> bool:
        return not self.trick.waiting

    @property
    def turn(self) -> int | None:
        if self.trump is None:
            return self.caller
        return self.trick.waiting[0] if self.trick.waiting else None

    @property
    def tricks_left(self) -> int:
        """The tricks still to be taken, the one under way included."""
        return self.lineup.size - len(self.tricks)

    @property
    def taken(self) -> tuple[int, ...]:
        winners = [trick.winner for trick in self.tricks]
        return tuple(map(winners.count, range(len(self.held))))

    @property
    def plays(self) -> tuple[Play, ...]:
        return tuple([play for trick in (*self.tricks, self.trick) for play in trick.plays])

    @property
    def moves(self) -> tuple[Move, ...]:
        """All that has been done since the deal: the call, if there was one, and the plays."""
        call = (self.trump,) if self.trump and not self.deal.indicator else ()
        return (*call, *(play.move for play in self.plays))

    @property
    def legal(self) -> tuple[Move, ...]:
        seat = self.turn
        if seat is None:
            return ()
        if self.trump is None:
            return tuple(Suit)
        cards = self.playable(seat, self.trick.led)
        return (*cards, KNOCK) if self.is_dog(seat) else cards

    def playable(self, seat: int, led: Suit | None) -> Cards:
        """The cards that `seat` may lay on a lead of `led`. Only a dog need not follow suit."""
        held = self.held[seat]
        return held if self.is_dog(seat) else of_suit(held, led) or held

    def is_dog(self, seat: int) -> bool:
        return self.lineup.status[seat] is Status.DOG

    def is_shut_out(self, seat: int) -> bool:
        """Whether `seat` has no trick, and no turn left at which to take one."""
        has_turn = self.held[seat] and (self.tricks_left > 1 or seat in self.trick.waiting)
        return not (has_turn or self.taken[seat] or self.trick.winner == seat)

    def is_knocked_out(self, seat: int) -> bool:
        """Whether `seat` is out of the match, however the rest of this hand goes."""
        is_spared = self.lineup.is_immune or self.lineup.grants_dog_life
        return self.is_shut_out(seat) and not is_spared

    def after(self, move: Move) -> "Hand":
        if move not in self.legal:
            raise IllegalError(self.objection(move))
        return self._replace(trump=move) if isinstance(move, Suit) else self._after_play(move)

    def objection(self, move: Move) -> str:
        """Returns the reason why `move`, which must be illegal, is refused."""
        if self.turn is None:
            return "the hand is already over"
        name = self.lineup.names[self.turn]
        if self.trump is None:
            return f"{name} must call trump first"
        if isinstance(move, Suit):
            return f"trump is already {self.trump.word}"
        if move is KNOCK:
            return f"{name} cannot knock: only a dog may"
        if move in self.held[self.turn] and self.trick.led:
            return f"{name} must follow {self.trick.led.word}"
        return f"{name} cannot play {move} without holding it"

    def _after_play(self, move: Card | Knock) -> "Hand":
        lineup, deal, caller, trump, held, trick, tricks = self
        player = trick.waiting[0]
        kept = tuple([card for card in held[player] if card != move])
        held = (*held[:player], kept, *held[player + 1 :])
        trick = trick.after(move, trump)
        if not trick.waiting:
            assert trick.winner is not None, "a normal seat lays a card on every trick"
            order = clockwise(trick.winner, len(held)) if self.tricks_left > 1 else ()
            tricks = (*tricks, trick)
            trick = Trick(waiting=tuple([seat for seat in order if held[seat]]))
        return Hand(lineup, deal, caller, trump, held, trick, tricks)
