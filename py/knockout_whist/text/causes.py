"""The case for a move with hidden hands, in two sentences: how it helps, and by how much."""

from collections.abc import Mapping

from knockout_whist.coach.causes import Reason
from knockout_whist.coach.claims import Claim, Kind
from knockout_whist.coach.how import How
from knockout_whist.coach.purposes import Purpose, of_winning, purpose_of
from knockout_whist.rules.cards import KNOCK, RANK_WORDS, Card, Move, Suit, of_suit
from knockout_whist.rules.observation import Observation
from knockout_whist.text.table import deed
from knockout_whist.text.words import Voice, capital, listed, sentences, spelled

_OUTCOMES = {
    Kind.SURVIVAL: "survive",
    Kind.CALL: "call the next trump",
    Kind.OPPONENT_OUT: "go out",
    Kind.OPPONENT_DOG: "become a dog",
    Kind.VICTORY: "win the match",
}
_CAPTIONS = {
    Kind.SURVIVAL: "Each move shows {whose} chance of surviving, roughly.",
    Kind.CALL: "Each move shows {whose} chance of winning the call, roughly. Most tricks wins it.",
    Kind.OPPONENT_OUT: "Each move shows the chance that {opponent} goes out, roughly.",
    Kind.OPPONENT_DOG: "Each move shows the chance that {opponent} becomes a dog, roughly.",
    Kind.VICTORY: "Each move shows {whose} chance of winning the match, roughly.",
}
FATES = {
    Kind.IS_TRUMPED: "trumped",
    Kind.IS_OVERTRUMPED: "overtrumped",
    Kind.IS_DRAWN: "drawn out",
    Kind.IS_THROWN: "thrown away",
    Kind.IS_BEATEN: "beaten",
}
# A trump that you choose to play is not drawn out.
_FATES_NOW = FATES | {Kind.IS_DRAWN: "lost to a higher trump"}
_FACTS = {
    Kind.VOID_BEHIND: "{who} has no {suit} and plays after {player}",
    Kind.CALLER_BEHIND: "{who} called trump and plays after {player}",
}
_CULPRITS = {
    Kind.VOID: " by {who}, who has no {suit}",
    Kind.VOID_BEHIND: " by {who}, who has no {suit}",
    Kind.CALLER: " by {who}, who called trump",
    Kind.CALLER_BEHIND: " by {who}, who called trump",
}
_PURPOSES = {
    Purpose.DRAW_TRUMPS: " to draw their trumps",
    Purpose.TAKE_THE_TRICK: " to take this trick",
    Purpose.TRY_FOR_THE_TRICK: " to try for this trick",
    Purpose.RUN_OUT: " so that {they} can trump {suit}",
    Purpose.GUARD: " and keep the {other} as a guard",
    Purpose.LEAVE_ALONE: " and leave {others_suit} alone",
    Purpose.WIN_BACK: " and keep the {other} to win the lead back",
    Purpose.MORE_TRUMPS: " to have {trumps}",
    Purpose.STRONGER_TRUMPS: " to have higher trumps",
}


def reason_text(reason: Reason, seen: Observation, voice: Voice) -> str:
    order = capital(order_to(reason.move, seen))
    if reason.claim and reason.claim.kind is Kind.FORCED:
        return f"{order}: it is the only card that you can play."
    if KNOCK in seen.legal and seen.tricks_left == 1:
        can_win = seen.trick.headed_by(seen.cards[0], seen.trump)
        last = "A knock would lose for sure." if can_win else "It cannot win, but nor can a knock."
        return f"{order}, as this is the last trick. {last}"
    if reason.how:
        first = _how(order, reason.how, reason.move, seen, voice)
    else:
        first = f"{order}{_plain_purpose(reason, seen)}."
    return sentences(first, _by_how_much(reason, seen, voice))


def order_to(move: Move, seen: Observation) -> str:
    return _order(move, seen, _full_name(move))


