"""A study in play: your moves, the defence's replies, hints and undo."""

from knockout_whist.app.events import event, move_events
from knockout_whist.app.screen import Screen
from knockout_whist.app.studies.advice import advise
from knockout_whist.app.studies.attempt import Attempt
from knockout_whist.app.studies.inquest import inquest
from knockout_whist.app.studies.posing import Posed
from knockout_whist.app.studies.progress import Progress, Standing
from knockout_whist.app.studies.view import Moment, can_afford_hint, news, study_view
from knockout_whist.rules.cards import KNOCK, Move
from knockout_whist.rules.document import Json, required
from knockout_whist.rules.notation import parse_play
from knockout_whist.studies.books import YOU
from knockout_whist.studies.defence import reply
from knockout_whist.thinking import Thinking, at_once


class StudyScreen(Screen):
    LATE_COMMANDS = ("undo", "restart_study")

    def __init__(self, posed: Posed, progress: Progress) -> None:
        self._posed = posed
        self._progress = progress
        if self._standing.stars:
            self._standing = self._standing.afresh()
        # Play goes on from where it was left, so that a reload is no free undo.
        self._moment = Moment(Attempt.resumed(posed.study.match().hand, self._standing.moves))

    def view(self) -> Json:
        return study_view(self._moment, self._posed, self._standing)

    def opening(self) -> list[Json]:
        table = self.view()["table"]
        say = f"{table['heading']}. {table['progress']}. Trump: {table['trump']['name']}."
        return [event("deal", say), *news(table)]

    def answer(self, command: Json) -> Thinking[list[Json]]:
        events = self._carry_out(command)
        return at_once([] if events is None else events + news(self.view()["table"]))

    @property
    def _standing(self) -> Standing:
        return self._progress[self._posed.study.id]

    @_standing.setter
    def _standing(self, standing: Standing) -> None:
        self._progress[self._posed.study.id] = standing

    def _carry_out(self, command: Json) -> list[Json] | None:
        """What happened, or None if the command does not apply now."""
        moment, attempt = self._moment, self._moment.attempt
        turn = None if moment.findings else moment.scene.turn
        your_turn = turn == YOU
        match command["type"]:
            case "move" if your_turn:
                return self._make(parse_play(required(command, "move", str)))
            case "knock" if your_turn:
                return self._make(KNOCK)
            case "advance" if turn is not None and not your_turn:
                return self._make(reply(attempt.hand))
            case "continue" if moment.paused or moment.findings:
                self._moment = Moment(attempt, findings=moment.findings[1:])
                return [event("sweep", seat=moment.scene.trick.winner)] if moment.paused else []
            case "hint" if your_turn and can_afford_hint(attempt, self._standing):
                return self._hint()
            case "undo" if attempt.has_begun and not attempt.passed:
                return self._go_back(attempt.undone(), "Your last move is taken back.")
            case "restart_study" if attempt.has_begun:
                return self._go_back(attempt.restarted(), "Back at the start.")
            case "explain" if moment.has_ended and attempt.failed:
                self._moment = Moment(
                    attempt, findings=tuple(inquest(attempt.line, self._moment.voice))
                )
                return []
        return None

    def _make(self, move: Move) -> list[Json]:
        before = self._moment.attempt
        attempt = before.after(move)
        self._moment = Moment(attempt, paused=not attempt.hand.trick.plays)
        stars = self._standing.stars_due if attempt.passed else 0
        self._standing = self._standing._replace(stars=stars, moves=attempt.moves)
        if attempt.passed:
            self._posed.on_solved()
        return move_events(before.hand, move, self._moment.voice)

    def _hint(self) -> list[Json]:
        attempt = self._moment.attempt
        advice = advise(attempt.hand, self._moment.voice)
        if advice.is_known:
            self._standing = self._standing.with_hint(attempt.moves)
        self._moment = self._moment._replace(advice=advice)
        return []

    def _go_back(self, attempt: Attempt, say: str) -> list[Json]:
        standing = self._standing
        if self._moment.attempt.passed:
            self._standing = standing.afresh()
        else:
            self._standing = standing._replace(setbacks=standing.setbacks + 1, moves=attempt.moves)
        self._moment = Moment(attempt)
        return [event("rewind", say)]
