"""A hand as the page shows it: the seats, the trick, and your cards and choices."""

from itertools import pairwise, permutations
from typing import NamedTuple

from knockout_whist.app import actions
from knockout_whist.app.narration import read_out, trick_result
from knockout_whist.app.words import Voice, capital, counted
from knockout_whist.rules.cards import KNOCK, Card, Cards, Suit
from knockout_whist.rules.document import Json
from knockout_whist.rules.hand import Hand
from knockout_whist.rules.trick import Trick

_ORDINALS = ("1st", "2nd", "3rd", "4th", "5th", "6th", "7th")
_RED = (Suit.DIAMONDS, Suit.HEARTS)


class Scene(NamedTuple):
    """A moment of a hand, seen from one seat."""

    hand: Hand
    voice: Voice
    viewer: int | None = 0
    """Whose cards are in the hand. None while they are all face down."""
    bottom: int = 0
    """The seat drawn nearest."""
    paused: bool = False
    """The trick just finished is still on the table."""
    open_hands: bool = False

    @property
    def trick(self) -> Trick:
        return self.hand.tricks[-1] if self.paused else self.hand.trick

    @property
    def turn(self) -> int | None:
        return None if self.paused else self.hand.turn

    @property
    def your_turn(self) -> bool:
        return self.turn is not None and self.turn == self.viewer

    @property
    def cards(self) -> Cards:
        return () if self.viewer is None else as_held(self.hand, self.viewer)

    @property
    def is_dog(self) -> bool:
        return self.viewer is not None and self.hand.is_dog(self.viewer)

    @property
    def face_up(self) -> dict[int, Cards]:
        """The cards that the viewer can see, by seat."""
        return {
            seat: as_held(self.hand, seat)
            for seat in range(len(self.hand.held))
            if self.open_hands or seat == self.viewer
        }


def table_view(scene: Scene) -> Json:
    hand = scene.hand
    trick_number = min(len(hand.tricks) + (not scene.paused), hand.lineup.size)
    calling = scene.your_turn and hand.trump is None
    return {
        "progress": f"Trick {trick_number} of {hand.lineup.size}",
        "trump": hand.trump and suit_view(hand.trump),
        "indicator": hand.deal.indicator and card_view(hand.deal.indicator, hand.trump),
        "led": scene.trick.led and suit_view(scene.trick.led),
        "viewer": scene.viewer,
        "bottom": scene.bottom,
        "seats": [_seat_view(scene, seat) for seat in range(len(hand.held))],
        "hand": [
            card_view(card, hand.trump) | {"why": _why_not(scene, card)} for card in scene.cards
        ],
        "suits": [suit_view(suit) for suit in Suit] if calling else [],
        "yourTurn": scene.your_turn,
        "prompt": _prompt(scene),
        **_choices(scene),
        "suggested": None,
        "finishedTrick": scene.paused,
        "lastTrick": _last_trick(scene),
        "inWords": read_out(hand, scene.trick, scene.face_up, scene.voice),
        "panel": None,
        "auto": "move" if scene.turn not in (None, scene.viewer) else None,
    }


def card_view(card: Card, trump: Suit | None) -> Json:
    return {"id": str(card), "name": capital(card.name), "trump": card.suit == trump}


def suit_view(suit: Suit) -> Json:
    return {"id": suit, "name": capital(suit.word)}


def as_held(hand: Hand, seat: int) -> Cards:
    """A seat's cards, which keep their order from the deal as others are played."""
    dealt = arranged(hand.deal.cards[seat], hand.trump)
    return tuple(card for card in dealt if card in hand.held[seat])


def arranged(cards: Cards, trump: Suit | None) -> Cards:
    """Cards as a player would hold them: colours alternating, then trumps first, high to low."""

    def untidiness(suits: tuple[Suit, ...]) -> tuple[int, bool]:
        clashes = sum((left in _RED) == (right in _RED) for left, right in pairwise(suits))
        return clashes, trump not in suits[:1]

    order = min(permutations(sorted({card.suit for card in cards})), key=untidiness)
    return tuple(sorted(cards, key=lambda card: (order.index(card.suit), -card.rank)))


