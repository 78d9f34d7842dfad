"""The review in words: a note on each choice, and a verdict on luck and play."""

from knockout_whist.app.match.advice import explained
from knockout_whist.app.review.analysis import Analysis, Step, Turn
from knockout_whist.app.words import Voice, counted
from knockout_whist.cpu.judgement import Judgement
from knockout_whist.rules.cards import KNOCK, Suit
from knockout_whist.rules.observation import observe

# Less than this, in points of winning chance, is not worth a remark.
_SLIGHT = 5


def points(chance: float) -> int:
    return round(100 * chance)


def place(step: Step) -> str:
    opening = "your call" if step.turn else "the deal"
    within = opening if step.is_deal else f"trick {len(step.after.tricks)}"
    return f"Hand {step.before.lineup.number}, {within}"


def note(turn: Turn, judgement: Judgement, voice: Voice) -> str:
    if not turn.is_choice:
        return "You had no choice."
    if judgement.better is None:
        return f"{_deed(turn)} was sound, on what you could see."
    cost = counted(max(1, points(judgement.cost)), "point")
    advice = explained(observe(turn.hand), judgement.better, voice)
    return f"{_deed(turn)} was a mistake, costing about {cost} of winning chance. {advice}"


def verdict(analysis: Analysis) -> str:
    mistakes = [judged for judged in analysis.judgements.values() if judged.better is not None]
    cost = sum(mistake.cost for mistake in mistakes)
    start = analysis.prospect(analysis.steps[0].before.lineup)
    end = analysis.chances()[-1]
    deals = points(_luck_of_the_deals(analysis))

    if abs(deals) < _SLIGHT:
        luck = "Your cards were about average."
    else:
        kind, effect = ("good", "added") if deals > 0 else ("poor", "took away")
        luck = f"Your cards were {kind}: the deals {effect} {abs(deals)} points of winning chance."
    play = "You made no clear mistake."
    if mistakes:
        lost = counted(max(1, points(cost)), "point")
        play = f"You made {counted(len(mistakes), 'clear mistake')}, costing {lost}."

    if end == 1:
        summing_up = "You won in spite of that." if points(cost) >= _SLIGHT else "A deserved win."
    elif end > 0:
        summing_up = ""
    else:
        # The chance that you began with was lost either to mistakes or to all that is luck.
        summing_up = f"This loss was mostly {'your play' if 2 * cost > start else 'luck'}."
    return f"{luck} {play} {summing_up}".strip()


def key_step(analysis: Analysis) -> int | None:
    """The costliest mistake or, with none, the choice on which most hung."""
    judged = analysis.judgements
    choices = [at for at in judged if judged[at].stake > 0]
    return max(choices, key=lambda at: (judged[at].cost, judged[at].stake), default=None)


def _luck_of_the_deals(analysis: Analysis) -> float:
    """What seeing each new hand did to your chance, before you had played any of it."""
    chances = analysis.chances()
    total = 0.0
    for at, step in enumerate(analysis.steps):
        if step.is_deal and analysis.seat in step.before.lineup.active:
            thrown_away = analysis.judgements[at].cost if step.turn else 0
            total += chances[at] + thrown_away - analysis.prospect(step.before.lineup)
    return total


def _deed(turn: Turn) -> str:
    if isinstance(turn.move, Suit):
        return f"Calling {turn.move.word}"
    return "Knocking" if turn.move is KNOCK else f"Playing the {turn.move.name}"
