"""Every match that has ended here, in the order in which that happened.

The ledger is stored in pages, so that adding or finding one match never means reading them all.
"""

import heapq
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple, Self

from knockout_whist.profile.codes import code_of, game_in
from knockout_whist.profile.days import Day
from knockout_whist.profile.merging import Item, Merging
from knockout_whist.profile.played import PlayedMatch, Report, Result, Whose
from knockout_whist.profile.storage import Format, Part, Storage, Stored, StoredFamily
from knockout_whist.rules.errors import InputError
from knockout_whist.rules.replay import is_same_line

PAGE_SIZE = 50
REVIEWS_KEPT = 500
"""At least this many of the latest matches keep their moves. Older ones keep their figures."""
_PAGES_WITH_MOVES = REVIEWS_KEPT // PAGE_SIZE + 1


class Moves(NamedTuple):
    """The data needed to reopen a match. It stays packed, as unpacking replays every move."""

    code: str
    winner: str
    day: Day | None
    is_late: bool
    challenger: str

    @classmethod
    def of(cls, played: PlayedMatch) -> "Moves":
        game, seat = played.game, played.game.match.lineup.winner
        winner = "" if seat is None else game.seating.called[seat]
        challenger = played.challenger.challenge if played.challenger else ""
        return cls(code_of(game), winner, game.day, played.is_late, challenger)


class Entry(NamedTuple):
    """A played match as the ledger stores it."""

    id: str
    """The deal's id, followed for a later attempt by a dash and a suffix."""
    whose: Whose
    ended: Day | None
    result: Result | None
    report: Report | None = None
    moves: Moves | None = None

    @classmethod
    def of(cls, played: PlayedMatch, is_in_cup: bool = False) -> "Entry":
        result = played.result
        if result and is_in_cup:
            result = result._replace(level="cup")
        return cls(played.id, played.whose, played.ended, result, played.report, Moves.of(played))

    @property
    def deal_id(self) -> str:
        return self.id.partition("-")[0]

    @property
    def counted(self) -> Result | None:
        """The result if it counts towards the statistics, as only a first attempt's does."""
        return self.result if self.whose.counts else None

    def opened(self) -> PlayedMatch | None:
        """Unpack the match, or return None if its moves are damaged or no longer kept."""
        if not self.moves:
            return None
        code, _, _, is_late, challenge = self.moves
        try:
            game, challenger = (
                game_in(code),
                PlayedMatch.of_friend(challenge) if challenge else None,
            )
        except InputError:
            return None
        return PlayedMatch(
            game, self.whose, is_late, challenger, self.id, self.ended or 1, self.report
        )


def next_id(deal: str, earlier: Sequence[Entry]) -> str:
    """The id for another attempt at a deal, given the earlier ones."""
    taken = {entry.id for entry in earlier}
    ids = [deal, *(f"{deal}-{number}" for number in range(2, len(earlier) + 2))]
    return next(id_ for id_ in ids if id_ not in taken)


def paged(entries: Sequence[Entry]) -> list[Sequence[Entry]]:
    """The entries as the ledger's pages, of which only the latest keep their moves."""
    pages = [entries[start : start + PAGE_SIZE] for start in range(0, len(entries), PAGE_SIZE)]
    return [*map(_without_moves, pages[:-_PAGES_WITH_MOVES]), *pages[-_PAGES_WITH_MOVES:]]


def _without_moves(page: Sequence[Entry]) -> Sequence[Entry]:
    def slimmed(entry: Entry) -> Entry:
        report = entry.report and Report(entry.report.grades, entry.report.expert)
        return entry._replace(report=report, moves=None)

    return [slimmed(entry) if entry.moves else entry for entry in page]


def _merge(mine: Sequence[Entry], theirs: Sequence[Entry], merging: Merging) -> Sequence[Entry]:
    """Join two ledgers. Of two first attempts at one deal mine stands, and theirs is a replay."""
    own, new = {entry.id: entry for entry in mine}, []
    attempts: dict[str, list[Entry]] = defaultdict(list)
    for entry in mine:
        attempts[entry.deal_id].append(entry)
    unpaired = {deal: list(entries) for deal, entries in attempts.items()}
    for entry in theirs:
        earlier, candidates = attempts[entry.deal_id], unpaired.get(entry.deal_id, [])
        twin, first = _twin(entry, candidates), next((e for e in earlier if e.whose.counts), None)
        if entry.whose.counts and first and first is not twin:
            merging.left_out[Item.RESULT] += bool(entry.result)
            entry = entry._replace(whose=Whose.REPLAY)
        # A first attempt is still taken if only its record has been opened here.
        if twin and (first or not entry.whose.counts):
            candidates.remove(twin)
            own[twin.id] = _joined(twin, entry, merging)
            continue
        if not (entry.whose.counts or entry.moves):
            continue
        if any(each.id == entry.id for each in earlier):
            entry = entry._replace(id=next_id(entry.deal_id, earlier))
        merging.added[Item.RESULT] += bool(entry.counted)
        earlier.append(entry)
        new.append(entry)
    # Each side keeps its own order even if its clock was wrong. Dates only interleave the two.
    both = list(heapq.merge(new, own.values(), key=lambda entry: entry.ended or 0))
    kept = [entry for page in paged(both) for entry in page]
    had, offered, has = ({e.id for e in entries if e.moves} for entries in (mine, new, kept))
    merging.added[Item.REVIEW] = len(has - had)
    merging.dropped[Item.REVIEW] = len((had | offered) - has)
    return kept


