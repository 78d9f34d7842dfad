"""The matches under way, each in a slot of its own, and how two sets of them merge."""

from collections.abc import Iterator
from typing import NamedTuple, Self

from knockout_whist.cpu.principles import Principle
from knockout_whist.profile.days import Day
from knockout_whist.profile.game import Game
from knockout_whist.profile.ledger import Entry, Ledger
from knockout_whist.profile.let_go import LetGo
from knockout_whist.profile.merging import Item, Merging, Upset
from knockout_whist.profile.played import PlayedMatch, Whose
from knockout_whist.profile.series import Series, SeriesId
from knockout_whist.profile.series_store import SeriesStore
from knockout_whist.profile.slots import COACHED, Slot
from knockout_whist.profile.storage import Format, Part, ReadReport, Storage, StoredFamily
from knockout_whist.rules.errors import InputError
from knockout_whist.rules.json_values import Json
from knockout_whist.rules.replay import goes_on_from, is_same_line, picks_of
from knockout_whist.shapes import conform


class _Save(NamedTuple):
    """A match under way, as it is stored."""

    record: Json
    version: int = 4
    whose: Whose = Whose.FIRST
    day: Day | None = None
    late: bool = False
    challenger: str = ""
    series: SeriesId | None = None
    lapses: tuple[Principle, ...] = ()


def read_save(data: Json, report: ReadReport) -> PlayedMatch:
    save: _Save = conform(data, _Save, "a save")
    # A save always holds both its seeds, so no fallback seeds are needed.
    game = Game.from_record(save.record, ("", ""))._replace(day=save.day)
    played = PlayedMatch(game, save.whose, save.late, series=save.series, lapses=save.lapses)
    try:
        return (
            played._replace(challenger=PlayedMatch.of_friend(save.challenger))
            if save.challenger
            else played
        )
    except InputError:
        report.lost += 1
        return played


def _write(played: PlayedMatch | None) -> Json:
    assert played
    return _Save(
        played.game.to_record(),
        whose=played.whose,
        day=played.game.day,
        late=played.is_late,
        challenger=played.challenger.challenge if played.challenger else "",
        series=played.series,
        lapses=played.lapses,
    )._asdict()


def _merge(
    mine: PlayedMatch | None, theirs: PlayedMatch | None, merging: Merging
) -> PlayedMatch | None:
    """Of two copies of one match the further stands. Of two matches, mine does, if it is begun."""
    if not theirs:
        return mine
    if mine and is_same_line(mine.game.match, theirs.game.match):
        merged = _further(mine, theirs, merging)
    elif not mine or _gives_way(mine, theirs):
        merged = theirs
    else:
        merging.left_out[Item.SAVE] += not theirs.is_finished
        return mine
    merging.added[Item.SAVE] += merged != mine and not merged.is_finished
    return merged


def _further(mine: PlayedMatch, theirs: PlayedMatch, merging: Merging) -> PlayedMatch:
    challenger = mine.challenger or theirs.challenger
    merging.left_out[Item.CHALLENGE] += theirs.challenger not in (None, challenger)
    is_behind = not goes_on_from(mine.game.match, theirs.game.match)
    match = theirs.game.match if is_behind else mine.game.match
    return mine._replace(
        game=mine.game._replace(match=match, hinted=mine.game.hinted | theirs.game.hinted),
        # Moves that were made in a replay or a record cannot become part of a first attempt.
        whose=theirs.whose if is_behind and mine.whose.counts else mine.whose,
        challenger=challenger,
        lapses=max(mine.lapses, theirs.lapses, key=len),
    )


def _gives_way(mine: PlayedMatch, theirs: PlayedMatch) -> bool:
    if theirs.is_finished:
        return False
    # The next match of a series holds that series' place, even before it is begun.
    return mine.is_finished or (mine.is_untouched and mine.series in (None, theirs.series))


SAVE: Format[PlayedMatch | None] = Format(
    Part.SAVE, version=4, empty=None, read=read_save, write=_write, merge=_merge, is_erased=False
)


