"""How every series is stored, and merged with a backup's."""

from typing import NamedTuple

from knockout_whist.profile.merging import Item, Merging, Upset
from knockout_whist.profile.seating import Setup
from knockout_whist.profile.series import AllSeries, Honours, Leg, Series, SeriesId
from knockout_whist.profile.storage import Format, Part, ReadReport, Stored
from knockout_whist.rules.errors import MalformedError
from knockout_whist.rules.json_values import Json, required
from knockout_whist.rules.series import Tally
from knockout_whist.shapes import conform


class SeriesStore(Stored[AllSeries]):
    def put(self, series: Series) -> None:
        listed = {each.id: each for each in (*self.get().listed, series)}
        self.set(self.get()._replace(listed=tuple(listed.values())).trimmed())

    def begin(self, series: Series) -> None:
        """Make `series` the one under way at its table, unless it already is."""
        current = self.get().at(series.cup_table)
        if not current or current.id != series.id:
            self.end(series.cup_table)
            self.put(series)

    def end(self, cup_table: int) -> None:
        if series := self.get().at(cup_table):
            self.put(series._replace(is_ended=True))


def _merge(mine: AllSeries, theirs: AllSeries, merging: Merging) -> AllSeries:
    """Of two copies of one series the longer stands. Of two series at one table, mine does."""
    own = {series.id: series for series in mine.listed}
    merged = dict(own)
    # Those that are over go first, since one of them may finish mine and free its table.
    for other in sorted(theirs.listed, key=lambda series: not series.is_over):
        known = own.get(other.id)
        series = _longer(known, other, merging) if known else other
        current = AllSeries(tuple(merged.values())).at(series.cup_table)
        if current and current.id != series.id and not series.is_over:
            merging.left_out[Item.SERIES] += 1
            if not known:
                continue
            series = series._replace(is_ended=True)
        merged[series.id] = series
    new = [merged[each.id] for each in theirs.listed if each.id in merged and each.id not in own]
    unlisted = mine.unlisted.joined(theirs.unlisted)
    both = AllSeries((*new, *(merged[id_] for id_ in own)), unlisted).trimmed()
    # A star that was earned there is kept, even if its series went otherwise here.
    missing = (
        tuple(sorted({*them} - {*us}))
        for them, us in zip(theirs.honours, both.honours, strict=True)
    )
    both = both._replace(unlisted=both.unlisted.joined(Honours(*missing)))
    lengths = {series.id: series.length for series in mine.listed}
    merging.added[Item.SERIES] = sum(s.length > lengths.get(s.id, 0) for s in both.listed)
    merging.added[Item.CUP_STAR] = sum(map(len, both.honours)) - sum(map(len, mine.honours))
    return both


def _longer(mine: Series, theirs: Series, merging: Merging) -> Series:
    own, others = ({leg.match: leg for leg in series.legs} for series in (mine, theirs))
    if theirs.length <= mine.length:
        merging.left_out[Item.SERIES] += bool(others.keys() - own.keys())
        merging.ended[Item.SERIES] += mine.is_ended and not theirs.is_over
        return mine
    if theirs.is_complete:
        merging.completed.add(mine.id)
    if own.keys() - others.keys():
        merging.upsets.add(Upset.SERIES_WENT_OTHERWISE)
    # Where both have played the same cards, my own result stands, as it does in the ledger.
    legs = tuple(own.get(leg.match, leg) for leg in theirs.legs)
    return theirs._replace(legs=legs, is_ended=mine.is_ended and theirs.is_ended)


class _Row(NamedTuple):
    id: SeriesId
    setup: Json
    legs: tuple[Leg, ...]
    is_ended: bool
    carried: Tally = Tally()


def _read_row(_: int, entry: object) -> Series:
    row: _Row = conform(entry, _Row, "a series")
    setup = Setup.from_json(row.setup)
    players = setup.rules.players
    if not row.carried.fits(players) or any(len(it.places) not in (0, players) for it in row.legs):
        raise MalformedError("a series does not fit its table")
    return Series(row.id, setup, row.legs, row.is_ended, row.carried)


def _read(data: Json, report: ReadReport) -> AllSeries:
    listed = report.sift(dict(enumerate(required(data, "series", list))), _read_row)
    return AllSeries(tuple(listed.values()), conform(data.get("unlisted"), Honours, "'unlisted'"))


def _write(every: AllSeries) -> Json:
    rows = [
        _Row(each.id, each.setup.to_json(), each.legs, each.is_ended, each.carried)
        for each in every.listed
    ]
    return {"series": rows, "unlisted": every.unlisted}


SERIES = Format(
    Part.SERIES,
    version=1,
    empty=AllSeries(),
    read=_read,
    write=_write,
    merge=_merge,
    is_erased=True,
)
