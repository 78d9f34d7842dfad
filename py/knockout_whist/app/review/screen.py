"""The review screen: the verdict and chart, and one step at a time with every card face up."""

from knockout_whist.app.events import event
from knockout_whist.app.match.game import Game
from knockout_whist.app.narration import trick_result
from knockout_whist.app.review import commentary
from knockout_whist.app.review.analysis import Analysis, Step
from knockout_whist.app.screen import Screen
from knockout_whist.app.sharing import offers
from knockout_whist.app.table_view import arranged, card_view
from knockout_whist.rules.cards import KNOCK
from knockout_whist.rules.document import Json, required
from knockout_whist.rules.match import Match
from knockout_whist.rules.turning import rewound, turned
from knockout_whist.thinking import Thinking

# The most open cards that the seats of a large table can show.
_CROWDED_CARDS = 3


class ReviewScreen(Screen):
    LATE_COMMANDS = ("go_to",)

    def __init__(self, game: Game) -> None:
        self.game = game
        self._offers = offers(game)
        self._analyse(next(iter(game.seating.people), 0))

    @property
    def decision(self) -> Game | None:
        """The game just before the choice in this step, if there is one."""
        turn = self._step.turn
        if not turn or not turn.is_choice or self._analysis.seat not in self.game.seating.people:
            return None
        return self.game._replace(match=rewound(self.game.match, turn.hand))

    @property
    def ending(self) -> Match | None:
        """Where a trick was there for the taking, as a study."""
        hand = self._analysis.missed_trick
        if not hand or (len(hand.held) > 4 and hand.tricks_left > _CROWDED_CARDS):
            return None
        return turned(rewound(self.game.match, hand), self._analysis.seat)

    def opening(self) -> list[Json]:
        return [event("news", "Review.")]

    def view(self) -> Json:
        analysis, people = self._analysis, self.game.seating.people
        review = {
            "progress": None if analysis.is_done else analysis.progress,
            "seats": [
                {"seat": seat, "name": self._voice.names[seat], "chosen": seat == analysis.seat}
                for seat in (people if len(people) > 1 else ())
            ],
            "at": self._at,
            "steps": len(analysis.steps),
            "step": self._step_view(),
            "canPractise": self.decision is not None,
            "offers": self._offers,
            "findings": self._findings() if analysis.is_done else None,
        }
        return {"screen": "review", "review": review}

    def answer(self, command: Json) -> Thinking[list[Json]]:
        analysis = self._analysis
        if command["type"] == "go_to":
            return self._go_to(command)
        if command["type"] == "advance" and not analysis.is_done:
            yield from analysis.work()
            return [event("news", commentary.verdict(analysis))] if analysis.is_done else []
        return []

    def _go_to(self, command: Json) -> list[Json]:
        """Choose a step, or whose review it is. The analysis may be running meanwhile."""
        if command.get("seat") in self.game.seating.people:
            self._analyse(command["seat"])
        else:
            self._at = max(0, min(required(command, "step", int), len(self._analysis.steps) - 1))
        step = self._step_view()
        return [event("news", f"{step['title']}. {step['text']} {step['note']}")]

    @property
    def _step(self) -> Step:
        return self._analysis.steps[self._at]

    def _analyse(self, seat: int) -> None:
        self._analysis = Analysis(self.game.match, seat)
        self._voice = self.game.seating.voice._replace(you=seat)
        self._at = 0

    def _findings(self) -> Json:
        analysis = self._analysis
        key = commentary.key_step(analysis)
        mistakes = {at for at, judged in analysis.judgements.items() if judged.better is not None}
        return {
            "verdict": commentary.verdict(analysis),
            "key": None
            if key is None
            else {"step": key, "place": commentary.place(analysis.steps[key])},
            "hasEnding": self.ending is not None,
            "points": [
                {
                    "place": commentary.place(step),
                    "hand": step.before.lineup.number if step.is_deal else None,
                    "chance": commentary.points(chance),
                    "mistake": at in mistakes,
                }
                for at, (step, chance) in enumerate(
                    zip(analysis.steps, analysis.chances(), strict=True)
                )
            ],
        }

    def _step_view(self) -> Json:
        step, judged = self._step, self._analysis.judgements.get(self._at)
        hand = step.after
        order = step.before.trick.waiting
        return {
            "title": commentary.place(step),
            "text": self._what_happened(step),
            "rows": [self._row(step, seat) for seat in order],
            "trump": hand.trump and f"Trump: {hand.trump.word}",
            "note": commentary.note(step.turn, judged, self._voice) if step.turn and judged else "",
            "isMistake": judged is not None and judged.better is not None,
        }

    def _what_happened(self, step: Step) -> str:
        hand, voice = step.after, self._voice
        if not step.is_deal:
            return trick_result(hand.tricks[-1], voice)
        if hand.deal.indicator:
            return f"The {hand.deal.indicator.name} is turned up."
        called = f"call {hand.trump.word}" if hand.trump else "have the call"
        return "" if hand.caller is None else voice.says(hand.caller, called)

    def _row(self, step: Step, seat: int) -> Json:
        trump = step.after.trump
        trick = None if step.is_deal else step.after.tricks[-1]
        move = dict(trick.plays).get(seat) if trick else None
        won = trick is not None and trick.winner == seat
        return {
            "seat": seat,
            "name": self._voice.names[seat],
            "isDog": step.before.is_dog(seat),
            "cards": [
                card_view(card, trump) | {"played": card == move}
                for card in arranged(step.before.held[seat], trump)
            ],
            "mark": "Winner" if won else "Knock" if move is KNOCK else "",
        }
