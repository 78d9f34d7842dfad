"""A profile's contents as one parcel: for an export, and for merging into another profile."""

from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple, TypeVar

from knockout_whist.profile.game import REPLAY_SUFFIX, SAVE, Game
from knockout_whist.profile.history import HISTORY, History
from knockout_whist.profile.preferences import DEFAULTS, PREFERENCES, Chosen
from knockout_whist.profile.problems import PROBLEMS, Problems, merged
from knockout_whist.profile.profile import Profile
from knockout_whist.profile.recent import RECENT, Recent, is_replay, with_matches
from knockout_whist.profile.reports import REPORTS, Reports
from knockout_whist.profile.seating import SETUP, Setup
from knockout_whist.profile.standings import STANDINGS, Standing, Standings
from knockout_whist.profile.storage import Format, Losses, check_version
from knockout_whist.rules.json_values import Json, expect
from knockout_whist.rules.replay import goes_on_from

T = TypeVar("T")

VERSION = 2


class Belongings(NamedTuple):
    history: History = HISTORY.empty
    recent: Recent = RECENT.empty
    standings: Standings = STANDINGS.empty
    saves: Sequence[Game] = ()
    chosen: Chosen = PREFERENCES.empty
    setup: Setup | None = None
    reports: Reports = REPORTS.empty
    problems: Problems = PROBLEMS.empty


class Item(Enum):
    RESULT = auto()
    DAY = auto()
    STUDY = auto()
    PAST_MATCH = auto()
    REPORT = auto()
    PROBLEM = auto()
    SAVE = auto()
    SETTING = auto()


class Intake(NamedTuple):
    """What a merge did. Whatever was here already, just the same, is in neither count."""

    added: Counter[Item]
    left_out: Counter[Item]


def export(profile: Profile) -> Json:
    setup = profile.setup.get()
    return {
        "version": VERSION,
        "history": HISTORY.to_json(profile.history.get()),
        "recent": RECENT.to_json(profile.recent.get()),
        "reports": REPORTS.to_json(profile.reports.get()),
        "mistakes": PROBLEMS.to_json(profile.problems.get()),
        "studies": STANDINGS.to_json(profile.standings.get()),
        "saves": [SAVE.to_json(game) for game in profile.saves],
        "preferences": PREFERENCES.to_json(profile.chosen.get()),
        "setup": setup and SETUP.to_json(setup),
    }


def read_export(data: Json, losses: Losses) -> Belongings:
    check_version(data, VERSION)
    saves = [read_part(SAVE, save, losses) for save in losses.under(data, "saves", list)[:2]]
    return Belongings(
        read_part(HISTORY, data.get("history"), losses),
        read_part(RECENT, data.get("recent"), losses),
        read_part(STANDINGS, data.get("studies"), losses),
        [game for game in saves if game],
        read_part(PREFERENCES, data.get("preferences"), losses),
        (data.get("setup") and read_part(SETUP, data["setup"], losses)) or None,
        # An export of this version need not have these two.
        read_part(REPORTS, data["reports"], losses) if "reports" in data else {},
        read_part(PROBLEMS, data["mistakes"], losses) if "mistakes" in data else {},
    )


def read_part(format_: Format[T], data: object, losses: Losses) -> T:
    """One part of an export. If it is damaged, it alone is lost."""
    read = losses.sift([(0, data)], lambda _, d: format_.from_json(expect(d, dict, ""), losses))
    return read.get(0, format_.empty)


def take_in(profile: Profile, theirs: Belongings) -> Intake:
    """Merge. Where the two disagree, the profile's own stands."""
    intake = Intake(Counter(), Counter())
    _take_reports(profile, theirs, intake)
    _take_problems(profile, theirs.problems, intake)
    _take_history(profile, theirs.history, intake)
    _take_recent(profile, theirs.recent, intake)
    _take_standings(profile, theirs.standings, intake)
    for game in theirs.saves:
        _take_save(profile, game, intake)
    _take_settings(profile, theirs, intake)
    return intake


