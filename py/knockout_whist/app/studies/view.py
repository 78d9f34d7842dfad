"""One moment of a study, and the view of it."""

from typing import NamedTuple

from knockout_whist.app import actions
from knockout_whist.app.actions import action
from knockout_whist.app.events import event, turn_events
from knockout_whist.app.studies.advice import Advice
from knockout_whist.app.studies.attempt import Attempt
from knockout_whist.app.studies.inquest import Finding
from knockout_whist.app.studies.posing import Posed
from knockout_whist.app.studies.progress import HINTS, Standing
from knockout_whist.app.table_view import Scene, table_view
from knockout_whist.app.words import Voice, counted, listed
from knockout_whist.rules.document import Json

_UNDO = action("Undo", "undo", "u")
_RESTART = action("Restart", "restart_study")
_SHOW_WHY = action("Show why", "explain")


class Moment(NamedTuple):
    attempt: Attempt
    paused: bool = False
    advice: Advice | None = None
    findings: tuple[Finding, ...] = ()
    """What is left to show of why the attempt failed."""

    @property
    def voice(self) -> Voice:
        return Voice(self.attempt.hand.lineup.names)

    @property
    def scene(self) -> Scene:
        if self.findings:
            hand = self.findings[0].hand
            return Scene(hand, self.voice, paused=not hand.trick.plays, open_hands=True)
        return Scene(
            self.attempt.hand, self.voice, paused=self.paused or self.has_ended, open_hands=True
        )

    @property
    def has_ended(self) -> bool:
        return not self.paused and (self.attempt.passed or self.attempt.failed)


def study_view(moment: Moment, posed: Posed, standing: Standing) -> Json:
    scene = moment.scene
    left = counted(scene.hand.tricks_left + scene.paused, "trick")
    is_summed_up = moment.has_ended and not moment.findings
    table: Json = table_view(scene) | {
        "heading": posed.study.title,
        "progress": posed.label if is_summed_up else f"{posed.label} · {left} left",
        "note": {"label": "Goal", "value": "Take a trick"},
        "indicator": None,
        "tools": [posed.back, _RESTART],
    }
    if moment.findings:
        table |= _finding(moment.findings[0], table)
    elif is_summed_up:
        table |= _passed(posed, standing) if moment.attempt.passed else _failed()
    else:
        undo = _UNDO if moment.attempt.has_begun else _UNDO | {"why": "There is nothing to undo."}
        helps = [] if moment.attempt.passed else [undo, _hint(moment, standing)]
        table["actions"] = [*helps, *table["actions"]]
        if moment.advice:
            table |= {
                "prompt": moment.advice.text,
                "suggested": moment.advice.move and str(moment.advice.move),
            }
    return {"screen": "study", "table": table, "playing": not moment.has_ended}


def news(table: Json) -> list[Json]:
    """What there is to announce on reaching a view."""
    if panel := table["panel"]:
        result = {"kind": "study", "won": "stars" in panel, "stars": panel.get("stars", 0)}
        say = f"{panel['title']}. {panel['text']} {panel['score']}"
        return [event(panel["kind"], say, mood=panel["mood"], result=result)]
    return [event("finding", table["prompt"])] if table.get("looksBack") else turn_events(table)


def can_afford_hint(attempt: Attempt, standing: Standing) -> bool:
    return attempt.moves in standing.hints or len(standing.hints) < HINTS


def _hint(moment: Moment, standing: Standing) -> Json:
    left = {"detail": f"{max(0, HINTS - len(standing.hints))} left"}
    refusal = (
        {} if can_afford_hint(moment.attempt, standing) else {"why": "You have no hints left."}
    )
    return actions.hint(moment.scene.your_turn) | left | refusal


def _finding(finding: Finding, table: Json) -> Json:
    seats = [
        seat | {"turn": False, "mark": finding.tag if seat["seat"] == finding.play.seat else ""}
        for seat in table["seats"]
    ]
    return {
        "seats": seats,
        "hand": [card | {"why": finding.text} for card in table["hand"]],
        "yourTurn": False,
        "finishedTrick": False,
        "looksBack": True,
        "prompt": finding.text,
        "primary": actions.CONTINUE,
        "actions": [_UNDO],
        "auto": None,
    }


def _passed(posed: Posed, standing: Standing) -> Json:
    helps = [counted(len(standing.hints), "hint"), counted(standing.setbacks, "take-back")]
    used = [text for text in helps if not text.startswith("0")]
    score = f"{counted(standing.stars_due, 'star')}, with {listed(used or ['no help'])}."
    if standing.stars > standing.stars_due:
        score += f" Your best is {standing.stars}."
    panel = {"kind": "solved", "title": "Solved", "text": posed.study.lesson, "score": score}
    return {
        "panel": panel | {"stars": standing.stars_due, "mood": "won"},
        "finishedTrick": False,
        "prompt": "",
        "primary": posed.onward() or posed.back,
        "actions": [],
        "hand": [],
    }


def _failed() -> Json:
    text = "There is a way to make sure of one."
    panel = {"kind": "failed", "title": "No trick this time", "text": text, "score": ""}
    return {
        "panel": panel | {"mood": "out"},
        "finishedTrick": False,
        "prompt": "",
        "primary": _RESTART,
        "actions": [_UNDO, _SHOW_WHY],
        "hand": [],
    }
