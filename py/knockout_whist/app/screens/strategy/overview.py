"""The Strategy screen: the ways to practise, and the principles with how well each is kept."""

from knockout_whist.app import addresses
from knockout_whist.app.announcing import news
from knockout_whist.app.protocol.strategy import PrincipleRow, QuestionSteps, Strategy
from knockout_whist.app.protocol.table import Choice
from knockout_whist.app.screen import Events, Screen, Session
from knockout_whist.app.screens.next_step import to_practise
from knockout_whist.course import Idea, problems_for
from knockout_whist.cpu.principles import STEPS_OF, Principle, Task
from knockout_whist.profile import form
from knockout_whist.profile.habits import Habits, costliest
from knockout_whist.profile.mistakes import due
from knockout_whist.profile.profile import Profile
from knockout_whist.profile.slots import COACHED
from knockout_whist.studies.problems import problems_on
from knockout_whist.text import practice
from knockout_whist.text import strategy as text
from knockout_whist.text.buttons import LABELS
from knockout_whist.text.principles import PRINCIPLES, QUESTIONS, STEPS


class StrategyScreen(Screen):
    address = addresses.STRATEGY

    def __init__(self, session: Session, told: str = "") -> None:
        super().__init__(session)
        self._told = told

    def arrival_events(self) -> Events:
        return [news(self._told)] if self._told else []

    def view(self) -> Strategy:
        habits, coached = form.habits(self.profile.ledger), self.profile.saves.get(COACHED)
        hand = len(coached.game.match.hands) if coached and not coached.is_finished else 0
        waiting = len(due(self.profile.mistakes.get(), self.session.today))
        is_hidden = waiting and self.profile.problems.get().under_way
        return Strategy(
            kind="strategy",
            news=self._told,
            aim=text.AIM,
            practise=to_practise(self.session),
            coach=Choice(
                label=LABELS["coach"],
                detail=text.coached(hand),
                command=(addresses.COACH if hand else addresses.NEW_COACHED_MATCH).command,
            ),
            mistakes=to_mistakes(waiting) if is_hidden else None,
            questions=[
                QuestionSteps(
                    question=QUESTIONS[task], steps=[self._row(task, it, habits) for it in steps]
                )
                for task, steps in STEPS_OF.items()
            ],
        )

    def _row(self, task: Task, principle: Principle, habits: Habits) -> PrincipleRow:
        habit, (right, _) = habits.get(principle), solved_on(self.profile, principle)
        return PrincipleRow(
            label=STEPS[task, principle],
            command=to_principle(principle)["command"],
            record=text.record(right, habit),
            share=habit.kept / (habit.kept + habit.broken) if habit else None,
            tag=text.COSTLIEST if costliest(habits)[:1] == [habit] else "",
        )


def solved_on(profile: Profile, idea: Idea) -> tuple[int, int]:
    """Return how many of an idea's problems have been solved, and how many there are."""
    more = problems_on(idea) if isinstance(idea, Principle) else []
    ids, answers = [*problems_for(idea), *(it.seed for it in more)], profile.problems.get().answers
    return sum(answers.get(id_, False) for id_ in ids), len(ids)


def to_mistakes(number: int) -> Choice:
    detail, command = practice.mistakes(number), addresses.MISTAKES.command
    return Choice(label=practice.YOUR_MISTAKES, detail=detail, command=command)


def to_principle(principle: Principle) -> Choice:
    wording, command = PRINCIPLES[principle], addresses.STRATEGY.of(principle).command
    return Choice(label=wording.title, detail=wording.sentence, command=command)
