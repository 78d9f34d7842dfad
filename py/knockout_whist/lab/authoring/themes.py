"""What a study shows, worked out from its main line."""

from collections.abc import Iterator
from enum import StrEnum

from knockout_whist.coach import reading
from knockout_whist.lab.authoring.measures import LineStep, ending, safe_moves
from knockout_whist.rules.cards import KNOCK, Card, of_suit
from knockout_whist.rules.hand import Hand
from knockout_whist.studies.books import YOU


class DogTheme(StrEnum):
    KNOCK_ON_LEAD = "knocking on lead"
    WILL_BE_BEATEN = "a card that heads the trick but will be beaten"
    MUST_FOLLOW = "a higher trump whose owner must follow suit"
    LAST_SEAT = "the last seat's advantage"
    FORCED_LEAD = "a suit that the defenders are forced to lead"
    DOG_IN_WAIT = "a second dog lying in wait"
    LEAD_PASSES = "the lead passing on after another dog wins"
    ONLY_CHANCE = "a chance that will not come again"


class StandTheme(StrEnum):
    GUARD = "keeping a guard"
    VOID = "making a void"
    DUCK = "ducking"
    EXIT = "giving up the lead"
    SAVE_TRUMP = "saving a trump"


def themes(line: list[LineStep]) -> set[str]:
    start, _ = line[0]
    return set(_dog_themes(line) if start.is_dog(YOU) else _stand_themes(line))


def _dog_themes(line: list[LineStep]) -> Iterator[DogTheme]:
    for hand, move in line:
        if hand.turn == YOU:
            yield from _knock_themes(hand) if move is KNOCK else _play_themes(hand)
    start, end = line[0][0], ending(line)
    *before, rescue = end.tricks[len(start.tricks) :]
    if any(trick.winner is not None and end.is_dog(trick.winner) for trick in before):
        yield DogTheme.LEAD_PASSES
    leads = [(hand, move) for hand, move in line if not hand.trick.led and move is not KNOCK]
    if before and leads and rescue.best and rescue.best.suit != end.trump:
        hand, _ = leads[-1]
        options = reading.playable(hand)
        if len(options) > 1 and of_suit(options, rescue.best.suit) == options:
            yield DogTheme.FORCED_LEAD


def _knock_themes(hand: Hand) -> Iterator[DogTheme]:
    (card,) = hand.held[YOU]
    if reading.heads(hand, card) and reading.threats(hand, card):
        yield DogTheme.WILL_BE_BEATEN if hand.trick.led else DogTheme.KNOCK_ON_LEAD
    opponents = (other for seat, other in reading.against_you(hand) if hand.is_dog(seat))
    if any(other.beats(card, hand.trump) for other in opponents):
        yield DogTheme.DOG_IN_WAIT


def _play_themes(hand: Hand) -> Iterator[DogTheme]:
    (card,) = hand.held[YOU]
    if reading.tied_down(hand, card):
        yield DogTheme.MUST_FOLLOW
    outranked = any(other.beats(card, hand.trump) for _, other in reading.against_you(hand))
    if hand.trick.waiting == (YOU,) and outranked:
        yield DogTheme.LAST_SEAT
    if hand.tricks_left > 1 and KNOCK not in safe_moves(hand):
        yield DogTheme.ONLY_CHANCE


def _stand_themes(line: list[LineStep]) -> Iterator[StandTheme]:
    """Yields the themes of the first move that the card which finally wins bears out."""
    hand, answer = line[0]
    rescue = ending(line).tricks[-1]
    assert isinstance(answer, Card)
    assert rescue.best
    safe = safe_moves(hand)
    wrong = [card for card in reading.playable(hand) if card not in safe]
    guarded = [guard[0] for card in wrong if (guard := reading.guarded_by(hand, card))]
    if rescue.best in guarded:
        yield StandTheme.GUARD
    if _frees_a_trump(hand, answer) and rescue.led == answer.suit:
        yield StandTheme.VOID
    if not hand.trick.led:
        yield StandTheme.EXIT
    elif not reading.heads(hand, answer) and any(reading.heads(hand, card) for card in wrong):
        yield StandTheme.DUCK
    tempting_trump = any(card.suit == hand.trump and reading.heads(hand, card) for card in wrong)
    if tempting_trump and answer.suit != hand.trump == rescue.best.suit:
        yield StandTheme.SAVE_TRUMP


def _frees_a_trump(hand: Hand, card: Card) -> bool:
    """Whether playing `card` leaves you able to trump a suit that others still hold."""
    cards = reading.yours(hand)
    is_last = of_suit(cards, card.suit) == (card,) and card.suit != hand.trump
    is_held = any(other.suit == card.suit for _, other in reading.against_you(hand))
    return is_last and is_held and bool(of_suit(cards, hand.trump))
