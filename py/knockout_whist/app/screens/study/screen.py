"""A study in play: your moves, the defence's replies, hints, undo, and why an attempt failed."""

from contextlib import suppress
from functools import lru_cache

from knockout_whist.app.addresses import Address
from knockout_whist.app.announcing import news
from knockout_whist.app.buttons import action, disabled
from knockout_whist.app.play import actions
from knockout_whist.app.play.actions import Controls, plain_controls
from knockout_whist.app.play.scene import Scene
from knockout_whist.app.play.table import TableScreen
from knockout_whist.app.play.table_view import TableChrome, holdings
from knockout_whist.app.play.timeline import Stage, Timeline
from knockout_whist.app.protocol.commands import Command, Share
from knockout_whist.app.protocol.events import Happening, Settled, StudyResult
from knockout_whist.app.protocol.table import Action, Labelled, VerdictView
from knockout_whist.app.screen import CatchUp, Events, Response, Session
from knockout_whist.app.screens.study.context import StudyContext
from knockout_whist.coach.claims import Advice
from knockout_whist.coach.explain_failure import Finding, explain_failure, lesson
from knockout_whist.coach.open_hints import NoSafeMove, OpenHint, open_hint
from knockout_whist.profile.days import is_in_time
from knockout_whist.profile.study_progress import StudyProgress
from knockout_whist.rules.cards import Move
from knockout_whist.rules.errors import InputError
from knockout_whist.rules.hand import Hand
from knockout_whist.rules.match import Match
from knockout_whist.rules.notation import join, parse_play, split
from knockout_whist.studies.books import YOU
from knockout_whist.studies.defence import reply
from knockout_whist.text import studies as text
from knockout_whist.text.match import panel_aloud
from knockout_whist.text.reasons import open_hint_text
from knockout_whist.text.table import MarkKind
from knockout_whist.text.words import Voice
from knockout_whist.thinking import Thinking, at_once

_UNDO = action("undo", {"type": "undo"}, "u")
_SHOW_WHY = action("show_why", {"type": "explain"})
_SOLVED = (1,)
"""The address suffix that shows a solved study as it ended, instead of restarting it."""


