"""A match played through again on the felt, one deal, choice or trick at a time."""

from knockout_whist.app import addresses
from knockout_whist.app.addresses import Address
from knockout_whist.app.announcing import news
from knockout_whist.app.buttons import action, disabled
from knockout_whist.app.play.actions import CHANCES, Controls
from knockout_whist.app.play.scene import Scene
from knockout_whist.app.play.supposing import show_me
from knockout_whist.app.play.table import TableScreen
from knockout_whist.app.play.table_view import TableChrome, holdings
from knockout_whist.app.play.timeline import Stage, Timeline
from knockout_whist.app.protocol.commands import Command, TurnTo
from knockout_whist.app.protocol.table import Action, OpenHands
from knockout_whist.app.screen import Events, Jobs, Response, Session
from knockout_whist.app.screens.match.scene import dogs_life_note
from knockout_whist.app.screens.review.strip import strip
from knockout_whist.app.screens.review.subject import Subject, seats_can_show
from knockout_whist.coach.aims import victory
from knockout_whist.coach.analysis import Analysis, Error
from knockout_whist.coach.claims import Claim
from knockout_whist.coach.hints import chances
from knockout_whist.profile.cup import cup_table_of
from knockout_whist.profile.preferences import LOOKS
from knockout_whist.rules.cards import KNOCK, Move
from knockout_whist.rules.observation import observe
from knockout_whist.rules.replay import Spot
from knockout_whist.text import review as text
from knockout_whist.text.accuracy import WEIGHING
from knockout_whist.text.buttons import Button
from knockout_whist.text.causes import chances_aloud, reason_text
from knockout_whist.text.match import panel_aloud
from knockout_whist.text.table import trick_result
from knockout_whist.text.words import sentences
from knockout_whist.thinking import Thinking, at_once


class WalkScreen(TableScreen):
    def __init__(self, session: Session, subject: Subject, step: int) -> None:
        super().__init__(session, Timeline(tuple(subject.steps)), subject.voice)
        self.subject = subject
        self._hands_up = False
        self._chances: dict[Move, Claim] = {}
        self._turn_to(step)

    @property
    def address(self) -> Address:
        return self.subject.address(self._step)

    @property
    def can_be_tried(self) -> bool:
        subject = self.subject
        return subject.is_choice(self.now) and subject.seat in subject.game.seating.people

    @property
    def scene(self) -> Scene:
        hand, seat, is_paused = self.now.hand, self.subject.seat, self.now.stage is Stage.TRICK
        scene = Scene(
            hand, self.voice, seat, seat, is_paused, self._hands_up, halt=text.ONLY_LOOKING
        )
        is_put_away = self._hands_up and not seats_can_show(hand)
        return scene._replace(is_put_away=is_put_away, shows_voids=True)

    def chrome(self) -> TableChrome:
        scene, panel = self.scene, None
        if scene.is_put_away:
            panel = OpenHands(kind="hands", title=text.EVERY_HAND, text="", hands=holdings(scene))
        return TableChrome(
            "review",
            text.place(scene.hand, scene.paused),
            self._progress,
            dogs_life_note(self.now),
            tools=[self._summary, action("send_position", self.subject.link(self._step))],
            panel=panel,
            hands_up=self._hands_up,
            look=LOOKS[cup_table_of(self.subject.game.setup)],
            strip=strip(self.subject, self._step, self._errors),
        )

    def controls(self) -> Controls:
        return self._noted(self._paging())

    def idle_work(self) -> Jobs:
        return [self.subject.inquiry]

    def arrival_events(self) -> Events:
        table = self.view()
        return [news(panel_aloud(table["heading"], f"{table['progress']}.", table["prompt"]))]

    def act(self, command: Command) -> Thinking[Response]:
        if command["type"] == "turn_to":
            self._turn_to(command["step"])
            return at_once(self.arrival_events())
        if command["type"] == "turn_up":
            self._hands_up = not self._hands_up
            return at_once([news(self.view()["inWords"])])
        if command["type"] == "chances" and self.subject.is_choice(self.now):
            return self._toggle_chances()
        return at_once([])

    def _toggle_chances(self) -> Thinking[Events]:
        seen = observe(self.now.hand)
        self._chances = {} if self._chances else (yield from chances(seen, victory(seen)))
        return [news(sentences(self.controls().prompt, chances_aloud(self._chances)))]

    def _turn_to(self, step: int) -> None:
        self._chances = {}
        self.timeline = self.timeline.at(max(1, min(step, len(self.subject.steps))) - 1)

    @property
    def _step(self) -> int:
        return self.timeline.cursor + 1

    @property
    def _analysis(self) -> Analysis | None:
        inquiry = self.subject.inquiry.result
        return inquiry and inquiry.analysis

    @property
    def _errors(self) -> dict[int, Error]:
        """The errors by their steps."""
        errors = self._analysis.errors() if self._analysis else []
        return {self.subject.step_of(Spot.of(error.judged.hand)): error for error in errors}

    @property
    def _progress(self) -> str:
        if error := self._errors.get(self._step):
            return text.verdict(error)
        readings = self._analysis.in_percent()[1] if self._analysis else {}
        return text.chance(readings.get(Spot.of(self.now.hand)))

    @property
    def _summary(self) -> Action:
        return action("summary", self.subject.address().command)

    def _paging(self) -> Controls:
        subject, step = self.subject, self._step

        def to(id_: Button, other: int, key: str) -> Action:
            return action(id_, TurnTo(type="turn_to", step=other), key)

        no_choice = "" if subject.is_choice(self.now) else text.NO_CHOICE_HERE
        toggle = action("hide_chances", {"type": "chances"}, "h") if self._chances else CHANCES
        practise = action("practise", subject.address(step, addresses.PRACTICE).command)
        onward = to("next_step", step + 1, "c") if step < len(subject.steps) else self._summary
        beside = [
            disabled(to("previous_step", step - 1, "u"), text.FIRST_STEP if step == 1 else ""),
            disabled(practise, "" if self.can_be_tried else text.NO_CHOICE_HERE),
            disabled(toggle, no_choice),
        ]
        return Controls("", onward, beside)

    def _noted(self, controls: Controls) -> Controls:
        subject, hand = self.subject, self.now.hand
        if self.now.stage is Stage.TRICK:
            return controls._replace(prompt=trick_result(hand.tricks[-1], subject.voice))
        if not subject.is_choice(self.now):
            return controls._replace(
                prompt="" if hand.plays else text.the_deal(hand, subject.voice)
            )
        if self._chances:
            shown = controls.with_chances(self._chances, subject.seat, subject.voice)
            # A review has no Knock button to put that move's figure on.
            knock = [text.knock_chance(figure) for move, figure in shown.chances if move is KNOCK]
            return shown._replace(prompt=sentences(shown.prompt, *knock))
        if not (analysis := self._analysis):
            return controls._replace(prompt=WEIGHING)
        judged = analysis.judged[Spot.of(hand)]
        if not judged.is_error:
            return controls._replace(prompt=text.no_error(judged, subject.voice)).comparing(
                judged.move, None
            )
        better, seen, voice = judged.judgement.better, observe(hand), subject.voice
        assert better
        told = reason_text(better, seen, voice)
        noted = controls._replace(prompt=told, show_me=show_me(better, seen, voice))
        return noted.comparing(judged.move, better)
