"""A review's list of errors, each with its better move and the reason for it."""

from knockout_whist.app.play.table_view import picture
from knockout_whist.app.protocol.looking_back import ErrorView
from knockout_whist.app.protocol.table import Choice
from knockout_whist.app.screens.review.subject import Subject
from knockout_whist.app.screens.strategy.overview import to_principle
from knockout_whist.coach.analysis import Analysis, Error
from knockout_whist.coach.causes import Reason
from knockout_whist.coach.grading import Judged
from knockout_whist.rules.cards import Move
from knockout_whist.rules.observation import observe
from knockout_whist.rules.replay import Spot
from knockout_whist.text import review as text
from knockout_whist.text.causes import reason_text, tells_of_the_call
from knockout_whist.text.table import MarkKind
from knockout_whist.text.words import Voice


def error_views(subject: Subject, analysis: Analysis) -> list[ErrorView]:
    """Return the errors, the costliest first. Only that one has a picture."""
    errors = analysis.errors()
    return [_view(subject, analysis, error, error is errors[0]) for error in errors]


def reason_for(judged: Judged, analysis: Analysis, voice: Voice) -> str:
    """Return the case for the better move. Only the first about the call says why it matters."""
    about_the_call = (e.judged for e in analysis.errors() if tells_of_the_call(_better(e.judged)))
    explains_call = judged is next(about_the_call, None)
    return reason_text(_better(judged), observe(judged.hand), voice, explains_call)


def _view(subject: Subject, analysis: Analysis, error: Error, has_picture: bool) -> ErrorView:
    judged, severity = error.judged, error.judged.judgement.severity
    assert severity
    step = subject.step_of(Spot.of(judged.hand))
    better = _better(judged)
    principle = better.principle if better.is_exception else judged.judgement.broken
    marks: dict[Move, MarkKind] = {judged.move: "played", better.move: "better"}
    return ErrorView(
        severity=severity,
        go=Choice(
            label=text.error_heading(severity, judged.hand),
            detail=text.what_you_did(judged),
            command=subject.address(step).command,
        ),
        cost=text.points_lost(error.points),
        principle=to_principle(principle) if principle else None,
        reason=reason_for(judged, analysis, subject.voice),
        luck=text.lucky(better.cause, subject.voice) if judged.was_lucky and better.cause else "",
        picture=picture(judged.hand, marks) if has_picture else None,
    )


def _better(judged: Judged) -> Reason:
    assert judged.judgement.better
    return judged.judgement.better
