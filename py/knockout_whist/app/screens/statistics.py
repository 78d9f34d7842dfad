"""The statistics screen: accuracy over time, wins against chance, and what costs most."""

from collections import Counter
from collections.abc import Sequence

from knockout_whist.accuracy import FORM_MATCHES, MEASURED, Grade, costs_by_task, form
from knockout_whist.app import places, reporting
from knockout_whist.app.protocol.events import Happening
from knockout_whist.app.protocol.looking_back import (
    Bar,
    FormPoint,
    Level,
    LevelRow,
    Statistics,
    Trend,
    Weakness,
)
from knockout_whist.app.protocol.table import Choice, Labelled, Scorecard
from knockout_whist.app.screen import Events, Screen, Sitting
from knockout_whist.profile.history import LEVELS, DogsLife, Result
from knockout_whist.profile.problems import due
from knockout_whist.profile.recent import is_replay
from knockout_whist.profile.reports import Report, own_reports
from knockout_whist.profile.standings import solved
from knockout_whist.text import problems
from knockout_whist.text import statistics as text
from knockout_whist.text.words import capital

_MATCHES_DRAWN = 2 * FORM_MATCHES


class StatisticsScreen(Screen):
    place = places.STATISTICS

    def __init__(self, sitting: Sitting, report: str = "") -> None:
        super().__init__(sitting)
        self._report = report

    def opening(self) -> Events:
        return [Happening(kind="report", say=self._report)]

    def view(self) -> Statistics:
        profile, history = self.profile, self.profile.history.get()
        results, reports = history.results, profile.reports.get()
        grades = [report.grades[0] for report in own_reports(reports)]
        dogs = [result.dog for result in results if result.dog != DogsLife.NONE]
        facts = (
            (text.STREAK, text.days(history.streak(self.sitting.today))),
            (text.BEST_STREAK, text.days(history.best_streak)),
            (text.RESCUES, text.out_of(dogs.count(DogsLife.RESCUED), len(dogs))),
            (text.STUDIES_SOLVED, str(len(solved(profile.standings.get())))),
        )
        return Statistics(
            kind="statistics",
            trend=_trend(grades) if grades else None,
            weighing=text.weighing(len(reporting.backlog(profile))),
            levels=[
                _level_row(level, found)
                for level in LEVELS
                if (found := [result for result in results if result.level == level])
            ],
            reach=_reach(results),
            facts=[Labelled(label=label, value=value) for label, value in facts],
            weakness=self._weakness(grades[-FORM_MATCHES:]),
            kept=text.KEPT,
            recent=[
                Choice(
                    label=text.headline(past, is_replay(id_)),
                    detail=text.when(past, is_replay(id_), reports.get(id_, Report(0, ())).grades),
                    command=places.REVIEW.of(id_).command,
                )
                for id_, past in reversed(list(profile.recent.get().items()))
            ],
        )

    def _weakness(self, grades: Sequence[Grade]) -> Weakness | None:
        kept, today, costs = self.profile.problems.get(), self.sitting.today, costs_by_task(grades)
        worst, total = max(costs, key=costs.__getitem__), sum(costs.values())
        every = Choice(
            label=problems.TITLE,
            detail=problems.waiting(len(due(kept, today))),
            command=places.MISTAKES.command,
        )
        if not total:
            told = text.NOTHING_DROPPED * bool(grades)
            return Weakness(text=told, bars=[], buttons=[every]) if grades or kept else None
        these = Choice(
            label=text.practise(worst),
            detail=problems.waiting(len(due(kept, today, worst))),
            command=places.MISTAKES.of(worst).command,
        )
        bars = [
            _bar(problems.TASKS[task], text.share(cost / total), -cost / total)
            for task, cost in costs.items()
        ]
        return Weakness(text=text.costliest(worst), bars=bars, buttons=[these, every])


def _trend(grades: Sequence[Grade]) -> Trend:
    ends = range(max(0, len(grades) - _MATCHES_DRAWN) + 1, len(grades) + 1)
    forms = [form(grades[max(0, end - FORM_MATCHES) : end]) for end in ends]
    figures = [grades[end - 1].accuracy or 0 for end in ends]
    now = forms[-1]
    return Trend(
        scorecard=Scorecard(
            accuracy=now.accuracy,
            title=text.over(min(len(grades), FORM_MATCHES)),
            text=text.form(now, min(len(grades), FORM_MATCHES)),
            isPending=False,
        ),
        points=[
            FormPoint(match=figure, accuracy=each.accuracy, low=each.low, high=each.high)
            for figure, each in zip(figures, forms, strict=True)
        ],
        levels=[Level(label=capital(level), accuracy=figure) for level, figure in MEASURED.items()],
        inWords=text.trend(figures),
    )


def _level_row(level: str, results: list[Result]) -> LevelRow:
    return LevelRow(
        level=capital(level),
        matches=len(results),
        wins=text.wins(sum(result.won for result in results), len(results)),
        byChance=text.share(sum(1 / result.players for result in results) / len(results)),
    )


def _reach(results: list[Result]) -> list[Bar]:
    ends = Counter((result.won, 0 if result.won else result.hands) for result in results)
    most = max(ends.values(), default=0)
    return [
        _bar(text.WON if won else text.out_in(hand), str(count), count / most)
        for (won, hand), count in sorted(ends.items())
    ]


def _bar(label: str, value: str, length: float) -> Bar:
    return Bar(label=label, value=value, length=length, detail="")
