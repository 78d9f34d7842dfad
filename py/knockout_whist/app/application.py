"""The engine's side of the bridge: JSON commands in, JSON replies out."""

import json
from collections.abc import Iterator

from knockout_whist.app.events import event, refusal
from knockout_whist.app.home import Home
from knockout_whist.app.preferences import prefer, preferences
from knockout_whist.app.review.screen import ReviewScreen
from knockout_whist.app.routes import ROUTES, Here
from knockout_whist.app.screen import Screen
from knockout_whist.app.storage import Storage
from knockout_whist.app.studies.progress import Progress
from knockout_whist.rules.document import Json, encode
from knockout_whist.rules.errors import InputError


class Application:
    """Give it a command with `receive`, then call `step` until that returns None."""

    def __init__(self) -> None:
        storage = Storage()
        self._here = Here(Home(storage, ()), None, storage, Progress(storage))
        self._question: Json | None = None
        self._number = 0
        self._job: Iterator[str] = iter(())

    def receive(self, text: str) -> str | None:
        """Start on a command, and return its reply if that is ready at once."""
        command: Json = json.loads(text)
        kind, here = command["type"], self._here
        # A restarted engine counts on from the last, so that no old command can seem current.
        self._number = max(self._number, command.get("after", 0))
        if changed := command.get("stored"):
            here.storage.refresh(changed)
            here.progress.refresh(changed)
        if kind == "prefer":
            prefer(here.storage, command["name"], command["value"])
        if kind in ("prefer", "sync"):
            return self._reply([])
        # Leaving or browsing must work whichever view it answers, since play may have moved on.
        if kind in ROUTES:
            self._job = self._publish(self._go(command))
        elif command["view"] == self._number or kind in here.screen.LATE_COMMANDS:
            self._job = self._answer(command)
        else:
            return None
        return self.step()

    def step(self) -> str | None:
        """Work for a moment. Returns a reply, "" while there is more to do, or None when idle."""
        return next(self._job, None)

    def _go(self, command: Json) -> list[Json]:
        self._question = None
        try:
            destination = ROUTES[command["type"]](self._here, command)
        except InputError as error:
            return [refusal(error)]
        if not isinstance(destination, Screen):
            self._question = destination
        elif destination is not self._here.screen:
            review = destination if isinstance(destination, ReviewScreen) else self._here.review
            self._here = self._here._replace(screen=destination, review=review)
            return [event("conceal"), *destination.opening()]
        return []

    def _answer(self, command: Json) -> Iterator[str]:
        events: list[Json] = []
        try:
            thinking = self._here.screen.answer(command)
            while True:
                next(thinking)
                yield ""
        except StopIteration as done:
            events = done.value
        except InputError as error:
            events = [refusal(error)]
        yield from self._publish(events)

    def _publish(self, events: list[Json]) -> Iterator[str]:
        self._number += 1
        yield self._reply(events)
        yield from ("" for _ in self._here.screen.ponder())

    def _reply(self, events: list[Json]) -> str:
        screen, _, storage, _ = self._here
        view = screen.view() | {
            "number": self._number,
            "question": self._question,
            "preferences": preferences(storage),
        }
        store, notices = storage.take_changes(), storage.take_notices()
        return encode({"view": view, "events": events, "store": store, "notices": notices})
