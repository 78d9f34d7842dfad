"""The buttons that lead to a series, and on from its matches."""

from __future__ import annotations

from typing import TYPE_CHECKING

from knockout_whist.app import addresses
from knockout_whist.app.buttons import action
from knockout_whist.app.protocol.commands import SeriesMatch
from knockout_whist.profile.played import PlayedMatch
from knockout_whist.profile.profile import Profile
from knockout_whist.profile.series import Series

if TYPE_CHECKING:
    from knockout_whist.app.protocol.table import Action

PLAY_AGAIN = action("play_again", {"type": "same_table"})


def next_match(cup_table: int, is_afresh: bool = False) -> SeriesMatch:
    return SeriesMatch(type="series_match", table=cup_table, afresh=is_afresh)


def to_the_cup(table: int) -> Action:
    return action("cup", addresses.of_table(table).command)


def to_the_tally(profile: Profile, series: Series) -> Action:
    """Return the button that leads to a series as it stands, from which it can go on."""
    if saved := profile.saves.next_in(series):
        return action("series", addresses.of_save(saved).command)
    if series.cup_table:
        return action("series", addresses.of_table(series.cup_table).command)
    entry = profile.ledger.find(series.legs[-1].match) if series.legs else None
    if entry and (last := entry.opened()) and last.is_finished:
        return action("series", addresses.RESULT.of(last.id).command)
    return action("series", next_match(0))


def way_on(profile: Profile, played: PlayedMatch, series: Series) -> Action:
    """Return the button that leads on from one of a series' matches, however long ago it was."""
    table, is_latest = series.cup_table, series.legs[-1].match == played.id
    if not series.is_over:
        if not is_latest or profile.saves.next_in(series):
            return to_the_tally(profile, series)
        if series.is_lost:
            return action("try_again", next_match(table, is_afresh=True))
        return action("next_match" if table else "play_again", next_match(table))
    return action("cup", addresses.CUP.command) if table else PLAY_AGAIN
