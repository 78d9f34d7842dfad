"""Reading the third release's keys, in which each match carried its series' tally so far."""

import re
from contextlib import suppress
from typing import Literal, NamedTuple

from knockout_whist.accuracy import Count, Grade, Severity
from knockout_whist.cpu.principles import Principle
from knockout_whist.profile import codes
from knockout_whist.profile.cup import CupTable, cup_setup
from knockout_whist.profile.days import Day
from knockout_whist.profile.habits import Habit, summed
from knockout_whist.profile.ledger import Entry, Moves
from knockout_whist.profile.migration.old_keys import Release, read_old
from knockout_whist.profile.played import PlayedMatch, Report, Result, Whose
from knockout_whist.profile.problem_progress import PROBLEM_PROGRESS, ProblemProgress
from knockout_whist.profile.profile import Profile
from knockout_whist.profile.saves import read_save
from knockout_whist.profile.seating import Setup
from knockout_whist.profile.series import AllSeries, Honours, Leg, Series, SeriesId
from knockout_whist.profile.storage import Part, ReadReport, Storage
from knockout_whist.rules.errors import InputError
from knockout_whist.rules.json_values import Json
from knockout_whist.rules.series import Tally
from knockout_whist.shapes import conform

# Both of these told the player to lead a trump.
_FOLDED = {"sure_trump": Principle.DRAW_TRUMPS, "head_to_head": Principle.DRAW_TRUMPS}


class _OldHabit(NamedTuple):
    principle: Literal[
        "longest_suit", "take_the_trick", "play_high", "play_low", "save_trumps", "short_suit",
        "draw_trumps", "last_two", "sure_trump", "head_to_head", "dogs_moment",
    ]  # fmt: skip
    kept: Count = 0
    broken: Count = 0
    cost: Count = 0


class _OldMoves(NamedTuple):
    code: str
    winner: str
    day: Day | None
    is_late: bool
    challenger: str
    tally: Tally = Tally()
    cup_table: CupTable = 0


class _OldReport(NamedTuple):
    grades: tuple[Grade, ...]
    expert: Result | None = None
    habits: tuple[_OldHabit, ...] = ()
    worst_errors: tuple[Severity | None, ...] = ()

    def upgraded(self) -> Report:
        habits = summed(
            Habit(_FOLDED.get(id_) or Principle(id_), *rest) for id_, *rest in self.habits
        )
        return Report(self.grades, self.expert, tuple(habits.values()), self.worst_errors)


class _OldRow(NamedTuple):
    id: str
    whose: Whose
    ended: Day | None
    result: Result | None
    report: _OldReport | None = None
    moves: _OldMoves | None = None

    def upgraded(self) -> Entry:
        result, moves = self.result, self.moves and Moves(*self.moves[:5])
        # Any match against the Cup's rivals was put in the Cup's row, even a friend's challenge.
        if result and result.level == "cup" and self.moves and not self.moves.cup_table:
            result = result._replace(level="mixed")
        return Entry(
            self.id, self.whose, self.ended, result, self.report and self.report.upgraded(), moves
        )


class _OldSave(NamedTuple):
    played: PlayedMatch
    tally: Tally
    cup_table: int


def read(storage: Storage) -> Release:
    pages = [key for key in storage.keys("matches/") if re.fullmatch(r"matches/\d{1,6}/v3", key)]
    pages.sort(key=lambda key: int(key.split("/")[1]))
    rows: list[_OldRow] = []
    for key in pages:
        rows += read_old(storage, key, Part.MATCHES, list[_OldRow](), _read_page)
    topped = read_old(storage, "cup/v1", Part.SERIES, 0, _read_topped)
    ordinary, coached, *dailies = (
        read_old(storage, key, Part.SAVE, None, _read_save)
        for key in ("match/v3", "coached/v3", "daily/1/v3", "daily/2/v3")
    )
    saves = [daily.played for daily in dailies if daily]
    if coached:
        saves.append(coached.played._replace(whose=Whose.COACHED))

    chains = _Chains(topped)
    for row in rows:
        chains.add_row(row)
    if ordinary:
        # A restore could leave a copy under way of a match that had ended. It scores only once.
        has_ended = any(row.id == ordinary.played.game.deal_id for row in rows)
        saves.append(ordinary.played if has_ended else chains.add_save(ordinary))

    profile = Profile()
    profile.ledger.replace_all([row.upgraded() for row in rows])
    profile.series.set(chains.all_series())
    profile.problems.set(
        read_old(storage, "problems/v1", Part.PROBLEMS, ProblemProgress(), _read_problems)
    )
    return Release(profile, saves)


