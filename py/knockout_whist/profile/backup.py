"""A profile as a backup file, and the merging of one profile into another."""

from knockout_whist.profile.merging import Merging
from knockout_whist.profile.profile import Profile
from knockout_whist.rules.json_values import Json

VERSION = 4


def to_json(profile: Profile) -> Json:
    """Return a backup file's contents: the stored values by key, to be read as storage is."""
    values = (each for store in profile.stores for each in store.values() if not each.is_empty)
    return {"version": VERSION, "stored": {each.key: each.to_json(each.get()) for each in values}}


def restore(mine: Profile, theirs: Profile) -> Merging:
    """Merge `theirs` into `mine`, by the laws in merging.py."""
    merging = Merging(mine.let_go.get())
    _make_way(mine, theirs)
    for own, other in zip(mine.stores, theirs.stores, strict=True):
        own.merge(other, merging)
    mine.let_go.add(merging.replaced)
    return merging


def _make_way(mine: Profile, theirs: Profile) -> None:
    """End any series of mine in which no card has been played, if theirs is new to its table."""
    known = {series.id for series in mine.series.get().listed}
    for other in theirs.series.get().listed:
        own = mine.series.get().at(other.cup_table)
        if own and not own.length and not other.is_over and other.id not in known:
            played = mine.saves.next_in(own)
            if played and played.is_untouched:
                mine.saves.clear(played.slot)
                mine.series.end(own.cup_table)
