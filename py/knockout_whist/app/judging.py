"""Judging played matches in idle time, and storing what follows from each."""

from typing import Any, NamedTuple

from knockout_whist.coach import hints
from knockout_whist.coach.grading import Judged, grade, habits, judge_choices, worst_errors
from knockout_whist.cpu.levels import Level
from knockout_whist.cpu.players import think
from knockout_whist.profile.course_progress import knows_finer_points
from knockout_whist.profile.game import Game
from knockout_whist.profile.mistakes import Mistake
from knockout_whist.profile.played import PlayedMatch, Report, Result, Whose
from knockout_whist.profile.profile import Profile
from knockout_whist.rules.observation import observe
from knockout_whist.rules.replay import rewound
from knockout_whist.thinking import Job, Thinking, job


class Judgements(NamedTuple):
    report: Report
    mistakes: list[Judged]


def jobs_for(played: PlayedMatch) -> list[Job[Any]]:
    """Return the jobs that must finish before `with_reports` has both sides' reports."""
    return [_job(each) for each in (played, played.challenger) if each and not each.report]


def with_reports(played: PlayedMatch) -> PlayedMatch:
    """Return the match with its own report and its challenger's attached, where they are ready."""
    if not played.report and (done := _job(played).result):
        played = played._replace(report=done.report)
    return played._replace(challenger=played.challenger and with_reports(played.challenger))


def backlog(profile: Profile) -> list[str]:
    """The ids of the matches that have no report yet, latest first."""
    return [entry.id for entry in profile.ledger.reviewable() if not entry.report]


def store_report(profile: Profile, id_: str) -> Thinking[None]:
    entry = profile.ledger.find(id_)
    played = entry and entry.opened()
    report, mistakes = (yield from _job(played).resume()) if played else (Report(()), [])
    # Another tab may have changed or erased the entry while it was being judged.
    if not entry or entry.report or profile.ledger.find(id_) != entry:
        return
    profile.ledger.update(entry._replace(report=report))
    if played and played.whose.counts and report.grade:
        match, day = played.game.match, played.ended
        kept = (it for it in mistakes if knows_finer_points(profile) or not it.is_finer_point)
        profile.add_mistakes(Mistake.of(rewound(match, it.hand), it.move, day) for it in kept)


def _job(played: PlayedMatch) -> Job[Judgements]:
    # A friend's match is never compared with the expert, so dropping the day skips that work.
    is_friends = played.whose in (Whose.FRIEND, Whose.FRIENDS_REPLAY)
    return job(_judge, played.game._replace(day=None) if is_friends else played.game)


def _judge(game: Game) -> Thinking[Judgements]:
    """Judge a game. Each choice is a separate job, so judging again after a move costs little."""
    seats = []
    for seat in game.seating.people:
        seats.append((yield from judge_choices(game.match, seat, game.hinted)))
    expert = (yield from job(_experts_attempt, game.day).resume()) if game.day else None
    mistakes = [each for judged in seats for each in judged if each.is_mistake]
    grades = tuple(grade(judged, game.match.rules.players) for judged in seats)
    if len(seats) != 1:
        return Judgements(Report(grades), mistakes)
    worst = worst_errors(seats[0], len(game.match.hands))
    return Judgements(Report(grades, expert, habits(seats[0]), worst), mistakes)


def _experts_attempt(day: int) -> Thinking[Result | None]:
    """Return the expert's result on a day's deal, which is that of following every hint."""
    game = Game.daily(day)
    while game.can_be_won:
        match = game.match if game.match.in_hand else game.match.next_hand()
        seen = observe(match.hand)
        level = game.seating.levels[seen.seat]
        move = yield from think(level or Level.EXPERT, seen, game.cpu_seed if level else hints.SEED)
        game = game._replace(match=match.after(move))
        yield
    return PlayedMatch(game).result
