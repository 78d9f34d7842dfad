"""Daily play: a week of days, and the deal and the study of one of them."""

from contextlib import suppress
from datetime import date
from functools import lru_cache

from knockout_whist.app import places, reporting
from knockout_whist.app.places import Place
from knockout_whist.app.play.actions import action, barred
from knockout_whist.app.play.scene import Scene, as_held
from knockout_whist.app.play.table_view import card_view, holdings, suit_view
from knockout_whist.app.protocol.screens import Daily, DailyDeal, DailyStudy, Day
from knockout_whist.app.protocol.table import Choice
from knockout_whist.app.screen import Screen, Sitting
from knockout_whist.app.screens import results
from knockout_whist.profile.game import Game
from knockout_whist.profile.profile import Profile
from knockout_whist.profile.standings import stars_on
from knockout_whist.rules.errors import InputError
from knockout_whist.rules.record import from_record
from knockout_whist.studies.pool import study_of_the_day
from knockout_whist.text import daily as text
from knockout_whist.text import sharing
from knockout_whist.text.words import Voice
from knockout_whist.thinking import Thinking

_WEEK = 7
_daily = lru_cache(maxsize=2 * _WEEK)(Game.daily)


def parts_done(profile: Profile, day: int) -> list[text.Part]:
    is_done: dict[text.Part, bool] = {
        "deal": profile.has_played(_daily(day)),
        "study": stars_on(profile.standings.get(), day) > 0,
    }
    return [part for part in is_done if is_done[part]]


class DailyScreen(Screen):
    def __init__(self, sitting: Sitting, place: Place) -> None:
        super().__init__(sitting)
        day = places.day_in(place, sitting.today)
        self._past_day = None if day == sitting.today else day

    @property
    def place(self) -> Place:
        return places.DAILY.on(self._past_day) if self._past_day else places.DAILY

    @property
    def is_pending(self) -> bool:
        return _daily(self._day).deal in reporting.backlog(self.profile)

    def ponder(self) -> Thinking[None]:
        return reporting.report(self.profile, _daily(self._day).deal)

    def view(self) -> Daily:
        day, today = self._day, self.sitting.today
        last = today - max(0, today - day) // _WEEK * _WEEK
        later = Choice(label=text.LATER, command=places.DAILY.on(min(today, last + _WEEK)).command)
        return Daily(
            kind="daily",
            title=text.title(day, today),
            streak=text.streak(self.profile.history.get().streak(today), is_past=day < today),
            week=[self._in_week(each) for each in range(max(1, last + 1 - _WEEK), last + 1)],
            earlier=Choice(
                label=text.EARLIER, command=places.DAILY.on(max(1, last - _WEEK)).command
            ),
            later={**later, "why": text.NO_LATER_WEEK * (last == today)},
            deal=self._deal(),
            study=self._study(),
            share=self._share(),
        )

    @property
    def _day(self) -> int:
        """Left open past midnight, today's screen moves on to the new day."""
        return self._past_day or self.sitting.today

    def _in_week(self, day: int) -> Day:
        done, kept_streak = parts_done(self.profile, day), day in self.profile.history.get().days
        return Day(
            label=text.day_aloud(done, kept_streak),
            command=places.DAILY.on(day).command,
            weekday=text.weekday(day),
            date=date.fromordinal(day).day,
            deal="deal" in done,
            study="study" in done,
            counts=kept_streak,
            chosen=day == self._day,
        )

    def _deal(self) -> DailyDeal:
        profile, game = self.profile, _daily(self._day)
        hand, report = game.match.hand, profile.reports.get().get(game.deal)
        is_known = profile.has_played(game)
        assert hand.trump
        return DailyDeal(
            cards=[card_view(card, hand.trump) for card in as_held(hand, 0)],
            trump=suit_view(hand.trump),
            text=text.deal(profile.history.get().deals.get(game.deal), is_known),
            scorecard=results.reported(report, game) if report or self.is_pending else None,
            buttons=self._ways_into(game),
            isWaiting=not is_known,
        )

    def _ways_into(self, game: Game) -> list[Choice]:
        day, saved = self._day, self.profile.daily_match.get()
        play = Choice(label=text.PLAY_DEAL, command=places.DAILY_DEAL.on(day).command)
        if saved and saved.day == day:
            play = {**play, "label": text.GO_ON, "detail": text.under_way(saved)}
        elif self.profile.has_played(game):
            again = places.DAILY_DEAL.on(day, 1).command
            play = Choice(label=text.REPLAY, detail=text.WILL_NOT_COUNT, command=again)
        ways = [play]
        if game.deal in self.profile.recent.get():
            ways.insert(0, action("review", places.REVIEW.of(game.deal).command))
        if saved and saved.day and saved.day != day:
            label, command = text.finish_deal(saved.day), places.of_save(saved).command
            ways.append(Choice(label=label, detail=text.under_way(saved), command=command))
        return ways

    def _study(self) -> DailyStudy:
        study, stars = study_of_the_day(self._day), self._stars
        hand = from_record(study.record).hand
        assert hand.trump
        command = places.DAILY_STUDY.on(self._day).command
        return DailyStudy(
            hands=holdings(Scene(hand, Voice(hand.lineup.names))),
            trump=suit_view(hand.trump),
            stars=stars,
            text=text.study(stars, study.difficulty),
            button=Choice(label=text.SOLVE_AGAIN if stars else text.SOLVE, command=command),
        )

    @property
    def _stars(self) -> int:
        return stars_on(self.profile.standings.get(), self._day)

    def _share(self) -> Choice:
        profile, day, deal = self.profile, self._day, _daily(self._day).deal
        is_finished = profile.history.get().deals.get(deal)
        graded = results.own_grade(profile.reports.get().get(deal)) if is_finished else None
        with suppress(InputError):
            if is_finished and (game := profile.past_game(deal)):
                return results.share(profile, day, game._replace(day=day), graded)
        # With no record of the deal there is no challenge, and the link leads to the day.
        lines = sharing.lines(day, None, graded, self._stars, is_daily=True)
        button = results.share_button(lines, places.DAILY.on(day))
        return barred(button, "" if graded or self._stars else text.NOTHING_TO_SHARE)