def _twin(entry: Entry, candidates: Sequence[Entry]) -> Entry | None:
    """My copy of an entry. The same moves may have been played more than once."""

    def unlikeness(mine: Entry) -> tuple[bool, bool, bool, str]:
        challengers = {each.moves and each.moves.challenger for each in (mine, entry)}
        are_both_first = mine.whose.counts and entry.whose.counts
        return not are_both_first, len(challengers) > 1, mine.whose.counts, mine.id

    same = (each for each in candidates if _is_same_attempt(each, entry))
    return min(same, key=unlikeness, default=None)


def _is_same_attempt(one: Entry, other: Entry) -> bool:
    if one.result != other.result:
        return False
    if not (one.moves and other.moves):
        return one.id == other.id
    if one.moves.code == other.moves.code:
        return True
    # One copy may go further, if the player watched the CPU players for longer there.
    first, second = one.opened(), other.opened()
    if not (first and second and first.is_finished and second.is_finished):
        return False
    return is_same_line(first.game.match, second.game.match)


def _joined(mine: Entry, theirs: Entry, merging: Merging) -> Entry:
    """One match from its two copies, either of which may have gained a report or a challenge."""
    moves = mine.moves or theirs.moves
    if moves and theirs.moves and theirs.moves.challenger not in ("", moves.challenger):
        (merging.left_out if moves.challenger else merging.added)[Item.CHALLENGE] += 1
        moves = moves._replace(challenger=moves.challenger or theirs.moves.challenger)
    return mine._replace(report=mine.report or theirs.report, moves=moves)


PAGE: Format[Sequence[Entry]] = Format(
    Part.MATCHES,
    version=4,
    empty=[],
    read=lambda data, report: report.each_of(data, "matches", Entry),
    write=lambda entries: {"matches": entries},
    merge=_merge,
    is_erased=True,
)


class Ledger(StoredFamily[Sequence[Entry]]):
    def __init__(self, storage: Storage) -> None:
        super().__init__(storage, "matches", PAGE)

    def __bool__(self) -> bool:
        return bool(self._numbers())

    def values(self) -> list[Stored[Sequence[Entry]]]:
        """The pages, oldest first."""
        return list(map(self._page, self._numbers()))

    def merge(self, other: Self, merging: Merging) -> None:
        if other:
            self.replace_all(PAGE.merge(self.entries(), other.entries(), merging))

    def entries(self) -> list[Entry]:
        return [entry for page in self.values() for entry in page.get()]

    def reviewable(self) -> list[Entry]:
        """The entries that have their moves, latest first."""
        latest = [page.get() for page in self.values()[-_PAGES_WITH_MOVES:]]
        return [entry for page in reversed(latest) for entry in reversed(page) if entry.moves]

    def attempts(self, deal: str) -> list[Entry]:
        pages = (page.get() for page in self._pages_naming(deal))
        return [entry for page in pages for entry in page if entry.deal_id == deal]

    def first_attempt(self, deal: str) -> Entry | None:
        return next((entry for entry in self.attempts(deal) if entry.whose.counts), None)

    def find(self, id_: str) -> Entry | None:
        return next((each for each in self.attempts(id_.partition("-")[0]) if each.id == id_), None)

    def add(self, entry: Entry) -> None:
        numbers = self._numbers() or [0]
        if len(self._page(numbers[-1]).get()) >= PAGE_SIZE:
            numbers.append(numbers[-1] + 1)
            if len(numbers) > _PAGES_WITH_MOVES:
                aged = self._page(numbers[-1 - _PAGES_WITH_MOVES])
                aged.set(_without_moves(aged.get()))
        last = self._page(numbers[-1])
        last.set([*last.get(), entry])

    def update(self, entry: Entry) -> None:
        for page in self._pages_naming(entry.id):
            page.set([entry if each.id == entry.id else each for each in page.get()])

    def replace_all(self, entries: Sequence[Entry]) -> None:
        pages = dict(enumerate(paged(entries)))
        for number in sorted({*pages, *self._numbers()}):
            self._page(number).set(pages.get(number, []))

    def _numbers(self) -> list[int]:
        return sorted(int(name) for name in self.names() if name.isdecimal() and len(name) <= 6)

    def _page(self, number: int) -> Stored[Sequence[Entry]]:
        return self.member(str(number))

    def _pages_naming(self, id_: str) -> Iterator[Stored[Sequence[Entry]]]:
        """Return the pages whose text contains `id_`. Searching is far quicker than parsing."""
        return (page for page in self.values() if id_ in (self._storage.text(page.key) or ""))
