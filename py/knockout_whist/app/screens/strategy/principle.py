"""An idea's page: its sentence, an example, why it works, and the way to its problems."""

from knockout_whist.app import addresses
from knockout_whist.app.addresses import Address
from knockout_whist.app.play.actions import STRATEGY
from knockout_whist.app.play.table_view import picture, round_view
from knockout_whist.app.protocol.strategy import Example, PrinciplePage
from knockout_whist.app.protocol.table import Choice, Labelled
from knockout_whist.app.screen import Jobs, Screen, Session
from knockout_whist.app.screens.series import to_the_cup
from knockout_whist.app.screens.strategy.overview import solved_on
from knockout_whist.coach.judgement import compare
from knockout_whist.coach.problem_sets import SET_SIZE
from knockout_whist.course import TABLE_OF, Idea
from knockout_whist.cpu.principles import Principle
from knockout_whist.cpu.rivals import STYLES
from knockout_whist.profile import form
from knockout_whist.profile.course_progress import unsolved
from knockout_whist.rules.observation import observe
from knockout_whist.studies.problems import example_of, played_out
from knockout_whist.text import cup
from knockout_whist.text import strategy as text
from knockout_whist.text.causes import reason_text
from knockout_whist.text.principles import IDEAS
from knockout_whist.text.table import THINKING, trick_number
from knockout_whist.text.words import Voice, sentences
from knockout_whist.thinking import job


class PrincipleScreen(Screen):
    def __init__(self, session: Session, idea: Idea) -> None:
        super().__init__(session)
        self._idea, self._problem = idea, example_of(idea)
        problem = self._problem
        self._reason = job(compare, observe(problem.match.hand), problem.answers[0], problem.trap)

    @property
    def address(self) -> Address:
        return addresses.STRATEGY.of(self._idea)

    def idle_work(self) -> Jobs:
        return [self._reason]

    def view(self) -> PrinciplePage:
        idea, wording, table = self._idea, IDEAS[self._idea], TABLE_OF[self._idea]
        left, (solved, total) = len(unsolved(self.profile, idea)), solved_on(self.profile, idea)
        is_in_course = left and table in self.profile.series.get().open_tables
        later = list(TABLE_OF)[list(TABLE_OF).index(idea) + 1 :]
        return PrinciplePage(
            kind="principle",
            title=wording.title,
            place=cup.place_of(idea),
            sentence=wording.sentence,
            detail=wording.detail,
            example=self._example(),
            notes=[Labelled(label=label, value=value) for label, value in self._notes() if value],
            practise=Choice(
                label=text.try_problems(left or min(total, SET_SIZE)),
                detail="" if left else text.solved(solved, total),
                command=addresses.PROBLEMS.of(idea).command,
            ),
            back=to_the_cup(table) if is_in_course else STRATEGY,
            onward=Choice(
                label=text.next_up(later[0]), command=addresses.STRATEGY.of(later[0]).command
            )
            if later and not is_in_course
            else None,
        )

    def _notes(self) -> list[tuple[str, str]]:
        idea, habits = self._idea, form.habits(self.profile.ledger)
        flaws = [cup.flaw(rival) for rival, style in STYLES.items() if style.breaks is idea]
        habit = habits.get(idea) if isinstance(idea, Principle) else None
        return [
            (text.WHY, IDEAS[idea].why),
            (text.WHO_FORGETS, sentences(*flaws)),
            (text.YOUR_PLAY, text.your_play(habit) if habit else ""),
        ]

    def _example(self) -> Example:
        hand, answer, trap = self._problem.match.hand, self._problem.answers[0], self._problem.trap
        voice, reason = Voice(hand.lineup.names), self._reason.result
        end, other_end = played_out(hand, answer), played_out(hand, trap)
        tricks = list(enumerate(end.tricks, start=1))[len(hand.tricks) :]
        return Example(
            setting=text.setting(hand, voice),
            picture=picture(hand, {answer: "better", trap: "tempting"}),
            reason=reason_text(reason, observe(hand), voice) if reason else f"{THINKING}…",
            rounds=[
                round_view(trick_number(number, hand.lineup.size), trick, end.trump, voice)
                for number, trick in tricks
            ],
            outcome=text.outcome(end.taken[0], trap, other_end.taken[0]),
        )
