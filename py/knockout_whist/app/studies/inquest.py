"""After a failure: the move that lost the guarantee, and the reply that punished it."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from knockout_whist.app.words import Voice, capital
from knockout_whist.rules.cards import KNOCK, Card
from knockout_whist.rules.hand import Hand
from knockout_whist.rules.trick import Play
from knockout_whist.solver.search import Solver
from knockout_whist.studies.books import YOU
from knockout_whist.studies.reading import takes_trick


class Finding(NamedTuple):
    hand: Hand
    """The position just after the move in question."""
    play: Play
    tag: str
    text: str


def inquest(line: Sequence[Hand], voice: Voice) -> list[Finding]:
    """`line` runs, a move at a time, from a position with a trick guaranteed to one without."""
    solver = Solver()
    lost_at = next(at for at, hand in enumerate(line) if solver.verdict(hand, YOU) is False)
    before, after = line[lost_at - 1], line[lost_at]
    slip = after.plays[-1]
    deed = "knocking" if slip.move is KNOCK else f"playing the {slip.move.name}"
    text = f"Until here you could force a trick. {capital(deed)} gave that up."
    if slip.move is KNOCK and takes_trick(before, before.held[YOU][0]):
        text += f" Your {before.held[YOU][0].name} would have won this one."
    if slip.move is KNOCK and before.tricks_left == 1:
        text += " There was no later trick to wait for."
    elif before.is_dog(YOU) and isinstance(slip.move, Card) and not _is_winning(after, slip.move):
        text += " Your only card went under a better one."
    else:
        return [Finding(after, slip, "Mistake", text), _punishment(line[lost_at:], solver, voice)]
    return [Finding(after, slip, "Mistake", text)]


def _punishment(line: Sequence[Hand], solver: Solver, voice: Voice) -> Finding:
    """The first reply that beat your card, or that the defence had to find."""
    slip = line[0].plays[-1].move
    replies = [(before, after) for before, after in pairwise(line) if before.turn != YOU]
    for before, after in replies:
        if isinstance(slip, Card) and before.trick.best == slip and not _is_winning(after, slip):
            return _reply(after, voice, f"which beat your {slip.name}")
        if any(solver.verdicts(before, YOU).values()):
            return _reply(after, voice, "where another move would have let you back in")
    end = line[-1]
    last = end.tricks[-1]
    assert last.winner is not None and last.best
    text = f"After that the others could not go wrong. {voice.name(last.winner)} took"
    return Finding(end, Play(last.winner, last.best), "Reply", f"{text} the last trick.")


def _reply(hand: Hand, voice: Voice, effect: str) -> Finding:
    play = hand.plays[-1]
    answer = "a knock" if play.move is KNOCK else f"the {play.move.name}"
    return Finding(hand, play, "Reply", f"{voice.name(play.seat)} replied with {answer}, {effect}.")


def _is_winning(hand: Hand, card: Card) -> bool:
    """Whether `card` heads the trick in which the last move was made."""
    return (hand.trick if hand.trick.plays else hand.tricks[-1]).best == card
