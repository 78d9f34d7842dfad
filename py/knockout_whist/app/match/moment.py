"""One moment of a match: what is on show, and to whom."""

from enum import Enum, auto
from typing import NamedTuple

from knockout_whist.app.match.advice import Hint
from knockout_whist.app.match.curtain import curtain_panel
from knockout_whist.app.match.game import Game
from knockout_whist.app.match.panels import cut_cards, cut_panel, summary_panel
from knockout_whist.app.table_view import Scene
from knockout_whist.app.words import Voice
from knockout_whist.rules.document import Json
from knockout_whist.rules.lineup import Lineup
from knockout_whist.rules.match import Match


class Stage(Enum):
    CUT = auto()
    PLAY = auto()
    TRICK = auto()
    """A finished trick is on show."""
    SUMMARY = auto()


class Moment(NamedTuple):
    game: Game
    stage: Stage
    cuts_shown: int = 0
    holder: int | None = None
    """Of several people, the one who has lifted the curtain and has yet to pass the device on."""
    hint: Hint | None = None
    streak: int = 0
    """The daily streak, at a summary that has added to it."""

    @property
    def match(self) -> Match:
        return self.game.match

    @property
    def voice(self) -> Voice:
        return self.game.seating.voice

    @property
    def people(self) -> list[int]:
        """The people who were dealt into this hand."""
        return self.game.people_in(self.match.hand.lineup)

    @property
    def scene(self) -> Scene:
        hand, people = self.match.hand, self.people
        if self.stage is Stage.CUT:
            # The cut comes before the deal, and it is what tells who calls.
            hand = hand._replace(held=((),) * len(hand.held), caller=None)
        viewer = people[0] if len(people) == 1 else self.holder
        # A shared table faces whoever has the device, or last had it.
        moved = [seat for seat, _ in hand.plays if seat in people]
        bottom = viewer if viewer is not None else [0, *self.game.seating.people[:1], *moved][-1]
        return Scene(hand, self.voice, viewer, bottom, paused=self.stage is Stage.TRICK)

    @property
    def lineup(self) -> Lineup:
        """The lineup as far as the players have been told."""
        return self.match.lineup if self.stage is Stage.SUMMARY else self.match.hand.lineup

    @property
    def curtain_for(self) -> int | None:
        scene = self.scene
        is_due = self.stage is Stage.PLAY and scene.turn in self.people and not scene.your_turn
        return scene.turn if is_due else None

    @property
    def is_result(self) -> bool:
        return self.stage is Stage.SUMMARY and self.match.outcome is not None

    @property
    def is_cutting(self) -> bool:
        return self.stage is Stage.CUT and self.cuts_shown < len(cut_cards(self.match.hand))

    @property
    def watching(self) -> bool:
        return not self.people and not self.is_result

    @property
    def awaits_continue(self) -> bool:
        return self.stage is not Stage.PLAY and not self.is_result and not self.is_cutting

    @property
    def auto(self) -> str | None:
        """The kind of wait after which play goes on by itself."""
        if self.stage is Stage.PLAY:
            return None if self.match.hand.turn in self.people else "move"
        if self.is_cutting:
            return "move"
        if self.watching:
            return "trick" if self.stage is Stage.TRICK else "panel"
        return None

    @property
    def panel(self) -> Json | None:
        if self.stage is Stage.CUT:
            return cut_panel(self.match.hand, self.cuts_shown, self.voice)
        if self.stage is Stage.SUMMARY:
            return summary_panel(self.match, self.voice)
        seat = self.curtain_for
        return None if seat is None else curtain_panel(self.match, seat, self.voice)


def stage_of(match: Match) -> Stage:
    """Where to stand so that the last thing to happen is seen, after a move or a reload."""
    hand = match.hand
    if hand.deal.cuts and hand.trump is None:
        return Stage.CUT
    return Stage.TRICK if hand.tricks and not hand.trick.plays else Stage.PLAY
