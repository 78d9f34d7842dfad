"""Reading the first two releases' keys, which held results, records and reports apart."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from knockout_whist.accuracy import Count, Grade
from knockout_whist.profile.days import Day, day_of, read_days
from knockout_whist.profile.game import Game
from knockout_whist.profile.ledger import Entry, Moves
from knockout_whist.profile.migration.old_keys import Release, read_old
from knockout_whist.profile.played import PlayedMatch, Report, Result, Whose
from knockout_whist.profile.profile import Profile
from knockout_whist.profile.saves import read_save
from knockout_whist.profile.storage import Part, ReadReport, Storage
from knockout_whist.profile.study_progress import STUDY_PROGRESS, daily_key
from knockout_whist.rules.json_values import Json, decode, required
from knockout_whist.shapes import conform
from knockout_whist.studies.pool import study_of_the_day


def read(storage: Storage, today: int) -> list[Release]:
    """Returns what the second release stored, and then what the first did."""
    second = _joined(
        read_old(storage, "history/v2", Part.MATCHES, _History(), _read_history),
        read_old(storage, "recent/v2", Part.MATCHES, [], _read_recent_2),
        read_old(storage, "reports/v1", Part.MATCHES, {}, _read_reports),
    )
    saves = [
        read_old(storage, key, Part.SAVE, None, _read_save_2) for key in ("match/v2", "daily/v2")
    ]
    first = read_old(storage, "history/v1", Part.MATCHES, Profile(), _read_history_1)
    first.studies.set(read_old(storage, "studies/v1", Part.STUDIES, {}, STUDY_PROGRESS.read))
    first_save = None
    # The second release merged in the first one's keys, left them there, and made this mark.
    if storage.text("migrated/v2") is None:
        _add_daily_study(first, today)
        first_save = read_old(storage, "match/v1", Part.SAVE, None, _read_save_1)
    return [
        Release(second, list(filter(None, saves))),
        Release(first, [first_save] if first_save else []),
    ]


class _History(NamedTuple):
    results: Mapping[str, Result | None] = {}
    """The results by deal id. A match that was given up has None."""
    days: frozenset[int] = frozenset()


class _OldGrade(NamedTuple):
    stake: Count
    costs: tuple[Count, Count, Count, Count]
    choices: Count
    """It counted only the choices that mattered."""
    mistakes: Count
    hints: Count

    def upgraded(self, players: int) -> Grade:
        choices = max(self.choices, 1) if self.stake else 0
        return Grade(players, sum(self.costs), choices, (0, self.mistakes, 0), self.hints)


class _OldReport(NamedTuple):
    day: Day
    grades: tuple[_OldGrade, ...]
    expert: Result | None

    def upgraded(self, result: Result | None) -> Report:
        players = result.players if result else Grade().players
        return Report(tuple(grade.upgraded(players) for grade in self.grades), self.expert)


def _joined(
    history: _History, recent: Sequence[PlayedMatch], reports: Mapping[str, _OldReport]
) -> Profile:
    def entry(id_: str, whose: Whose, result: Result | None) -> Entry:
        old = reports.get(id_)
        return Entry(id_, whose, old and old.day, result, old and old.upgraded(result))

    entries = {deal: entry(deal, Whose.FIRST, result) for deal, result in history.results.items()}
    for played in recent:
        deal, result = played.game.deal_id, played.result if played.is_finished else None
        # The first release could keep a replay's record under the first attempt's id.
        if played.id == deal and history.results.get(deal, result) == result:
            kept = entry(deal, Whose.FIRST, result)
        else:
            kept = entry(f"{deal}-replay", Whose.REPLAY, result)
        entries.pop(kept.id, None)
        # An old report has no grades for its errors, so a match with moves is judged anew.
        entries[kept.id] = kept._replace(ended=played.ended, report=None, moves=Moves.of(played))
    profile = Profile()
    profile.ledger.replace_all(list(entries.values()))
    profile.days.set(history.days)
    return profile


def _read_history(data: Json, report: ReadReport) -> _History:
    rows = required(data, "results", dict)
    results = report.sift(rows, lambda deal, row: conform(row, Result | None, deal))
    return _History(results, read_days(data, report))


def _read_save_2(data: Json, report: ReadReport) -> PlayedMatch:
    same: Json = {name: data[name] for name in ("record", "day", "late") if name in data}
    whose = "replay" if data.get("replay") else "first"
    return read_save({**same, "whose": whose, "challenger": data.get("rival", "")}, report)


def _read_recent_2(data: Json, report: ReadReport) -> Sequence[PlayedMatch]:
    def played(id_: str, entry: object) -> PlayedMatch:
        kept = conform(entry, dict, id_)
        save = _read_save_2(decode(required(kept, "save", str), limit=None), report)
        return save._replace(id=id_, ended=conform(kept.get("day"), Day, id_))

    return list(report.sift(required(data, "matches", dict), played).values())


def _read_reports(data: Json, report: ReadReport) -> Mapping[str, _OldReport]:
    rows = required(data, "reports", dict)
    return report.sift(rows, lambda id_, row: conform(row, _OldReport, id_))


def _read_save_1(record: Json, report: ReadReport) -> PlayedMatch:
    """Read a version 1 save: a bare record, in which only the seed marks a daily deal."""
    game = read_save({"record": record}, report).game
    day = day_of((game.match.seed or "").removeprefix("daily "))
    is_daily = day and game.has_the_table_of(Game.daily(day))
    return PlayedMatch(game._replace(day=day) if is_daily else game)


class _RecentRow(NamedTuple):
    day: Day
    headline: str
    record: str


def _read_history_1(data: Json, report: ReadReport) -> Profile:
    """Read a version 1 history, which holds the results, days and recent matches in one value."""

    def played(deal: str, entry: object) -> PlayedMatch:
        row: _RecentRow = conform(entry, _RecentRow, deal)
        save = _read_save_1(decode(row.record, limit=None), report)
        return save._replace(id=deal, ended=row.day)

    recent = report.sift(required(data, "recent", dict), played)
    return _joined(_read_history(data, report), list(recent.values()), {})


def _add_daily_study(old: Profile, today: int) -> None:
    """Give today's daily study the progress that version 1 shared with the pool, if it applies."""
    studies = old.studies.get()
    study = study_of_the_day(today).id if studies else ""
    progress = studies.get(study)
    if progress and (not progress.stars or today in old.days.get()):
        old.set_progress_in(daily_key(study, today), progress)
