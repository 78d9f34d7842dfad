"""A match as a row of steps, one for each deal and each trick, with one seat's choices judged."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from knockout_whist.cpu.judgement import Judgement, judge
from knockout_whist.cpu.learned import learned
from knockout_whist.cpu.levels import chance_for
from knockout_whist.cpu.prospects import CERTAIN, prospect
from knockout_whist.rules.cards import Move
from knockout_whist.rules.hand import Hand
from knockout_whist.rules.lineup import Lineup
from knockout_whist.rules.match import Match
from knockout_whist.rules.observation import observe
from knockout_whist.rules.turning import positions
from knockout_whist.solver.search import Solver
from knockout_whist.thinking import Thinking

_SOLVER_NODES = 30_000


class Turn(NamedTuple):
    hand: Hand
    move: Move

    @property
    def is_choice(self) -> bool:
        return len(self.hand.legal) > 1


class Step(NamedTuple):
    before: Hand
    after: Hand
    turn: Turn | None
    """The seat's own call or play within this step."""
    is_deal: bool = False


def steps_of(match: Match, seat: int) -> Iterator[Step]:
    for hand in match.hands:
        line = positions(hand)
        turns = [
            Turn(*pair) for pair in zip(line, hand.moves, strict=False) if pair[0].turn == seat
        ]
        starts = [position for position in line if position.trump and not position.trick.plays]
        call = next((turn for turn in turns if not turn.hand.trump), None)
        yield Step(line[0], starts[0] if starts else line[0], call, is_deal=True)
        plays = {len(turn.hand.tricks): turn for turn in turns if turn.hand.trump}
        for before, after in pairwise(starts):
            yield Step(before, after, plays.get(len(before.tricks)))


class Analysis:
    def __init__(self, match: Match, seat: int) -> None:
        self.seat = seat
        self.steps = list(steps_of(match, seat))
        self.judgements: dict[int, Judgement] = {}
        self.missed_trick: Hand | None = None
        """The last moment at which open hands guaranteed the trick that would have kept it in."""
        self.is_done = False

    @property
    def progress(self) -> float:
        return len(self.judgements) / max(1, sum(bool(step.turn) for step in self.steps))

    def work(self) -> Thinking[None]:
        """Judges the next turn or, after the last, finishes."""
        for at, step in enumerate(self.steps):
            if step.turn and at not in self.judgements:
                seen = observe(step.turn.hand)
                rng = chance_for(seen, "review")
                self.judgements[at] = yield from judge(seen, step.turn.move, rng)
                return
        self.missed_trick = yield from self._find_missed_trick()
        self.is_done = True

    def chances(self) -> list[float]:
        """The chance of winning after each step, as far as the seat could tell then."""
        chances: list[float] = []
        for at, (before, after, _, is_deal) in enumerate(self.steps):
            lineup = before.lineup
            if after.is_over:
                chances.append(self.prospect(lineup.after(after.taken)))
            elif at in self.judgements:
                chances.append(self.judgements[at].chance)
            elif is_deal and (first := self.judgements.get(at + 1)):
                chances.append(first.chance + first.cost)
            elif after.taken[self.seat] or after.held[self.seat] or lineup.is_immune:
                chances.append(chances[-1] if chances else self.prospect(lineup))
            else:
                chances.append(0)
        return chances

    def prospect(self, lineup: Lineup) -> float:
        if lineup.number == 1:
            return 1 / lineup.rules.players
        return prospect(lineup, self.seat, learned().prospects) / CERTAIN

    def _find_missed_trick(self) -> Thinking[Hand | None]:
        played = [step for step in self.steps if self.seat in step.before.lineup.active]
        end = played[-1].after
        if not end.is_over or self.seat in end.lineup.after(end.taken).active:
            return None
        for step in reversed(played):
            if step.turn and not step.is_deal and step.before.lineup == end.lineup:
                if Solver(_SOLVER_NODES).verdict(step.turn.hand, self.seat):
                    return step.turn.hand
                yield
        return None
