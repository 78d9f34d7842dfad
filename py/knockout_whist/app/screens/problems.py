"""Your mistakes, put to you again with the other hands hidden as they were."""

from knockout_whist.accuracy import Task
from knockout_whist.app import places
from knockout_whist.app.places import Place
from knockout_whist.app.play import actions
from knockout_whist.app.play.actions import Controls, action, plain_controls
from knockout_whist.app.play.events import news
from knockout_whist.app.play.scene import Scene
from knockout_whist.app.play.table_view import Surround, table_view
from knockout_whist.app.play.timeline import Moment, Stage
from knockout_whist.app.protocol.screens import Poster
from knockout_whist.app.protocol.table import Table
from knockout_whist.app.screen import Events, Screen, Sitting
from knockout_whist.app.screens.match.scene import dogs_life_note
from knockout_whist.app.screens.match.score import score
from knockout_whist.coach.judgement import judging
from knockout_whist.profile.problems import due
from knockout_whist.profile.seating import Seating, Setup
from knockout_whist.rules.cards import Move
from knockout_whist.rules.errors import IllegalError, InputError
from knockout_whist.rules.observation import observe
from knockout_whist.rules.table import seat_names
from knockout_whist.text import problems as text
from knockout_whist.text.opening import NO_SUCH_PLACE
from knockout_whist.text.reasons import hint_text
from knockout_whist.text.words import Voice, sentences
from knockout_whist.thinking import Thinking


def first_due(sitting: Sitting, place: Place) -> Screen:
    """Of the kind that the address names, if it names one."""
    if place.subject not in ("", *Task):
        raise InputError(NO_SUCH_PLACE)
    task, stored = Task(place.subject) if place.subject else None, sitting.profile.problems
    for id_ in due(stored.get(), sitting.today, task):
        try:
            return ProblemScreen(sitting, task, id_)
        except InputError:
            stored.set({other: each for other, each in stored.get().items() if other != id_})
    return RestScreen(sitting, task)


class _Practice(Screen):
    def __init__(self, sitting: Sitting, task: Task | None) -> None:
        super().__init__(sitting)
        self._task = task

    @property
    def place(self) -> Place:
        return places.MISTAKES.of(self._task or "")


class RestScreen(_Practice):
    def view(self) -> Poster:
        kept = self.profile.problems.get().values()
        resting = sum(not each.is_learnt and self._task in (None, each.task) for each in kept)
        others = due(self.profile.problems.get(), self.sitting.today)
        return Poster(
            kind="poster",
            title=text.TITLE,
            heading=text.NONE_DUE,
            text=text.none_due(self._task, resting),
            scorecard=None,
            button={
                "label": text.THE_OTHERS,
                "detail": text.waiting(len(others)),
                "command": places.MISTAKES.command,
            }
            if others
            else actions.NEW_MATCH,
        )


class ProblemScreen(_Practice):
    def __init__(self, sitting: Sitting, task: Task | None, id_: str) -> None:
        super().__init__(sitting, task)
        self._id, self._problem = id_, self.profile.problems.get()[id_]
        self._now = Moment(self._problem.match(), Stage.PLAY)
        self._seen = seen = observe(self._now.hand)
        self._voice = Voice(seat_names(len(seen.counts), seen.seat), seen.seat)
        self._answered: Controls | None = None

    def opening(self) -> Events:
        return [news(sentences(self.view()["inWords"], self._controls().prompt))]

    def ponder(self) -> Thinking[None]:
        for move in dict.fromkeys([self._problem.move, *self._seen.legal]):
            yield from judging(self._seen, move).resume()

    def answer(self, move: Move) -> Thinking[Events]:
        if self._answered:
            return []
        if move not in self._seen.legal:
            raise IllegalError(self._now.hand.objection(move))
        better = (yield from judging(self._seen, move).resume()).better
        advice = better or (yield from judging(self._seen, self._problem.move).resume()).better
        stored = self.profile.problems
        if kept := stored.get().get(self._id):
            self._problem = kept.answered(not better, self.sitting.today)
            stored.set({**stored.get(), self._id: self._problem})
        is_experts = not advice or advice.move == move
        verdict = text.WRONG if better else text.RIGHT if is_experts else text.SOUND_TOO
        why = hint_text(advice, self._voice) if advice else ""
        prompt = sentences(verdict, why, text.afterwards(self._problem))
        is_last = not due(stored.get(), self.sitting.today, self._task)
        onward = action("done" if is_last else "next_mistake", self.place.command, "c")
        self._answered = Controls(prompt, onward).comparing(move, better)
        return [news(prompt, None if better else "taken")]

    def view(self) -> Table:
        players, waiting = len(self._seen.counts), self.profile.problems.get()
        progress = text.progress(len(due(waiting, self.sitting.today, self._task)))
        setup = Setup(self._now.match.rules, Seating((None,) * players, ("",) * players))
        surround = Surround(
            "problem",
            text.TITLE,
            progress,
            dogs_life_note(self._now),
            tools=[actions.STATISTICS],
            score=score(self._now, setup, self._voice),
        )
        one_tap = self.profile.preferences["one_tap"]
        return table_view(self._scene, surround, self._controls(), one_tap)

    @property
    def _scene(self) -> Scene:
        seat, halt = self._seen.seat, text.ANSWERED * bool(self._answered)
        return Scene(self._now.hand, self._voice, seat, seat, halt=halt)

    def _controls(self) -> Controls:
        plain = plain_controls(self._scene)
        return self._answered or plain._replace(
            prompt=sentences(text.opening(self._problem), plain.prompt)
        )
