"""One problem of a set: the question, the coach's verdict, and then the play going on."""

from typing import NamedTuple

from knockout_whist.app import addresses
from knockout_whist.app.addresses import Address
from knockout_whist.app.announcing import news
from knockout_whist.app.buttons import action
from knockout_whist.app.play import actions
from knockout_whist.app.play.actions import Controls, plain_controls
from knockout_whist.app.play.scene import Scene
from knockout_whist.app.play.supposing import show_me
from knockout_whist.app.play.table import TableScreen
from knockout_whist.app.play.table_view import TableChrome
from knockout_whist.app.play.timeline import Moment, Stage, Timeline
from knockout_whist.app.protocol.table import Action
from knockout_whist.app.screen import CatchUp, Events, Session
from knockout_whist.app.screens.match.scene import dogs_life_note
from knockout_whist.app.screens.match.score import score
from knockout_whist.app.screens.strategy.posing import Marking, pose
from knockout_whist.profile.problem_progress import ProblemSet
from knockout_whist.profile.seating import Seating, Setup
from knockout_whist.rules.cards import Move
from knockout_whist.rules.errors import IllegalError
from knockout_whist.rules.table import seat_names
from knockout_whist.studies.problems import played_out, playing_on
from knockout_whist.text import problems as text
from knockout_whist.text.causes import reason_text
from knockout_whist.text.strategy import quoted_title
from knockout_whist.text.words import Voice, sentences
from knockout_whist.thinking import Thinking, at_once, finish

_TRY_AGAIN = action("try_again", {"type": "restart"}, "u")
_PLAY_OUT = action("play_out", {"type": "continue"}, "c")
_HINT: Action = {**action("hint", {"type": "hint"}, "h"), "detail": text.NO_CREDIT}


class _Answer(NamedTuple):
    move: Move
    marking: Marking


