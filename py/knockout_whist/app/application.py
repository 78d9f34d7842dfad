"""The engine's side of the bridge: JSON commands in, JSON replies out."""

import json
from collections.abc import Iterator

from knockout_whist.app.events import refusal
from knockout_whist.app.navigation import Navigator
from knockout_whist.app.preferences import prefer, preferences
from knockout_whist.app.storage import Storage
from knockout_whist.rules.document import Json, encode
from knockout_whist.rules.errors import InputError


class Application:
    """Give it a command with `receive`, then call `step` until that returns None."""

    def __init__(self) -> None:
        self._storage = Storage()
        self._navigator = Navigator(self._storage)
        self._number = 0
        self._job: Iterator[str] = iter(())

    def receive(self, text: str) -> str | None:
        """Start on a command, and return its reply if that is ready at once."""
        command: Json = json.loads(text)
        if changed := command.get("stored"):
            self._storage.refresh(changed)
            self._navigator.refresh()
        if command["type"] == "prefer":
            prefer(self._storage, command["name"], command["value"])
        if command["type"] in ("prefer", "sync"):
            return self._reply([])
        if command["type"] in self._navigator.routes:
            self._job = self._publish(self._navigator.go(command))
        elif command["view"] == self._number:
            self._job = self._answer(command)
        else:
            return None
        return self.step()

    def step(self) -> str | None:
        """Work for a moment. Returns a reply, "" while there is more to do, or None when idle."""
        return next(self._job, None)

    def _answer(self, command: Json) -> Iterator[str]:
        events: list[Json] = []
        try:
            thinking = self._navigator.screen.answer(command)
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
        yield from ("" for _ in self._navigator.screen.ponder())

    def _reply(self, events: list[Json]) -> str:
        navigator = self._navigator
        view = navigator.screen.view() | {"number": self._number, "question": navigator.question}
        view["preferences"] = preferences(self._storage)
        store, notices = self._storage.take_changes(), self._storage.take_notices()
        return encode({"view": view, "events": events, "store": store, "notices": notices})
