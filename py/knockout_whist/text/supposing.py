"""The words round two moves that are played out on a supposed deal."""

from collections.abc import Sequence

from knockout_whist.coach.how import fate_of
from knockout_whist.rules.cards import Card, Move, Suit
from knockout_whist.rules.observation import Observation
from knockout_whist.rules.trick import Trick
from knockout_whist.text.causes import FATES, order_to
from knockout_whist.text.words import Voice, capital, spelled

NOTE = "Suppose that the play went like this. It is one likely deal, not the real one."


def title(move: Move, seen: Observation, voice: Voice) -> str:
    return f"If {voice.does(seen.seat, order_to(move, seen))}"


def outcome(
    card: Card | None, tricks: Sequence[Trick], trump: Suit, seat: int, voice: Voice
) -> str:
    if not card:
        taken = sum(trick.winner == seat for trick in tricks)
        return voice.says(seat, f"take {spelled(taken) if taken else 'none'} of these tricks")
    fate = fate_of(card, tricks[-1], trump, seat)
    named = f"{capital(voice.whose(seat))} {card.name}"
    return f"{named} is {FATES[fate]}." if fate else f"{named} wins."