class ProblemScreen(TableScreen):
    def __init__(self, session: Session, chosen: ProblemSet, number: int, pick: int = -1) -> None:
        """`pick` is an answer that has been given, as its index among the legal moves."""
        self._set, self._number = chosen, number
        posed = pose(chosen.problems[self._number], session.profile)
        assert posed
        self._posed, self._you = posed, posed.seen.seat
        self._answer: _Answer | None = None
        self._is_hinted = False
        voice = Voice(seat_names(posed.match.rules.players, self._you), self._you)
        super().__init__(session, Timeline((Moment(posed.match, Stage.PLAY),)), voice)
        if pick in range(len(posed.seen.legal)):
            move = posed.seen.legal[pick]
            self._answer = _Answer(move, finish(posed.mark(move)))

    @property
    def address(self) -> Address:
        if not self._is_marked:
            return Address.at(self._set.address)
        pick = [self._posed.seen.legal.index(self._answer.move)] if self._answer else []
        return addresses.PROBLEM.of(str(self._number + 1), *pick)

    def stored(self) -> object:
        return self.profile.problems.get().latest

    def catch_up(self) -> CatchUp:
        progress, address = self.profile.problems.get(), addresses.STRATEGY
        if self._is_marked and progress.latest and progress.latest.id == self._set.id:
            address = self.address
        elif progress.under_way:
            address = Address.at(progress.under_way.address)
        return CatchUp(address, text.CAUGHT_UP)

    @property
    def scene(self) -> Scene:
        is_paused, halt = self.now.stage is Stage.TRICK, text.ANSWERED if self._answer else ""
        return Scene(
            self.now.hand, self.voice, self._you, self._you, is_paused, halt=halt, shows_voids=True
        )

    @property
    def runs_on(self) -> bool:
        return self.timeline.cursor > 0 and not self.now.hand.is_over

    def chrome(self) -> TableChrome:
        rules, tools = self.now.match.rules, [actions.STRATEGY]
        setup = Setup(rules, Seating((None,) * rules.players, ("",) * rules.players))
        principle = self._posed.lesson_of(self._answer.marking) if self._answer else None
        if principle:
            tools.append(action("principle", addresses.STRATEGY.of(principle).command))
        return TableChrome(
            "problem",
            text.heading(self._number + 1, len(self._set.problems)),
            quoted_title(principle)
            if principle
            else text.progress(self.scene.hand, self.scene.paused),
            dogs_life_note(self.now),
            tools=tools,
            score=score(self.now, setup, self.voice),
        )

    def controls(self) -> Controls:
        if not self._answer:
            plain = plain_controls(self.scene)
            if self._is_hinted:
                return plain._replace(prompt=text.moral(self._posed.idea, is_finer_point=True))
            asked = plain._replace(prompt=sentences(self._posed.introduction, plain.prompt))
            return asked.beside(_HINT)
        move, marking = self._answer
        (is_right, reason), seen = marking, self._posed.seen
        again = [] if is_right else [_TRY_AGAIN]
        onward = action("next_problem", Address.at(self._set.address).command, "s")
        if self._set.is_finished:
            onward = action("done", addresses.PROBLEM.command, "s")
        if self.timeline.cursor == 0:
            was_right = self._set.marks[self._number]
            verdict = text.verdict(is_right, was_right, self._is_hinted)
            why = reason_text(reason, seen, self.voice) if reason else ""
            shown = show_me(reason, seen, self.voice)
            told = Controls(sentences(verdict, why), onward, [*again, _PLAY_OUT], show_me=shown)
            return told._replace(is_right=is_right).comparing(move, None if is_right else reason)
        prompt = text.moral(self._posed.lesson_of(marking), not self._posed.idea)
        if self.now.hand.is_over:
            better = reason.move if reason and not is_right else None
            instead = played_out(self._posed.match.hand, better or move).taken[self._you]
            outcome = text.outcome(self.now.hand.taken[self._you], better, instead)
            prompt = outcome if better else sentences(outcome, prompt)
        return Controls(prompt, onward, again)

    def arrival_events(self) -> Events:
        return [news(sentences(self.view()["inWords"], self.controls().prompt))]

    def play(self, move: Move) -> Thinking[Events]:
        if move not in self._posed.seen.legal:
            raise IllegalError(self.now.hand.objection(move))
        marking = yield from self._posed.mark(move)
        self._answer = _Answer(move, marking)
        if not self._is_marked:
            self._credit(marking.is_right)
        return [news(self.controls().prompt, "taken" if marking.is_right else None)]

    def hint(self) -> Thinking[Events]:
        self._is_hinted = True
        if not self._is_marked:
            self._credit(is_right=False)
        return at_once([news(self.controls().prompt)])

    def carry_on(self) -> Events:
        hand = self.now.hand
        if not self._answer or hand.is_over:
            return []
        if self.timeline.cursor == 0:
            events = self.pass_to(self.timeline.after(self._answer.move))
            return [*events, news(self.controls().prompt), *self.turn_news()]
        if self.now.stage is Stage.TRICK:
            return self.pass_to(self.timeline.onward())
        events = self.pass_to(self.timeline.after(next(playing_on(hand, self._you))))
        return events + self.turn_news()

    def restart(self) -> Events:
        self.timeline, self._answer = self.timeline.back_to(0), None
        return self.arrival_events()

    @property
    def _is_marked(self) -> bool:
        return self._number < len(self._set.marks)

    def _credit(self, is_right: bool) -> None:
        profile, (problem, mistake) = self.profile, self._set.problems[self._number]
        self._set = self._set._replace(marks=(*self._set.marks, is_right))
        profile.keep_set(self._set)
        profile.prefer({"newcomer": False})
        if problem:
            profile.problems.set(profile.problems.get().with_answer(problem, is_right))
        profile.mistakes.set(
            [
                each.answered(is_right, self.session.today) if each.id == mistake else each
                for each in profile.mistakes.get()
            ]
        )
