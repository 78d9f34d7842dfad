"""The text for any table: prompts, objections, each move, and the whole table read aloud."""

from collections.abc import Mapping
from typing import Literal

from knockout_whist.rules.cards import KNOCK, Card, Cards, Move, Suit
from knockout_whist.rules.fate import Outlook
from knockout_whist.rules.hand import Hand
from knockout_whist.rules.table import Status
from knockout_whist.rules.trick import Trick
from knockout_whist.text.words import Voice, counted, listed, sentences

MarkKind = Literal[
    "winning",
    "winner",
    "calls",
    "knock",
    "mistake",
    "reply",
    "played",
    "chosen",
    "better",
    "tempting",
]

MARKS: dict[MarkKind, str] = {
    "winning": "Winning",
    "winner": "Winner",
    "calls": "Calls",
    "knock": "Knock",
    "mistake": "Mistake",
    "reply": "Reply",
    "played": "Played",
    "chosen": "Chosen",
    "better": "Better",
    "tempting": "Worse",
}
OUTLOOKS = {
    Outlook.WARNING: "Needs a trick soon",
    Outlook.DANGER: "In danger",
    Outlook.SAFE: "Safe",
    Outlook.CALL: "Leads for the call",
}
ORDINALS = ("1st", "2nd", "3rd", "4th", "5th", "6th", "7th")
LAST_TRICK, EARLIER_TRICKS = "Last trick", "Earlier tricks"

CONTINUE_FIRST = "Press Continue first."
TRUMP_FIRST = "Choose trump first."
SELECT_CARD = "Select a card first."
SELECT_SUIT = "Select a suit first."
HELD = "Press Continue to play on in this tab."
THINKING = "Thinking"
FORCED = "Only one card can be played."
HINT_MUST_WAIT = "A hint has to wait for your turn."


def tricks(number: int) -> str:
    return counted(number, "trick")


def cards(number: int) -> str:
    return counted(number, "card")


def trick_number(number: int, of: int) -> str:
    return f"Trick {number} of {of}"


def wait_for(seat: int, voice: Voice) -> str:
    return f"Wait: it is {voice.whose(seat)} turn."


def must_follow(suit: Suit) -> str:
    return f"You must follow {suit.word} while you hold one."


def their_turn(hand: Hand, seat: int, voice: Voice) -> str:
    return f"{voice.names[seat]} {'to play' if hand.trump else 'is choosing trump'}…"


def your_turn(hand: Hand, seat: int, voice: Voice) -> str:
    task = _task(hand, seat)
    return task if voice.you == seat else f"{voice.names[seat]}, {task[0].lower()}{task[1:]}"


def _task(hand: Hand, seat: int) -> str:
    led = hand.trick.led
    if hand.trump is None and hand.lineup.size == 1:
        return "Your call: choose trump for the showdown."
    if hand.trump is None:
        return "Your call: look at your cards and choose trump."
    if hand.is_dog(seat):
        if hand.tricks_left == 1:
            return "Last trick: play your card, since a knock now loses."
        return "Your turn: play your one card, or knock to keep it."
    if len(hand.held[seat]) == 1:
        return "Your turn: select your last card and play it."
    if led is None:
        return "Your lead: play any card."
    if hand.playable(seat, led)[0].suit == led:
        return f"Your turn: follow {led.word}."
    return f"Your turn: you have no {led.word}, so play any card."


def deed(move: Move) -> str:
    if isinstance(move, Suit):
        return f"calling {move.word}"
    return "knocking" if move is KNOCK else f"playing the {move.name}"


def deal(hand: Hand, voice: Voice) -> str:
    said = f"Hand {hand.lineup.number}. {voice.says(hand.lineup.dealer, 'deal')}"
    if indicator := hand.deal.indicator:
        said += f" The {indicator.name} is turned up: {indicator.suit.word} are trump."
    return said


def cut(seat: int, card: Card, voice: Voice) -> str:
    return voice.says(seat, f"cut the {card.name}")


def move_made(before: Hand, seat: int, move: Move, voice: Voice) -> str:
    if isinstance(move, Suit):
        return voice.says(seat, f"call {move.word} as trump")
    if move is KNOCK:
        return voice.says(seat, "knock")
    return voice.says(seat, f"{'play' if before.trick.led else 'lead'} the {move.name}")


def trick_result(trick: Trick, voice: Voice, verb: str = "take") -> str:
    if trick.winner is None or trick.best is None:
        return ""
    return voice.says(trick.winner, f"{verb} the trick with the {trick.best.name}")


def read_out(hand: Hand, trick: Trick, face_up: Mapping[int, Cards], voice: Voice) -> str:
    """Describes the whole table for a screen reader. `face_up` has the visible seats' cards."""
    plays = [
        f"{voice.name(seat)}, {'a knock' if move is KNOCK else move.name}"
        for seat, move in trick.plays
    ]
    return sentences(
        f"Trump is {hand.trump.word if hand.trump else 'not chosen'}.",
        f"The {hand.deal.indicator.name} was turned up." if hand.deal.indicator else "",
        "" if hand.caller is None or not hand.trump else f"{voice.names[hand.caller]} called it.",
        voice.says(hand.lineup.dealer, "are the dealer"),
        *(_seat(hand, seat, face_up.get(seat), voice) for seat in range(len(hand.held))),
        f"In this trick: {'; '.join(plays) or 'nothing yet'}.",
        trick_result(trick, voice, "head") if trick.waiting else "",
    )


def _seat(hand: Hand, seat: int, seen: Cards | None, voice: Voice) -> str:
    if hand.lineup.status[seat] is Status.OUT:
        return voice.says(seat, "are out")
    held = listed([card.name for card in seen]) if seen else cards(len(hand.held[seat]))
    taken = tricks(hand.taken[seat])
    progress = f"are a dog with {taken}" if hand.is_dog(seat) else f"have {taken}"
    return voice.says(seat, f"{progress}, holding {held}")
