"""The list of studies, by book."""

from typing import NamedTuple

from knockout_whist.app.actions import action
from knockout_whist.app.screen import Screen
from knockout_whist.app.studies.posing import Posed
from knockout_whist.app.studies.progress import MOST_STARS, Progress
from knockout_whist.app.words import counted
from knockout_whist.rules.document import Json
from knockout_whist.studies.books import BOOKS, DOG_LIFE, LAST_STAND, Study, shipped

TITLES = {DOG_LIFE: "Dog’s life", LAST_STAND: "Last stand"}
_BLURBS = {
    DOG_LIFE: "You hold one card. Read the table, and choose your moment.",
    LAST_STAND: "You have no trick yet. Plan ahead to make sure of one.",
}


class Entry(NamedTuple):
    """A study at its place in a book."""

    book: str
    place: int

    @property
    def study(self) -> Study:
        return shipped(self.book)[self.place]

    @property
    def label(self) -> str:
        return f"{TITLES[self.book]} {self.place + 1}"

    @property
    def command(self) -> Json:
        return {"type": "open_study", "id": self.study.id}

    def is_open(self, progress: Progress) -> bool:
        return progress.is_open(shipped(self.book), self.place)

    def posed(self, progress: Progress) -> Posed:
        def onward() -> Json | None:
            upcoming = following(self, progress)
            return upcoming and {"label": "Next study", "command": upcoming.command, "key": "c"}

        return Posed(self.study, self.label, action("Studies", "studies"), onward)


def entries(*books: str) -> list[Entry]:
    return [Entry(book, place) for book in books or BOOKS for place in range(len(shipped(book)))]


def next_unsolved(progress: Progress, *books: str) -> Entry | None:
    return next((entry for entry in entries(*books) if not progress[entry.study.id].stars), None)


def following(entry: Entry, progress: Progress) -> Entry | None:
    """The next in the book; after a book's last, whatever is still to solve."""
    rest = entries(entry.book)[entry.place + 1 :]
    return rest[0] if rest else next_unsolved(progress)


class Shelf(Screen):
    def __init__(self, progress: Progress) -> None:
        self._progress = progress

    def view(self) -> Json:
        return {"screen": "studies", "books": [self._book(book) for book in BOOKS]}

    def _book(self, book: str) -> Json:
        stars = [self._progress[study.id].stars for study in shipped(book)]
        solved, most = len(stars) - stars.count(0), MOST_STARS * len(stars)
        upcoming = next_unsolved(self._progress, book)
        return {
            "title": TITLES[book],
            "blurb": _BLURBS[book],
            "tally": f"{solved} of {len(stars)} solved, {sum(stars)} of {most} stars",
            "next": upcoming and self._next(upcoming),
            "studies": [self._tile(entry, entry == upcoming) for entry in entries(book)],
        }

    def _next(self, entry: Entry) -> Json:
        verb = "Go on with" if self._progress[entry.study.id].moves else "Next"
        return {"label": f"{verb}: {entry.study.title}", "command": entry.command}

    def _tile(self, entry: Entry, is_next: bool) -> Json:
        stars, is_open = self._progress[entry.study.id].stars, entry.is_open(self._progress)
        state = counted(stars, "star") if stars else "not yet solved" if is_open else "locked"
        return {
            "number": entry.place + 1,
            "name": f"{entry.label}: {entry.study.title}, {state}",
            "stars": stars,
            "next": is_next,
            "why": "" if is_open else f"Solve study {entry.place} to unlock this one.",
            "command": entry.command,
        }
