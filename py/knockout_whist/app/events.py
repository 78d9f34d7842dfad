"""What has just happened, for the page to announce and animate."""

from knockout_whist.app.words import Voice, capital
from knockout_whist.rules.cards import KNOCK, Move, Suit
from knockout_whist.rules.document import Json
from knockout_whist.rules.errors import InputError
from knockout_whist.rules.hand import Hand


def event(kind: str, say: str = "", **details: object) -> Json:
    return {"kind": kind, "say": say, **details}


def refusal(error: InputError) -> Json:
    return event("refusal", f"{capital(str(error))}.")


def move_events(before: Hand, move: Move, voice: Voice) -> list[Json]:
    seat = before.turn
    assert seat is not None
    if isinstance(move, Suit):
        return [event("call", voice.says(seat, f"call {move.word} as trump"), seat=seat)]
    if move is KNOCK:
        return [event("knock", voice.says(seat, "knock"), seat=seat)]
    verb = "play" if before.trick.led else "lead"
    return [event("play", voice.says(seat, f"{verb} the {move.name}"), seat=seat, card=str(move))]


def turn_events(table: Json) -> list[Json]:
    """The end of a trick or the start of your turn, if the view of a table shows either."""
    if table["finishedTrick"]:
        is_yours = any(seat["mark"] for seat in table["seats"] if seat["seat"] == table["viewer"])
        return [event("trick", table["prompt"], mood="taken" if is_yours else None)]
    return [event("turn", table["prompt"])] if table["yourTurn"] else []


def deal_event(hand: Hand, voice: Voice) -> Json:
    say = f"Hand {hand.lineup.number}. {voice.says(hand.lineup.dealer, 'deal')}"
    if indicator := hand.deal.indicator:
        say += f" The {indicator.name} is turned up: {indicator.suit.word} are trump."
    return event("deal", say, seat=hand.lineup.dealer)
