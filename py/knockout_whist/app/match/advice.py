"""Hints in a match: the expert's move on your observation, with a reason that you can check."""

from random import Random
from typing import NamedTuple

from knockout_whist.app.words import Voice, listed, spelled
from knockout_whist.cpu.baselines import cost
from knockout_whist.cpu.expert import expert
from knockout_whist.cpu.trial import Estimate, Trial
from knockout_whist.rules.cards import ACE, KNOCK, RANK_WORDS, Card, Move, Suit, of_suit
from knockout_whist.rules.observation import Observation
from knockout_whist.thinking import Thinking

ODDS_ROLLOUTS = 400


class Hint(NamedTuple):
    estimate: Estimate
    text: str


def hint(seen: Observation, voice: Voice, rng: Random) -> Thinking[Hint]:
    move = yield from expert(seen, rng)
    # Fresh deals, because those that chose the move are the ones that flatter it.
    (estimate,) = yield from Trial(seen, rng).extend([Estimate(move)], ODDS_ROLLOUTS)
    return Hint(estimate, f"{explained(seen, estimate.move, voice)} {_odds(seen, estimate)}")


def explained(seen: Observation, move: Move, voice: Voice) -> str:
    if isinstance(move, Suit):
        return f"Call {move.word}: {_why_call(seen, move)}."
    if move is KNOCK:
        return f"Knock: {_why_knock(seen, voice)}."
    return f"Play the {move.name}: {_why_play(seen, move, voice)}."


def tenths(estimate: Estimate) -> int:
    """The chance of survival that a hint states."""
    return round(10 * estimate.survival)


def _odds(seen: Observation, estimate: Estimate) -> str:
    if seen.lineup.is_immune:
        return "You are safe: nobody goes out in this hand."
    if seen.taken[seen.seat]:
        return "You are already safe in this hand."
    if isinstance(move := estimate.move, Card) and _is_sure_to_win(seen, move):
        return "That makes you safe in this hand."
    if (
        isinstance(move, Card)
        and seen.tricks_left == 1
        and not seen.trick.headed_by(move, seen.trump)
    ):
        return "You cannot survive this hand."
    words = {0: "hardly ever survive", 1: "survive about 1 time in 10", 10: "almost always survive"}
    stated = tenths(estimate)
    return f"You {words.get(stated, f'survive about {stated} times in 10')}."


def _is_sure_to_win(seen: Observation, card: Card) -> bool:
    is_last = seen.trick.waiting == (seen.seat,)
    is_unbeatable = not any(other.beats(card, seen.trump) for other in seen.unseen)
    return seen.trick.headed_by(card, seen.trump) and (is_last or is_unbeatable)


def _why_call(seen: Observation, suit: Suit) -> str:
    cards = of_suit(seen.cards, suit)
    top = RANK_WORDS[cards[-1].rank]
    if len(seen.cards) == 1:
        return "that makes your only card a trump"
    if len(cards) == 1:
        best = max(seen.cards, key=lambda card: card.rank)
        rest = f", and your {best.name} may win unaided" if best.rank > cards[0].rank else ""
        return f"that makes your {top} a trump{rest}"
    return f"you hold {spelled(len(cards))}, headed by the {top}"


def _why_knock(seen: Observation, voice: Voice) -> str:
    (card,) = seen.cards
    if not seen.trick.headed_by(card, seen.trump):
        return "your card cannot win this trick"
    others = len(seen.trick.waiting) - 1
    if not others:
        return "your card should do at least as well later"
    who = f"{voice.name(seen.trick.waiting[1])} is" if others == 1 else f"{spelled(others)} are"
    return f"{who} still to play, and may well beat your card"


