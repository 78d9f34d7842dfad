"""The home screen. Its fixed parts are HTML; this adds what depends on the player."""

from __future__ import annotations

from typing import TYPE_CHECKING

from knockout_whist.app import addresses
from knockout_whist.app.buttons import action
from knockout_whist.app.screen import Response, Screen
from knockout_whist.app.screens.series import to_the_tally
from knockout_whist.profile.days import streak
from knockout_whist.profile.game import Game
from knockout_whist.profile.mistakes import due
from knockout_whist.profile.played import PlayedMatch
from knockout_whist.profile.series import Series
from knockout_whist.profile.slots import ORDINARY
from knockout_whist.profile.study_progress import stars_on
from knockout_whist.text import cup, daily, match
from knockout_whist.text.series import waiting

if TYPE_CHECKING:
    from knockout_whist.app.protocol.screens import Home
    from knockout_whist.app.protocol.table import Action


class HomeScreen(Screen):
    address = addresses.HOME

    def view(self) -> Home:
        profile, today = self.profile, self.session.today
        parts: list[daily.DailyPart] = [] if profile.has_played(Game.daily(today)) else ["deal"]
        if not stars_on(profile.studies.get(), today):
            parts.append("study")
        has_cup_match = any(slot.cup_table for slot in profile.saves.slots())
        has_set = profile.problems.get().under_way or due(profile.mistakes.get(), today)
        return {
            "kind": "home",
            "lead": self._lead(is_deal_waiting="deal" in parts),
            "restart": action("restart", {"type": "restart"}) if self._restartable else None,
            "daily": daily.at_home(parts, streak(profile.days.get(), today)),
            "cup": cup.MATCH_WAITING if has_cup_match else cup.at_home(profile.series.get().topped),
            "strategy": daily.SET_WAITING if has_set else "",
        }

    def restart(self) -> Response:
        from knockout_whist.app.screens.match.starting import ask_to_restart

        played = self._restartable
        return ask_to_restart(self.session, played) if played else []

    @property
    def _under_way(self) -> PlayedMatch | Series | None:
        """The ordinary match and series come first, since Home is the only way to them."""
        saves, every = self.profile.saves, self.profile.series.get()
        in_the_cup = (series for series in reversed(every.listed) if not series.is_over)
        first = saves.get(ORDINARY) or every.at(0) or next(iter(saves), None)
        return first or next(in_the_cup, None)

    @property
    def _restartable(self) -> PlayedMatch | None:
        played = self._under_way
        is_alone = isinstance(played, PlayedMatch) and not self.profile.series_of(played)
        return played if isinstance(played, PlayedMatch) and is_alone else None

    def _lead(self, is_deal_waiting: bool) -> Action | None:
        under_way = self._under_way
        if isinstance(under_way, Series):
            return {**to_the_tally(self.profile, under_way), "detail": waiting(under_way)}
        if under_way:
            detail = match.saved(under_way, self.profile.series_of(under_way))
            return {**action("resume", addresses.of_save(under_way).command), "detail": detail}
        if is_deal_waiting and self.profile.has_earned:
            return {
                **action("daily_deal", addresses.DAILY_DEAL.command),
                "detail": daily.SAME_CARDS,
            }
        return None
