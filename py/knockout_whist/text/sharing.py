"""Results as a few lines for a chat, and the challenges that their links lead to."""

from knockout_whist.accuracy import Grade, Severity
from knockout_whist.profile.month import MonthScore
from knockout_whist.profile.played import ChallengeVerdict, PlayedMatch
from knockout_whist.rules.fate import Fate, fate
from knockout_whist.text import accuracy, daily
from knockout_whist.text.review import did, place
from knockout_whist.text.words import sentences, spelled, written

RESULT_LINK, TO_PLAY = "Send your result", "A friend can then play the same cards"
REVIEW_LINK, EVERY_CARD = "Send this review", "It shows every card and every move"
RECORD, AS_A_FILE = "Save the record", "A file that this game can open"
KEY = (
    "Your result has a square for each hand: 🟩 no error, 🟨 a slip, 🟧 a mistake, 🟥 a blunder. "
    "🐶 means that you became a dog, 🍂 that you went out, and 🏆 that you won."
)
CHALLENGE, INVITATION = "Challenge", "A friend has challenged you"
PLAY, COMPARE = "Play the same cards", "Compare your results"
YOUR_OWN, SEE_RESULT = "This is your own match", "See your result"
YOUR_OWN_EXPLAINED = (
    "Send the link to a friend to challenge them. If a friend sent it, you both made all the same "
    "choices."
)
VERDICTS = {
    None: "",
    ChallengeVerdict.WON: "You win the challenge",
    ChallengeVerdict.LOST: "Your friend wins the challenge",
    ChallengeVerdict.DRAWN: "The challenge is drawn",
    ChallengeVerdict.BETTER_ON_A_REPLAY: "A replay cannot win the challenge",
    ChallengeVerdict.BETTER_ON_HINTS: "Hints cannot win the challenge",
}
RESULT, ERRORS, HINTS = "Result", "Errors", "Hints"
SAME_CHOICES = "You made all the same choices."
FIRST_DIFFERENCE = "See the first difference"

_NAME = "Knockout Whist"
_FATES = {Fate.WINNER: "🏆", Fate.DOG: "🐶", Fate.OUT: "🍂"}
_WORST_ERRORS = {None: "🟩", Severity.SLIP: "🟨", Severity.MISTAKE: "🟧", Severity.BLUNDER: "🟥"}


def lines(day: int, played: PlayedMatch | None, stars: int, month: MonthScore | None = None) -> str:
    """Returns a result to share, naming no card or move. With no match, it covers the study."""
    is_daily = not played or played.game.day
    told = [f"{_NAME} daily, {written(day)}" if is_daily else f"{_NAME}, {written(day)}"]
    yours, expert = played and played.result, played and played.report and played.report.expert
    if played and played.is_first_attempt and yours and expert:
        told.append(daily.boast(yours, expert))
    if played and (you := played.game.seating.you) is not None:
        marks = _marks(played, you)
        told.append(marks if played.is_first_attempt else f"{marks} (a replay)")
    if grade := played and played.grade:
        told.append(f"{accuracy.headline(grade)}, {accuracy.hints(grade)}")
    if stars:
        told.append(f"Study {'⭐' * stars}")
    if month and month.deals:
        told.append(daily.month(month, day, "me"))
    return "\n".join(told)


def _marks(played: PlayedMatch, you: int) -> str:
    """Returns a square for each hand, coloured by its worst error, with a sign for its fate."""
    worst = dict(enumerate(played.report.worst_errors if played.report else ()))
    marks = ""
    for number, hand in enumerate(played.game.match.hands):
        if you in hand.lineup.active:
            met = fate(hand, you) if hand.is_over else Fate.OUT
            marks += _WORST_ERRORS[worst.get(number)] + _FATES.get(met, "")
    return marks


def invitation(challenger: PlayedMatch) -> str:
    result, day = challenger.result, challenger.game.day
    assert result
    against = accuracy.opposition(challenger.game.seating)
    table = f"at a table of {spelled(result.players)}, against {against}"
    return sentences(
        f"The daily deal of {written(day)}." if day else "",
        f"{accuracy.fared('Your friend', result)}, {table}.",
        ""
        if challenger.is_first_attempt
        else "That was a replay: they had played these cards before.",
        "Can you play the same cards better?",
    )


def to_beat(grade: Grade) -> tuple[str, str]:
    """Returns a title and a text for a friend's accuracy."""
    if grade.accuracy is None:
        return "No accuracy to beat", "Your friend made no choice without a hint."
    return "The accuracy to beat", f"{accuracy.errors(grade)}. {accuracy.details(grade)}"


def sides(yours: PlayedMatch, theirs: PlayedMatch) -> list[str]:
    return [
        "You" if yours.is_first_attempt else "Your replay",
        "Your friend" if theirs.is_first_attempt else "Their replay",
    ]


def column(played: PlayedMatch) -> list[str]:
    """One side of a challenge: the result, the accuracy, the errors and the hints."""
    result, grade = played.result, played.grade
    ending = accuracy.ending(result) if result else ""
    if not grade:
        return [ending, "…", "…", "…"]
    figure = accuracy.NONE if grade.accuracy is None else str(grade.accuracy)
    return [ending, figure, str(sum(grade.errors)), str(grade.hints)]


def how_it_went(played: PlayedMatch, challenger: PlayedMatch) -> str:
    if parting := played.parting:
        hand, yours, theirs = parting
        where = f"The first difference was in {place(hand).lower()}."
        return f"{where} You {did(yours)}, and your friend {did(theirs)}."
    return SAME_CHOICES if played.result == challenger.result else ""


def duel_aloud(sides: list[str], row: list[str]) -> str:
    return f"{row[0]}: {sides[0]}, {row[1]}; {sides[1]}, {row[2]}."
