"""What a review remarks on: the errors, the finer points and your best move."""

from knockout_whist.app.play.supposing import show_me
from knockout_whist.app.play.table_view import picture
from knockout_whist.app.protocol.looking_back import ErrorView
from knockout_whist.app.protocol.table import Choice
from knockout_whist.app.screens.review.subject import Subject
from knockout_whist.app.screens.strategy.overview import to_principle
from knockout_whist.coach.analysis import BestMove, Error
from knockout_whist.coach.causes import Reason
from knockout_whist.coach.grading import Judged
from knockout_whist.course import TABLE_OF
from knockout_whist.cpu.principles import Principle
from knockout_whist.rules.cards import Move
from knockout_whist.rules.observation import observe
from knockout_whist.rules.replay import Spot
from knockout_whist.text import review as text
from knockout_whist.text.causes import reason_text
from knockout_whist.text.cup import comes_later
from knockout_whist.text.table import MarkKind
from knockout_whist.text.words import sentences


def error_views(subject: Subject, errors: list[Error], table: int) -> list[ErrorView]:
    """Only the first has a picture. `table` is the furthest that the player has reached."""
    return [_error_view(subject, error, error is errors[0], table) for error in errors]


def best_move_view(subject: Subject, best: BestMove) -> ErrorView:
    judged, reason = best
    assert reason.claim and reason.claim.other
    marks: dict[Move, MarkKind] = {judged.move: "played", reason.claim.other: "tempting"}
    view = _view(subject, judged, reason, text.best_heading(judged.hand, subject.whose))
    return {**view, "picture": picture(judged.hand, marks)}


def _error_view(subject: Subject, error: Error, has_picture: bool, table: int) -> ErrorView:
    judged, better, severity = error.judged, _better(error.judged), error.judged.judgement.severity
    assert severity
    principle = None if judged.is_finer_point else judged.judgement.broken
    marks: dict[Move, MarkKind] = {judged.move: "played", better.move: "better"}
    return {
        **_view(subject, judged, better, text.error_heading(judged)),
        "severity": "finer" if judged.is_finer_point else severity,
        "cost": text.points_lost(error.points),
        "principle": _to_principle(principle, table) if principle else None,
        "luck": text.anyway(better.cause, subject.seat, subject.voice)
        if judged.was_lucky and better.cause
        else "",
        "picture": picture(judged.hand, marks) if has_picture else None,
    }


def _to_principle(principle: Principle, table: int) -> Choice:
    button = to_principle(principle)
    later = comes_later(principle) if TABLE_OF[principle] > table else ""
    return {**button, "detail": sentences(button["detail"], later)}


def _view(subject: Subject, judged: Judged, reason: Reason, heading: str) -> ErrorView:
    seen, step = observe(judged.hand), subject.step_of(Spot.of(judged.hand))
    return ErrorView(
        severity="best",
        go=Choice(
            label=heading,
            detail=text.what_was_done(judged, subject.voice),
            command=subject.address(step).command,
        ),
        cost="",
        principle=None,
        reason=reason_text(reason, seen, subject.voice),
        luck="",
        picture=None,
        showMe=show_me(reason, seen, subject.voice),
    )


def _better(judged: Judged) -> Reason:
    assert judged.judgement.better
    return judged.judgement.better
