"""Daily play: a week of days, and the deal and the study of one of them."""

from datetime import date

from knockout_whist.app import addresses
from knockout_whist.app.addresses import Address
from knockout_whist.app.buttons import action, disabled
from knockout_whist.app.play.scene import Scene, as_held
from knockout_whist.app.play.table_view import card_view, holdings, suit_view
from knockout_whist.app.protocol.screens import Daily, DailyDeal, DailyStudy, DayView
from knockout_whist.app.protocol.table import Choice
from knockout_whist.app.screen import Screen, Session
from knockout_whist.app.screens import results
from knockout_whist.profile.days import is_in_time, streak
from knockout_whist.profile.game import Game
from knockout_whist.profile.ledger import Entry
from knockout_whist.profile.month import day_played_before, lead_on, month_score
from knockout_whist.profile.slots import Slot, SlotKind
from knockout_whist.profile.study_progress import daily_key, stars_on
from knockout_whist.rules.record import from_record
from knockout_whist.studies.pool import study_of_the_day
from knockout_whist.text import daily as text
from knockout_whist.text import sharing
from knockout_whist.text.words import Voice, sentences

_WEEK = 7
_OTHER_DEALS_OFFERED = 2


class DailyScreen(Screen):
    def __init__(self, session: Session, address: Address) -> None:
        super().__init__(session)
        day = addresses.day_in(address, session.today)
        self._other_day = None if day == session.today else day

    @property
    def address(self) -> Address:
        return self._for_the_day(addresses.DAILY)

    def view(self) -> Daily:
        day, today = self._day, self.session.today
        last = max(day, today - max(0, today - day) // _WEEK * _WEEK)
        earlier, later = map(addresses.DAILY.on, (max(1, last - _WEEK), min(today, last + _WEEK)))
        no_later = text.NO_LATER_WEEK if last >= today else ""
        score = month_score(self.profile.ledger, day)
        return Daily(
            kind="daily",
            title=text.title(day, today),
            streak=self._streak(),
            month=text.month(score, today),
            earlierMonth=self._month_before(score.first_day),
            week=[self._in_week(each) for each in range(max(1, last + 1 - _WEEK), last + 1)],
            earlier=Choice(label=text.EARLIER, command=earlier.command),
            later=Choice(label=text.LATER, command=later.command, why=no_later),
            deal=self._deal(),
            study=self._study(),
            share=self._share(),
        )

    @property
    def _day(self) -> int:
        """The day on show. Today's screen moves on to the new day if left open past midnight."""
        return self._other_day or self.session.today

    def _for_the_day(self, address: Address) -> Address:
        """Today's addresses have no date, so that a press just after midnight gets the new day."""
        return address.on(self._other_day) if self._other_day else address

    def _first_attempt(self, day: int) -> Entry | None:
        return self.profile.ledger.first_attempt(Game.daily(day).deal_id)

    def _month_before(self, first_day: int) -> Choice | None:
        ledger = self.profile.ledger
        day = day_played_before(ledger, first_day) or max(1, first_day - 1)
        score = month_score(ledger, day)
        label, command = text.month(score, self.session.today), addresses.DAILY.on(day).command
        return Choice(label=label, command=command) if score.deals and day < first_day else None

    def _streak(self) -> str:
        profile, day, today = self.profile, self._day, self.session.today
        told = text.streak(streak(profile.days.get(), today))
        if day >= today or day in profile.days.get():
            return told
        saved, begun = profile.saves.get(Slot.daily(day)), list[text.DailyPart]()
        if saved and saved.adds_to_streak_on(today):
            begun.append("deal")
        key = daily_key(study_of_the_day(day).id, day)
        if key in profile.studies.get() and is_in_time(day, today):
            begun.append("study")
        return sentences(told, text.past_day(begun))

    def _in_week(self, day: int) -> DayView:
        first, kept_streak = self._first_attempt(day), day in self.profile.days.get()
        has_deal = bool(first and first.result and not first.result.is_given_up)
        has_study = stars_on(self.profile.studies.get(), day) > 0
        lead = lead_on(self.profile.ledger, day)
        return DayView(
            label=text.day_aloud(has_deal, has_study, kept_streak, lead),
            lead=lead,
            command=addresses.DAILY.on(day).command,
            weekday=text.weekday(day),
            date=date.fromordinal(day).day,
            deal=has_deal,
            study=has_study,
            counts=kept_streak,
            chosen=day == self._day,
        )

    def _deal(self) -> DailyDeal:
        game, first = Game.daily(self._day), self._first_attempt(self._day)
        hand, is_known = game.match.hand, self.profile.has_played(game)
        assert hand.trump
        yours, report = (first.result, first.report) if first else (None, None)
        is_finished = yours and not yours.is_given_up
        has_card = first and is_finished and (report or first.moves)
        expert = report.expert if report and is_finished else None
        return DailyDeal(
            cards=[card_view(card, hand.trump) for card in as_held(hand, 0)],
            trump=suit_view(hand.trump),
            versus=text.versus(yours, expert) if yours and expert else "",
            text=text.both(yours, expert) if yours and expert else text.deal(yours, is_known),
            scorecard=results.scorecard(report and report.grade) if has_card else None,
            buttons=self._ways_in(first, is_known),
            isWaiting=not is_known,
        )

    def _ways_in(self, first: Entry | None, is_known: bool) -> list[Choice]:
        play = Choice(label=text.PLAY_DEAL, command=self._for_the_day(addresses.DAILY_DEAL).command)
        if saved := self.profile.saves.get(Slot.daily(self._day)):
            command = addresses.of_save(saved).command
            play = Choice(label=text.GO_ON, detail=text.under_way(saved), command=command)
        elif is_known:
            again = addresses.DAILY_DEAL.on(self._day, 1).command
            play = Choice(label=text.REPLAY, detail=text.WILL_NOT_COUNT, command=again)
        ways = [play]
        if first and first.moves:
            ways.insert(0, action("review", addresses.REVIEW.of(first.id).command))
        saves = self.profile.saves
        others = [s for s in saves.slots() if s.kind is SlotKind.DAILY and s.number != self._day]
        for slot in others[:_OTHER_DEALS_OFFERED]:
            if other := saves.get(slot):
                label, command = text.finish_deal(slot.number), addresses.of_slot(slot).command
                ways.append(Choice(label=label, detail=text.under_way(other), command=command))
        return ways

    def _study(self) -> DailyStudy:
        study, stars = study_of_the_day(self._day), self._stars
        hand = from_record(study.record).hand
        assert hand.trump
        command = self._for_the_day(addresses.DAILY_STUDY).command
        return DailyStudy(
            hands=holdings(Scene(hand, Voice(hand.lineup.names))),
            trump=suit_view(hand.trump),
            stars=stars,
            text=text.study(stars, study.difficulty),
            button=Choice(label=text.SOLVE_AGAIN if stars else text.SOLVE, command=command),
        )

    @property
    def _stars(self) -> int:
        return stars_on(self.profile.studies.get(), self._day)

    def _share(self) -> Choice:
        first = self._first_attempt(self._day)
        played = first and first.opened()
        as_daily = played and played._replace(game=played.game._replace(day=self._day))
        if button := as_daily and results.share(self.profile, as_daily):
            return button
        # With no finished deal there is no challenge, and the link leads to the day.
        lines = sharing.lines(self._day, None, self._stars)
        button = results.share_button(lines, addresses.DAILY.on(self._day))
        return disabled(button, "" if self._stars else text.NOTHING_TO_SHARE)