class _Chains:
    """Rebuilds each series, by finding the match that each stored tally follows from."""

    def __init__(self, topped: int) -> None:
        self._topped = topped
        self._chains: list[Series] = []
        """With the one that was last played at the end. Every match is in one, even if alone."""

    def add_row(self, row: _OldRow) -> None:
        if not row.moves or row.moves.day:
            return
        with suppress(InputError):
            setup = Setup.from_json(codes.unpacked(row.moves.code))
            series = self._take(row.id, setup, row.moves.tally, row.moves.cup_table)
            self._chains.append(series.with_leg(Leg(row.id)))

    def add_save(self, save: _OldSave) -> PlayedMatch:
        played = save.played
        series = self._take(played.game.deal_id, played.game.setup, save.tally, save.cup_table)
        is_in_series = series.cup_table or series.length
        self._chains.append(series)
        return played._replace(series=series.id) if is_in_series else played

    def all_series(self) -> AllSeries:
        latest = {series.cup_table: series for series in self._chains}
        listed = tuple(
            series._replace(is_ended=series is not latest[series.cup_table])
            for series in self._chains
            if self._is_a_series(series)
        )
        return AllSeries(listed, Honours.up_to(self._topped)).trimmed()

    def _is_a_series(self, chain: Series) -> bool:
        if chain.cup_table:
            # Erasing left the tally on a match under way, at a table that was no longer open.
            return not chain.carried.matches or chain.cup_table <= self._topped + 1
        # A tally from a match under way fills in the places of the match before it.
        was_followed = chain.length > 1 or (chain.length == 1 and chain.tally is not None)
        return was_followed or bool(chain.length and chain.setup.seating.people[1:])

    def _take(self, id_: str, setup: Setup, tally: Tally, cup_table: int) -> Series:
        """Remove and return the series as it stood before a match, or begin one."""
        table = cup_table if cup_table and setup == cup_setup(cup_table) else 0
        tally = tally if tally.fits(setup.rules.players) else Tally()
        for chain in reversed(self._chains if tally.matches else []):
            if (chain.cup_table, chain.setup) == (table, setup):
                scored = chain.with_leg(Leg(chain.legs[-1].match, tally.latest))
                if scored.tally == tally:
                    self._chains.remove(chain)
                    return scored
        return Series(SeriesId(table, id_), setup, carried=tally)


def _read_page(data: Json, report: ReadReport) -> list[_OldRow]:
    return report.each_of(data, "matches", _OldRow)


def _read_problems(data: Json, report: ReadReport) -> ProblemProgress:
    progress = PROBLEM_PROGRESS.read(data, report)
    if not progress.latest:
        return progress
    screen, slash, id_ = progress.latest.address.partition("/")
    address = f"{screen}{slash}{_FOLDED.get(id_, id_)}"
    return progress._replace(latest=progress.latest._replace(address=address))


def _read_topped(data: Json, _: ReadReport) -> int:
    topped: int = conform(data.get("topped"), CupTable, "'topped'")
    return topped


def _read_save(data: Json, report: ReadReport) -> _OldSave | None:
    same = {
        name: value for name, value in data.items() if name in ("record", "whose", "day", "late")
    }
    played = read_save(same | {"challenger": data.get("rival", "")}, report)
    tally: Tally = conform(data.get("tally", []), Tally, "'tally'")
    report.lost += not tally.fits(played.game.match.rules.players)
    return _OldSave(played, tally, conform(data.get("cup_table", 0), CupTable, "'cup_table'"))
