"""All that is kept about the player, and how a match passes from its save into the ledger."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from knockout_whist.profile import mistakes
from knockout_whist.profile.days import DAYS, is_in_time
from knockout_whist.profile.game import Game
from knockout_whist.profile.ledger import Entry, Ledger, Moves, next_id
from knockout_whist.profile.let_go import LET_GO, LetGo
from knockout_whist.profile.played import PlayedMatch, Whose
from knockout_whist.profile.preferences import PREFERENCES, Choices, in_force, with_choices
from knockout_whist.profile.problem_progress import PROBLEM_PROGRESS, ProblemSet
from knockout_whist.profile.saves import Saves
from knockout_whist.profile.scorepad import SCOREPAD
from knockout_whist.profile.seating import SETUP
from knockout_whist.profile.series import Series, SeriesId
from knockout_whist.profile.series_store import SERIES, SeriesStore
from knockout_whist.profile.slots import ORDINARY, SlotKind
from knockout_whist.profile.storage import Storage, Store, Stored
from knockout_whist.profile.study_progress import STUDY_PROGRESS, StudyProgress, solved

# Keys of earlier releases, which are still there if there was no room to migrate them.
_EARNED_BEFORE = ("history/", "recent/", "reports/", "cup/")


class Displaced(NamedTuple):
    """What beginning a match would bring to an end."""

    match: PlayedMatch | None
    series: Series | None


class Profile:
    def __init__(self, texts: Mapping[str, str] | None = None) -> None:
        self.storage = storage = Storage()
        storage.refresh(texts or {})
        self.ledger = Ledger(storage)
        self.series = SeriesStore(storage, "series", SERIES)
        self.let_go = LetGo(storage, "let-go", LET_GO)
        self.saves = Saves(storage, self.ledger, self.series, self.let_go)
        self.days = Stored(storage, "days", DAYS)
        self.mistakes = Stored(storage, "mistakes", mistakes.MISTAKES)
        self.problems = Stored(storage, "problems", PROBLEM_PROGRESS)
        self.studies = Stored(storage, "studies", STUDY_PROGRESS)
        self.chosen = Stored(storage, "preferences", PREFERENCES)
        self.setup = Stored(storage, "setup", SETUP)
        self.scorepad = Stored(storage, "scorepad", SCOREPAD)

    @property
    def stores(self) -> list[Store[Any]]:
        """Every store above, in that order, which is the one in which a restore merges them."""
        return [each for each in vars(self).values() if isinstance(each, Store)]

    def erase(self) -> None:
        """Forget all that was earned. The settings and the matches under way stay."""
        erased = (f"{store.name}/" for store in self.stores if store.format.is_erased)
        self.storage.erase((*erased, *_EARNED_BEFORE))

    @property
    def preferences(self) -> Choices:
        return in_force(self.chosen.get())

    def prefer(self, choices: Choices) -> None:
        self.chosen.set(with_choices(self.chosen.get(), choices))

    @property
    def has_earned(self) -> bool:
        return bool(self.ledger or solved(self.studies.get()))

    @property
    def is_new(self) -> bool:
        """Whether the player has neither finished the lesson nor begun on anything else."""
        has_begun = self.has_earned or self.problems.get().answers or self.saves.slots()
        return self.preferences["newcomer"] and not has_begun

    @property
    def under_way(self) -> object:
        """All that is under way, as one value that can be compared."""
        series = [(each.id, each.length) for each in self.series.get().listed if not each.is_over]
        saves = [each.get() for each in self.saves.values()]
        return saves, series, self.problems.get().under_way, self.scorepad.get()

    def progress_in(self, key: str) -> StudyProgress:
        return self.studies.get().get(key, StudyProgress())

    def set_progress_in(self, key: str, progress: StudyProgress) -> None:
        self.studies.set({**self.studies.get(), key: progress})

    def count_day(self, day: int) -> None:
        self.days.set(self.days.get() | {day})

    def add_mistakes(self, new: Iterable[mistakes.Mistake]) -> None:
        before = self.mistakes.get()
        self.mistakes.set(mistakes.merged(before, new))
        kept = {each.key for each in self.mistakes.get()}
        self.let_go.add(each.id for each in before if each.key not in kept)

    def keep_set(self, chosen: ProblemSet | None) -> None:
        """Store a set of problems in place of the last one."""
        progress = self.problems.get()
        if progress.latest and not (chosen and chosen.id == progress.latest.id):
            self.let_go.add([progress.latest.id])
        self.problems.set(progress._replace(latest=chosen))

    def has_played(self, game: Game) -> bool:
        return bool(self.ledger.attempts(game.deal_id))

    def series_of(self, played: PlayedMatch) -> Series | None:
        """The series in which a match has scored, or will."""
        return self.series.get().holding(played.id) if played.id else self.saves.series_of(played)

    def displaced_by(self, played: PlayedMatch, series: Series | None = None) -> Displaced:
        """What `begin` would end, given the same arguments."""
        played = played._replace(series=series.id) if series else played
        # With no person in it, a match is never saved.
        saved = None if played.is_finished else self.saves.get(played.slot)
        takes_the_table = series or (played.slot == ORDINARY and not played.is_finished)
        current = self.series.get().at(series.cup_table if series else 0)
        is_ending = takes_the_table and current and not (series and series.id == current.id)
        return Displaced(
            saved if saved and not saved.is_finished else None, current if is_ending else None
        )

    def begin(self, played: PlayedMatch, today: int, series: Series | None = None) -> PlayedMatch:
        """Save a match, perhaps as the next of a series, giving up any that is in its slot."""
        if ending := self.displaced_by(played, series).series:
            self.series.end(ending.cup_table)
        if series:
            self.series.begin(series)
            played = played._replace(series=series.id)
        if played.is_finished:
            return self._as_things_stand(played)
        game, old = played.game, self.saves.get(played.slot)
        if old and old.game.deal_id == game.deal_id and not old.game.has_begun:
            # It is still the same attempt, and a hint that has been seen stays seen.
            played = played._replace(game=game._replace(hinted=old.game.hinted))
        elif old:
            self.give_up(old, today)
        if game.day:
            self._clear_unplayed_days(today)
        played = self._as_things_stand(played)
        self.saves.put(played)
        return played

    def give_up(self, played: PlayedMatch, today: int) -> None:
        if played.whose.counts and (self.series_of(played) or not played.is_untouched):
            self._record(played, today)
        self.saves.clear(played.slot)

    def settle(self, played: PlayedMatch, today: int) -> PlayedMatch:
        """Record a match that no person can still win, and free its slot."""
        settled, saved = self._record(played, today), self.saves.get(played.slot)
        if saved and saved.game.deal_id == played.game.deal_id:
            self.saves.clear(played.slot)
        # People who share a table keep a score from their first match.
        if settled.game.seating.people[1:] and not self.series.get().at(0):
            self.series.begin(series_from(settled))
        return settled

    def amend(self, played: PlayedMatch) -> None:
        """Store what a settled match has gained: a challenger, or the CPU players' moves."""
        if entry := self.ledger.find(played.id):
            self.ledger.update(entry._replace(moves=Moves.of(played)))

    def _as_things_stand(self, played: PlayedMatch) -> PlayedMatch:
        """Only the first attempt at a deal counts, whichever slot or device it was made in."""
        is_known = played.whose.counts and self.has_played(played.game)
        return played._replace(whose=Whose.REPLAY) if is_known else played

    def _clear_unplayed_days(self, today: int) -> None:
        """Free the slots of past days' deals that were only looked at, so that none piles up."""
        for slot in self.saves.slots():
            played = self.saves.get(slot) if slot.kind is SlotKind.DAILY else None
            is_past = played and (played.is_late or not is_in_time(slot.number, today))
            if played and is_past and played.is_untouched and not played.challenger:
                self.saves.clear(slot)

    def _record(self, played: PlayedMatch, today: int) -> PlayedMatch:
        deal, series = played.game.deal_id, self.series_of(played)
        played = played._replace(id=next_id(deal, self.ledger.attempts(deal)), ended=today)
        self.ledger.add(Entry.of(played, is_in_cup=bool(series and series.cup_table)))
        for other in self.saves:
            if other.slot != played.slot:
                self.saves.put(self._as_things_stand(other))
        if series:
            self.series.put(series.with_leg(played.leg))
        if played.keeps_streak and played.game.day:
            self.count_day(played.game.day)
        return played


def series_from(first: PlayedMatch) -> Series:
    """A series outside the Cup, of which a settled match becomes the first."""
    return Series(SeriesId(0, first.id), first.game.setup, (first.leg,))
