"""The text for Strategy, for a principle's page, and for a match with the coach."""

from collections.abc import Sequence

from knockout_whist.course import Idea
from knockout_whist.cpu.principles import Principle
from knockout_whist.profile.habits import Habit
from knockout_whist.rules.cards import Move
from knockout_whist.rules.hand import Hand
from knockout_whist.text.principles import IDEAS, PRINCIPLES
from knockout_whist.text.table import deed, tricks
from knockout_whist.text.words import Voice, capital, counted, sentences, spelled

AIM = "Take one trick to stay in. Then go for the most, so that you call the next trump."
COSTLIEST = "Costs you most"
WHY = "Why it works"
YOUR_PLAY, WHO_FORGETS = "In your matches", "Who gets it wrong"
OBJECTION, ANSWER_THE_COACH = "Wait.", "Take your move back, or play on."
TAKEN_BACK = "Your move is taken back."


def coached(hand: int) -> str:
    return f"Go on with hand {hand}" if hand else "It stops you at any big mistake"


def recap(broken: Sequence[Principle]) -> str:
    """Ends a practice by naming the principle that the coach had to bring up most."""
    if not broken:
        return "This was practice, so it does not count."
    title = PRINCIPLES[max(broken, key=broken.count)].title
    return f"This practice does not count. The one to work on is “{title}”."


def quoted_title(idea: Idea) -> str:
    return f"“{IDEAS[idea].title}”"


def record(problems_solved: int, habit: Habit | None) -> str:
    kept = f"Kept {habit.kept} of {habit.kept + habit.broken}" if habit else ""
    return " · ".join(filter(None, (kept, f"{problems_solved} solved" if problems_solved else "")))


def your_play(habit: Habit) -> str:
    times = counted(habit.kept + habit.broken, "time")
    return f"It came up {times} in your latest matches. Kept: {habit.kept}. Broken: {habit.broken}."


def solved(number: int, of: int) -> str:
    return f"{number} of {of} solved"


def try_problems(number: int) -> str:
    return f"Try {spelled(number)} problem{'s' * (number > 1)}"


def next_up(idea: Idea) -> str:
    return f"Next: {IDEAS[idea].title}"


def setting(hand: Hand, voice: Voice) -> str:
    if hand.trump is None:
        return "It is your call."
    called = "" if hand.caller is None else f"{voice.names[hand.caller]} called trump."
    waiting = len(hand.trick.waiting) - 1
    place = (
        f"{capital(spelled(waiting))} more will play after you." if waiting else "You play last."
    )
    dog = "You are a dog." if hand.is_dog(0) else ""
    so_far = f"You have {tricks(hand.taken[0])} so far." if hand.taken[0] else ""
    return sentences(called, dog, so_far, place if hand.trick.led else "It is your lead.")


def outcome(taken: int, trap: Move, taken_instead: int) -> str:
    instead = f"only {taken_instead}" if taken_instead else "none"
    return f"You end with {tricks(taken)}. {capital(deed(trap))} would have got you {instead}."
