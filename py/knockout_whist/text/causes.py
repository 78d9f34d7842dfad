"""The case for a move with hidden hands, in two sentences: what to do, and what that changes."""

from collections.abc import Mapping

from knockout_whist.coach.causes import Reason
from knockout_whist.coach.claims import Claim, Kind
from knockout_whist.cpu.greedy import cost
from knockout_whist.cpu.principles import Principle, has_no_long_suit, is_stranded
from knockout_whist.rules.cards import KNOCK, RANK_WORDS, Card, Move, Suit, of_suit
from knockout_whist.rules.observation import Observation
from knockout_whist.rules.table import Status
from knockout_whist.text.principles import PRINCIPLES
from knockout_whist.text.reasons import deed
from knockout_whist.text.words import Voice, capital, sentences

_OUTCOMES = {
    Kind.SURVIVAL: "You then survive",
    Kind.CALL: "You then win the next call",
    Kind.OPPONENT_OUT: "{opponent} then goes out",
    Kind.OPPONENT_DOG: "{opponent} then becomes a dog",
    Kind.VICTORY: "You then win the match",
}
_CAPTIONS = {
    Kind.SURVIVAL: "your chance of surviving",
    Kind.CALL: "your chance of winning the call",
    Kind.OPPONENT_OUT: "the chance that {opponent} goes out",
    Kind.OPPONENT_DOG: "the chance that {opponent} becomes a dog",
    Kind.VICTORY: "your chance of winning the match",
}
_WHY_THE_CALL = "to take the most tricks and pick the next trump"


def reason_text(
    reason: Reason, seen: Observation, voice: Voice, explains_call: bool = False
) -> str:
    """With `explains_call`, a move that is for the call says why the call matters."""
    order = capital(_order(reason.move, seen, _full_name(reason.move)))
    if reason.claim and reason.claim.kind is Kind.FORCED:
        return f"{order}: it is the only card that you can play."
    purpose = _purpose(reason, seen, voice, explains_call)
    first = f"{order}, {purpose}." if purpose else f"{order}."
    return sentences(first, _consequence(reason, seen, voice))


def tells_of_the_call(reason: Reason) -> bool:
    """Whether `reason_text` can say why the call matters. An exception has no room for it."""
    is_in_play = not isinstance(reason.move, Suit)
    is_for_the_call = reason.claim is not None and reason.claim.kind is Kind.CALL
    return is_for_the_call and is_in_play and not reason.is_exception


def caption(chance: Claim, voice: Voice) -> str:
    """Returns the caption that explains the percentage shown beside each move."""
    aim = _CAPTIONS[chance.kind].format(opponent=_opponent(chance, voice))
    call = "Take the most tricks to win it." if chance.kind is Kind.CALL else ""
    return sentences(f"Each move shows {aim}, roughly.", call)


def percent(chance: Claim) -> str:
    return f"{chance.numbers[0]}%"


def chances_aloud(chances: Mapping[Move, Claim]) -> str:
    return sentences(
        *(f"{capital(deed(move))}: {percent(each)}." for move, each in chances.items())
    )


def _purpose(reason: Reason, seen: Observation, voice: Voice, explains_call: bool) -> str:
    if explains_call and tells_of_the_call(reason):
        return _WHY_THE_CALL
    if not reason.principle:
        return ""
    wording = PRINCIPLES[reason.principle]
    if reason.is_exception:
        return f"as an exception to “{wording.title}”"
    if isinstance(reason.move, Suit) and has_no_long_suit(seen):
        return "as your best card needs less help"
    if not isinstance(reason.move, Card):
        return "and wait for a better chance" if reason.move is KNOCK else wording.purpose
    fitted = _fitted_purpose(reason.principle, reason.move, seen, voice)
    return wording.purpose if fitted is None else fitted