class Saves(StoredFamily[PlayedMatch | None]):
    def __init__(self, storage: Storage, ledger: Ledger, series: SeriesStore, gone: LetGo) -> None:
        super().__init__(storage, "saves", SAVE)
        self._ledger, self._series, self._let_go = ledger, series, gone

    def __iter__(self) -> Iterator[PlayedMatch]:
        """The matches under way, most pressing first, and without the one with the coach."""
        return (played for slot in self.slots() if slot != COACHED and (played := self.get(slot)))

    def slots(self) -> list[Slot]:
        """The slots that are in use. Listing them reads no match."""
        return sorted(filter(None, map(Slot.named, self.names())), key=Slot.urgency)

    def get(self, slot: Slot) -> PlayedMatch | None:
        played = self.member(slot.name).get()
        return played if played and played.slot == slot else None

    def put(self, played: PlayedMatch) -> None:
        self.member(played.slot.name).set(played)

    def clear(self, slot: Slot) -> None:
        played = self.get(slot)
        if played and not (played.whose.counts and self._attempts(played)):
            self._let_go.add([_trace(played)])
        self.member(slot.name).set(None)

    def series_of(self, played: PlayedMatch) -> Series | None:
        """The series in which a match under way will score, if that is still going."""
        series = played.series and self._series.get().at(played.series.cup_table)
        if not (series and played.whose.counts):
            return None
        return series if (series.id, series.setup) == (played.series, played.game.setup) else None

    def next_in(self, series: Series) -> PlayedMatch | None:
        """A series' match under way, if one has been dealt."""
        played = self.get(Slot.at_table(series.cup_table))
        return played if played and played.series == series.id and self.series_of(played) else None

    def merge(self, other: Self, merging: Merging) -> None:
        """Merge slot by slot. The ledger and the series must have been merged already."""
        for slot in sorted({*self.slots(), *other.slots()}):
            self._catch_up(slot, merging)
            mine, theirs = self.get(slot), other.get(slot)
            if theirs and self._has_ended(theirs, merging):
                is_had = mine and goes_on_from(mine.game.match, theirs.game.match)
                merging.ended[Item.SAVE] += not (is_had or theirs.is_finished)
            elif theirs and other.series_of(theirs) and not self.series_of(theirs):
                merging.left_out[Item.SERIES_MATCH] += 1
            elif merged := SAVE.merge(mine, theirs, merging):
                if mine and not is_same_line(mine.game.match, merged.game.match):
                    self.clear(slot)
                self.put(merged)

    def _catch_up(self, slot: Slot, merging: Merging) -> None:
        """Bring my own match into line with the results and the series that have just come in."""
        played = self.get(slot)
        if not (played and played.whose.counts):
            return
        attempts = self._attempts(played)
        is_stranded = played.series in merging.completed
        if played.is_untouched and (attempts or is_stranded):
            self.clear(slot)
        elif any(_is_the_end_of(played, entry) for entry in attempts):
            self.clear(slot)
            merging.upsets.add(Upset.SAVE_HAD_ENDED)
        elif attempts:
            self.put(played._replace(whose=Whose.REPLAY))
            merging.upsets.add(Upset.SAVE_IS_A_REPLAY)
        elif is_stranded:
            merging.upsets.add(Upset.SAVE_LOST_ITS_SERIES)

    def _has_ended(self, theirs: PlayedMatch, merging: Merging) -> bool:
        is_recorded = theirs.whose.counts and self._attempts(theirs)
        return bool(is_recorded) or merging.was_let_go(_trace(theirs))

    def _attempts(self, played: PlayedMatch) -> list[Entry]:
        return self._ledger.attempts(played.game.deal_id)


def _trace(played: PlayedMatch) -> str:
    """A text that starts the trace of the same match at any later point."""
    return f"{played.whose} {played.game.deal_id} {picks_of(played.game.match)}"


def _is_the_end_of(played: PlayedMatch, entry: Entry) -> bool:
    ended = entry.opened()
    return ended is not None and goes_on_from(ended.game.match, played.game.match)
