"""A reason with hidden hands, read from its words as a player would, and checked on the cards."""

import re

from knockout_whist.coach.claims import Kind
from knockout_whist.rules.cards import KNOCK, Suit
from knockout_whist.rules.table import seat_names
from tests.coach.checkers import is_trump, suited


def lengths(w):
    return {suit: len(suited(w.mine, suit)) for suit in Suit}


def can_draw_a_trump(w, move):
    trumps = suited(w.unseen, w.hand.trump)
    bound = [seat for seat in w.to_come if not w.hand.is_dog(seat)]
    return is_trump(w, move) and any(w.may_hold(s, [trump]) for s in bound for trump in trumps)


def seat_called(w, name):
    return seat_names(len(w.hand.held), w.you).index(name)


def suit_called(word):
    return next(suit for suit in Suit if suit.word.startswith(word))


def ranks(w, suit):
    return [card.rank for card in reversed(suited(w.mine, suit))]


def card_called(w, rank, suit):
    return next(card for card in w.mine if card.name == f"{rank} of {suit}")


NUMBERS = [
    "no",
    "a",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
]
WHO = r"([A-Z][\w-]+)"
# Each phrase that a first sentence can have, and what it tells a reader of the move and the other.
PHRASES = {
    r"^Lead": lambda w, move, other: not w.hand.trick.led,
    r"^Throw": lambda w, move, other: move.suit not in (w.hand.trick.led, w.hand.trump),
    r" to draw their trumps": lambda w, move, other: can_draw_a_trump(w, move),
    r" to try for this trick": lambda w, move, other: w.heads(move) and w.to_come,
    r" to take this trick": lambda w, move, other: w.is_sure(move) and not w.heads(other),
    r" so that you can trump (\w+)": lambda w, move, other, suit: (
        suited(w.mine, suit_called(suit)) == (move,) and lengths(w)[w.hand.trump] > 0
    ),
    r" as a guard": lambda w, move, other: lengths(w)[other.suit] > 1 and move.suit != other.suit,
    r" and leave (\w+) alone": lambda w, move, other, suit: (
        move.suit != other.suit == suit_called(suit) and not w.hand.trick.led
    ),
    r" to win the lead back": lambda w, move, other: (
        not w.hand.trick.led
        and lengths(w)[move.suit] > 1
        and (is_trump(w, other) or all(card < other for card in suited(w.unseen, other.suit)))
    ),
    r" to have (\w+) trumps?\b(?<!higher trumps)": lambda w, move, other, number: (
        NUMBERS.index(number) == lengths(w)[move] > lengths(w)[other]
    ),
    r" to have higher trumps": lambda w, move, other: ranks(w, move) > ranks(w, other),
    r"your (\w+) of (\w+) may win on its own": lambda w, move, other, *name: (
        card_called(w, *name).rank > ranks(w, move)[0]
    ),
    r" and keep (?:your|the) (\w+)": lambda w, move, other, rank: other.name.startswith(rank),
    r"in case an? (\w+) is led": lambda w, move, other, suit: other.suit == suit_called(suit),
    rf"which cannot beat {WHO}’s (\w+)": lambda w, move, other, who, rank: (
        not w.heads(other)
        and w.hand.trick.winner == seat_called(w, who)
        and w.hand.trick.best.name.startswith(rank)
    ),
    rf"{WHO}(?:, who)? has no (\w+)": lambda w, move, other, who, suit: (
        suit_called(suit) not in w.suits[seat_called(w, who)]
    ),
    rf"{WHO}(?:, who)? called trump": lambda w, move, other, who: (
        w.hand.caller == seat_called(w, who)
    ),
    rf"{WHO} [a-z ]+ and plays after you": lambda w, move, other, who: (
        seat_called(w, who) in w.to_come
    ),
    r"(\w+) higher (\w+?)s? (?:is|are) still out": lambda w, move, other, number, suit: (
        other.suit == (w.hand.trump if suit == "trump" else suit_called(suit))
        and NUMBERS.index(number) == sum(card > other for card in suited(w.unseen, other.suit))
    ),
    r" cannot trump": lambda w, move, other: all(w.hand.trump not in w.suits[s] for s in w.others),
    r"as this is the last trick": lambda w, move, other: w.hand.tricks_left == 1,
}
FATE_WORDS = {
    Kind.IS_TRUMPED: r"\btrumped",
    Kind.IS_OVERTRUMPED: "overtrumped",
    Kind.IS_DRAWN: "drawn out|lost to a higher trump",
    Kind.IS_THROWN: "thrown away|in case",
    Kind.IS_BEATEN: "beaten",
}

VAGUE = {
    "for sure": [100],
    "almost always": range(95, 100),
    "hardly ever": range(1, 5),
    "never": [0],
}
ODDS = re.compile(r"(\d+|once)(?: times)? in (10+)|" + "|".join(VAGUE))


def percent_range(odds):
    if odds[0] in VAGUE:
        return VAGUE[odds[0]]
    count = int(odds[1].replace("once", "1"))
    return [count] if odds[2] == "100" else range(10 * count - 5, 10 * count + 5)


def faults_in(words, reason, w):
    """What is wrong with the words, given that the reason's claims have been checked apart."""
    first, *rest = words.removesuffix(".").split(". ")
    move, other = reason.move, next((claim.other for claim in reason.claims if claim.other), None)
    name = "Knock" if move is KNOCK else move.word if isinstance(move, Suit) else move.name
    is_last_chance = "last trick" in first
    numbers = reason.claim.numbers if reason.claim and not is_last_chance else ()
    odds = [] if is_last_chance else list(ODDS.finditer(words))
    fates = [claim.kind for claim in reason.claims if claim.kind in FATE_WORDS]
    checks = {
        "the move": name in " ".join(first.split()[:5]),
        "no hope": "cannot win" not in words or not any(map(w.heads, w.mine)),
        "two sentences": len(rest) <= 1,
        "one scale": len({each[2] for each in odds} - {None}) <= 1,
        "the fate": is_last_chance
        or "cannot beat" in first
        or fates
        == sorted(
            (k for k, it in FATE_WORDS.items() if re.search(it, first)),
            key=lambda k: re.search(FATE_WORDS[k], first).start(),
        ),
        "the numbers": len(odds) == len(numbers)
        and all(n in percent_range(each) for n, each in zip(numbers, odds, strict=True)),
        "worth telling": len(numbers) < 2 or (numbers[0] >= 10 and numbers[0] - numbers[1] >= 5),
        "surviving is winning": "survive" not in words or w.hand.lineup.size > 1,
    }
    for phrase, is_true in PHRASES.items():
        if found := re.search(phrase, first):
            checks[phrase] = is_true(w, move, other, *found.groups())
    return [what for what, is_right in checks.items() if not is_right]
