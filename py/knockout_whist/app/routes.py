"""Where each command that changes the screen leads."""

from collections.abc import Callable
from typing import NamedTuple

from knockout_whist.app import daily, statistics
from knockout_whist.app.actions import action, question
from knockout_whist.app.days import today
from knockout_whist.app.history import History
from knockout_whist.app.home import Home
from knockout_whist.app.lesson.flow import LessonScreen
from knockout_whist.app.match.flow import MatchScreen
from knockout_whist.app.match.game import SAVE_KEY, Game, saved_game
from knockout_whist.app.match.setup import Setup, SetupScreen, remember
from knockout_whist.app.preferences import prefer, preferences
from knockout_whist.app.review.screen import ReviewScreen
from knockout_whist.app.screen import Screen
from knockout_whist.app.sharing import unwrap
from knockout_whist.app.storage import Storage
from knockout_whist.app.studies.flow import StudyScreen
from knockout_whist.app.studies.posing import Posed, unwritten
from knockout_whist.app.studies.progress import Progress
from knockout_whist.app.studies.shelf import Shelf, entries
from knockout_whist.cpu.levels import Level
from knockout_whist.rules.document import Json, decode
from knockout_whist.rules.record import to_record

Destination = Screen | Json
"""A screen to go to, or a question to ask first."""


class Here(NamedTuple):
    """Where a command finds the player."""

    screen: Screen
    review: ReviewScreen | None
    """The review last looked at, to which practice returns."""
    storage: Storage
    progress: Progress

    @property
    def level(self) -> Level:
        return Level(preferences(self.storage)["level"])

    @property
    def match_screen(self) -> MatchScreen | None:
        return self.screen if isinstance(self.screen, MatchScreen) else None

    def game(self, command: Json) -> Game | None:
        """The real match on the table, or else the saved one."""
        table = self.match_screen
        is_real = table is not None and not table.practice_from
        return table.game if table and is_real else saved_game(self.storage, command["seeds"])

    def begin(self, game: Game, command: Json) -> Destination:
        under_way = self.game(command)
        if under_way and under_way.is_at_stake and not command.get("confirmed"):
            text = "The match under way will be given up."
            return question("Start a new match?", text, "New match", command)
        prefer(self.storage, "newcomer", False)
        return MatchScreen(game, self.storage)


def home(here: Here, command: Json) -> Destination:
    return Home(here.storage, command["seeds"])


def new_match(here: Here, command: Json) -> Destination:
    return here.begin(Game.new(command["seeds"], *Setup.standard(here.level)), command)


def start(here: Here, command: Json) -> Destination:
    rules, seating = setup = Setup.read(command["setup"])
    if command.get("remember"):
        remember(here.storage, setup)
    return here.begin(Game.new(command["seeds"], rules, seating.facing_its_player()), command)


def resume(here: Here, command: Json) -> Destination:
    if here.match_screen:
        return here.screen
    game = here.game(command)
    return MatchScreen(game, here.storage) if game else home(here, command)


def play(here: Here, command: Json) -> Destination:
    return (resume if here.game(command) else new_match)(here, command)


def set_aside(here: Here, command: Json) -> Destination:
    """For a saved match that stops the engine, which must therefore not even be read."""
    here.storage.set_aside(SAVE_KEY)
    return home(here, command)


def restart(here: Here, command: Json) -> Destination:
    if here.match_screen and (decision := here.match_screen.practice_from):
        return MatchScreen(decision, here.storage, is_practice=True)
    game = here.game(command)
    if game and not command.get("confirmed"):
        text = "You will go back to hand 1 with the same cards."
        return question("Restart this match?", text, "Restart", command)
    return MatchScreen(game.restarted(), here.storage) if game else here.screen


def lesson(here: Here, command: Json) -> Destination:
    prefer(here.storage, "newcomer", False)
    return LessonScreen()


def open_study(here: Here, command: Json) -> Destination:
    for entry in entries():
        if entry.study.id == command["id"] and entry.is_open(here.progress):
            return StudyScreen(entry.posed(here.progress), here.progress)
    return here.screen


def daily_deal(here: Here, command: Json) -> Destination:
    game, under_way = daily.daily_deal(today(command)), here.game(command)
    if under_way and under_way.match.seed == game.match.seed:
        return MatchScreen(under_way, here.storage)
    return here.begin(game, command)


def another_study(here: Here, command: Json) -> Destination:
    posed = daily.another_study(command["difficulty"], here.progress, command["seeds"][0])
    return StudyScreen(posed, here.progress)


def review(here: Here, command: Json) -> Destination:
    if kept := History.stored(here.storage).recent.get(command.get("id", "")):
        return ReviewScreen(Game.from_record(decode(kept.record), command["seeds"]))
    table = here.match_screen
    if table and not table.practice_from:
        # With a person still in, open hands would be cheating.
        return here.screen if table.game.is_at_stake else ReviewScreen(table.game)
    return here.review or here.screen


def practise(here: Here, command: Json) -> Destination:
    decision = here.review and here.review.decision
    return MatchScreen(decision, here.storage, is_practice=True) if decision else here.screen


def study_ending(here: Here, command: Json) -> Destination:
    if not (ending := here.review and here.review.ending):
        return here.screen
    study = unwritten("ending", "The trick that got away", to_record(ending))
    # It is not one of the player's studies, so its stars are kept nowhere.
    return StudyScreen(Posed(study, "Your match", action("Review", "review")), Progress(Storage()))


def open_text(here: Here, command: Json) -> Destination:
    kind, data = unwrap(command["text"])
    if kind == "progress":
        statistics.import_progress(data, here.storage, here.progress)
        return show_statistics(here, command, "That progress has been merged with yours.")
    game = Game.from_record(data, command["seeds"])
    if kind == "review" or (kind == "record" and not game.is_at_stake):
        return ReviewScreen(game)
    return here.begin(game, command)


def show_statistics(here: Here, command: Json, news: str = "") -> Destination:
    return statistics.StatisticsScreen(today(command), here.storage, here.progress, news)


def erase(here: Here, command: Json) -> Destination:
    if not command.get("confirmed"):
        text = "Your statistics, streak, recent matches and study stars will be gone for good."
        return question("Erase all progress?", text, "Erase", command)
    statistics.erase_progress(here.storage, here.progress)
    return show_statistics(here, command, "Your progress has been erased.")


ROUTES: dict[str, Callable[[Here, Json], Destination]] = {
    "home": home,
    "play": play,
    "set_aside": set_aside,
    "dismiss": lambda here, command: here.screen,
    "new_match": new_match,
    "custom": lambda here, command: SetupScreen(here.storage, here.level),
    "start": start,
    "resume": resume,
    "restart": restart,
    "lesson": lesson,
    "studies": lambda here, command: Shelf(here.progress),
    "open_study": open_study,
    "daily": lambda here, command: daily.DailyScreen(today(command), here.storage, here.progress),
    "daily_deal": daily_deal,
    "daily_study": lambda here, command: StudyScreen(
        daily.daily_study(today(command), here.storage), here.progress
    ),
    "another_study": another_study,
    "review": review,
    "practise": practise,
    "study_ending": study_ending,
    "statistics": show_statistics,
    "open": open_text,
    "erase": erase,
}
