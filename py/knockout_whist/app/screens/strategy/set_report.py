"""The end of a set: how each problem went, and what to do next."""

from knockout_whist.app import addresses
from knockout_whist.app.addresses import Address
from knockout_whist.app.announcing import news
from knockout_whist.app.play.actions import STRATEGY
from knockout_whist.app.protocol.strategy import ProblemRow, SetReport
from knockout_whist.app.protocol.table import Choice
from knockout_whist.app.screen import CatchUp, Events, Screen, Session
from knockout_whist.app.screens.next_step import in_the_course, to_practise
from knockout_whist.app.screens.series import to_the_cup
from knockout_whist.course import IDEAS, TABLE_OF, Idea, problems_for
from knockout_whist.profile.course_progress import stars_at, unsolved
from knockout_whist.profile.problem_progress import ProblemId, ProblemSet
from knockout_whist.studies.problems import problem_by_id
from knockout_whist.text import cup
from knockout_whist.text import problems as text
from knockout_whist.text.strategy import quoted_title
from knockout_whist.text.words import sentences


class SetReportScreen(Screen):
    address = addresses.PROBLEM

    def __init__(self, session: Session, chosen: ProblemSet) -> None:
        super().__init__(session)
        self._set, idea = chosen, IDEAS.get(Address.at(chosen.address).subject)
        self._taught = idea if idea and chosen.problems[0].shipped in problems_for(idea) else None

    def stored(self) -> object:
        return self.profile.problems.get().latest

    def catch_up(self) -> CatchUp:
        return CatchUp(self.address, text.CAUGHT_UP)

    def arrival_events(self) -> Events:
        view = self.view()
        return [news(sentences(view["score"], view["star"]), "solved" if view["star"] else None)]

    def view(self) -> SetReport:
        idea, marked = self._taught, zip(self._set.problems, self._set.marks, strict=False)
        onward, instead = self._ways_on(idea) if idea else (to_practise(self.session), STRATEGY)
        has_star = idea and stars_at(self.profile, TABLE_OF[idea]).problems
        return SetReport(
            kind="set",
            title=text.YOUR_SET,
            score=text.score(self._set.marks),
            moral=text.moral(idea, is_finer_point=False),
            star=cup.problems_star(TABLE_OF[idea]) if idea and has_star else "",
            problems=[self._row(number, *each) for number, each in enumerate(marked, start=1)],
            onward=onward,
            instead=instead,
        )

    def _ways_on(self, idea: Idea) -> tuple[Choice, Choice]:
        onward = in_the_course(self.profile) or to_practise(self.session)
        if missed := unsolved(self.profile, idea):
            again = addresses.PROBLEMS.of(idea).command
            skip = Choice(label=text.MOVE_ON, command=onward["command"])
            return Choice(label=text.try_missed(len(missed)), command=again), skip
        return onward, to_the_cup(TABLE_OF[idea])

    def _row(self, number: int, id_: ProblemId, is_right: bool) -> ProblemRow:
        about = text.YOUR_OWN
        if problem := problem_by_id(id_.shipped):
            about = text.FINER if problem.is_finer_point else quoted_title(problem.principle)
        return ProblemRow(
            label=text.numbered(number),
            detail="" if self._taught else about,
            command=addresses.PROBLEM.of(str(number)).command,
            right=is_right,
            state=text.RIGHT if is_right else text.MISSED,
        )
