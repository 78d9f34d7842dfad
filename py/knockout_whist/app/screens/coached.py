"""A table at which the coach stops a mistake, and nothing counts.

It holds either a whole match with the coach, which is saved, or the rest of a reviewed match.
"""

from typing import NamedTuple

from knockout_whist.accuracy import LEAST_MISTAKE
from knockout_whist.app import addresses
from knockout_whist.app.addresses import Address
from knockout_whist.app.announcing import news
from knockout_whist.app.buttons import action
from knockout_whist.app.play import actions
from knockout_whist.app.play.actions import Controls
from knockout_whist.app.play.scene import Scene
from knockout_whist.app.play.supposing import show_me
from knockout_whist.app.play.table_view import TableChrome
from knockout_whist.app.play.timeline import Stage, Timeline
from knockout_whist.app.protocol.table import Action
from knockout_whist.app.screen import Events, Jobs, Response, Session
from knockout_whist.app.screens.match.starting import ask_to_restart, offer
from knockout_whist.app.screens.match.table import MatchTable
from knockout_whist.app.screens.series import to_the_cup
from knockout_whist.coach.causes import Reason
from knockout_whist.coach.judgement import Judgement, judge
from knockout_whist.course import LAST_TABLE, taught_by
from knockout_whist.cpu.expert import candidates
from knockout_whist.cpu.levels import Level
from knockout_whist.cpu.principles import Principle, broken_by, keeps_every_principle
from knockout_whist.profile.cup import cup_setup, cup_table_of
from knockout_whist.profile.game import Game
from knockout_whist.profile.played import PlayedMatch, Whose
from knockout_whist.profile.seating import Setup
from knockout_whist.profile.slots import COACHED
from knockout_whist.rules.cards import Move
from knockout_whist.rules.errors import InputError
from knockout_whist.rules.observation import observe
from knockout_whist.text import strategy as text
from knockout_whist.text.causes import reason_text
from knockout_whist.text.cup import NO_SUCH_TABLE
from knockout_whist.text.match import practice_heading
from knockout_whist.text.words import sentences
from knockout_whist.thinking import Job, Thinking, finish, job

_TAKE_BACK = action("take_back", {"type": "undo"}, "u")
_PLAY_ON = action("play_on", {"type": "continue"}, "c")


class _Objection(NamedTuple):
    move: Move
    better: Reason


class PracticeScreen(MatchTable):
    def __init__(self, session: Session, game: Game, address: Address, back: Action) -> None:
        super().__init__(session, game, Timeline.starting(game.match).at_end())
        self._address, self._back = address, back
        self._objection: _Objection | None = None
        self._lapses: list[Principle] = []
        self._taught = list(Principle)

    @property
    def address(self) -> Address:
        return self._address

    @property
    def scene(self) -> Scene:
        scene = super().scene._replace(shows_voids=True)
        return scene._replace(halt=text.ANSWER_THE_COACH) if self._objection else scene

    def restart(self) -> Response:
        return self.address

    def chrome(self) -> TableChrome:
        plain, principle = super().chrome(), self._principle_at_issue
        return plain._replace(
            heading=practice_heading(self.now.hand),
            progress=text.quoted_title(principle) if principle else plain.progress,
            tools=[self._back, actions.RESTART],
        )

    def controls(self) -> Controls:
        if not self._objection:
            return super().controls()
        move, better = self._objection
        seen = observe(self.now.hand)
        prompt = sentences(text.OBJECTION, reason_text(better, seen, self._coach))
        shown = show_me(better, seen, self._coach)
        return Controls(prompt, _TAKE_BACK, [_PLAY_ON], show_me=shown).comparing(move, better)

    def closing_controls(self) -> Controls:
        return Controls(text.recap(self._lapses), self._back, [actions.RESTART])

    def idle_work(self) -> Jobs:
        """Judge the likeliest moves while the person thinks, so that a sound one does not wait."""
        hand = self.now.hand
        if hand.turn not in self._game.seating.people or len(hand.legal) == 1:
            return super().idle_work()
        doubtful = filter(self._breaks_what_is_taught, candidates(observe(hand)))
        return [*map(self._judgement, doubtful), *super().idle_work()]

    def play(self, move: Move) -> Thinking[Events]:
        legal, is_hinted = self.now.hand.legal, self._advice and self._advice.move == move
        is_in_doubt = move in legal and not is_hinted and self._breaks_what_is_taught(move)
        if not (is_in_doubt and (better := (yield from self._judgement(move).resume()).better)):
            return (yield from super().play(move))
        swept = self._go_on(self.timeline.onward()) if self.now.stage is Stage.TRICK else []
        self._objection = _Objection(move, better)
        if principle := self._principle_at_issue:
            self._lapses.append(principle)
        return [*swept, *self.keep(), news(self.controls().prompt)]

    def carry_on(self) -> Events:
        objection, self._objection = self._objection, None
        return finish(super().play(objection.move)) if objection else super().carry_on()

    def undo(self) -> Events:
        objection, self._objection = self._objection, None
        return [news(text.TAKEN_BACK), *self.turn_news()] if objection else []

    @property
    def _principle_at_issue(self) -> Principle | None:
        return self._objection.better.principle if self._objection else None

    @property
    def _curtain_for(self) -> int | None:
        return None if self._objection else super()._curtain_for

    def _breaks_what_is_taught(self, move: Move) -> bool:
        seen = observe(self.now.hand)
        step = None if keeps_every_principle(seen, move) else broken_by(seen, move)
        return step is not None and step.principle in self._taught

    def _judgement(self, move: Move) -> Job[Judgement]:
        return job(judge, observe(self.now.hand), move, 1, LEAST_MISTAKE)


class _CoachedMatch(PracticeScreen):
    def __init__(self, session: Session, played: PlayedMatch) -> None:
        table = cup_table_of(played.game.setup)
        back = to_the_cup(table) if table else actions.STRATEGY
        super().__init__(session, played.game, addresses.COACH, back)
        self._lapses, self._taught = list(played.lapses), taught_by(table or LAST_TABLE)

    @property
    def _played(self) -> PlayedMatch:
        return PlayedMatch(self.game, Whose.COACHED, lapses=tuple(self._lapses))

    def keep(self) -> Events:
        # It stays in its slot when it is over, so that a reload finds the closing advice.
        self.profile.saves.put(self._played)
        return []

    def stored(self) -> object:
        return self.profile.saves.get(COACHED)

    def restart(self) -> Response:
        return ask_to_restart(self.session, self._played)

    def closing_controls(self) -> Controls:
        if self._table:
            again = action("play_again", addresses.COACH.of(str(self._table)).command)
            return Controls(text.recap(self._lapses), self._back, [again])
        again = action("play_again", addresses.NEW_COACHED_MATCH.command)
        return Controls(text.recap(self._lapses), again, [actions.STRATEGY])


def coached_match(session: Session, address: Address) -> Response:
    saved = session.profile.saves.get(COACHED)
    if address == addresses.COACH and saved:
        return _CoachedMatch(session, saved)
    if address in (addresses.COACH, addresses.NEW_COACHED_MATCH):
        setup = Setup.standard(Level(session.profile.preferences["level"]))
    elif (table := addresses.table_in(address)) not in session.profile.series.get().open_tables:
        raise InputError(NO_SUCH_TABLE)
    elif saved and not saved.is_finished and cup_table_of(saved.game.setup) == table:
        return addresses.COACH
    else:
        setup = cup_setup(table)
    return offer(session, PlayedMatch(Game.new(session.seeds, setup), Whose.COACHED))
