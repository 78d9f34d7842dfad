"""A review's first page: accuracy, the accounts of the match, and the chart that they come from."""

from knockout_whist.app import challenges, links, places
from knockout_whist.app.places import PACKED, Place
from knockout_whist.app.play.events import news
from knockout_whist.app.play.timeline import Moment, Stage
from knockout_whist.app.protocol.commands import Save, Share
from knockout_whist.app.protocol.looking_back import Bar, ChartPoint, Findings, Review, Reviewed
from knockout_whist.app.protocol.table import Choice
from knockout_whist.app.screen import Events
from knockout_whist.app.screens import results
from knockout_whist.app.screens.review.subject import Inquiry, ReviewScreen
from knockout_whist.coach.analysis import Accounts
from knockout_whist.profile.problems import due
from knockout_whist.rules.replay import Spot
from knockout_whist.text import problems, sharing
from knockout_whist.text import review as text
from knockout_whist.thinking import Thinking

# A bar is never drawn longer than it would be beside one of this many hundredths of a win.
_SHORTEST_SCALE = 25


class SummaryScreen(ReviewScreen):
    @property
    def place(self) -> Place:
        return self.subject.place()

    @property
    def is_pending(self) -> bool:
        rival = challenges.rival_of(self.subject.game)
        return super().is_pending or (rival is not None and not results.grading(rival).result)

    def ponder(self) -> Thinking[None]:
        yield from super().ponder()
        if rival := challenges.rival_of(self.subject.game):
            yield from results.grading(rival).resume()

    def opening(self) -> Events:
        return [news(text.OPENING)]

    def view(self) -> Review:
        subject, game = self.subject, self.subject.game
        inquiry, rival = subject.inquiry.result, challenges.rival_of(game)
        graded = inquiry.analysis.grade if inquiry else None
        parting = rival and challenges.parting(game, rival)
        past = None if subject.name.startswith(PACKED) else self.profile.recent.get().get(game.id)
        return Review(
            kind="review",
            seats=[
                Reviewed(
                    label=subject.voice.names[seat],
                    command=subject.place(seat=seat).command,
                    chosen=seat == subject.seat,
                )
                for seat in game.seating.people
                if game.seating.you is None
            ],
            scorecard=results.scorecard(
                graded, text.WEIGHTING * bool(graded and graded.accuracy is not None)
            ),
            findings=self._findings(inquiry) if inquiry else None,
            duel=results.duel(game, graded, rival) if rival else None,
            parting=self._way_to(sharing.WHERE_YOU_PARTED, Spot.of(parting.hand))
            if parting
            else None,
            replay=Choice(label=text.WALK_THROUGH, command=subject.place(1).command),
            share=None
            if game.is_at_stake
            else results.share(
                self.profile,
                past.day if past else self.sitting.today,
                game,
                None if game.seating.you is None else graded,
            ),
            offers=self._offers(),
        )

    def _way_to(self, label: str, spot: Spot) -> Choice:
        return Choice(label=label, command=self.subject.place(self.subject.step_of(spot)).command)

    def _offers(self) -> list[Choice]:
        record = links.record_of(self.subject.game)
        link = Share(type="share", text="", fragment=f"#{places.REVIEW.of(links.packed(record))}")
        file = Save(type="save", text=record, file="knockout-whist-match.json")
        return [
            Choice(label=sharing.REVIEW_LINK, command=link),
            Choice(label=sharing.RECORD, command=file),
        ]

    def _findings(self, inquiry: Inquiry) -> Findings:
        subject, judged = self.subject, inquiry.analysis.judged
        accounts, readings = inquiry.analysis.in_percent()
        mistakes = {spot: each for spot, each in judged.items() if each.is_mistake}

        def point(step: int, moment: Moment) -> ChartPoint:
            spot, is_choice = Spot.of(moment.hand), subject.is_choice(moment)
            before, after = readings[spot]
            is_first = step == 1 or subject.steps[step - 2].hand.lineup != moment.hand.lineup
            label = text.place(moment.hand, moment.stage is Stage.TRICK)
            return ChartPoint(
                hand=spot.hand if is_first else None,
                before=before,
                after=after if is_choice else before,
                mistake=is_choice and spot in mistakes,
                go=Choice(label=label, command=subject.place(step).command),
            )

        points = [point(step, moment) for step, moment in enumerate(subject.steps, start=1)]
        ending = Choice(
            label=text.FIND_THE_TRICK,
            detail=text.ONE_WAS_CERTAIN,
            command=subject.place(screen=places.ENDING).command,
        )
        waiting = len(due(self.profile.problems.get(), self.sitting.today))
        practice = Choice(
            label=problems.PRACTISE,
            detail=problems.waiting(waiting),
            command=places.MISTAKES.command,
        )
        return Findings(
            verdict=text.verdict(accounts),
            bars=_bars(accounts),
            scale=text.scale(accounts),
            points=points,
            chartInWords=text.chart([p["before"] for p in points if p["hand"]], accounts.result),
            mistakes=[
                {
                    **self._way_to(text.place(each.hand), at),
                    "detail": text.mistake(each, readings[at]),
                }
                for at, each in mistakes.items()
            ],
            caption=text.drops(
                len(mistakes), sum(p["before"] - p["after"] for p in points if not p["mistake"])
            ),
            practice=practice if waiting and mistakes else None,
            ending=ending if inquiry.missed_trick else None,
        )


def _bars(accounts: Accounts) -> list[Bar]:
    parts: list[int] = [getattr(accounts, key) for key in text.CAUSES]
    longest = max(_SHORTEST_SCALE, *map(abs, parts))
    return [
        Bar(label=label, detail=detail, value=text.signed_wins(part), length=part / longest)
        for (label, detail), part in zip(text.CAUSES.values(), parts, strict=True)
    ]
