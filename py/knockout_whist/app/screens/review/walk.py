"""A match played through again on the felt, one deal, choice or trick at a time."""

from knockout_whist.app import places
from knockout_whist.app.places import Place
from knockout_whist.app.play.actions import Controls, action, barred
from knockout_whist.app.play.events import news
from knockout_whist.app.play.scene import Scene
from knockout_whist.app.play.table_view import Surround, holdings, table_view
from knockout_whist.app.play.timeline import Moment, Stage
from knockout_whist.app.protocol.commands import TurnTo
from knockout_whist.app.protocol.table import Action, OpenHands, Table
from knockout_whist.app.screen import Events, Sitting
from knockout_whist.app.screens.match.scene import dogs_life_note
from knockout_whist.app.screens.review.subject import ReviewScreen, Subject, seats_can_show
from knockout_whist.coach.analysis import Reading
from knockout_whist.rules.replay import Spot
from knockout_whist.text import review as text
from knockout_whist.text.accuracy import WEIGHING
from knockout_whist.text.buttons import Button
from knockout_whist.text.match import panel_aloud
from knockout_whist.text.table import trick_result


class WalkScreen(ReviewScreen):
    def __init__(self, sitting: Sitting, subject: Subject, step: int) -> None:
        super().__init__(sitting, subject)
        self._hands_up = False
        self._step = max(1, min(step, len(subject.steps)))

    @property
    def place(self) -> Place:
        return self.subject.place(self._step)

    @property
    def now(self) -> Moment:
        return self.subject.steps[self._step - 1]

    @property
    def can_be_tried(self) -> bool:
        subject = self.subject
        return subject.is_choice(self.now) and subject.seat in subject.game.seating.people

    def opening(self) -> Events:
        table = self.view()
        return [news(panel_aloud(table["heading"], f"{table['progress']}.", table["prompt"]))]

    def turn_to(self, step: int) -> Events:
        self._step = max(1, min(step, len(self.subject.steps)))
        return self.opening()

    def turn_up(self) -> Events:
        self._hands_up = not self._hands_up
        return [news(self.view()["inWords"])]

    def view(self) -> Table:
        subject, now = self.subject, self.now
        is_paused, seat = now.stage is Stage.TRICK, subject.seat
        scene = Scene(now.hand, subject.voice, seat, seat, is_paused, self._hands_up)
        scene, panel = scene._replace(halt=text.ONLY_LOOKING), None
        if self._hands_up and not seats_can_show(now.hand):
            panel = OpenHands(kind="hands", title=text.EVERY_HAND, text="", hands=holdings(scene))
            scene = scene._replace(is_put_away=True)
        inquiry = subject.inquiry.result
        reading = inquiry and inquiry.analysis.in_percent()[1][Spot.of(now.hand)]
        surround = Surround(
            "review",
            text.place(now.hand, is_paused),
            text.chance(reading),
            dogs_life_note(now),
            tools=[self._summary],
            panel=panel,
            hands_up=self._hands_up,
        )
        return table_view(scene, surround, self._noted(self._paging(), reading), one_tap=False)

    @property
    def _summary(self) -> Action:
        return action("summary", self.subject.place().command)

    def _paging(self) -> Controls:
        subject, step = self.subject, self._step

        def to(id_: Button, other: int, key: str) -> Action:
            return action(id_, TurnTo(type="turn_to", step=other), key)

        inquiry = subject.inquiry.result
        judged = inquiry.analysis.judged if inquiry else {}
        mistakes = [subject.step_of(spot) for spot, each in judged.items() if each.is_mistake]
        # After the last comes the first again.
        others = sorted((at for at in mistakes if at != step), key=lambda at: at < step)
        none_left = text.NO_MORE_MISTAKES if inquiry else WEIGHING
        practise = action("practise", subject.place(step, places.PRACTICE).command)
        onward = to("next_step", step + 1, "c") if step < len(subject.steps) else self._summary
        beside = [
            barred(to("previous_step", step - 1, "u"), text.FIRST_STEP * (step == 1)),
            barred(practise, "" if self.can_be_tried else text.NO_CHOICE_HERE),
            barred(to("next_mistake", [*others, step][0], "n"), "" if others else none_left),
        ]
        return Controls("", onward, beside)

    def _noted(self, controls: Controls, reading: Reading | None) -> Controls:
        subject, hand = self.subject, self.now.hand
        if self.now.stage is Stage.TRICK:
            return controls._replace(prompt=trick_result(hand.tricks[-1], subject.voice))
        if not subject.is_choice(self.now):
            return controls._replace(
                prompt="" if hand.plays else text.the_deal(hand, subject.voice)
            )
        if not (subject.inquiry.result and reading):
            return controls._replace(prompt=WEIGHING)
        judged = subject.inquiry.result.analysis.judged[Spot.of(hand)]
        noted = controls._replace(prompt=text.note(judged, reading, subject.voice))
        return noted.comparing(judged.move, judged.judgement.better)