def _fitted_purpose(
    principle: Principle, card: Card, seen: Observation, voice: Voice
) -> str | None:
    """Returns other words, or none, where a principle's usual purpose would not fit the cards."""
    is_the_best = all(cost(c, seen.trump) <= cost(card, seen.trump) for c in seen.playable)
    match principle:
        case Principle.DOGS_MOMENT if seen.tricks_left == 1:
            return "as this is the last trick"
        case Principle.DRAW_TRUMPS if not _may_draw_a_trump(seen):
            return ""
        case Principle.TAKE_THE_TRICK if len(seen.trick.waiting) == 1:
            return "to take this trick"
        case Principle.SAVE_TRUMPS if len(of_suit(seen.cards, seen.trump)) > 1:
            return "and save your trumps for later"
        case Principle.PLAY_LOW if seen.trick.winner is not None and is_stranded(seen, card):
            return f"as {voice.name(seen.trick.winner)} cannot lead that suit"
        case Principle.PLAY_LOW if is_the_best:
            return ""
    return None


def _may_draw_a_trump(seen: Observation) -> bool:
    """Whether a seat that must follow suit may still hold a trump."""
    bound = [seat for seat in seen.trick.waiting[1:] if seen.lineup.status[seat] is Status.NORMAL]
    is_one_out = bool(of_suit(seen.unseen, seen.trump))
    return is_one_out and any(seen.trump not in seen.voids(seat) for seat in bound)


def _consequence(reason: Reason, seen: Observation, voice: Voice) -> str:
    claim = reason.claim
    is_last_chance = KNOCK in seen.legal and seen.tricks_left == 1
    if is_last_chance and not seen.trick.headed_by(seen.cards[0], seen.trump):
        return "It cannot win, and a knock would lose too."
    if not (claim and claim.other):
        return "It does a little better." if reason.cause else ""
    other = _short_name(claim.other, reason.move, seen)
    if claim.kind is Kind.AS_GOOD:
        subject = f"the {other}" if isinstance(claim.other, Card) else deed(claim.other)
        return f"{capital(subject)} would be about as good here."
    instead = _order(claim.other, seen, other)
    ours, theirs = _odds(*claim.numbers)
    if claim.kind is not Kind.CARD_WINS:
        outcome = _OUTCOMES[claim.kind].format(opponent=_opponent(claim, voice))
        return f"{outcome} {ours}, but {theirs} if you {instead}."
    [card] = claim.cards
    name = _short_name(card, reason.move, seen)
    if card == reason.move:
        first = "" if claim.other is KNOCK else " first"
        return f"Your {name} wins {ours} now, but {theirs} if you {instead}{first}."
    if card == claim.other:
        instead = f"{_verb(seen)} it now"
    return f"Your {name} then wins {ours}, but {theirs} if you {instead}."


def _odds(ours: int, theirs: int) -> tuple[str, str]:
    """Puts two percentages on one scale: out of 10, unless rounding would distort their gap."""
    tenths = (ours + 5) // 10, (theirs + 5) // 10
    is_coarse_enough = ours - theirs >= 12 and tenths[0] > tenths[1]
    (high, low), scale = (tenths, 10) if is_coarse_enough else ((ours, theirs), 100)
    often = "once" if high == 1 else f"{high} times"
    first = "almost always" if high == scale else f"{often} in {scale}"
    second = f"only {low} in {scale}" if low else "hardly ever"
    return "for sure" if ours == 100 else first, second if theirs else "never"


def _order(move: Move, seen: Observation, name: str) -> str:
    if isinstance(move, Suit):
        return f"call {name}"
    return "knock" if move is KNOCK else f"{_verb(seen)} the {name}"


def _verb(seen: Observation) -> str:
    return "play" if seen.trick.led else "lead"


def _full_name(move: Move) -> str:
    if isinstance(move, Suit):
        return move.word
    return move.name if isinstance(move, Card) else ""


def _short_name(move: Move, advised: Move, seen: Observation) -> str:
    """Names a card by its rank alone if its suit has just been named, or it is the only card."""
    if not isinstance(move, Card):
        return _full_name(move)
    is_same_suit = isinstance(advised, Card) and advised.suit == move.suit
    is_only_one = [card.rank for card in seen.cards].count(move.rank) == 1
    is_plain = move == advised or (is_only_one and (is_same_suit or len(seen.cards) == 1))
    return RANK_WORDS[move.rank] if is_plain else move.name


def _opponent(claim: Claim, voice: Voice) -> str:
    return voice.name(claim.seats[0]) if claim.seats else ""
