"""Results as a few lines for a chat, and the challenges that their links lead to."""

from knockout_whist.accuracy import Grade
from knockout_whist.profile.game import Game
from knockout_whist.profile.history import Result, result_of
from knockout_whist.rules.cards import KNOCK, Move, Suit
from knockout_whist.rules.fate import Fate, fate
from knockout_whist.rules.hand import Hand
from knockout_whist.text import accuracy
from knockout_whist.text.review import place
from knockout_whist.text.words import sentences, spelled, written

REVIEW_LINK, RECORD = "Send this review", "Save the record"
CHALLENGE, INVITATION = "Challenge", "A friend has challenged you"
TO_BEAT = "The accuracy to beat"
PLAY, COMPARE = "Play the same cards", "Compare your results"
SIDES = ("You", "Your friend")
RESULT, SOUND, HINTS = "Result", "Sound choices", "Hints"
SAME_CHOICES = "You made all the same choices."
WHERE_YOU_PARTED = "See where you parted"

_NAME = "Knockout Whist"
_HANDS = {Fate.WINNER: "🏆", Fate.DOG: "🐶", Fate.OUT: "🍂"}
_SURVIVED = "🟩"


def lines(day: int, game: Game | None, grade: Grade | None, stars: int, is_daily: bool) -> str:
    """They name no card and no move."""
    told = [f"{_NAME}{' daily' * is_daily}, {written(day)}"]
    if game and (you := game.seating.you) is not None:
        hands = [hand for hand in game.match.hands if you in hand.lineup.active]
        fates = (fate(hand, you) if hand.is_over else Fate.OUT for hand in hands)
        marks = "".join(_HANDS.get(met, _SURVIVED) for met in fates)
        told.append(marks + " (a replay)" * game.is_replay)
    if grade:
        told.append(f"{accuracy.headline(grade)}, {accuracy.hints(grade)}")
    return "\n".join(told + [f"Study {'⭐' * stars}"] * bool(stars))


def invitation(rival: Game) -> str:
    result = result_of(rival)
    assert result
    against = "mixed players" if result.level == "mixed" else f"{result.level} level"
    table = f"at a table of {spelled(result.players)}, against {against}"
    which = f"The daily deal of {written(rival.day)}." if rival.day else ""
    fared = f"{accuracy.fared('Your friend', result)}, {table}."
    return sentences(which, fared, "Can you play the same cards better?")


def to_beat(grade: Grade) -> str:
    return f"{accuracy.soundness(grade)}. {accuracy.details(grade)}"


def column(result: Result | None, grade: Grade | None) -> list[str]:
    """One side of a challenge: the result, the accuracy, the sound choices and the hints."""
    ending = accuracy.ending(result) if result else "Unfinished"
    if not grade:
        return [ending, "…", "…", "…"]
    figure = accuracy.NONE if grade.accuracy is None else str(grade.accuracy)
    return [
        ending,
        figure,
        f"{grade.choices - grade.mistakes} of {grade.choices}",
        str(grade.hints),
    ]


def winner(yours: Grade | None, theirs: Grade | None) -> str:
    if not (yours and theirs) or yours.accuracy is None or theirs.accuracy is None:
        return ""
    if yours.accuracy == theirs.accuracy:
        return "The challenge is drawn"
    return f"{'You win' if yours.accuracy > theirs.accuracy else 'Your friend wins'} the challenge"


def parting(hand: Hand, yours: Move, theirs: Move) -> str:
    where = f"You first parted in {place(hand).lower()}."
    return f"{where} You {_did(yours)}, and your friend {_did(theirs)}."


def _did(move: Move) -> str:
    if isinstance(move, Suit):
        return f"called {move.word}"
    return "knocked" if move is KNOCK else f"played the {move.name}"


def duel_aloud(sides: list[str], row: list[str]) -> str:
    return f"{row[0]}: {sides[0]}, {row[1]}; {sides[1]}, {row[2]}."
