"""The review in words: the accounts of a match, each step of it, and a note on each choice."""

from collections.abc import Sequence

from knockout_whist.coach.aims import Aim
from knockout_whist.coach.analysis import Accounts, Error, Reading
from knockout_whist.coach.claims import Kind
from knockout_whist.coach.grading import Judged
from knockout_whist.rules.cards import KNOCK, Move, Suit
from knockout_whist.rules.hand import Hand
from knockout_whist.rules.observation import observe
from knockout_whist.text.strategy import quoted_title
from knockout_whist.text.table import deed
from knockout_whist.text.words import Voice, capital, sentences

UNFINISHED = "This match was not finished."
INTRODUCTION = "Review."
NO_CHOICE_HERE = "There was no choice to make in this step."
FIRST_STEP = "This is the first step."
HAND, TRICK, CALL, THE_CALL = "Hand", "Trick", "Call", "The call"
ONLY_LOOKING = "This is how it was played. To play it another way, press Try from here."
FIND_THE_TRICK = "Find the trick that was missed"
ONE_WAS_CERTAIN = "With open hands, one was certain"
WALK_THROUGH = "Replay on the table"
EVERY_HAND = "Every hand"
CAUSES = {
    "cards": ("The cards", "What was dealt"),
    "play": ("The play", "What errors gave away"),
    "fall": ("Other luck", "Hidden cards, opponents and cuts"),
}
# Luck that moved the chance of winning by fewer percentage points than this is not remarked on.
_REMARKABLE = 5


def signed_percent(percent: int) -> str:
    return f"{percent:+}%".replace("-", "\N{MINUS SIGN}") if percent else "0%"


def luck(accounts: Accounts, whose: str) -> str:
    cards, fall = (
        (part >= _REMARKABLE) - (part <= -_REMARKABLE) for part in (accounts.cards, accounts.fall)
    )
    dealt = {1: "good", 0: "average", -1: "poor"}[cards]
    afterwards = {1: "good", 0: "average", -1: "bad"}[fall]
    joint = "but" if cards * fall < 0 else "and"
    return f"{capital(whose)} cards were {dealt}, {joint} the luck after that was {afterwards}."


def caption(has_errors: bool) -> str:
    drops = "Each red drop is an error." if has_errors else ""
    return sentences("The numbers along the bottom are the hands.", drops)


def scale(accounts: Accounts, whose: str) -> str:
    return sentences(
        f"{capital(whose)} chance of winning was {accounts.start}% before the first deal, and "
        f"{accounts.result}% at the end.",
        "The bars show what moved it.",
        "Luck gave the chance back, so it could be lost again." if accounts.play < -100 else "",
    )


def chart(by_hand: Sequence[int], last: int) -> str:
    hands = (f"{chance}% at deal {number}" for number, chance in enumerate(by_hand, start=1))
    return f"The chance of winning: {', '.join(hands)}, and {last}% at the end."


def place(hand: Hand, is_trick_over: bool = False) -> str:
    part = f"trick {len(hand.tricks) + (not is_trick_over)}" if hand.trump else "the call"
    return f"Hand {hand.lineup.number}, {part}"


def chance(reading: Reading | None) -> str:
    return f"Review · {reading.before}% to win" if reading else "Review"


def the_deal(hand: Hand, voice: Voice) -> str:
    if hand.deal.indicator:
        return f"The {hand.deal.indicator.name} is turned up."
    called = f"call {hand.trump.word}" if hand.trump else "have the call"
    return "" if hand.caller is None else voice.says(hand.caller, called)


def stop_name(name: str, has_error: bool) -> str:
    return f"{name}, with an error" if has_error else name


def error_heading(judged: Judged) -> str:
    return f"{capital(_kind_of(judged))} in {place(judged.hand).lower()}"


def best_heading(hand: Hand, whose: str) -> str:
    return f"{capital(whose)} best move, in {place(hand).lower()}"


def _kind_of(error: Judged) -> str:
    return "finer point" if error.is_finer_point else str(error.judgement.severity)


def points_lost(points: int) -> str:
    """Words an error's share of the accuracy that was lost."""
    return f"Accuracy \N{MINUS SIGN}{points}." if points else "A tiny cost."


def verdict(error: Error) -> str:
    broken = None if error.judged.is_finer_point else error.judged.judgement.broken
    return f"A {_kind_of(error.judged)}" + (f": {quoted_title(broken)}" if broken else "")


def anyway(cause: Aim, seat: int, voice: Voice) -> str:
    """Says what came about in spite of an error."""
    outcomes = {
        Kind.SURVIVAL: f"{voice.name(seat)} survived",
        Kind.CALL: f"{voice.name(seat)} called the next trump",
        Kind.OPPONENT_OUT: f"{voice.name(cause.seat)} went out",
        Kind.OPPONENT_DOG: f"{voice.name(cause.seat)} became a dog",
    }
    if cause.card:
        return f"This time, {voice.whose(seat)} {cause.card.name} won a trick anyway."
    return f"This time, {outcomes[cause.kind]} anyway."


def did(move: Move) -> str:
    if isinstance(move, Suit):
        return f"called {move.word}"
    return "knocked" if move is KNOCK else f"played the {move.name}"


def knock_chance(figure: str) -> str:
    return f"A knock: {figure}."


def what_was_done(judged: Judged, voice: Voice) -> str:
    return f"{capital(voice.name(observe(judged.hand).seat))} {did(judged.move)}."


def no_error(judged: Judged, voice: Voice) -> str:
    if judged.follows_hint:
        return f"{what_was_done(judged, voice)} That was a hint, so it is left out of the accuracy."
    player = voice.name(observe(judged.hand).seat)
    return f"{capital(deed(judged.move))} was a good choice, on what {player} could see."
