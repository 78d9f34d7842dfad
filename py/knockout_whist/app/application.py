"""The engine's side of the bridge: a command in, and a reply out."""

import json
from collections.abc import Iterator

from knockout_whist.app import judging, notices, places, scoring
from knockout_whist.app.dispatch import TIMELY, dispatch
from knockout_whist.app.pace import TEMPOS
from knockout_whist.app.parse_command import read_browser, read_command
from knockout_whist.app.places import Place
from knockout_whist.app.play.events import CONCEAL, refusal
from knockout_whist.app.play.table import TableScreen
from knockout_whist.app.protocol.commands import Browser, Command, Lifetime
from knockout_whist.app.protocol.events import Happening
from knockout_whist.app.protocol.replies import Notice, QuestionView, Reply, Travel, View
from knockout_whist.app.routes import route
from knockout_whist.app.screen import CatchUp, Events, Outcome, Question, Screen, Session
from knockout_whist.app.screens.backup import backup
from knockout_whist.app.screens.home import HomeScreen
from knockout_whist.profile.backup import restore
from knockout_whist.profile.migration.migrate import migrate, old_saves
from knockout_whist.profile.profile import Profile
from knockout_whist.profile.slots import COACHED
from knockout_whist.rules.errors import InputError
from knockout_whist.rules.json_values import encode, expect
from knockout_whist.text import storage as storage_text
from knockout_whist.thinking import Thinking, at_once


