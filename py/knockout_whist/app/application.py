"""The engine's side of the bridge: a command in, and a reply out."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import TYPE_CHECKING

from knockout_whist.app import addresses, notices
from knockout_whist.app.addresses import Address
from knockout_whist.app.announcing import CONCEAL, refusal
from knockout_whist.app.dispatch import ARRIVALS, ASIDES, TIMELY, dispatch
from knockout_whist.app.loading import load_the_table
from knockout_whist.app.pace import TEMPOS
from knockout_whist.app.parse_command import read_browser, read_command
from knockout_whist.app.protocol.commands import Browser, Command, Lifetime
from knockout_whist.app.protocol.events import Happening
from knockout_whist.app.routes import route
from knockout_whist.app.screen import CatchUp, Events, Question, Recovery, Response, Screen, Session
from knockout_whist.app.screens.home import HomeScreen
from knockout_whist.profile.backup import restore
from knockout_whist.profile.migration.migrate import migrate
from knockout_whist.profile.profile import Profile
from knockout_whist.rules.errors import InputError
from knockout_whist.rules.json_values import encode, expect
from knockout_whist.text import storage as storage_text
from knockout_whist.thinking import Thinking, at_once, finish

if TYPE_CHECKING:
    from knockout_whist.app.protocol.replies import Notice, QuestionView, Reply, Travel, View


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
        # Reading an old key may be what crashed the engine.
        may_migrate = browser["stored"] and command["type"] != "recover"
        if may_migrate and migrate(session.profile, session.today):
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
        told = self._follow(finish(dispatch(command, self._screen, None))) if kind in ASIDES else []
        if kind not in ("go", *ARRIVALS) and (stale := self._out_of_date()):
            return self._start(at_once([*self._catch_up(stale), *told]), "stayed")
        if kind in ASIDES:
            if not self._is_answering:
                # Another tab may have made more work, or undone some.
                self._job = self._use_idle_time()
            return self._reply(told)
        # The page's timer must not break into what a person has asked for.
        if (kind in TIMELY and not is_timely) or (kind == "advance" and self._is_answering):
            return None
        question, self._question = self._question, None
        travel: Travel = "arrived" if kind in ARRIVALS else "moved"
        return self._start(dispatch(command, self._screen, question), travel)

    def _start(self, thinking: Thinking[Response], travel: Travel) -> str | None:
        self._job = self._answer(thinking, travel)
        return next(self._job)

    def _answer(self, thinking: Thinking[Response], travel: Travel) -> Iterator[str]:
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
        yield from ("" for _ in load_the_table())
        from knockout_whist.app import judging, scoring

        profile = self._session.profile
        for id_ in scoring.backlog(profile):
            yield from ("" for _ in scoring.store_places(profile, id_))
            yield self._reply([])
        for job in self._screen.idle_work():
            if not job.is_done:
                yield from ("" for _ in job.resume())
                yield self._reply([]) if self._view() != self._shown else ""
        for id_ in scoring.unjudged(profile):
            yield from ("" for _ in scoring.store_conduct(profile, id_))
            yield self._reply([])
        for id_ in judging.backlog(profile):
            yield from ("" for _ in judging.store_report(profile, id_))
            yield self._reply([])

    def _follow(self, response: Response) -> Events:
        if isinstance(response, Address):
            return self._follow(route(self._session, response))
        if isinstance(response, Screen):
            self._screen = response
            return [CONCEAL, *response.arrival_events()]
        if isinstance(response, Recovery):
            self._notices.append(notices.plain(response.notice))
            return self._follow(addresses.HOME)
        if isinstance(response, Question):
            self._question, self._when_asked = response, self._session.profile.under_way
            return []
        return response

    def _out_of_date(self) -> CatchUp | None:
        if self._screen.is_stale:
            return self._screen.catch_up()
        # Otherwise, agreeing could end something that the question did not mention.
        is_outdated = self._question and self._session.profile.under_way != self._when_asked
        return CatchUp(self._screen.address) if is_outdated else None

    def _catch_up(self, stale: CatchUp) -> Events:
        self._notices.append(notices.plain(stale.notice, is_passing=True))
        self._screen, self._question = HomeScreen(self._session), None
        try:
            events = self._follow(stale.address)
        except InputError:
            return [CONCEAL]
        self._screen.hold()
        return events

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
        reply: Reply = {
            "view": view,
            "events": events,
            "travel": travel,
            "erased": erased,
            "writes": writes,
            "notices": told + warning,
        }
        return encode(reply)

    def _view(self) -> View:
        screen, preferences = self._screen, self._session.profile.preferences
        speed, pause = preferences["speed"], screen.pause
        question: QuestionView | None = None
        if self._question:
            title, text, agree, is_grave = self._question.wording
            question, pause = (
                {"title": title, "text": text, "agree": agree, "grave": is_grave},
                None,
            )
        return {
            "number": self._number,
            "address": str(screen.address),
            "screen": screen.view(),
            "question": question,
            "preferences": preferences,
            "playing": screen.is_playing,
            "tempo": TEMPOS[speed],
            "wait": pause and pause.at(speed),
        }