def caption(chance: Claim, seat: int, voice: Voice) -> str:
    """Returns the caption that explains the percentage shown beside each move."""
    return _CAPTIONS[chance.kind].format(opponent=_who(chance, voice), whose=voice.whose(seat))


def percent(chance: Claim) -> str:
    return f"{chance.numbers[0]}%"


def chances_aloud(chances: Mapping[Move, Claim]) -> str:
    return sentences(
        *(f"{capital(deed(move))}: {percent(each)}." for move, each in chances.items())
    )


def _how(order: str, how: How, move: Move, seen: Observation, voice: Voice) -> str:
    [card], other, fate = how.fate.cards, how.fate.other, how.fate.kind
    name, your = _short_name(card, move, seen), voice.whose(seen.seat)
    words = _FATES_NOW if card == other else FATES
    befalls = f"may be {' or '.join(words[it.kind] for it in (how.fate, how.or_else) if it)}"
    purpose, fact = purpose_of(seen, move, how), how.fact
    if purpose is Purpose.HELP_THE_WEAKER:
        best = of_suit(seen.cards, Suit(str(other)))[-1]
        alone = f"{your} {best.name} may win on its own"
        return f"{order}: {alone}, but {your} {name} {befalls} unless it is a trump."
    if fact and fact.kind is Kind.UNDER:
        winner = f"{voice.whose(fact.seats[0])} {RANK_WORDS[fact.cards[0].rank]}"
        return f"{order} and keep {your} {name}, which cannot beat {winner}."
    if card == other and fate is Kind.IS_THROWN:
        is_won = isinstance(move, Card) and of_winning(seen, move, card) is Purpose.TAKE_THE_TRICK
        taking = f"{_PURPOSES[Purpose.TAKE_THE_TRICK]}," if is_won else ""
        return f"{order}{taking} and keep {your} {name}, in case a {card.suit.word[:-1]} is led."
    if card == other and fact and not purpose:
        return f"{order} and keep {your} {name}: {_fact(fact, seen, voice)}, so it {befalls} now."
    if card == other and not purpose:
        return f"{order} and keep {your} {name}, which {befalls} if played now."
    # A seat that could trump the card now as well is no reason to play it now.
    fact = None if fact and card == move and card.suit in fact.suits else fact
    culprit = _CULPRITS.get(fact.kind, "") if fact else ""
    culprit = culprit.format(who=_who(fact, voice), suit=_suit(fact)) if fact else ""
    if fate is Kind.IS_DRAWN and not (culprit or how.or_else):
        culprit = " by a higher trump"
    subject = "it" if card == move else f"{your} {name}"
    if purpose is Purpose.LEAVE_ALONE and fate is Kind.IS_TRUMPED and not (culprit or how.or_else):
        culprit = " once someone has run out"
    is_later = not isinstance(move, Suit) and card != other
    when = "later " if is_later else ""
    return f"{order}{_aim(how, purpose, move, seen, voice)}, or {when}{subject} {befalls}{culprit}."


def _aim(how: How, purpose: Purpose | None, move: Move, seen: Observation, voice: Voice) -> str:
    """The words that follow the move itself, and say what it is for."""
    if how.fact and how.fact.kind is Kind.TRUMPS_GONE:
        return f" while {_who(how.fact, voice)} cannot trump"
    if not (purpose and how.fate.other):
        return " now" if move in how.fate.cards else ""
    trumps = len(of_suit(seen.cards, move if isinstance(move, Suit) else None))
    return _PURPOSES[purpose].format(
        other=_short_name(how.fate.other, move, seen),
        suit=move.suit.word if isinstance(move, Card) else "",
        they=voice.they(seen.seat),
        others_suit=how.fate.cards[0].suit.word,
        trumps=f"{spelled(trumps)} trumps" if trumps > 1 else "a trump",
    )