class StudyScreen(TableScreen):
    def __init__(self, session: Session, context: StudyContext, address: Address) -> None:
        """`address` is the address that was asked for."""
        self._context = context
        stored = session.profile.progress_in(context.key) if context.key else StudyProgress()
        self._hint: OpenHint | None = None
        self._findings: tuple[Finding, ...] = ()
        """The findings still to be shown while a failed attempt is being explained."""
        self._mistake = 0
        """The timeline's cursor just after the move that the first finding is about."""
        # Play goes on from where it was left, so that a reload is no free undo.
        timeline = _resumed(context.match, stored.moves)
        super().__init__(session, timeline, Voice(context.match.hand.lineup.names))
        self._progress = stored._replace(moves=self._moves)
        if self._is_passed and address.numbers != _SOLVED:
            self.timeline, self._progress = timeline.back_to(0), stored.afresh()

    @property
    def address(self) -> Address:
        address = self._context.address
        return (
            address._replace(numbers=_SOLVED) if self._is_passed and self._context.key else address
        )

    def stored(self) -> object:
        return self._context.key and self.profile.progress_in(self._context.key)

    def catch_up(self) -> CatchUp:
        return CatchUp(self.address, text.CAUGHT_UP)

    @property
    def scene(self) -> Scene:
        is_paused = self.now.stage is Stage.TRICK
        scene = Scene(self.now.hand, self.voice, paused=is_paused, open_hands=True)
        if found := self._finding:
            mark: MarkKind = "mistake" if found.seat == YOU else "reply"
            is_marked = found.seat == YOU or found.seat != scene.trick.winner
            spotlight = (found.seat, mark) if is_marked else None
            return scene._replace(halt=text.finding(found, self.voice), spotlight=spotlight)
        if self._findings:
            return scene._replace(halt=text.PLAYING_OUT)
        return scene._replace(paused=True, is_put_away=True) if self._is_summed_up else scene

    @property
    def is_playing(self) -> bool:
        return not (self._is_summed_up or self._findings)

    @property
    def runs_on(self) -> bool:
        if self._findings:
            return not self._finding
        return self.scene.turn not in (None, YOU) or self.is_forced

    def chrome(self) -> TableChrome:
        context, scene = self._context, self.scene
        progress = text.progress(context.label, scene.hand.tricks_left + scene.paused)
        link = Share(type="share", text=text.INVITATION, fragment=f"#{context.link}")
        return TableChrome(
            "study",
            context.title,
            context.label if self._is_summed_up else progress,
            Labelled(label=text.GOAL, value=text.TAKE_A_TRICK),
            tools=[context.back, actions.RESTART, action("send_study", link)],
            panel=self._verdict() if self._is_summed_up else None,
        )

    def controls(self) -> Controls:
        scene, context = self.scene, self._context
        if self._findings:
            claims = self._finding.claims if self._finding else ()
            return Controls(scene.halt, actions.CONTINUE, [_UNDO], claims=claims)
        if self._is_summed_up and self._is_passed:
            return Controls("", context.onward() or context.back)
        if self._is_summed_up:
            return Controls("", actions.RESTART, [_UNDO, _SHOW_WHY])
        plain = plain_controls(scene)
        if self._hint:
            plain = plain._replace(prompt=open_hint_text(self._hint, self.voice))
        if isinstance(self._hint, Advice):
            plain = plain._replace(suggested=self._hint.move, claims=self._hint.claims)
        undo = disabled(_UNDO, "" if self._moves else text.NOTHING_TO_UNDO)
        return plain if self._is_passed else plain.beside(undo, self._hint_button())

    def arrival_events(self) -> Events:
        trump = self.now.hand.trump
        assert trump
        say = text.introduction(self._context.title, self.chrome().progress, trump)
        return [Happening(kind="deal", say=say), *self._news()]

    def act(self, command: Command) -> Thinking[Response]:
        return at_once(self._explain()) if command["type"] == "explain" else super().act(command)

    def play(self, move: Move) -> Thinking[Events]:
        events = self.pass_to(self.timeline.after(move))
        self._hint = None
        stars = self._progress.stars_due if self._is_passed else 0
        self._keep(self._progress._replace(stars=max(stars, self._progress.stars)))
        if stars and self._context.day and is_in_time(self._context.day, self.session.today):
            self.profile.count_day(self._context.day)
        if self._is_decided:
            result = StudyResult(kind="study", won=self._is_passed, stars=stars)
            events.append(Settled(kind="settled", result=result))
        return at_once(events + self._news())

    def advance(self) -> Thinking[Events]:
        hand = self.now.hand
        if self._findings and not self._finding:
            return at_once(self._play_out())
        if not self.runs_on:
            return at_once(self.carry_on())
        return self.play(hand.legal[0] if self.is_forced else reply(hand))

    def carry_on(self) -> Events:
        if self._findings:
            return self._next_finding()
        if self.now.stage is Stage.TRICK:
            return self.pass_to(self.timeline.onward()) + self._news()
        return []

    def hint(self) -> Thinking[Events]:
        if not (self._is_hint_free or self._progress.can_afford_hint):
            return at_once([])
        self._hint = open_hint(self.now.hand)
        if self._hint is not NoSafeMove.UNKNOWN and not self._is_hint_free:
            self._keep(self._progress.with_hint())
        return at_once(self._news())

    def undo(self) -> Events:
        if self._is_passed or not self._moves:
            return []
        if self._findings:
            return self._go_back(self._mistake - 1, text.BEFORE_THE_MISTAKE)
        last = self.timeline.end.match
        turns = self.timeline.where(
            lambda m: m.stage is Stage.PLAY and m.hand.turn == YOU and m.match is not last
        )
        if self.profile.preferences["auto_play"]:
            # A forced card would only be played again.
            turns = [0, *(at for at in turns if self.timeline.moments[at].hand.legal[1:])]
        return self._go_back(turns[-1], text.TAKEN_BACK)

    def restart(self) -> Events:
        return self._go_back(0, text.AT_THE_START) if self._moves else []

    def _explain(self) -> Events:
        if not self._is_summed_up or self._is_passed:
            return []
        self._findings = explain_failure(self._line, YOU)
        self._mistake = self._cursor_of(self._findings[0])
        self.timeline = self.timeline.at(self._mistake)
        return [news(self.scene.halt)]

    @property
    def _line(self) -> list[Hand]:
        return list(dict.fromkeys(moment.hand for moment in self.timeline.moments))

    @property
    def _finding(self) -> Finding | None:
        """The next finding, if the replay has reached its position."""
        is_reached = self._findings and self._findings[0].hand == self.now.hand
        return self._findings[0] if is_reached else None

    @property
    def _is_hint_free(self) -> bool:
        return self.scene.your_turn and len(self.now.hand.legal) == 1

    @property
    def _moves(self) -> str:
        made = self.timeline.end.hand.moves
        return join(made[len(self._context.match.hand.moves) :])

    @property
    def _is_passed(self) -> bool:
        return self.timeline.end.hand.taken[YOU] > 0

    @property
    def _is_decided(self) -> bool:
        hand = self.timeline.end.hand
        return self._is_passed or (hand.is_shut_out(YOU) and not hand.trick.plays)

    @property
    def _is_summed_up(self) -> bool:
        return self._is_decided and self.now is self.timeline.end and not self._findings

    def _keep(self, progress: StudyProgress) -> None:
        self._progress = progress._replace(moves=self._moves)
        if self._context.key:
            self.profile.set_progress_in(self._context.key, self._progress)

    def _go_back(self, cursor: int, say: str) -> Events:
        progress = self._progress
        set_back = progress._replace(setbacks=progress.setbacks + 1)
        progress = progress.afresh() if self._is_passed else set_back
        self.timeline, self._hint, self._findings = self.timeline.back_to(cursor), None, ()
        self.is_held = False
        self._keep(progress)
        return [news(say), *self._news()]

    def _cursor_of(self, found: Finding) -> int:
        return self.timeline.where(lambda moment: moment.hand == found.hand)[0]

    def _next_finding(self) -> Events:
        """Move past the finding on show, or skip ahead to the next if none is on show."""
        if not self._finding:
            self.timeline = self.timeline.at(self._cursor_of(self._findings[0]))
            return [news(self.scene.halt)]
        self._findings = self._findings[1:]
        if not self._findings:
            self.timeline = self.timeline.at_end()
            return self._news()
        return [news(self.scene.halt)] if self._finding else self._play_out()

    def _play_out(self) -> Events:
        events = self.pass_to(self.timeline.onward())
        return [*events, news(self.scene.halt)] if self._finding else events

    def _news(self) -> Events:
        if not self._is_summed_up:
            return self.turn_news()
        told = self._verdict()
        return [news(panel_aloud(told["title"], told["text"], told["score"]), told["mood"])]

    def _hint_button(self) -> Action:
        button = actions.hint(self.scene)
        if self._is_hint_free:
            return {**button, "detail": text.FREE}
        if not self._progress.can_afford_hint:
            button = disabled(button, text.NO_HINTS_LEFT)
        return {**button, "detail": text.left(self._progress.hints_left)}

    def _verdict(self) -> VerdictView:
        if not self._is_passed:
            title, told = text.FAILED, text.THERE_IS_A_WAY
            return VerdictView(
                kind="failed", title=title, text=told, mood="out", stars=0, score="", hands=[]
            )
        return VerdictView(
            kind="solved",
            title=text.SOLVED,
            text=self._context.lesson or _lesson(tuple(self._line), self.voice),
            mood="solved",
            stars=self._progress.stars_due,
            score=text.score(self._progress),
            hands=holdings(Scene(self._context.match.hand, self.voice)),
        )


@lru_cache(maxsize=1)
def _lesson(line: tuple[Hand, ...], voice: Voice) -> str:
    return text.lesson(lesson(line, YOU), voice)


def _resumed(start: Match, moves: str) -> Timeline:
    """Rebuild the timeline from stored moves, stopping at any that no longer fits the study."""
    timeline = Timeline((Timeline.starting(start).end,))
    with suppress(InputError):
        for move in split(moves):
            timeline = timeline.after(parse_play(move)).at_end()
    return timeline