def _take_reports(profile: Profile, theirs: Belongings, intake: Intake) -> None:
    """A report goes with the attempt that stands, so this comes before the results are merged."""
    reports, deals = dict(profile.reports.get()), profile.history.get().deals
    for deal, result in theirs.history.deals.items():
        is_theirs = deal not in deals or (result and not deals[deal])
        if is_theirs:
            reports.pop(deal, None)
        if deal in theirs.reports and deal not in reports and (is_theirs or deals[deal] == result):
            reports[deal] = theirs.reports[deal]
            intake.added[Item.REPORT] += 1
    profile.reports.set(reports)


def _take_problems(profile: Profile, theirs: Problems, intake: Intake) -> None:
    mine = profile.problems.get()
    kept = merged(mine, theirs)
    profile.problems.set(kept)
    intake.added[Item.PROBLEM] = sum(kept[id_] != mine.get(id_) for id_ in kept)
    intake.left_out[Item.PROBLEM] = sum(not theirs[id_].is_learnt for id_ in theirs.keys() - kept)


def _take_history(profile: Profile, theirs: History, intake: Intake) -> None:
    mine = profile.history.get()
    merged = mine.merged(theirs)
    profile.history.set(merged)
    intake.added[Item.RESULT] = len(merged.results) - len(mine.results)
    intake.added[Item.DAY] = len(merged.days) - len(mine.days)
    results = ((deal, result) for deal, result in theirs.deals.items() if result)
    intake.left_out[Item.RESULT] = sum(merged.deals[deal] != result for deal, result in results)


def _take_recent(profile: Profile, theirs: Recent, intake: Intake) -> None:
    mine, deals = profile.recent.get(), profile.history.get().deals
    offered = {}
    for id_, past in theirs.items():
        # It is not the first attempt if the deal has another result.
        is_later = not is_replay(id_) and past.result != deals.get(id_, past.result)
        key = id_ + REPLAY_SUFFIX * is_later
        if key not in mine or (past.result and not mine[key].result):
            offered[key] = past
    # Of two on one day, the profile's own counts as the later.
    kept = with_matches(offered, {id_: past for id_, past in mine.items() if id_ not in offered})
    profile.recent.set(kept)
    intake.added[Item.PAST_MATCH] = len(offered.keys() & kept.keys())
    intake.left_out[Item.PAST_MATCH] = len(offered.keys() - kept.keys())


def _take_standings(profile: Profile, theirs: Standings, intake: Intake) -> None:
    mine = profile.standings.get()
    merged = {key: mine.get(key, Standing()).merged(other) for key, other in theirs.items()}
    profile.standings.set({**mine, **merged})
    intake.added[Item.STUDY] = sum(merged[key] != mine.get(key, Standing()) for key in merged)


def _take_save(profile: Profile, game: Game, intake: Intake) -> None:
    save = profile.save_for(game)
    mine = save.get()
    if mine and goes_on_from(mine.match, game.match):
        return
    if mine and goes_on_from(game.match, mine.match):
        save.set(mine._replace(match=game.match, hinted=mine.hinted | game.hinted))
    elif not mine and (game.is_replay or not profile.has_played(game)):
        save.set(game)
    else:
        intake.left_out[Item.SAVE] += 1
        return
    intake.added[Item.SAVE] += 1


def _take_settings(profile: Profile, theirs: Belongings, intake: Intake) -> None:
    mine, setup = profile.chosen.get(), profile.setup.get()
    offered = {name: value for name, value in theirs.chosen.items() if name in DEFAULTS}
    # A warning was about the other browser.
    offered.pop("warned", None)
    profile.chosen.set({**offered, **mine})
    profile.setup.set(setup or theirs.setup)
    # What someone has been shown is no setting of theirs.
    shown = ("newcomer", "offered")
    pairs = [(mine.get(name), value) for name, value in offered.items() if name not in shown]
    pairs += [(setup, theirs.setup)] if theirs.setup else []
    intake.added[Item.SETTING] = sum(own is None for own, _ in pairs)
    intake.left_out[Item.SETTING] = sum(own not in (None, other) for own, other in pairs)
