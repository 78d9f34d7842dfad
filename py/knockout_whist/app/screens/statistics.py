"""The statistics screen: accuracy over time, wins against chance, and what costs most."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import get_args

from knockout_whist.accuracy import FORM_MATCHES, level_floors
from knockout_whist.app import addresses, judging
from knockout_whist.app.addresses import Address
from knockout_whist.app.protocol.commands import Command, TurnTo
from knockout_whist.app.protocol.events import Event
from knockout_whist.app.protocol.looking_back import (
    Bar,
    FormPoint,
    LevelRow,
    LevelView,
    Statistics,
    Trend,
    Weakness,
)
from knockout_whist.app.protocol.table import Choice, Labelled, Scorecard
from knockout_whist.app.screen import Events, Response, Screen, Session
from knockout_whist.app.screens.next_step import to_practise
from knockout_whist.app.screens.strategy.overview import to_principle
from knockout_whist.profile.days import best_streak, streak
from knockout_whist.profile.form import Dot, DotKind, average, averaged, habits
from knockout_whist.profile.habits import costliest
from knockout_whist.profile.played import DOG_RESCUED, NEVER_A_DOG, Opposition, Result
from knockout_whist.profile.study_progress import solved
from knockout_whist.text import statistics as text
from knockout_whist.text.words import capital
from knockout_whist.thinking import Thinking, at_once

_MATCHES_DRAWN = 2 * FORM_MATCHES
_MATCHES_LISTED = 20


class StatisticsScreen(Screen):
    def __init__(self, session: Session, address: Address, news: Sequence[Event] = ()) -> None:
        """A number in the address says how many pages of recent matches to list."""
        super().__init__(session)
        self._lists = int(address.subject) if re.fullmatch("[1-9][0-9]?", address.subject) else 1
        self._news = news

    @property
    def address(self) -> Address:
        return addresses.STATISTICS.of(str(self._lists) if self._lists > 1 else "")

    def arrival_events(self) -> Events:
        return list(self._news)

    def act(self, command: Command) -> Thinking[Response]:
        if command["type"] == "turn_to":
            self._lists = max(1, command["step"])
        return at_once([])

    def view(self) -> Statistics:
        profile = self.profile
        days, entries = profile.days.get(), profile.ledger.entries()
        results = [result for entry in entries if (result := entry.counted)]
        dogs = [result.dog for result in results if result.dog != NEVER_A_DOG]
        facts = (
            (text.STREAK, text.days(streak(days, self.session.today))),
            (text.BEST_STREAK, text.days(best_streak(days))),
            (text.RESCUES, text.out_of(dogs.count(DOG_RESCUED), len(dogs))),
            (text.STUDIES_SOLVED, str(len(solved(profile.studies.get())))),
        )
        dots, recent = list(filter(None, map(Dot.of, entries))), profile.ledger.reviewable()
        listed, more = self._lists * _MATCHES_LISTED, TurnTo(type="turn_to", step=self._lists + 1)
        return Statistics(
            kind="statistics",
            trend=_trend(dots) if dots else None,
            weighing=text.weighing(len(judging.backlog(profile))),
            levels=[
                _level_row(level, found)
                for level in get_args(Opposition)
                if (found := [result for result in results if result.level == level])
            ],
            reach=_reach(results),
            facts=[Labelled(label=label, value=value) for label, value in facts],
            weakness=self._weakness(bool(dots)),
            kept=text.KEPT,
            recent=[
                Choice(
                    label=text.headline(entry),
                    detail=text.when(entry),
                    command=addresses.REVIEW.of(entry.id).command,
                )
                for entry in recent[:listed]
            ],
            earlier=Choice(label=text.EARLIER, command=more) if recent[listed:] else None,
        )

    def _weakness(self, has_grades: bool) -> Weakness | None:
        practise = to_practise(self.session)
        if costly := costliest(habits(self.profile.ledger)):
            page = to_principle(costly[0].principle)
            return Weakness(text=text.costliest(costly[0]), buttons=[page, practise])
        return Weakness(text=text.NO_HABIT, buttons=[practise]) if has_grades else None


def _trend(dots: Sequence[Dot]) -> Trend:
    # Each point of the line comes from dots that are drawn, so that it lies among them.
    latest = range(max(0, len(dots) - _MATCHES_DRAWN), len(dots))
    drawn = [dots[at] for at in sorted({*averaged(dots), *latest})]
    finished = sum(dot.kind is DotKind.FINISHED for dot in dots)
    title, told = text.level(average(drawn), finished)
    return Trend(
        scorecard=Scorecard(accuracy=average(drawn), title=title, text=told, isPending=False),
        points=[
            FormPoint(match=dot.accuracy, kind=dot.kind, average=average(drawn[:end]))
            for end, dot in enumerate(drawn, start=1)
        ],
        key={kind: text.DOTS[kind] for kind in DotKind if any(dot.kind is kind for dot in drawn)},
        rule=text.RULE,
        levels=[
            LevelView(label=capital(level), accuracy=figure)
            for level, figure in level_floors().items()
            if figure
        ],
        inWords=text.trend(drawn),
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
        Bar(label=text.WON if won else text.out_in(hand), value=str(count), length=count / most)
        for (won, hand), count in sorted(ends.items())
    ]
