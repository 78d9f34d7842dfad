"""The Strategy screen: the ways to practise, and the principles with how well each is kept."""

from knockout_whist.app import addresses
from knockout_whist.app.announcing import news
from knockout_whist.app.protocol.strategy import PrincipleRow, QuestionSteps, Strategy
from knockout_whist.app.protocol.table import Choice
from knockout_whist.app.screen import Events, Screen, Session
from knockout_whist.cpu.principles import STEPS_OF, Principle, Task
from knockout_whist.profile import form
from knockout_whist.profile.habits import Habits, costliest
from knockout_whist.profile.mistakes import due
from knockout_whist.profile.slots import COACHED
from knockout_whist.text import problems
from knockout_whist.text import strategy as text
from knockout_whist.text.buttons import LABELS
from knockout_whist.text.principles import PRINCIPLES, QUESTIONS, STEPS
from knockout_whist.text.words import sentences


class StrategyScreen(Screen):
    address = addresses.STRATEGY

    def __init__(self, session: Session, told: str = "") -> None:
        super().__init__(session)
        self._told = told

    def arrival_events(self) -> Events:
        return [news(told)] if (told := self._told or self._last_score) else []

    @property
    def _last_score(self) -> str:
        latest = self.profile.problems.get().latest
        return problems.score(latest.marks) if latest and latest.is_finished else ""

    def view(self) -> Strategy:
        habits, coached = form.habits(self.profile.ledger), self.profile.saves.get(COACHED)
        hand = len(coached.game.match.hands) if coached and not coached.is_finished else 0
        return Strategy(
            kind="strategy",
            news=sentences(self._last_score, self._told),
            aim=text.AIM,
            practise=to_practise(self.session),
            coach=Choice(
                label=LABELS["coach"],
                detail=text.coached(hand),
                command=(addresses.COACH if hand else addresses.NEW_COACHED_MATCH).command,
            ),
            questions=[
                QuestionSteps(
                    question=QUESTIONS[task], steps=[_row(task, it, habits) for it in steps]
                )
                for task, steps in STEPS_OF.items()
            ],
        )


def to_practise(session: Session) -> Choice:
    """Return the button for the set under way, or else for a new one."""
    if under_way := session.profile.problems.get().under_way:
        detail = problems.left_in(under_way)
        command = addresses.Address.at(under_way.address).command
        return Choice(label=text.PRACTISE, detail=detail, command=command)
    detail = problems.next_set(len(due(session.profile.mistakes.get(), session.today)))
    return Choice(label=text.PRACTISE, detail=detail, command=addresses.PROBLEMS.command)


def to_principle(principle: Principle) -> Choice:
    wording, command = PRINCIPLES[principle], addresses.STRATEGY.of(principle).command
    return Choice(label=wording.title, detail=wording.sentence, command=command)


def _row(task: Task, principle: Principle, habits: Habits) -> PrincipleRow:
    habit = habits.get(principle)
    return PrincipleRow(
        label=STEPS[task, principle],
        command=to_principle(principle)["command"],
        record=text.kept(habit) if habit else "",
        share=habit.kept / (habit.kept + habit.broken) if habit else None,
        tag=text.COSTLIEST if costliest(habits)[:1] == [habit] else "",
    )
