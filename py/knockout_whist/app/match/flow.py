"""A match at the pace of a person: one move, cut or pause at a time."""

from knockout_whist.app.days import day_dealt, today
from knockout_whist.app.events import deal_event, event, move_events
from knockout_whist.app.history import History
from knockout_whist.app.match.advice import hint
from knockout_whist.app.match.game import Game, save
from knockout_whist.app.match.moment import Moment, Stage, stage_of
from knockout_whist.app.match.panels import cut_cards
from knockout_whist.app.match.view import match_view, news
from knockout_whist.app.screen import Screen
from knockout_whist.app.storage import Storage
from knockout_whist.cpu.levels import chance_for, think
from knockout_whist.rules.cards import KNOCK, Move
from knockout_whist.rules.document import Json, required
from knockout_whist.rules.match import Match
from knockout_whist.rules.notation import parse_move
from knockout_whist.rules.observation import observe
from knockout_whist.thinking import Thinking, Thought


class MatchScreen(Screen):
    LATE_COMMANDS = ("skip",)
    _moment: Moment

    def __init__(self, game: Game, storage: Storage, is_practice: bool = False) -> None:
        # Practice keeps what it saves to itself, so it touches neither the real match nor a figure.
        self._storage = Storage() if is_practice else storage
        self._voice = game.seating.voice
        self.practice_from = game if is_practice else None
        self._enter(Moment(game, Stage.PLAY if is_practice else stage_of(game.match)))

    @property
    def game(self) -> Game:
        return self._moment.game

    def view(self) -> Json:
        return match_view(self._moment, is_practice=bool(self.practice_from))

    def opening(self) -> list[Json]:
        hand = self._match.hand
        is_fresh = self._moment.stage is Stage.PLAY and not hand.plays
        return [*([deal_event(hand, self._voice)] if is_fresh else []), *news(self._moment)]

    def answer(self, command: Json) -> Thinking[list[Json]]:
        moment = self._moment
        match command["type"]:
            case "move" if moment.scene.your_turn:
                events = self._make(parse_move(required(command, "move", str)))
            case "knock" if moment.scene.your_turn:
                events = self._make(KNOCK)
            case "hint" if moment.scene.your_turn:
                return (yield from self._hint())
            case "lift" if moment.curtain_for is not None:
                self._moment, events = moment._replace(holder=moment.curtain_for), []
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
        if self._moment.stage is Stage.SUMMARY and not self.game.is_at_stake:
            self._put_on_record(today(command))
            if self._moment.people and not self.practice_from:
                won = self._match.lineup.winner in self._moment.people
                result = {"kind": "match", "won": won, "hands": len(self._match.hands)}
                events.append(event("settled", result=result))
        return events + news(self._moment)

    def ponder(self) -> Thinking[None]:
        if self._cpu_move:
            yield from self._cpu_move.resume()

    @property
    def _match(self) -> Match:
        return self.game.match

    def _enter(self, moment: Moment) -> None:
        self._moment = moment
        game, hand = moment.game, moment.match.hand
        level = None if hand.turn is None else game.seating.levels[hand.turn]
        self._cpu_move = level and Thought(think(level, observe(hand), game.cpu_seed))
        # A finished match is kept until its result has been seen.
        save(self._storage, None if moment.is_result else game)

    def _put_on_record(self, day: int) -> None:
        """As soon as nobody can win, since a person who is out need not stay for the end."""
        # Yesterday's daily deal may have run past midnight.
        dailies = [dealt for dealt in (day - 1, day) if dealt == day_dealt(self._match.seed)]
        history = History.stored(self._storage).with_game(self.game, day).with_days(dailies)
        history.store(self._storage)
        if dailies:
            self._moment = self._moment._replace(streak=history.streak(day))

    def _reach(self, match: Match, holder: int | None = None) -> None:
        self._enter(Moment(self.game._replace(match=match), stage_of(match), holder=holder))

    def _make(self, move: Move) -> list[Json]:
        before, holder = self._match.hand, self._moment.holder
        match = self._match.after(move)
        # The cards go face down at once, unless the same person is to move again.
        passes_on = holder is not None and match.hand.turn != holder
        self._reach(match, None if passes_on else holder)
        return [event("conceal")] * passes_on + move_events(before, move, self._voice)

    def _hint(self) -> Thinking[list[Json]]:
        seen = observe(self._match.hand)
        voice = self._voice._replace(you=seen.seat)
        advice = yield from hint(seen, voice, chance_for(seen, self.game.cpu_seed))
        self._moment = self._moment._replace(hint=advice)
        return [event("hint", advice.text)]

    def _advance(self) -> Thinking[list[Json]]:
        """Take the next step that needs no word from a person."""
        moment = self._moment
        if moment.stage is Stage.PLAY and self._cpu_move:
            return self._make((yield from self._cpu_move.resume()))
        if moment.is_cutting:
            _, seat, card = cut_cards(self._match.hand)[moment.cuts_shown]
            self._moment = moment._replace(cuts_shown=moment.cuts_shown + 1)
            return [event("cut", self._voice.says(seat, f"cut the {card.name}"))]
        return self._carry_on()

    def _carry_on(self) -> list[Json]:
        moment = self._moment
        if moment.stage is Stage.TRICK:
            if self._match.in_hand:
                self._moment = moment._replace(stage=Stage.PLAY)
            else:
                self._enter(Moment(self.game, Stage.SUMMARY))
            return [event("sweep", seat=self._match.hand.tricks[-1].winner)]
        if moment.stage is Stage.CUT:
            self._moment = Moment(self.game, Stage.PLAY)
        else:
            self._reach(self._match.next_hand())
        is_dealt = self._moment.stage is Stage.PLAY
        return [deal_event(self._match.hand, self._voice)] if is_dealt else []
