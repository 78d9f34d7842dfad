"""A match at the pace of a person: one move, cut or pause at a time."""

from knockout_whist.app.events import deal_event, event, move_events
from knockout_whist.app.match.advice import hint
from knockout_whist.app.match.game import Game, save
from knockout_whist.app.match.panels import cut_cards
from knockout_whist.app.match.view import Moment, Stage, match_view
from knockout_whist.app.screen import Screen
from knockout_whist.app.storage import Storage
from knockout_whist.app.words import Voice
from knockout_whist.cpu.levels import chance_for, think
from knockout_whist.rules.cards import KNOCK, Move
from knockout_whist.rules.document import Json, required
from knockout_whist.rules.match import Match
from knockout_whist.rules.notation import parse_move
from knockout_whist.rules.observation import observe
from knockout_whist.thinking import Thinking, Thought


class MatchScreen(Screen):
    def __init__(self, game: Game, storage: Storage) -> None:
        self._storage = storage
        self._moment: Moment
        self._voice = Voice(game.match.lineup.names, game.levels.index(None))
        self._enter(game, _stage_of(game.match))

    def view(self) -> Json:
        return match_view(self._moment)

    def opening(self) -> list[Json]:
        hand = self._match.hand
        is_fresh = self._moment.stage is Stage.PLAY and not hand.plays
        return [*([deal_event(hand, self._voice)] if is_fresh else []), *self._moment.news()]

    def answer(self, command: Json) -> Thinking[list[Json]]:
        moment = self._moment
        match command["type"]:
            case "move" if moment.scene.your_turn:
                events = self._make(parse_move(required(command, "move", str)))
            case "knock" if moment.scene.your_turn:
                events = self._make(KNOCK)
            case "hint" if moment.scene.your_turn:
                seen = observe(self._match.hand)
                advice = yield from hint(seen, self._voice, chance_for(seen, self.game.cpu_seed))
                self._moment = moment._replace(hint=advice)
                return [event("hint", advice.text)]
            case "continue" if moment.awaits_continue:
                events = self._carry_on()
            case "advance" if moment.auto:
                events = yield from self._advance()
            case "skip" if moment.watching:
                while not self._moment.is_result:
                    yield from self._advance()
                    yield
                events = []
            case _:
                return []
        return events + self._moment.news()

    def ponder(self) -> Thinking[None]:
        if self._cpu_move:
            yield from self._cpu_move.resume()

    @property
    def _match(self) -> Match:
        return self.game.match

    def _enter(self, game: Game, stage: Stage, cuts_shown: int = 0) -> None:
        self.game = game
        self._moment = Moment(game, self._voice, stage, cuts_shown)
        hand = game.match.hand
        level = None if hand.turn is None else game.levels[hand.turn]
        self._cpu_move = level and Thought(think(level, observe(hand), game.cpu_seed))
        # A finished match is kept until its result has been seen.
        save(self._storage, None if self._moment.is_result else game)

    def _make(self, move: Move) -> list[Json]:
        before = self._match.hand
        match = self._match.after(move)
        self._enter(self.game._replace(match=match), _stage_of(match))
        return move_events(before, move, self._voice)

    def _advance(self) -> Thinking[list[Json]]:
        """Take the next step that needs no word from the player."""
        moment = self._moment
        if moment.stage is Stage.PLAY and self._cpu_move:
            return self._make((yield from self._cpu_move.resume()))
        if moment.is_cutting:
            _, seat, card = cut_cards(self._match.hand)[moment.cuts_shown]
            self._enter(self.game, Stage.CUT, moment.cuts_shown + 1)
            return [event("cut", self._voice.says(seat, f"cut the {card.name}"))]
        return self._carry_on()

    def _carry_on(self) -> list[Json]:
        stage = self._moment.stage
        if stage is Stage.TRICK:
            self._enter(self.game, Stage.PLAY if self._match.in_hand else Stage.SUMMARY)
            return [event("sweep", seat=self._match.hand.tricks[-1].winner)]
        if stage is Stage.CUT:
            self._enter(self.game, Stage.PLAY)
        else:
            match = self._match.next_hand()
            self._enter(self.game._replace(match=match), _stage_of(match))
        dealt = self._moment.stage is Stage.PLAY
        return [deal_event(self._match.hand, self._voice)] if dealt else []


def _stage_of(match: Match) -> Stage:
    """Where to stand so that the last thing to happen is seen, after a move or a reload."""
    hand = match.hand
    if hand.deal.cuts and hand.trump is None:
        return Stage.CUT
    return Stage.TRICK if hand.tricks and not hand.trick.plays else Stage.PLAY
