"""Hints in a study: a move that keeps the guarantee, and a reason read off the table."""

from typing import NamedTuple

from knockout_whist.app.words import Voice, capital
from knockout_whist.cpu.baselines import cost
from knockout_whist.rules.cards import KNOCK, RANK_WORDS, Card, Move, of_suit
from knockout_whist.rules.hand import Hand
from knockout_whist.solver.search import Solver
from knockout_whist.studies import reading
from knockout_whist.studies.books import YOU

HINT_NODES = 200_000


class Advice(NamedTuple):
    move: Move | None
    text: str
    is_known: bool = True


def advise(hand: Hand, voice: Voice, nodes: int = HINT_NODES) -> Advice:
    verdicts = Solver(nodes).verdicts(hand)
    safe = [card for card in reading.playable(hand) if verdicts[card]]
    for card in safe:
        if reading.takes_trick(hand, card):
            return Advice(card, f"Play the {card.name}. {_why_it_wins(hand, card, voice)}")
    if verdicts.get(KNOCK):
        return Advice(KNOCK, f"Knock. {capital(why_it_loses(hand, hand.held[YOU][0], voice))}.")
    if safe:
        card = min(safe, key=lambda card: cost(card, hand.trump))
        wrong = [card for card in reading.playable(hand) if verdicts[card] is False]
        return Advice(card, f"Play the {card.name}. {_why_it_helps(hand, card, wrong, voice)}")
    if None in verdicts.values():
        text = "The answer is unknown: this position is too deep to search. No hint was used."
        return Advice(None, text, is_known=False)
    return Advice(None, "No rescue is guaranteed from here. Undo, and try another way.")


def why_it_loses(hand: Hand, card: Card, voice: Voice) -> str:
    """For a card that is not sure to take this trick."""
    trick = hand.trick
    if not reading.heads(hand, card):
        assert trick.best and trick.winner is not None
        if trick.best.suit not in (card.suit, hand.trump):
            return f"your {card.name} cannot win a trick led in {trick.best.suit.word}"
        theirs = "trump" if trick.best.suit != card.suit else RANK_WORDS[trick.best.rank]
        return f"your {card.name} cannot beat {voice.whose(trick.winner)} {theirs}"
    seat, answer = reading.threats(hand, card)[0]
    led = trick.led or card.suit
    if hand.is_dog(seat):
        how = f"is a dog, and is waiting with the {answer.name}"
    elif answer.suit == led:
        how = f"can beat it with the {RANK_WORDS[answer.rank]}"
    else:
        how = f"has no {led.word} and can {'overtrump' if card.suit == hand.trump else 'trump'} it"
    rank = _called(hand, card)
    opening = f"your {rank} would head the trick" if trick.led else f"you could lead your {rank}"
    return f"{opening}, but {voice.name(seat)} {how}"


def _why_it_wins(hand: Hand, card: Card, voice: Voice) -> str:
    if hand.trick.waiting == (YOU,):
        return "You are last to play, and it heads the trick."
    if tied := reading.tied_down(hand, card):
        seat, trump = tied[0]
        led = hand.trick.led or card.suit
        return f"{voice.name(seat)} holds the {trump.name}, but must follow {led.word}."
    return "Nobody still to play can beat it."


def _why_it_helps(hand: Hand, card: Card, wrong: list[Card], voice: Voice) -> str:
    """For a safe card that does not win at once, given the cards that would lose the guarantee."""
    if len(hand.legal) == 1:
        return "It is the only card that you may play, and your trick is still to come."
    if not wrong:
        return "Your trick is still to come, and this is the cheapest card to part with."
    if reading.makes_void(hand, card):
        last = card.suit.word.removesuffix("s")
        return f"It is your last {last}, so you will be free to trump that suit."
    if tempting := [other for other in wrong if reading.heads(hand, other)]:
        best = max(tempting, key=lambda other: cost(other, hand.trump))
        return f"{capital(why_it_loses(hand, best, voice))}, so keep it for later."
    for other in wrong:
        if guarded := reading.guarded_by(hand, other):
            top, seat, above = guarded
            return (
                f"Keep the {other.name}: it guards your {RANK_WORDS[top.rank]} against "
                f"{voice.whose(seat)} {RANK_WORDS[above.rank]}."
            )
    return _why_keep(hand, max(wrong, key=lambda other: cost(other, hand.trump)))


def _why_keep(hand: Hand, card: Card) -> str:
    theirs = of_suit((other for _, other in reading.against_you(hand)), card.suit)
    if card.suit == hand.trump:
        return f"Keep the {card.name}: you will need that trump."
    if theirs and card > max(theirs):
        return f"Keep the {card.name}: nobody else holds one as high."
    return f"Keep the {card.name}: without it, the others can shut you out."


def _called(hand: Hand, card: Card) -> str:
    """A card's shortest name that is clear among your cards."""
    twins = sum(other.rank == card.rank for other in hand.held[YOU])
    return card.name if twins > 1 else RANK_WORDS[card.rank]
