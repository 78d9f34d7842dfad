"""The statistics screen, from which progress is also exported, imported and erased."""

from collections import Counter

from knockout_whist.app import days, history
from knockout_whist.app.events import event
from knockout_whist.app.history import DOG_RESCUED, NEVER_A_DOG, History, Result
from knockout_whist.app.screen import Screen
from knockout_whist.app.storage import Storage, check_version
from knockout_whist.app.studies import progress as study_progress
from knockout_whist.app.studies.progress import Progress, read_standings
from knockout_whist.app.words import capital, counted
from knockout_whist.cpu.levels import Level
from knockout_whist.rules.document import Json, encode, required
from knockout_whist.rules.lineup import FIRST_HAND_SIZE


def import_progress(data: Json, storage: Storage, progress: Progress) -> None:
    """All of it is read before any of it is kept."""
    content = required(data, "progress", dict)
    check_version(content, 1)
    standings = read_standings(required(content, "studies", dict))
    played = History.read(required(content, "history", dict))
    History.stored(storage).merged(played).store(storage)
    progress.take_in(standings)


def erase_progress(storage: Storage, progress: Progress) -> None:
    progress.forget()
    for key in (history.KEY, study_progress.KEY):
        storage.erase(key)


class StatisticsScreen(Screen):
    def __init__(self, day: int, storage: Storage, progress: Progress, news: str) -> None:
        self._day, self._storage, self._progress, self._news = day, storage, progress, news

    def opening(self) -> list[Json]:
        return [event("news", self._news)]

    def view(self) -> Json:
        played = History.stored(self._storage)
        results = list(played.results.values())
        dogs = [result.dog for result in results if result.dog != NEVER_A_DOG]
        export = {"version": 1, "studies": self._progress.to_json(), "history": played.to_json()}
        statistics = {
            "news": self._news,
            "levels": [
                _level_row(level, found)
                for level in (*Level, "mixed")
                if (found := [result for result in results if result.level == level])
            ],
            "reach": _reach(results),
            "facts": [
                {
                    "label": "Dog’s lives rescued",
                    "value": f"{dogs.count(DOG_RESCUED)} of {len(dogs)}",
                },
                {"label": "Daily streak", "value": counted(played.streak(self._day), "day")},
                {"label": "Studies solved", "value": str(self._progress.solved)},
            ],
            "recent": [
                {
                    "label": kept.headline,
                    "detail": days.written(kept.day),
                    "command": {"type": "review", "id": id_},
                }
                for id_, kept in reversed(played.recent.items())
            ],
            "offer": {
                "label": "All your progress",
                "text": encode({"progress": export}),
                "file": "knockout-whist-progress.json",
            },
        }
        return {"screen": "statistics", "statistics": statistics}


def _level_row(level: str, results: list[Result]) -> Json:
    wins = sum(result.won for result in results)
    by_chance = sum(1 / result.players for result in results) / len(results)
    return {
        "level": capital(level),
        "matches": len(results),
        "wins": f"{wins} ({wins / len(results):.0%})",
        "byChance": f"{by_chance:.0%}",
    }


def _reach(results: list[Result]) -> list[Json]:
    ends = Counter("Won" if result.won else f"Out in hand {result.hands}" for result in results)
    labels = [*(f"Out in hand {hand + 1}" for hand in range(FIRST_HAND_SIZE)), "Won"]
    return [{"label": label, "count": ends[label]} for label in labels if ends[label]]