def _why_play(seen: Observation, card: Card, voice: Voice) -> str:
    if not seen.trick.headed_by(card, seen.trump):
        return _why_throw(seen, card)
    if seen.trick.waiting == (seen.seat,):
        return "you are last to play, and it takes the trick"
    if _is_sure_to_win(seen, card):
        return "no card still out can beat it"
    if len(seen.playable) == 1 and (KNOCK not in seen.legal or seen.tricks_left == 1):
        return "it is the only card that you can play"
    if card.suit != seen.trump and not _higher_unseen(seen, card):
        return f"{_why_top(seen, card)} {_who_may_trump(seen, card.suit, voice)}"
    if KNOCK in seen.legal:
        return "it would head the trick, and a better chance may not come"
    return _why_contest(seen, card) if seen.trick.led else _why_lead(seen, card)


def _why_throw(seen: Observation, card: Card) -> str:
    if len(seen.playable) == 1:
        return "it is the only card that you can play"
    if winners := [other for other in seen.playable if seen.trick.headed_by(other, seen.trump)]:
        kept = min(winners, key=lambda other: cost(other, seen.trump))
        return f"let this trick go, and keep the {kept.name} for later"
    if card == min(seen.playable, key=lambda other: cost(other, seen.trump)):
        return "you cannot win this trick, so part with your cheapest card"
    if _makes_void(seen, card):
        return f"you cannot win this trick, and once it has gone you can trump {card.suit.word}"
    return "you cannot win this trick, and your other cards are more use later"


def _why_top(seen: Observation, card: Card) -> str:
    above = [Card(card.suit, rank) for rank in range(ACE, card.rank, -1)]
    if above and len(above) <= 2 and set(above) <= set(seen.gone):
        names = listed([RANK_WORDS[other.rank] for other in above])
        return f"the {names} {'has' if len(above) == 1 else 'have'} gone"
    return f"it is the top {card.suit.word.removesuffix('s')}{' left' if above else ''}"


def _who_may_trump(seen: Observation, suit: Suit, voice: Voice) -> str:
    if void := [voice.name(seat) for seat in seen.trick.waiting[1:] if suit in seen.voids(seat)]:
        return f"(though {listed(void)} may trump it)"
    anyone = any(suit in seen.voids(seat) for seat in seen.lineup.active)
    return f"and nobody {'still to play ' if anyone else ''}has shown out"


def _why_contest(seen: Observation, card: Card) -> str:
    led = seen.trick.led
    winners = [other for other in seen.playable if seen.trick.headed_by(other, seen.trump)]
    if led and card.suit != led:
        if card != winners[0]:
            return f"you have no {led.word}, and a lower trump would be easier to overtrump"
        return f"you have no {led.word}, and this trump heads the trick"
    if len(winners) > 1 and card == winners[0]:
        return "it is your cheapest card that heads the trick"
    return f"it heads the trick, and {_outranked(seen, card)}"


def _why_lead(seen: Observation, card: Card) -> str:
    trumps = of_suit(seen.cards, seen.trump)
    if card.suit == seen.trump:
        if len(trumps) > 1 and card != trumps[-1]:
            kept = RANK_WORDS[trumps[-1].rank]
            return f"it may draw out a high trump, and keeps your {kept} back"
        return f"it draws trumps, and {_outranked(seen, card)}"
    if _makes_void(seen, card):
        return f"once it has gone, you can trump {card.suit.word}"
    if any(other.rank > card.rank for other in seen.cards if other.suit != seen.trump):
        if card != of_suit(seen.cards, card.suit)[0]:
            return f"{_outranked(seen, card)}, and it keeps your best card for later"
        return "it keeps your higher cards for later"
    return "it is your best card outside trumps" if trumps else "it is your best card"


def _outranked(seen: Observation, card: Card) -> str:
    count = _higher_unseen(seen, card)
    suit = card.suit.word if count > 1 else card.suit.word.removesuffix("s")
    return f"{spelled(count)} higher {suit} {'are' if count > 1 else 'is'} unseen"


def _higher_unseen(seen: Observation, card: Card) -> int:
    return sum(other.beats(card, None) for other in seen.unseen)


def _makes_void(seen: Observation, card: Card) -> bool:
    is_last = of_suit(seen.cards, card.suit) == (card,)
    return is_last and card.suit != seen.trump and bool(of_suit(seen.cards, seen.trump))
