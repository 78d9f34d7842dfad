"""A problem made ready to ask: its position, and how an answer to it is marked."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from knockout_whist.coach.causes import Reason
from knockout_whist.coach.judgement import compare, judge
from knockout_whist.course import FinerPoint, Idea, problems_for
from knockout_whist.cpu.principles import Principle, broken_by, keeps_every_principle
from knockout_whist.profile.mistakes import Mistake
from knockout_whist.profile.problem_progress import ProblemId
from knockout_whist.profile.profile import Profile
from knockout_whist.rules.cards import Move
from knockout_whist.rules.match import Match
from knockout_whist.rules.observation import observe
from knockout_whist.studies.problems import Problem, problem_by_id
from knockout_whist.text import problems as text
from knockout_whist.thinking import Thinking, job


class Marking(NamedTuple):
    is_right: bool
    reason: Reason | None
    """The case for the best move."""

    @property
    def principle(self) -> Principle | None:
        """A principle that the better of the reason's two moves keeps, and the other breaks."""
        return self.reason and self.reason.principle


class PosedProblem(ABC):
    def __init__(self, match: Match, introduction: str, idea: Idea | None) -> None:
        """`idea` is what solves the problem. A finer point that the course omits has none."""
        self.match, self.seen, self.introduction = match, observe(match.hand), introduction
        self.idea = idea

    def lesson_of(self, marking: Marking) -> Idea | None:
        """The idea to name after an answer, which is one that tells its two moves apart."""
        return self.idea if isinstance(self.idea, FinerPoint) else marking.principle

    @abstractmethod
    def mark(self, move: Move) -> Thinking[Marking]: ...


class _Shipped(PosedProblem):
    def __init__(self, problem: Problem, introduction: str) -> None:
        finer = next((it for it in FinerPoint if problem.seed in problems_for(it)), None)
        idea = finer if problem.is_finer_point else problem.principle
        super().__init__(problem.match, introduction, idea)
        self._problem = problem

    def mark(self, move: Move) -> Thinking[Marking]:
        problem = self._problem
        is_right = move in problem.answers
        better, worse = (move, problem.trap) if is_right else (problem.answers[0], move)
        reason = yield from compare(self.seen, better, worse)
        return Marking(is_right, reason)


class _YourOwn(PosedProblem):
    def __init__(self, mistake: Mistake) -> None:
        match, self._wrong_move = mistake.position()
        seen = observe(match.hand)
        is_finer_point = keeps_every_principle(seen, self._wrong_move)
        step = None if is_finer_point else broken_by(seen, self._wrong_move)
        super().__init__(match, text.introduction(mistake), step and step.principle)

    def mark(self, move: Move) -> Thinking[Marking]:
        better = (yield from job(judge, self.seen, move).resume()).better
        reason = better
        if not better and move != self._wrong_move:
            reason = yield from compare(self.seen, move, self._wrong_move)
        return Marking(not better, reason)


def pose(id_: ProblemId, profile: Profile) -> PosedProblem | None:
    """Returns None if the problem is no longer to be had, as when its mistake has been dropped."""
    if problem := problem_by_id(id_.shipped):
        return _Shipped(problem, text.LIKE_YOUR_MISTAKE if id_.mistake else "")
    mistake = next((each for each in profile.mistakes.get() if each.id == id_.mistake), None)
    return mistake and _YourOwn(mistake)
