"""The engine's side of the bridge: JSON commands in, JSON replies out."""

import json
from collections.abc import Callable, Iterator
from typing import ClassVar

from knockout_whist.app.actions import question
from knockout_whist.app.home import Home
from knockout_whist.app.match.flow import YOU, MatchScreen
from knockout_whist.app.match.game import Game, saved_game
from knockout_whist.app.screen import Screen
from knockout_whist.app.storage import Storage
from knockout_whist.rules.document import Json, encode
from knockout_whist.rules.errors import InputError


class Application:
    """Give it a command with `receive`, then call `step` until that returns None."""

    def __init__(self) -> None:
        self._storage = Storage()
        self._screen: Screen = Home(self._storage, ())
        self._question: Json | None = None
        self._number = 0
        self._job: Iterator[str] = iter(())

    def receive(self, text: str) -> str | None:
        """Start on a command, and return its reply if that is ready at once."""
        command: Json = json.loads(text)
        self._storage.refresh(command.get("stored", {}))
        if command["type"] == "sync":
            return self._reply([])
        if command["type"] in self._NAVIGATION:
            self._job = self._navigate(command)
        elif command["view"] == self._number:
            self._job = self._answer(command)
        else:
            return None
        return self.step()

    def step(self) -> str | None:
        """Work for a moment. Returns a reply, "" while there is more to do, or None when idle."""
        return next(self._job, None)

    def _navigate(self, command: Json) -> Iterator[str]:
        before = self._screen
        self._question = None
        self._NAVIGATION[command["type"]](self, command)
        yield from self._publish([] if self._screen is before else self._screen.opening())

    def _answer(self, command: Json) -> Iterator[str]:
        events: list[Json] = []
        try:
            thinking = self._screen.answer(command)
            while True:
                next(thinking)
                yield ""
        except StopIteration as done:
            events = done.value
        except InputError as error:
            events = [{"kind": "refusal", "say": f"{error}."}]
        yield from self._publish(events)

    def _publish(self, events: list[Json]) -> Iterator[str]:
        self._number += 1
        yield self._reply(events)
        yield from ("" for _ in self._screen.ponder())

    def _reply(self, events: list[Json]) -> str:
        view = self._screen.view() | {"number": self._number, "question": self._question}
        store, notices = self._storage.take_changes(), self._storage.take_notices()
        return encode({"view": view, "events": events, "store": store, "notices": notices})

    def _game(self, command: Json) -> Game | None:
        """The match on the table, or else the saved one."""
        if isinstance(self._screen, MatchScreen):
            return self._screen.game
        return saved_game(self._storage, command["seeds"])

    def _home(self, command: Json) -> None:
        self._screen = Home(self._storage, command["seeds"])

    def _dismiss(self, command: Json) -> None:
        """Nothing is left to do: any navigation withdraws the question."""

    def _new_match(self, command: Json) -> None:
        game = self._game(command)
        at_stake = game and not game.match.outcome and YOU in game.match.lineup.active
        if at_stake and not command.get("confirmed"):
            text = "The match under way will be given up, and you will get a fresh deal."
            self._question = question(
                "Start a new match?", text, "New match", {"type": "new_match"}
            )
        else:
            self._screen = MatchScreen(Game.new(command["seeds"]), self._storage)

    def _resume(self, command: Json) -> None:
        if not isinstance(self._screen, MatchScreen) and (game := self._game(command)):
            self._screen = MatchScreen(game, self._storage)

    def _restart(self, command: Json) -> None:
        game = self._game(command)
        if game and command.get("confirmed"):
            self._screen = MatchScreen(game.restarted(), self._storage)
        elif game:
            text = "You will go back to hand 1 with the same cards."
            self._question = question("Restart this match?", text, "Restart", {"type": "restart"})

    # These are honoured whichever view they answer: leaving must work while play moves on.
    _NAVIGATION: ClassVar[dict[str, Callable[["Application", Json], None]]] = {
        "home": _home,
        "dismiss": _dismiss,
        "new_match": _new_match,
        "resume": _resume,
        "restart": _restart,
    }