def _seat_view(scene: Scene, seat: int) -> Json:
    hand, trick = scene.hand, scene.trick
    move = dict(trick.plays).get(seat)
    order = [*dict(trick.plays), *trick.waiting]
    shown = as_held(hand, seat) if scene.open_hands else ()
    return {
        "seat": seat,
        "name": scene.voice.names[seat],
        "status": hand.lineup.status[seat],
        "tricks": counted(hand.taken[seat], "trick") if seat in hand.lineup.active else "",
        "safe": hand.taken[seat] > 0,
        "cards": len(hand.held[seat]),
        "holds": counted(len(hand.held[seat]), "card"),
        "spent": hand.is_dog(seat) and hand.trump is not None and not hand.held[seat],
        "open": [card_view(card, hand.trump) for card in shown],
        "dealer": seat == hand.lineup.dealer,
        "turn": seat == scene.turn,
        "played": card_view(move, hand.trump) if isinstance(move, Card) else None,
        "order": _ORDINALS[order.index(seat)] if seat in order and hand.trump else "",
        "knocked": move is KNOCK,
        "mark": ("Winner" if scene.paused else "Winning") if seat == trick.winner else "",
    }


def _last_trick(scene: Scene) -> Json | None:
    """The trick before the one on the table."""
    earlier = scene.hand.tricks[:-1] if scene.paused else scene.hand.tricks
    if not earlier:
        return None
    plays = plays_view(earlier[-1], scene.hand.trump, scene.voice)
    rounds = [{"label": "Plays", "plays": plays}]
    return {"rounds": rounds, "text": trick_result(earlier[-1], scene.voice)}


def plays_view(trick: Trick, trump: Suit | None, voice: Voice) -> list[Json]:
    return [
        {
            "name": voice.names[seat],
            "card": card_view(move, trump) if isinstance(move, Card) else None,
            "knocked": move is KNOCK,
            "mark": "Winner" if seat == trick.winner and not trick.waiting else "",
        }
        for seat, move in trick.plays
    ]


def _why_not(scene: Scene, card: Card) -> str:
    """Why the card cannot be selected now; empty if it can."""
    if scene.turn is None:
        return "Press Continue first."
    if not scene.your_turn:
        return f"Wait: it is {scene.voice.whose(scene.turn)} turn."
    if scene.hand.trump is None:
        return "Choose trump first."
    if card in scene.hand.legal or scene.trick.led is None:
        return ""
    return f"You must follow {scene.trick.led.word} while you hold one."


def _prompt(scene: Scene) -> str:
    hand, voice, trick = scene.hand, scene.voice, scene.trick
    if scene.turn is None:
        return trick_result(trick, voice)
    if not scene.your_turn:
        doing = "is choosing trump" if hand.trump is None else "to play"
        return f"{voice.names[scene.turn]} {doing}…"
    task = _your_task(scene)
    return (
        task
        if voice.you == scene.turn
        else f"{voice.names[scene.turn]}, {task[0].lower()}{task[1:]}"
    )


def _your_task(scene: Scene) -> str:
    hand, trick = scene.hand, scene.trick
    if hand.trump is None:
        return "Your call: look at your cards and choose trump."
    if scene.is_dog:
        if hand.tricks_left == 1:
            return "Last trick: play your card, since a knock now loses."
        return "Your turn: play your one card, or knock to keep it."
    if len(scene.cards) == 1:
        return "Your turn: select your last card and play it."
    if trick.led is None:
        return "Your lead: play any card."
    if any(card.suit == trick.led for card in scene.cards):
        return f"Your turn: follow {trick.led.word}."
    return f"Your turn: you have no {trick.led.word}, so play any card."


def _choices(scene: Scene) -> Json:
    """The one prominent action, and those beside it."""
    hand = scene.hand
    if scene.turn is None:
        return {"primary": actions.CONTINUE, "actions": []}
    if scene.your_turn and hand.trump is None:
        return {"primary": actions.CONFIRM_TRUMP, "actions": []}
    waiting = (
        {} if scene.your_turn else {"why": f"Wait: it is {scene.voice.whose(scene.turn)} turn."}
    )
    may_knock = scene.is_dog and scene.cards
    return {
        "primary": actions.PLAY_CARD | waiting,
        "actions": [actions.KNOCK_OR_WAIT | waiting] if may_knock else [],
    }
