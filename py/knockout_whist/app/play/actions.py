"""A table's buttons, and the default controls for an ordinary moment of play."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from knockout_whist.app import addresses
from knockout_whist.app.buttons import action, disabled
from knockout_whist.app.play.scene import Scene
from knockout_whist.app.protocol.commands import Command
from knockout_whist.app.protocol.table import Action, Scorecard, ShowMe
from knockout_whist.coach.causes import Reason
from knockout_whist.coach.claims import Claim
from knockout_whist.rules.cards import KNOCK, Card, Move, Suit
from knockout_whist.text import table as text
from knockout_whist.text.buttons import Button
from knockout_whist.text.causes import caption, percent
from knockout_whist.text.table import THINKING
from knockout_whist.text.words import Voice


def _on_selection(id_: Button, needs: str) -> Action:
    return {**action(id_, {"type": "move", "move": ""}, "p"), "needs": needs}


PLAY_CARD = _on_selection("play_card", text.SELECT_CARD)
CONFIRM_TRUMP = _on_selection("confirm_trump", text.SELECT_SUIT)
KNOCK_OR_WAIT = action("knock", {"type": "move", "move": KNOCK}, "k")
CONTINUE = action("continue", {"type": "continue"}, "c")
_HINT: Action = {**action("hint", {"type": "hint"}, "h"), "busy": THINKING}
CHANCES: Action = {**action("chances", {"type": "chances"}, "h"), "busy": THINKING}
NEW_MATCH = action("new_match", {"type": "new_match"})
RESTART = action("restart", {"type": "restart"})
STUDIES = action("studies", addresses.STUDIES.command)
STRATEGY = action("strategy", addresses.STRATEGY.command)


def hint(scene: Scene) -> Action:
    return disabled(_HINT, "" if scene.your_turn else text.HINT_MUST_WAIT)


class Controls(NamedTuple):
    prompt: str
    primary: Action
    actions: Sequence[Action] = ()
    suggested: Move | None = None
    claims: Sequence[Claim] = ()
    """The coach's claims that the prompt states. The table points out their cards and seats."""
    chances: Sequence[tuple[Move, str]] = ()
    marks: Sequence[tuple[Move, text.MarkKind]] = ()
    scorecard: Scorecard | None = None
    show_me: ShowMe | None = None
    is_right: bool | None = None
    card: Card | None = None
    skip: Command | None = None
    """The command with which a tap on the table ends a wait."""

    def comparing(self, made: Move, better: Reason | None) -> "Controls":
        kind: text.MarkKind = "chosen" if isinstance(made, Suit) else "played"
        if not better or better.move == made:
            return self._replace(marks=[(made, kind)])
        return self._replace(marks=[(made, kind), (better.move, "better")])

    def with_chances(self, chances: Mapping[Move, Claim], seat: int, voice: Voice) -> "Controls":
        """Return the controls with a figure on each move, and a caption in place of the prompt."""
        one = next(iter(chances.values()))
        figures = [(move, percent(chance)) for move, chance in chances.items()]
        return self._replace(prompt=caption(one, seat, voice), claims=[one], chances=figures)

    def beside(self, *actions: Action) -> "Controls":
        return self._replace(actions=[*actions, *self.actions])


def plain_controls(scene: Scene) -> Controls:
    hand, turn, voice = scene.hand, scene.turn, scene.voice
    if turn is None:
        return Controls(text.trick_result(scene.trick, voice), CONTINUE)
    prompt = (text.your_turn if scene.your_turn else text.their_turn)(hand, turn, voice)
    if scene.your_turn and hand.trump is None:
        return Controls(prompt, CONFIRM_TRUMP)
    why = "" if scene.your_turn else text.wait_for(turn, voice)
    may_knock = scene.viewer is not None and hand.is_dog(scene.viewer) and scene.cards
    return Controls(
        prompt, disabled(PLAY_CARD, why), [disabled(KNOCK_OR_WAIT, why)] if may_knock else []
    )
