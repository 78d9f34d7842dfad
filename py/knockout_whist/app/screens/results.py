"""A finished match as several screens show it: its scorecard, its challenge, and what to share."""

from functools import lru_cache

from knockout_whist.accuracy import Grade
from knockout_whist.app import challenges, links, places
from knockout_whist.app.play.actions import action, barred
from knockout_whist.app.protocol.commands import Share
from knockout_whist.app.protocol.table import Action, Duel, Scorecard
from knockout_whist.coach.grading import grade, judge_choices
from knockout_whist.profile.game import Game
from knockout_whist.profile.history import result_of
from knockout_whist.profile.profile import Profile
from knockout_whist.profile.reports import Report
from knockout_whist.profile.standings import stars_on
from knockout_whist.text import accuracy, sharing
from knockout_whist.text.words import Voice, sentences
from knockout_whist.thinking import Thinking, Thought

PENDING = Scorecard(accuracy=None, title=accuracy.WEIGHING, text="", isPending=True)


def scorecard(graded: Grade | None, *more: str) -> Scorecard:
    if not graded:
        return {**PENDING, "text": sentences(*more)}
    title, text = accuracy.soundness(graded), sentences(accuracy.details(graded), *more)
    return Scorecard(accuracy=graded.accuracy, title=title, text=text, isPending=False)


def reported(report: Report | None, game: Game, *more: str) -> Scorecard:
    if report and len(report.grades) > 1:
        names = [Voice.of(game.seating).names[seat] for seat in game.seating.people]
        text = sentences(accuracy.of_several(names, report.grades), *more)
        return Scorecard(accuracy=None, title=accuracy.ACCURACY, text=text, isPending=False)
    expert = accuracy.expert(report.expert) if report and report.expert else ""
    return scorecard(own_grade(report), expert, *more)


def own_grade(report: Report | None) -> Grade | None:
    return report.grades[0] if report and len(report.grades) == 1 else None


@lru_cache(maxsize=2)
def grading(rival: Game) -> Thought[Grade]:
    """A friend's figure is worked out here, from their moves."""

    def graded() -> Thinking[Grade]:
        return grade((yield from judge_choices(rival.match, rival.seating.people[0], rival.hinted)))

    return Thought(graded())


def duel(game: Game, graded: Grade | None, rival: Game) -> Duel:
    labels = (sharing.RESULT, accuracy.ACCURACY, sharing.SOUND, sharing.HINTS)
    yours = sharing.column(result_of(game), graded)
    theirs = sharing.column(result_of(rival), grading(rival).result)
    if parting := challenges.parting(game, rival):
        told = sharing.parting(*parting)
    else:
        told = sharing.SAME_CHOICES * (result_of(game) == result_of(rival))
    rows = [list(row) for row in zip(labels, yours, theirs, strict=True)]
    return Duel(
        sides=list(sharing.SIDES),
        rows=rows,
        winner=sharing.winner(graded, grading(rival).result),
        parting=told,
    )


def share(profile: Profile, day: int, game: Game, graded: Grade | None) -> Action:
    """One person's result is a challenge. Any other leads to the same cards."""
    stars = stars_on(profile.standings.get(), game.day) if game.day else 0
    text = sharing.lines(game.day or day, game, graded, stars, is_daily=bool(game.day))
    if game.seating.you is None:
        return share_button(text, places.DEAL.of(links.packed(links.record_of(links.afresh(game)))))
    button = share_button(text, places.CHALLENGE.of(challenges.code_of(game)))
    return barred(button, "" if graded else accuracy.WEIGHING)


def share_button(text: str, place: places.Place) -> Action:
    return action("share", Share(type="share", text=text, fragment=f"#{place}"))