class Application:
    """The engine's entry point. Pass a message to `receive`, then call `step` until it is None."""

    def __init__(self) -> None:
        self._session = Session()
        self._screen: Screen = HomeScreen(self._session)
        self._question: Question | None = None
        self._when_asked: object = None
        self._lifetime: Lifetime = "lasting"
        self._number = 0
        self._notices: list[Notice] = []
        self._job: Iterator[str] = iter(())
        self._is_answering = self._is_hidden = False
        self._shown: View | None = None

    def receive(self, text: str) -> str | None:
        """Start on a command, and return its reply if that is ready at once."""
        session = self._session
        try:
            # The page's own JSON is shallow, and may be too long to scan for depth.
            message = expect(json.loads(text), dict, "a message")
            browser, session.today = read_browser(message)
            session.seeds, self._lifetime = browser["seeds"], browser["lifetime"]
            self._is_hidden = browser["isHidden"]
            self._take_in(browser)
            command = read_command(message)
        except (InputError, json.JSONDecodeError) as error:
            return self._reply([Happening(kind="error", say=storage_text.bad_command(error))])
        # A restarted engine continues the view numbers, so that no old command can seem current.
        self._number = max(self._number, browser["view"])
        if command["type"] == "recover":
            return self._start(at_once(self._recover(Place.at(command["at"]))), "arrived")
        if browser["stored"] and migrate(session.profile, session.today):
            self._notices.append(notices.plain(storage_text.OLD_MATCH_SHELVED))
        return self._take(command, is_timely=browser["view"] == self._number)

    def step(self) -> str | None:
        """Work for a moment. Returns a reply, "" while there is more to do, or None when idle."""
        return None if self._is_hidden and not self._is_answering else next(self._job, None)

    def _take_in(self, browser: Browser) -> None:
        """Take in what has changed in storage, and merge back whatever that has displaced."""
        if not browser["stored"]:
            return
        profile = self._session.profile
        with self._screen.watching():
            profile.storage.refresh(browser["stored"])
            if browser["unsaved"]:
                restore(profile, Profile(browser["unsaved"]))

    def _take(self, command: Command, is_timely: bool) -> str | None:
        kind = command["type"]
        if command["type"] == "prefer":
            self._session.profile.prefer(command["choices"])
        if kind not in ("go", "arrive") and (stale := self._out_of_date()):
            return self._start(at_once(self._catch_up(stale)), "stayed")
        if kind in ("prefer", "sync", "back_up"):
            if not self._is_answering:
                # Another tab may have made more work, or undone some.
                self._job = self._use_idle_time()
            return self._reply([backup(self._session.profile)] if kind == "back_up" else [])
        # The page's timer must not break into what a person has asked for.
        if (kind in TIMELY and not is_timely) or (kind == "advance" and self._is_answering):
            return None
        question, self._question = self._question, None
        travel: Travel = "arrived" if kind == "arrive" else "moved"
        return self._start(dispatch(command, self._screen, question), travel)

    def _start(self, thinking: Thinking[Outcome], travel: Travel) -> str | None:
        self._job = self._answer(thinking, travel)
        return next(self._job)

    def _answer(self, thinking: Thinking[Outcome], travel: Travel) -> Iterator[str]:
        self._is_answering, before = True, self._screen
        try:
            try:
                while True:
                    next(thinking)
                    yield ""
            except StopIteration as done:
                events = self._follow(done.value)
        except InputError as error:
            events = [refusal(storage_text.refusal(error))]
        self._is_answering = False
        self._number += 1
        has_stayed = travel == "moved" and self._screen is before
        yield self._reply(events, "stayed" if has_stayed else travel)
        yield from self._use_idle_time()

    def _use_idle_time(self) -> Iterator[str]:
        """Run background jobs until a command interrupts. Their replies keep the view's number."""
        profile = self._session.profile
        for id_ in scoring.backlog(profile):
            yield from ("" for _ in scoring.store_places(profile, id_))
            yield self._reply([])
        for job in self._screen.idle_work():
            if not job.is_done:
                yield from ("" for _ in job.resume())
                yield self._reply([]) if self._view() != self._shown else ""
        for id_ in judging.backlog(profile):
            yield from ("" for _ in judging.store_report(profile, id_))
            yield self._reply([])

    def _follow(self, outcome: Outcome) -> Events:
        if isinstance(outcome, Place):
            return self._follow(route(self._session, outcome))
        if isinstance(outcome, Screen):
            self._screen = outcome
            return [CONCEAL, *outcome.arrival_events()]
        if isinstance(outcome, Question):
            self._question, self._when_asked = outcome, self._session.profile.under_way
            return []
        return outcome

    def _out_of_date(self) -> CatchUp | None:
        if self._screen.is_stale:
            return self._screen.catch_up()
        # Otherwise, agreeing could end something that the question did not mention.
        is_outdated = self._question and self._session.profile.under_way != self._when_asked
        return CatchUp(self._screen.place) if is_outdated else None

    def _catch_up(self, stale: CatchUp) -> Events:
        self._notices.append(notices.plain(stale.notice, is_passing=True))
        self._screen, self._question = HomeScreen(self._session), None
        try:
            events = self._follow(stale.place)
        except InputError:
            return [CONCEAL]
        if isinstance(self._screen, TableScreen):
            self._screen.hold()
        return events

    def _recover(self, place: Place) -> Place:
        """Go home after a repeated crash, setting aside unread any save that may have caused it."""
        profile = self._session.profile
        slots = profile.saves.slots()
        if is_at_home := place == places.HOME:
            slots = [slot for slot in slots if slot != COACHED]
        suspects = [
            profile.saves.member(slot.name).key
            for slot in slots
            if is_at_home or places.of_slot(slot) == place
        ]
        suspects += old_saves(profile) if is_at_home else []
        for key in suspects:
            profile.storage.set_aside(key)
        say = storage_text.MATCH_SET_ASIDE if suspects else storage_text.SCREEN_LEFT
        self._notices.append(notices.plain(say))
        return places.HOME

    def _reply(self, events: Events, travel: Travel = "stayed") -> str:
        profile, storage = self._session.profile, self._session.profile.storage
        warning = (
            [] if self._screen.is_playing else notices.warning_of_loss(profile, self._lifetime)
        )
        view = self._shown = self._view()
        told = [
            *(notices.plain(storage_text.damage(each)) for each in storage.damage),
            *self._notices,
        ]
        storage.damage, self._notices = [], []
        erased, writes = storage.take_changes()
        return encode(
            Reply(
                view=view,
                events=events,
                travel=travel,
                erased=erased,
                writes=writes,
                notices=told + warning,
            )
        )

    def _view(self) -> View:
        screen, preferences = self._screen, self._session.profile.preferences
        speed, pause, question = preferences["speed"], screen.pause, None
        if self._question:
            title, text, agree, is_grave = self._question.wording
            question = QuestionView(title=title, text=text, agree=agree, grave=is_grave)
            pause = None
        return View(
            number=self._number,
            address=str(screen.place),
            screen=screen.view(),
            question=question,
            preferences=preferences,
            playing=screen.is_playing,
            tempo=TEMPOS[speed],
            wait=pause and pause.at(speed),
        )
