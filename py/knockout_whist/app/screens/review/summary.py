"""A review's first page: the errors to learn from, the accuracy, and the part that luck played."""

from knockout_whist.app import addresses, judging
from knockout_whist.app.addresses import Address
from knockout_whist.app.announcing import news
from knockout_whist.app.buttons import action
from knockout_whist.app.play.timeline import Moment, Stage
from knockout_whist.app.protocol.commands import Save
from knockout_whist.app.protocol.looking_back import Bar, ChartPoint, Findings, Review, Reviewed
from knockout_whist.app.protocol.table import Choice
from knockout_whist.app.screen import Events, Jobs, Screen, Session
from knockout_whist.app.screens import results
from knockout_whist.app.screens.review.errors import best_move_view, error_views
from knockout_whist.app.screens.review.subject import Inquiry, Subject
from knockout_whist.app.screens.series import to_the_tally
from knockout_whist.app.screens.strategy.overview import to_mistakes
from knockout_whist.coach.analysis import Accounts
from knockout_whist.profile import codes
from knockout_whist.profile.mistakes import due
from knockout_whist.profile.played import PlayedMatch
from knockout_whist.rules.replay import Spot
from knockout_whist.text import review as text
from knockout_whist.text import sharing

# A full bar stands for at least this many percentage points, so small effects look small.
_SHORTEST_SCALE = 25


class SummaryScreen(Screen):
    def __init__(self, session: Session, subject: Subject) -> None:
        super().__init__(session)
        self.subject = subject

    @property
    def address(self) -> Address:
        return self.subject.address()

    def idle_work(self) -> Jobs:
        return [self.subject.inquiry, *judging.jobs_for(self.subject.played)]

    def arrival_events(self) -> Events:
        return [news(text.INTRODUCTION)]

    def view(self) -> Review:
        subject, game = self.subject, self.subject.game
        inquiry, played = subject.inquiry.result, judging.with_reports(subject.played)
        graded = inquiry.analysis.grade if inquiry else None
        parted = played.parting and Spot.of(played.parting[0])
        result = results.share(self.profile, played)
        return Review(
            kind="review",
            seats=[
                Reviewed(
                    label=subject.voice.names[seat],
                    command=subject.address(seat=seat).command,
                    chosen=seat == subject.seat,
                )
                for seat in game.seating.people
                if game.seating.you is None
            ],
            scorecard=results.scorecard(graded, "" if played.is_finished else text.UNFINISHED),
            findings=self._findings(inquiry) if inquiry else None,
            duel=results.duel(played),
            parting=parted and self._way_to(sharing.FIRST_DIFFERENCE, parted),
            replay=Choice(label=text.WALK_THROUGH, command=subject.address(1).command),
            back=self._back(played),
            isInSeries=self.profile.series_of(played) is not None,
            shares=self._shares(result),
            key=sharing.KEY if result and game.seating.you is not None else "",
        )

    def _back(self, played: PlayedMatch) -> Choice | None:
        if played.id and played.is_finished:
            return action("result", addresses.RESULT.of(played.id).command)
        series = self.profile.series_of(played)
        return to_the_tally(self.profile, series) if series and not series.is_over else None

    def _way_to(self, label: str, spot: Spot) -> Choice:
        return Choice(label=label, command=self.subject.address(self.subject.step_of(spot)).command)

    def _shares(self, result: Choice | None) -> list[Choice]:
        record = codes.record_of(self.subject.game)
        file = Save(type="save", text=record, file="knockout-whist-match.json")
        shares = [
            Choice(
                label=sharing.REVIEW_LINK, detail=sharing.EVERY_CARD, command=self.subject.link()
            ),
            Choice(label=sharing.RECORD, detail=sharing.AS_A_FILE, command=file),
        ]
        if result:
            shares.insert(0, {**result, "label": sharing.RESULT_LINK, "detail": sharing.TO_PLAY})
        return shares

    def _findings(self, inquiry: Inquiry) -> Findings:
        subject, judged = self.subject, inquiry.analysis.judged
        accounts, readings = inquiry.analysis.in_percent()
        errors = {spot for spot, each in judged.items() if each.is_error}

        def point(step: int, moment: Moment) -> ChartPoint:
            spot, is_choice = Spot.of(moment.hand), subject.is_choice(moment)
            before, after = readings[spot]
            is_first = step == 1 or subject.steps[step - 2].hand.lineup != moment.hand.lineup
            label = text.place(moment.hand, moment.stage is Stage.TRICK)
            return ChartPoint(
                hand=spot.hand if is_first else None,
                before=before,
                after=after if is_choice else before,
                isError=is_choice and spot in errors,
                go=Choice(label=label, command=subject.address(step).command),
            )

        points = [point(step, moment) for step, moment in enumerate(subject.steps, start=1)]
        ending = Choice(
            label=text.FIND_THE_TRICK,
            detail=text.ONE_WAS_CERTAIN,
            command=subject.address(screen=addresses.ENDING).command,
        )
        found, table = inquiry.analysis.errors(), self.profile.series.get().furthest_table
        has_mistakes = any(it.is_mistake and not it.is_finer_point for it in judged.values())
        waiting = len(due(self.profile.mistakes.get(), self.session.today))
        return Findings(
            errors=error_views(
                subject, [it for it in found if not it.judged.is_finer_point], table
            ),
            finer=error_views(subject, [it for it in found if it.judged.is_finer_point], table),
            best=inquiry.best_move and best_move_view(subject, inquiry.best_move),
            luck=text.luck(accounts, subject.whose),
            bars=_bars(accounts),
            scale=text.scale(accounts, subject.whose),
            points=points,
            chartInWords=text.chart([p["before"] for p in points if p["hand"]], accounts.result),
            caption=text.caption(bool(errors)),
            practice=to_mistakes(waiting) if has_mistakes and waiting else None,
            ending=ending if inquiry.missed_trick else None,
        )


def _bars(accounts: Accounts) -> list[Bar]:
    parts: list[int] = [getattr(accounts, key) for key in text.CAUSES]
    longest = max(_SHORTEST_SCALE, *map(abs, parts))
    return [
        Bar(label=label, detail=detail, value=text.signed_percent(part), length=part / longest)
        for (label, detail), part in zip(text.CAUSES.values(), parts, strict=True)
    ]
