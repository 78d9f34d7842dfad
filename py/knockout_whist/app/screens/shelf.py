"""The books of studies, and the pool."""

from knockout_whist.app import addresses
from knockout_whist.app.protocol.commands import AnotherStudy
from knockout_whist.app.protocol.screens import Book, Shelf, Tile
from knockout_whist.app.protocol.table import Choice
from knockout_whist.app.screen import Screen, Session
from knockout_whist.app.screens.study.context import BookEntry, entries, next_unsolved
from knockout_whist.app.screens.study.routes import left_to_draw
from knockout_whist.profile.study_progress import solved
from knockout_whist.studies.books import BOOKS
from knockout_whist.studies.pool import DIFFICULTIES, Difficulty, pool, study_of_the_day
from knockout_whist.text import studies as text
from knockout_whist.text.words import capital


def open_shelf(session: Session, address: addresses.Address) -> Screen:
    return ShelfScreen(session)


class ShelfScreen(Screen):
    address = addresses.STUDIES

    def view(self) -> Shelf:
        done = solved(self.profile.studies.get())
        return Shelf(
            kind="shelf",
            books=[self._book(book) for book in BOOKS],
            pool=text.pool(len(pool()), sum(study.id in done for study in pool())),
            unfinished=self._unfinished(),
            more=[self._another(difficulty) for difficulty in DIFFICULTIES],
        )

    def _unfinished(self) -> list[Choice]:
        """Return a button for each pool study that was begun but not solved."""
        studies = self.profile.studies.get()
        begun = studies.keys() - solved(studies) - {study_of_the_day(self.session.today).id}
        return [
            Choice(
                label=text.up_next(text.pool_title(index), has_begun=True),
                detail=capital(study.difficulty),
                command=addresses.STUDY.of(study.id).command,
            )
            for index, study in enumerate(pool())
            if study.id in begun
        ]

    def _another(self, difficulty: Difficulty) -> Choice:
        return Choice(
            label=capital(difficulty),
            detail=text.left(len(left_to_draw(self.session, difficulty))),
            command=AnotherStudy(type="another_study", difficulty=difficulty),
        )

    def _book(self, book: str) -> Book:
        upcoming = next_unsolved(self.profile, book)
        tiles = [self._tile(entry, entry == upcoming) for entry in entries(book)]
        return Book(
            title=text.BOOK_TITLES[book],
            blurb=text.BLURBS[book],
            tally=text.tally([tile["stars"] for tile in tiles]),
            next=upcoming and self._next(upcoming),
            studies=tiles,
        )

    def _next(self, entry: BookEntry) -> Choice:
        has_begun = bool(self.profile.progress_in(entry.study.id).moves)
        return Choice(
            label=text.up_next(entry.study.title, has_begun), command=entry.address.command
        )

    def _tile(self, entry: BookEntry, is_next: bool) -> Tile:
        stars, is_open = self.profile.progress_in(entry.study.id).stars, entry.is_open(self.profile)
        return Tile(
            label=text.tile(entry.label, entry.study.title, stars, is_open),
            command=entry.address.command,
            why="" if is_open else text.locked(entry.page),
            title=entry.study.title,
            stars=stars,
            next=is_next,
        )
