"""Merging earlier releases' keys into a profile, and reading a backup of any version."""

import re

from knockout_whist.profile.backup import VERSION, restore
from knockout_whist.profile.ledger import Entry, next_id
from knockout_whist.profile.merging import Item
from knockout_whist.profile.played import PlayedMatch, Whose
from knockout_whist.profile.profile import Profile
from knockout_whist.rules.errors import MalformedError, NewerFormatError
from knockout_whist.rules.json_values import Json, encode, optional, required

_OLD_SAVE = r"match/v[123]|daily/v2|daily/[12]/v3|coached/v3"
_OLD_KEY = re.compile(
    rf"{_OLD_SAVE}|matches/\d+/v3|(cup|problems)/v1|history/v[12]|recent/v2|reports/v1|studies/v1|migrated/v2"
)
_KEYS_IN_BACKUP = {
    1: ("history/v1", "studies/v1"),
    2: (
        *("history/v2", "recent/v2", "reports/v1", "mistakes/v1"),
        *("studies/v2", "preferences/v1", "setup/v1"),
    ),
}


def old_saves(profile: Profile) -> list[str]:
    return [key for key in profile.storage.keys("") if re.fullmatch(_OLD_SAVE, key)]


def migrate(profile: Profile, today: int) -> int:
    """Merge in any old keys, as a restore would, and remove them in the same write.

    Returns how many matches under way found their slots taken, and went into the ledger.
    """
    storage = profile.storage
    keys = [key for key in storage.keys("") if _OLD_KEY.fullmatch(key)]
    if not keys:
        return 0
    # Imported here, since only the first visit after an upgrade needs them.
    from knockout_whist.profile.migration import first_releases, third_release

    releases = [third_release.read(storage), *first_releases.read(storage, today)]
    for release in releases:
        restore(profile, release.profile)
    shelved = sum(_take_over(profile, each, today) for it in releases for each in it.saves)
    for key in keys:
        storage.put(key, None)
    return shelved


def _take_over(profile: Profile, played: PlayedMatch, today: int) -> bool:
    """Save an old match under way. If its slot is taken, record it as unfinished and say so."""
    deal = played.game.deal_id
    earlier = profile.ledger.attempts(deal)
    if played.is_finished and played.whose is not Whose.COACHED:
        # The first release counted a match only once its result had been shown.
        if not earlier:
            profile.settle(played, today)
        return False
    if played.whose.counts and earlier:
        played = played._replace(whose=Whose.REPLAY, series=None)
    alone = Profile()
    alone.saves.put(played)
    if not restore(profile, alone).left_out[Item.SAVE] or played.is_untouched:
        return False
    # The player did not give it up, so it has no result.
    ended = played._replace(id=next_id(deal, earlier), ended=today)
    profile.ledger.add(Entry.of(ended)._replace(result=None))
    return True


def profile_in(backup: Json, today: int) -> Profile:
    """Read a backup of any version into a new, separate profile."""
    version = required(backup, "version", int)
    if version in _KEYS_IN_BACKUP:
        stored = {key: backup.get(key.partition("/")[0]) for key in _KEYS_IN_BACKUP[version]}
        saves = optional(backup, "saves", list) or []
        stored.update(zip(("match/v2", "daily/v2"), saves, strict=False))
    elif version in (3, VERSION):
        stored = required(backup, "stored", dict)
    else:
        raise (NewerFormatError if version > VERSION else MalformedError)(version)
    profile = Profile({key: encode(it) for key, it in stored.items() if it is not None})
    migrate(profile, today)
    return profile
