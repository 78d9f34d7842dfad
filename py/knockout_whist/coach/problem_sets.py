"""Choosing the problems of a set."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import product

from knockout_whist.course import FinerPoint, Idea, taught_by
from knockout_whist.cpu.principles import Principle, broken_by, steps
from knockout_whist.profile.habits import Habits, costliest
from knockout_whist.profile.mistakes import Mistake
from knockout_whist.profile.problem_progress import ProblemId
from knockout_whist.rules.deal import stream
from knockout_whist.rules.observation import observe
from knockout_whist.studies.problems import Problem, finer_problems, problems_on

SET_SIZE = 5
# A set may skip this many of a principle's problems, to find one that blind habits fail.
_LOOK_AHEAD = 6


class SetBuilder:
    def __init__(self, answers: Mapping[str, bool]) -> None:
        self._answers = answers
        self._mistakes: list[ProblemId] = []
        self._shipped: list[ProblemId] = []
        self._blind_passes: Counter[str] = Counter()

    @property
    def problems(self) -> tuple[ProblemId, ...]:
        return (*self._mistakes, *self._shipped)

    def add_mistakes(self, due: Sequence[Mistake]) -> None:
        for mistake in due[:SET_SIZE]:
            stand_in = ""
            if principle := _stand_in_for(mistake):
                queue = self._queue(problems_on(principle))
                stand_in = (self._take(queue) or queue[0]).seed
            self._mistakes.append(ProblemId(stand_in, mistake.id))

    def fill_with(self, ids: Iterable[str]) -> None:
        self._shipped += [ProblemId(id_) for id_ in ids][: SET_SIZE - len(self.problems)]

    def fill_from(self, principle: Principle) -> None:
        self.fill_with(problem.seed for problem in self._queue(problems_on(principle)))

    def fill_for(self, habits: Habits, taught: Collection[Idea]) -> None:
        """Fills the set from what has been taught or broken, favouring the costliest principles."""
        worst = [habit.principle for habit in costliest(habits)]
        known = [it for it in Principle if it in taught or it in worst] or taught_by(1)
        neglected = sorted(known, key=self._answered_on)
        wanted = (*worst[:2], *worst[:1], *worst[2:3], *worst[1:2], *neglected * SET_SIZE)
        sources = [problems_on(principle) for principle in wanted]
        if any(isinstance(idea, FinerPoint) for idea in taught):
            sources.insert(1, finer_problems())
        # A problem that has never been seen is better than any other, even if a habit passes it.
        for is_new, is_choosy in product((True, False), repeat=2):
            for source in sources:
                if len(self.problems) < SET_SIZE:
                    queue = [it for it in self._queue(source) if self._is_new(it) == is_new]
                    choices = [self._take(queue[:_LOOK_AHEAD])] if is_choosy else queue[:1]
                    self.fill_with(problem.seed for problem in choices if problem)
        # The order must not give the principles away.
        self._shipped.sort(key=lambda id_: stream(id_.shipped, "order").random())

    def _is_new(self, problem: Problem) -> bool:
        return problem.seed not in self._answers

    def _take(self, choices: Iterable[Problem]) -> Problem | None:
        """Returns the first problem with which no blind habit would pass half of the set."""
        for problem in choices:
            passes = problem.blind_passes
            if all(2 * (self._blind_passes[habit] + 1) < SET_SIZE for habit in passes):
                self._blind_passes.update(passes)
                return problem
        return None

    def _queue(self, problems: Iterable[Problem]) -> list[Problem]:
        """New problems come first, then those that went wrong, and then the longest unseen."""
        when = {id_: place for place, id_ in enumerate(self._answers)}
        taken = {id_.shipped for id_ in self.problems}

        def turn(problem: Problem) -> tuple[bool, bool, int]:
            id_ = problem.seed
            return id_ in when, self._answers.get(id_, False), when.get(id_, 0)

        return sorted((each for each in problems if each.seed not in taken), key=turn)

    def _answered_on(self, principle: Principle) -> int:
        return sum(problem.seed in self._answers for problem in problems_on(principle))


def _stand_in_for(mistake: Mistake) -> Principle | None:
    """With only two moves, a mistake's answer is just the other one, so a problem replaces it."""
    match, move = mistake.position()
    seen = observe(match.hand)
    # A mistake that broke no principle missed an exception to the one that decided the choice.
    step = broken_by(seen, move) or next(steps(seen), None)
    return step.principle if step and len(seen.legal) == 2 else None
