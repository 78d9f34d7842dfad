"""Going from screen to screen."""

from collections.abc import Callable

from knockout_whist.app.actions import question
from knockout_whist.app.events import event, refusal
from knockout_whist.app.home import Home
from knockout_whist.app.lesson.flow import LessonScreen
from knockout_whist.app.match.flow import MatchScreen
from knockout_whist.app.match.game import Game, saved_game
from knockout_whist.app.match.setup import Setup, SetupScreen, remember
from knockout_whist.app.preferences import prefer, preferences
from knockout_whist.app.screen import Screen
from knockout_whist.app.storage import Storage
from knockout_whist.app.studies.flow import StudyScreen
from knockout_whist.app.studies.progress import Progress
from knockout_whist.app.studies.shelf import Shelf, entries
from knockout_whist.cpu.levels import Level
from knockout_whist.rules.document import Json
from knockout_whist.rules.errors import InputError

Destination = Screen | Json
"""A screen to go to, or a question to ask first."""


class Navigator:
    """Its commands are honoured whichever view they answer, since play may have moved on."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._progress = Progress(storage)
        self.screen: Screen = Home(storage, ())
        self.question: Json | None = None
        self.routes: dict[str, Callable[[Json], Destination]] = {
            "home": lambda command: Home(storage, command["seeds"]),
            "dismiss": lambda command: self.screen,
            "new_match": self._new_match,
            "custom": lambda command: SetupScreen(storage, self._level),
            "start": self._start,
            "lesson": self._lesson,
            "resume": self._resume,
            "restart": self._restart,
            "studies": lambda command: Shelf(self._progress),
            "open_study": self._open_study,
        }

    def refresh(self) -> None:
        """Catch up with changes in storage."""
        self._progress.refresh()

    def go(self, command: Json) -> list[Json]:
        self.question = None
        try:
            destination = self.routes[command["type"]](command)
        except InputError as error:
            return [refusal(error)]
        if not isinstance(destination, Screen):
            self.question = destination
        elif destination is not self.screen:
            self.screen = destination
            return [event("conceal"), *destination.opening()]
        return []

    @property
    def _level(self) -> Level:
        return Level(preferences(self._storage)["level"])

    def _game(self, command: Json) -> Game | None:
        """The match on the table, or else the saved one."""
        if isinstance(self.screen, MatchScreen):
            return self.screen.game
        return saved_game(self._storage, command["seeds"])

    def _new_match(self, command: Json) -> Destination:
        return self._begin(Setup.standard(self._level), command)

    def _start(self, command: Json) -> Destination:
        setup = Setup.read(command["setup"])
        if command.get("remember"):
            remember(self._storage, setup)
        return self._begin(setup, command)

    def _begin(self, setup: Setup, command: Json) -> Destination:
        game = self._game(command)
        if game and game.is_at_stake and not command.get("confirmed"):
            text = "The match under way will be given up, and you will get a fresh deal."
            return question("Start a new match?", text, "New match", command)
        prefer(self._storage, "newcomer", False)
        game = Game.new(command["seeds"], setup.rules, setup.seating.facing_its_player())
        return MatchScreen(game, self._storage)

    def _lesson(self, command: Json) -> Destination:
        prefer(self._storage, "newcomer", False)
        return LessonScreen()

    def _resume(self, command: Json) -> Destination:
        game = None if isinstance(self.screen, MatchScreen) else self._game(command)
        return MatchScreen(game, self._storage) if game else self.screen

    def _restart(self, command: Json) -> Destination:
        game = self._game(command)
        if game and not command.get("confirmed"):
            text = "You will go back to hand 1 with the same cards."
            return question("Restart this match?", text, "Restart", command)
        return MatchScreen(game.restarted(), self._storage) if game else self.screen

    def _open_study(self, command: Json) -> Destination:
        for entry in entries():
            if entry.study.id == command["id"] and entry.is_open(self._progress):
                return StudyScreen(entry, self._progress)
        return self.screen
