"""A principle's page: its sentence, an example, why it works, its exception and its worth."""

from knockout_whist.app import addresses
from knockout_whist.app.addresses import Address
from knockout_whist.app.play.table_view import picture, round_view
from knockout_whist.app.protocol.strategy import Example, PrinciplePage
from knockout_whist.app.protocol.table import Choice, Labelled
from knockout_whist.app.screen import Jobs, Screen, Session
from knockout_whist.coach.judgement import compare
from knockout_whist.cpu.principles import Principle
from knockout_whist.profile import form
from knockout_whist.rules.observation import observe
from knockout_whist.studies.problems import example_of, played_out, problems_on
from knockout_whist.text import strategy as text
from knockout_whist.text.causes import reason_text
from knockout_whist.text.principles import PRINCIPLES
from knockout_whist.text.reasons import THINKING
from knockout_whist.text.table import trick_number
from knockout_whist.text.words import Voice
from knockout_whist.thinking import job


class PrincipleScreen(Screen):
    def __init__(self, session: Session, principle: Principle) -> None:
        super().__init__(session)
        self._principle, self._problem = principle, example_of(principle)
        problem = self._problem
        self._reason = job(compare, observe(problem.match.hand), problem.answers[0], problem.trap)

    @property
    def address(self) -> Address:
        return addresses.STRATEGY.of(self._principle)

    def idle_work(self) -> Jobs:
        return [self._reason]

    def view(self) -> PrinciplePage:
        principle, wording = self._principle, PRINCIPLES[self._principle]
        answers, problems = self.profile.problems.get().answers, problems_on(principle)
        solved = sum(answers.get(problem.seed, False) for problem in problems)
        notes = {
            text.WHY: wording.why,
            text.YOUR_PLAY: text.your_play(form.habits(self.profile.ledger).get(principle)),
        }
        later = list(Principle)[list(Principle).index(principle) + 1 :]
        return PrinciplePage(
            kind="principle",
            title=wording.title,
            sentence=wording.sentence,
            detail=wording.detail,
            example=self._example(),
            notes=[Labelled(label=label, value=value) for label, value in notes.items()],
            practise=Choice(
                label=text.TRY_IT,
                detail=text.solved(solved, len(problems)),
                command=addresses.PROBLEMS.of(principle).command,
            ),
            back=Choice(label=text.ALL, command=addresses.STRATEGY.command),
            onward=Choice(
                label=text.next_up(later[0]), command=addresses.STRATEGY.of(later[0]).command
            )
            if later
            else None,
        )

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
