"""The coach's claims about open hands in words, and the hints that are made of them."""

from knockout_whist.coach.claims import Advice, Claim, Kind
from knockout_whist.coach.open_hints import NoSafeMove, OpenHint
from knockout_whist.rules.cards import KNOCK, RANK_WORDS, Card, Cards, Move, Suit, of_suit
from knockout_whist.text.table import deed
from knockout_whist.text.words import Voice, capital, listed, sentences, spelled

# A word in braces is an attribute of `_Terms`.
_CLAUSES = {
    Kind.FORCED: "it is the only card that you can play",
    Kind.LAST_TO_PLAY: "you are last to play, and it takes the trick",
    Kind.UNBEATABLE: "nobody still to play can beat it",
    Kind.TIED_DOWN: "{0.who} holds the {0.card}, but must follow {0.suit}",
    Kind.WRONG_SUIT: "your {0.other} cannot win a trick led in {0.suit}",
    Kind.UNDER: "your {0.other} cannot beat {0.whose} {0.their_card}",
    Kind.CAN_BE_BEATEN: "your {0.other} would fall to {0.whose} {0.their_card}",
    Kind.GUARDS: "you need the {0.other} to guard your {0.rank} from {0.whose} {0.their_card}",
    Kind.ONLY_SAFE: "any other card lets them shut you out",
    Kind.LOSES: "the {0.other} would let them shut you out",
    Kind.ALL_SAFE: "no move here loses your trick",
    Kind.TRICK_FROM: "you can then force a trick with {0.winners}",
    Kind.TRICK_WITHIN: "you can then force {0.coming_tricks}",
    Kind.GAVE_UP: "until here you could force a trick, but {0.deed} gave that up",
    Kind.WOULD_HAVE_WON: "your {0.card} would have won this one",
    Kind.TAKEN: "{0.whose} {0.card} {0.takes}",
    Kind.THROWN: "your {0.other} cannot win a trick led in {0.suit}",
    Kind.KEY_REPLY: "{0.who} chose {0.reply}, where another move would have let you in",
    Kind.NO_CARD_LEFT: "you have no card left",
    Kind.NO_TRICK_LEFT: "that was the last trick",
    Kind.WON: "your {0.card} took the trick that {0.who} led in {0.suit}",
    Kind.DOG_DRAWN: "the idea was to make {0.who}, the dog, spend the {0.card}, {0.danger}",
    Kind.DRAWN: "the idea was to make {0.who} spend the {0.card}, {0.danger}",
    Kind.OUTWAITED: "the idea was to keep your {0.other} until {0.whose} {0.card} had gone",
    Kind.MADE_VOID: "the idea was to run out of {0.suit}, so that you could trump one",
    Kind.FORCED_LEAD: "the idea was to wait until {0.who} had only {0.suit} left to lead",
    Kind.HAD_TO_FOLLOW: "the idea was to play while {0.who} had to follow suit and not trump",
    Kind.PLAYED_AFTER: "the idea was to play after {0.who}, whose {0.card} could beat your card",
}

# The clauses in the past tense, for the lesson of a solved study.
_PAST = {
    Kind.LAST_TO_PLAY: "you were last to play, so it was sure to win",
    Kind.UNBEATABLE: "nobody still to play could beat it",
    Kind.TIED_DOWN: "{0.who} held the {0.card}, but had to follow {0.suit}",
    Kind.WRONG_SUIT: "your {0.other} could not win a trick led in {0.suit}",
    Kind.UNDER: "your {0.other} could not beat {0.whose} {0.their_card}",
    Kind.CAN_BE_BEATEN: "your {0.other} would have fallen to {0.whose} {0.their_card}",
    Kind.GUARDS: "you needed the {0.other} to guard your {0.rank} from {0.whose} {0.their_card}",
    Kind.ONLY_SAFE: "any other card would have let them shut you out",
    Kind.LOSES: "the {0.other} would have let them shut you out",
}


def statement(claim: Claim, voice: Voice, known: Cards = ()) -> str:
    return f"{capital(_CLAUSES[claim.kind].format(_Terms(claim, voice, known)))}."


def _advice_text(advice: Advice, voice: Voice) -> str:
    move, _, reason, consequence = advice
    known, why = _suit_in_mind(advice), ""
    if reason:
        why = ": " + _CLAUSES[reason.kind].format(_Terms(reason, voice, known))
        known += (reason.other,) if isinstance(reason.other, Card) else ()
    told = statement(consequence, voice, known) if consequence else ""
    return sentences(f"{capital(order(move))}{why}.", told)


def hindsight(advice: Advice, voice: Voice) -> str:
    assert advice.reason
    why = _PAST[advice.reason.kind].format(_Terms(advice.reason, voice, _suit_in_mind(advice)))
    return f"{capital(deed(advice.move))} was right: {why}."


def _suit_in_mind(advice: Advice) -> Cards:
    move, held = advice.move, advice.held
    return of_suit(held, move.suit) if isinstance(move, Card) else held


def open_hint_text(hint: OpenHint, voice: Voice) -> str:
    if hint is NoSafeMove.UNKNOWN:
        return "The answer is unknown: this position is too deep to search. No hint was used."
    if hint is NoSafeMove.LOST:
        return "You cannot be sure of a trick from here. Undo, and try another way."
    return _advice_text(hint, voice)


def order(move: Move) -> str:
    if isinstance(move, Suit):
        return f"call {move.word}"
    return "knock" if move is KNOCK else f"play the {move.name}"


class _Terms:
    """The parts of a claim, as a sentence needs them."""

    def __init__(self, claim: Claim, voice: Voice, known: Cards = ()) -> None:
        """A card in `known` is named by its rank alone, unless another there has that rank."""
        self._claim, self._voice, self._known = claim, voice, known

    @property
    def who(self) -> str:
        return self._voice.name(self._claim.seats[0])

    @property
    def whose(self) -> str:
        return self._voice.whose(self._claim.seats[0])

    @property
    def suit(self) -> str:
        return self._claim.suits[0].word

    @property
    def card(self) -> str:
        return self._claim.cards[0].name

    @property
    def rank(self) -> str:
        return RANK_WORDS[self._claim.cards[0].rank]

    @property
    def other(self) -> str:
        assert isinstance(self._claim.other, Card)
        return self._own(self._claim.other)

    @property
    def their_card(self) -> str:
        card, yours = self._claim.cards[-1], self._claim.other
        assert isinstance(yours, Card)
        return RANK_WORDS[card.rank] + (" of trumps" if card.suit != yours.suit else "")

    @property
    def danger(self) -> str:
        return f"which could beat your {self.other}"

    @property
    def deed(self) -> str:
        assert self._claim.other
        return deed(self._claim.other)

    @property
    def reply(self) -> str:
        move = self._claim.other
        return f"the {move.name}" if isinstance(move, Card) else "to knock"

    @property
    def takes(self) -> str:
        return f"beats your {self.other}" if self._claim.other else "takes the trick"

    @property
    def winners(self) -> str:
        groups = ([c for c in self._claim.cards if c.suit == suit] for suit in self._claim.suits)
        names = [
            f"a {first.suit.word[:-1]}" if rest else f"your {first.name}" for first, *rest in groups
        ]
        return listed(names, "or")

    @property
    def coming_tricks(self) -> str:
        (count,) = self._claim.numbers
        return "the next trick" if count == 1 else f"one of the next {spelled(count)} tricks"

    def _own(self, card: Card) -> str:
        is_only = {each for each in self._known if each.rank == card.rank} == {card}
        return RANK_WORDS[card.rank] if is_only else card.name
