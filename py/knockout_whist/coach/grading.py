"""One seat's choices through a match, each judged, and the grade that they add up to."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from knockout_whist.accuracy import Grade, Task
from knockout_whist.coach.judgement import Judgement, judging
from knockout_whist.rules.cards import Move
from knockout_whist.rules.hand import Hand
from knockout_whist.rules.match import Match
from knockout_whist.rules.observation import observe
from knockout_whist.rules.replay import Spot, turns
from knockout_whist.thinking import Thinking


class Judged(NamedTuple):
    hand: Hand
    move: Move
    judgement: Judgement
    is_hinted: bool

    @property
    def is_mistake(self) -> bool:
        return self.judgement.better is not None and not self.is_hinted


def judge_choices(match: Match, seat: int, hinted: Collection[Spot]) -> Thinking[list[Judged]]:
    judged = []
    for turn in turns(match):
        if turn.hand.turn == seat and turn.is_choice:
            judgement = yield from judging(observe(turn.hand), turn.move).resume()
            judged.append(Judged(*turn, judgement, Spot.of(turn.hand) in hinted))
    return judged


def grade(judged: Sequence[Judged]) -> Grade:
    own = [each for each in judged if not each.is_hinted]
    return Grade(
        stake=sum(each.judgement.stake for each in own),
        costs=tuple(sum(e.judgement.cost for e in own if Task.at(e.hand) is task) for task in Task),
        choices=sum(each.judgement.mattered for each in own),
        mistakes=sum(each.is_mistake for each in own),
        hints=len(judged) - len(own),
    )
