"""Daily play: a deal and a study that come from the date, and more studies from the same pool."""

from knockout_whist.app import days
from knockout_whist.app.actions import action
from knockout_whist.app.history import History
from knockout_whist.app.match.game import Game
from knockout_whist.app.match.setup import Setup
from knockout_whist.app.screen import Screen
from knockout_whist.app.storage import Storage
from knockout_whist.app.studies.posing import Posed, unwritten
from knockout_whist.app.studies.progress import Progress
from knockout_whist.app.words import capital, counted
from knockout_whist.cpu.levels import Level
from knockout_whist.rules.deal import stream
from knockout_whist.rules.document import Json
from knockout_whist.rules.errors import IllegalError
from knockout_whist.studies.pool import DIFFICULTIES, PoolStudy, pool

_BACK = action("Daily play", "daily")


def daily_deal(day: int) -> Game:
    """The opponents are fixed too, so that the same play gets the same answer for everyone."""
    return Game.new((days.daily_seed(day), "daily players"), *Setup.standard(Level.CLUB))


def daily_study(day: int, storage: Storage) -> Posed:
    def count_the_day() -> None:
        History.stored(storage).with_days([day]).store(storage)

    return _posed(_of_the_day(day), "Daily study")._replace(on_solved=count_the_day)


def another_study(difficulty: str, progress: Progress, seed: str) -> Posed:
    if not (unsolved := _unsolved(difficulty, progress)):
        raise IllegalError(f"you have solved every {difficulty} study")
    study = unsolved[int(stream(seed, "study").random() * len(unsolved))]
    return _posed(study, f"Study {pool().index(study) + 1}")


class DailyScreen(Screen):
    def __init__(self, day: int, storage: Storage, progress: Progress) -> None:
        self._day, self._storage, self._progress = day, storage, progress

    def view(self) -> Json:
        history = History.stored(self._storage)
        result, study = history.result_on(daily_deal(self._day)), _of_the_day(self._day)
        stars = self._progress[study.id].stars
        streak = history.streak(self._day)
        daily = {
            "date": days.written(self._day),
            "streak": f"Your streak is {counted(streak, 'day')}."
            if streak
            else "Finish the deal or solve the study to start a streak.",
            "deal": f"{result.summary}." if result else "The same cards for everyone today.",
            "study": f"Solved, with {counted(stars, 'star')}."
            if stars
            else f"Today’s is {study.difficulty}.",
            "more": [
                {
                    "label": capital(difficulty),
                    "detail": f"{len(_unsolved(difficulty, self._progress))} left",
                    "command": _another(difficulty),
                }
                for difficulty in DIFFICULTIES
            ],
        }
        return {"screen": "daily", "daily": daily}


def _of_the_day(day: int) -> PoolStudy:
    return pool()[day % len(pool())]


def _unsolved(difficulty: str, progress: Progress) -> list[PoolStudy]:
    return [s for s in pool() if s.difficulty == difficulty and not progress[s.id].stars]


def _another(difficulty: str) -> Json:
    return {"type": "another_study", "difficulty": difficulty}


def _posed(study: PoolStudy, title: str) -> Posed:
    onward = {"label": "Another study", "command": _another(study.difficulty), "key": "c"}
    written = unwritten(study.id, title, study.record)
    return Posed(written, capital(study.difficulty), _BACK, lambda: onward)
