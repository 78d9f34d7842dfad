"""The home screen. Its fixed parts are HTML; this adds what depends on the player."""

from __future__ import annotations

from typing import TYPE_CHECKING

from knockout_whist.app import addresses
from knockout_whist.app.screen import Screen
from knockout_whist.app.screens.next_step import next_step
from knockout_whist.course import LAST_TABLE
from knockout_whist.profile.course_progress import stars_at
from knockout_whist.profile.days import streak
from knockout_whist.profile.game import Game
from knockout_whist.profile.mistakes import due
from knockout_whist.profile.study_progress import stars_on
from knockout_whist.text import cup, daily

if TYPE_CHECKING:
    from knockout_whist.app.protocol.screens import Home


class HomeScreen(Screen):
    address = addresses.HOME

    def view(self) -> Home:
        profile, today, lead = self.profile, self.session.today, next_step(self.session)
        parts: list[daily.DailyPart] = [] if profile.has_played(Game.daily(today)) else ["deal"]
        if not stars_on(profile.studies.get(), today):
            parts.append("study")
        to_the_deal = (addresses.DAILY_DEAL.command, addresses.DAILY_DEAL.on(today).command)
        has_cup_match = any(slot.cup_table for slot in profile.saves.slots())
        stars = sum(sum(stars_at(profile, table)) for table in range(1, LAST_TABLE + 1))
        has_set = profile.problems.get().under_way or due(profile.mistakes.get(), today)
        days = streak(profile.days.get(), today)
        return {
            "kind": "home",
            "lead": lead,
            "daily": daily.at_home(parts, days, lead["command"] in to_the_deal),
            "cup": cup.MATCH_WAITING if has_cup_match else cup.at_home(stars),
            "strategy": daily.SET_WAITING if has_set else "",
        }
