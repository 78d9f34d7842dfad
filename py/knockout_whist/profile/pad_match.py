"""A match played with a real pack, kept as the answers that have been given about it."""

from functools import lru_cache
from typing import NamedTuple

from knockout_whist.profile.seating import Seating, Setup
from knockout_whist.rules.cards import Suit
from knockout_whist.rules.errors import IllegalError
from knockout_whist.rules.fate import placings_after
from knockout_whist.rules.lineup import Lineup
from knockout_whist.rules.results import HandResult, Seats, possible_results
from knockout_whist.rules.series import Ranks
from knockout_whist.rules.table import Rules


class PadHand(NamedTuple):
    """One hand's entries, in the order in which they are made."""

    cut_won_by: int | None = None
    trump: Suit | None = None
    trickless: Seats | None = None
    most: Seats | None = None


class PadMatch(NamedTuple):
    rules: Rules
    names: tuple[str, ...]
    dealer: int = 0
    hands: tuple[PadHand, ...] = (PadHand(),)
    """The last is the one under way, which stays blank once the match is over."""

    @property
    def lineups(self) -> list[Lineup]:
        return _lineups(self)

    @property
    def lineup(self) -> Lineup:
        return self.lineups[-1]

    @property
    def is_over(self) -> bool:
        return self.lineup.winner is not None

    @property
    def is_untouched(self) -> bool:
        return self.hands == (PadHand(),)

    @property
    def places(self) -> Ranks:
        return tuple(place for _, place in sorted(placings_after(self.lineups).items()))

    @property
    def awaits_cut(self) -> bool:
        """Only where the winner deals do the rules need to know who won a cut."""
        is_tied = len(self.lineup.contenders) > 1 and self.hands[-1].cut_won_by is None
        return is_tied and self.rules.winner_deals

    @property
    def answers(self) -> list[Seats]:
        """The possible answers to the next question: who won the cut, took none, or took most."""
        if self.is_over or self.awaits_cut:
            return [] if self.is_over else [(seat,) for seat in self.lineup.contenders]
        results, trickless = possible_results(self.lineup), self.hands[-1].trickless
        # In the one-card hand, whoever took the trick says it all.
        if trickless is None and self.lineup.size > 1:
            return sorted({result.trickless for result in results})
        return [result.most for result in results if trickless in (None, result.trickless)]

    def answered(self, seats: Seats) -> "PadMatch":
        if seats not in self.answers:
            raise IllegalError("that cannot be how the hand went")
        hand = self.hands[-1]
        if self.awaits_cut:
            return self._with(hand._replace(cut_won_by=seats[0]))
        if hand.trickless is None and self.lineup.size > 1:
            told = self._with(hand._replace(trickless=seats))
            return told if told.answers[1:] else told.answered(told.answers[0])
        result = next(
            it
            for it in possible_results(self.lineup)
            if it.most == seats and hand.trickless in (None, it.trickless)
        )
        return self._with(hand._replace(trickless=result.trickless, most=seats), PadHand())

    def with_trump(self, trump: Suit | None) -> "PadMatch":
        return self._with(self.hands[-1]._replace(trump=trump))

    def undone(self) -> "PadMatch":
        """The match without its last entry. An answer that was never asked for goes with it."""
        hand = self.hands[-1]
        for entry in ("trickless", "trump", "cut_won_by"):
            if getattr(hand, entry) is not None:
                return self._with(hand._replace(**{entry: None}))
        earlier = self._replace(hands=(*self.hands[:-2], self.hands[-2]._replace(most=None)))
        return earlier if earlier.answers[1:] else earlier.undone()

    def _with(self, *hands: PadHand) -> "PadMatch":
        return self._replace(hands=(*self.hands[:-1], *hands))


@lru_cache(maxsize=64)
def _lineups(match: PadMatch) -> list[Lineup]:
    lineups, lineup = [], Lineup.first(match.rules, match.dealer)
    for cut_won_by, _, trickless, most in match.hands:
        lineups.append(lineup := lineup.called_by(cut_won_by))
        if most is not None:
            lineup = possible_results(lineup)[HandResult(trickless or (), most)]
    return lineups


def match_for(setup: Setup) -> PadMatch:
    """A match for the people at a table. CPU players cannot hold real cards, so they sit out."""
    typed = [setup.seating.names[seat] for seat in setup.seating.people]
    taken = {name.casefold() for name in typed}
    numbered = (f"Player {number}" for number in range(1, 2 * len(typed) + 1))
    spare = (name for name in numbered if name.casefold() not in taken)
    names = tuple(name or next(spare) for name in typed)
    return PadMatch(setup.rules._replace(players=len(names)), names)


def is_sound(match: PadMatch) -> bool:
    """Whether a stored match is one that the scorepad could have written."""
    seating = Seating.from_record({"names": list(match.names)}, match.rules.checked().players)
    if not (all(seating.names) and match.dealer in range(len(match.names))):
        return False
    again = match._replace(hands=(PadHand(),))
    for number, (cut_won_by, trump, trickless, most) in enumerate(match.hands, start=1):
        again = again if cut_won_by is None else again.answered((cut_won_by,))
        again = again.with_trump(trump)
        for seats in (trickless if again.lineup.size > 1 else None, most):
            if seats is not None and len(again.hands) == number:
                again = again.answered(seats)
    return again == match
