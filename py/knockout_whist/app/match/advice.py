"""Hints in a match: the expert's move on your observation, with a reason that you can check."""

from random import Random
from typing import NamedTuple

from knockout_whist.app.words import Voice, listed, spelled
from knockout_whist.cpu.baselines import cost
from knockout_whist.cpu.expert import expert
from knockout_whist.cpu.trial import Estimate, Trial
from knockout_whist.rules.cards import ACE, JACK, KNOCK, RANK_WORDS, Card, Move, Suit, of_suit
from knockout_whist.rules.observation import Observation
from knockout_whist.thinking import Thinking

ODDS_ROLLOUTS = 400
# With more cards above it than this, their number is no reason to lead a trump.
_FEW = 4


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
    if isinstance(card := estimate.move, Card):
        if _is_sure_to_win(seen, card):
            return "That makes you safe in this hand."
        if seen.tricks_left == 1 and not seen.trick.headed_by(card, seen.trump):
            has_a_life = seen.lineup.grants_dog_life
            return f"You {'will get a dog’s life' if has_a_life else 'cannot survive this hand'}."
    words = {0: "hardly ever survive", 1: "survive about 1 time in 10", 10: "almost always survive"}
    stated = tenths(estimate)
    return f"You {words.get(stated, f'survive about {stated} times in 10')}."


def _is_sure_to_win(seen: Observation, card: Card) -> bool:
    """Whether it heads the trick, and nobody still to play can hold a card that beats it."""
    beating = {other.suit for other in seen.unseen if other.beats(card, seen.trump)}
    is_unbeatable = all(beating <= seen.voids(seat) for seat in seen.trick.waiting[1:])
    return seen.trick.headed_by(card, seen.trump) and is_unbeatable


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
        if any(other.beats(card, seen.trump) for other in seen.unseen):
            return "those still to play have shown that they cannot beat it"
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
    others = "card is" if len(seen.cards) == 2 else "cards are"
    return f"you cannot win this trick, and your other {others} more use later"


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
    if card.suit == seen.trump:
        return _why_lead_trump(seen, card)
    if _makes_void(seen, card):
        return f"once it has gone, you can trump {card.suit.word}"
    ranks = [other.rank for other in seen.cards if other.suit != seen.trump]
    if card.rank == max(ranks):
        return f"you hold nothing higher{' outside trumps' * (len(ranks) < len(seen.cards))}"
    if card.rank == min(ranks):
        return "a low lead keeps your best card for later"
    return f"{_outranked(seen, card)}, and it keeps your best card for later"


def _why_lead_trump(seen: Observation, card: Card) -> str:
    best = of_suit(seen.cards, card.suit)[-1]
    if card != best and best.rank >= JACK:
        return f"it may draw out a high trump, and keeps your {RANK_WORDS[best.rank]} back"
    if _higher_unseen(seen, card) > _FEW:
        return "it makes the others spend their trumps"
    return f"it draws trumps, and {_outranked(seen, card)}"


def _outranked(seen: Observation, card: Card) -> str:
    count = _higher_unseen(seen, card)
    suit = card.suit.word if count > 1 else card.suit.word.removesuffix("s")
    return f"{spelled(count)} higher {suit} {'are' if count > 1 else 'is'} unseen"


def _higher_unseen(seen: Observation, card: Card) -> int:
    return sum(other.beats(card, None) for other in seen.unseen)


def _makes_void(seen: Observation, card: Card) -> bool:
    is_last = of_suit(seen.cards, card.suit) == (card,)
    return is_last and card.suit != seen.trump and bool(of_suit(seen.cards, seen.trump))
