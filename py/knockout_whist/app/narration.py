"""The table in words: for a screen reader on demand, and for a look back at the last trick."""

from knockout_whist.app.words import Voice, counted, listed
from knockout_whist.rules.cards import KNOCK, Cards
from knockout_whist.rules.hand import Hand
from knockout_whist.rules.table import Status
from knockout_whist.rules.trick import Trick


def trick_result(trick: Trick, voice: Voice, verb: str = "take") -> str:
    if trick.winner is None or trick.best is None:
        return ""
    return voice.says(trick.winner, f"{verb} the trick with the {trick.best.name}")


def read_out(hand: Hand, trick: Trick, face_up: dict[int, Cards], voice: Voice) -> str:
    """Everything on the table. `face_up` has the cards of the seats that can be seen."""
    sentences = [
        f"Trump is {hand.trump.word if hand.trump else 'not chosen'}.",
        voice.says(hand.lineup.dealer, "are the dealer"),
        *(_seat(hand, seat, face_up.get(seat), voice) for seat in range(len(hand.held))),
    ]
    if hand.deal.indicator:
        sentences.insert(1, f"The {hand.deal.indicator.name} was turned up.")
    plays = [
        f"{voice.name(seat)}, {'a knock' if move is KNOCK else move.name}"
        for seat, move in trick.plays
    ]
    sentences.append(f"In this trick: {'; '.join(plays) or 'nothing yet'}.")
    if trick.waiting:
        sentences.append(trick_result(trick, voice, "head"))
    return " ".join(filter(None, sentences))


def _seat(hand: Hand, seat: int, cards: Cards | None, voice: Voice) -> str:
    if hand.lineup.status[seat] is Status.OUT:
        return voice.says(seat, "are out")
    held = listed([card.name for card in cards]) if cards else counted(len(hand.held[seat]), "card")
    tricks = counted(hand.taken[seat], "trick")
    standing = f"are a dog with {tricks}" if hand.is_dog(seat) else f"have {tricks}"
    return voice.says(seat, f"{standing}, holding {held}")
