"""What the study screen needs to know about a study, and the entries of the books."""

from collections.abc import Callable
from typing import NamedTuple

from knockout_whist.app import addresses
from knockout_whist.app.addresses import Address
from knockout_whist.app.protocol.table import Action
from knockout_whist.profile.profile import Profile
from knockout_whist.rules.match import Match
from knockout_whist.studies.books import BOOKS, Study, shipped
from knockout_whist.text.studies import book_label


class StudyContext(NamedTuple):
    address: Address
    key: str | None
    """The key under which progress is stored, or None if progress is not kept."""
    match: Match
    title: str
    label: str
    back: Action
    """The button that returns to the screen on which the study was chosen."""
    onward: Callable[[], Action | None] = lambda: None
    """Returns the button for what comes next. It is called after the study is solved."""
    lesson: str = ""
    """The text shown when the study is solved. If it is empty, the coach supplies one."""
    day: int | None = None
    """The day for which this is the daily study, or None if it cannot keep a streak."""
    shared_as: Address | None = None
    """The address to share, if `address` would mean nothing on another device."""

    @property
    def link(self) -> Address:
        return self.shared_as or self.address


class BookEntry(NamedTuple):
    """A study in a book."""

    book: str
    page: int

    @property
    def study(self) -> Study:
        return shipped(self.book)[self.page]

    @property
    def label(self) -> str:
        return book_label(self.book, self.page)

    @property
    def address(self) -> Address:
        return addresses.STUDY.of(self.study.id)

    def is_open(self, profile: Profile) -> bool:
        with_the_last = shipped(self.book)[self.page - 1 : self.page + 1]
        return self.page == 0 or any(profile.progress_in(study.id).stars for study in with_the_last)


def entries(*books: str) -> list[BookEntry]:
    return [
        BookEntry(book, index) for book in books or BOOKS for index in range(len(shipped(book)))
    ]


def next_unsolved(profile: Profile, *books: str) -> BookEntry | None:
    return next((e for e in entries(*books) if not profile.progress_in(e.study.id).stars), None)