def _plain_purpose(reason: Reason, seen: Observation) -> str:
    """What a move does to this trick, for a reason in which no card's fate is told."""
    other = reason.claim and reason.claim.other
    if not (isinstance(reason.move, Card) and other and seen.trick.led):
        return ""
    purpose = of_winning(seen, reason.move, other)
    return _PURPOSES[purpose] if purpose else ""


def _fact(fact: Claim, seen: Observation, voice: Voice) -> str:
    if fact.kind is not Kind.HIGHER_OUT:
        player = voice.name(seen.seat)
        return _FACTS[fact.kind].format(who=_who(fact, voice), suit=_suit(fact), player=player)
    [count], suit = fact.numbers, fact.cards[0].suit
    noun = "trump" if suit == seen.trump else suit.word[:-1]
    if count == 1:
        return f"a higher {noun} is still out"
    return f"{spelled(count)} higher {noun}s are still out"


def _suit(claim: Claim) -> str:
    return claim.suits[0].word if claim.suits else ""


def _by_how_much(reason: Reason, seen: Observation, voice: Voice) -> str:
    claim = reason.claim
    if not (claim and claim.other):
        return "That is only a little better." if reason.cause else ""
    other = _short_name(claim.other, reason.move, seen)
    if claim.kind is Kind.AS_GOOD:
        subject = f"the {other}" if isinstance(claim.other, Card) else deed(claim.other)
        return f"{capital(subject)} would be about as good here."
    instead = f"{voice.they(seen.seat)} {_order(claim.other, seen, other)}"
    your = voice.whose(seen.seat)
    ours, theirs = _odds(*claim.numbers)
    if claim.kind is not Kind.CARD_WINS:
        is_theirs = claim.kind in (Kind.OPPONENT_OUT, Kind.OPPONENT_DOG)
        seat = claim.seats[0] if is_theirs else seen.seat
        outcome = capital(voice.does(seat, _OUTCOMES[claim.kind], "then"))
        return f"{outcome} {ours}, but {theirs} if {instead}."
    [card] = claim.cards
    name = _short_name(card, reason.move, seen)
    if reason.how and reason.how.fate.cards == claim.cards:
        name = _short_name(card, card, seen) if _is_the_only(card, seen) else name
    if card == reason.move:
        return f"{capital(your)} {name} wins {ours} now, but {theirs} if {instead} first."
    if card == claim.other:
        is_thrown = reason.how and reason.how.fate == Claim(Kind.IS_THROWN, card, (card,))
        now = "thrown away" if is_thrown else "played" if seen.trick.led else "led"
        return f"{capital(your)} {name} wins {ours} if kept, but {theirs} if {now} now."
    return f"{capital(your)} {name} then wins {ours}, but {theirs} if {instead}."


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
    if move is KNOCK:
        return "knock"
    if not seen.trick.led:
        return f"lead the {name}"
    return f"{'play' if move.suit in (seen.trick.led, seen.trump) else 'throw'} the {name}"


def _full_name(move: Move) -> str:
    if isinstance(move, Suit):
        return move.word
    return move.name if isinstance(move, Card) else ""


def _short_name(move: Move, advised: Move, seen: Observation) -> str:
    """Names a card by its rank alone if its suit has just been named, or it is the only card."""
    if not isinstance(move, Card):
        return _full_name(move)
    is_same_suit = move.suit == (advised.suit if isinstance(advised, Card) else advised)
    is_plain = move == advised or (
        _is_the_only(move, seen) and (is_same_suit or not seen.cards[1:])
    )
    return RANK_WORDS[move.rank] if is_plain else move.name


def _is_the_only(card: Card, seen: Observation) -> bool:
    """Whether you hold no other card of this rank."""
    return [each.rank for each in seen.cards].count(card.rank) == 1


def _who(claim: Claim, voice: Voice) -> str:
    return listed([voice.name(seat) for seat in claim.seats]) if claim.seats else ""
