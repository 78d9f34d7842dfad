"""One moment of a match, and the view of it."""

from enum import Enum, auto
from typing import NamedTuple

from knockout_whist.app import actions
from knockout_whist.app.events import event, turn_events
from knockout_whist.app.match.advice import Hint
from knockout_whist.app.match.game import Game
from knockout_whist.app.match.panels import cut_cards, cut_panel, summary_panel
from knockout_whist.app.match.score import score_view
from knockout_whist.app.table_view import Scene, table_view
from knockout_whist.app.words import Voice
from knockout_whist.rules.document import Json
from knockout_whist.rules.lineup import FIRST_HAND_SIZE, Lineup
from knockout_whist.rules.match import Match
from knockout_whist.rules.table import Status

_WATCH = actions.action("Watch", "continue", "c")
_SKIP = actions.action("Skip to result", "skip")


class Stage(Enum):
    CUT = auto()
    PLAY = auto()
    TRICK = auto()
    """A finished trick is on show."""
    SUMMARY = auto()


class Moment(NamedTuple):
    game: Game
    voice: Voice
    stage: Stage
    cuts_shown: int = 0
    hint: Hint | None = None

    @property
    def match(self) -> Match:
        return self.game.match

    @property
    def scene(self) -> Scene:
        hand = self.match.hand
        if self.stage is Stage.CUT:
            # The cut comes before the deal, and it is what tells who calls.
            hand = hand._replace(held=((),) * len(hand.held), caller=None)
        return Scene(
            hand, self.voice, self.game.levels.index(None), paused=self.stage is Stage.TRICK
        )

    @property
    def lineup(self) -> Lineup:
        """The lineup as far as the player has been told."""
        return self.match.lineup if self.stage is Stage.SUMMARY else self.match.hand.lineup

    @property
    def is_result(self) -> bool:
        return self.stage is Stage.SUMMARY and self.match.outcome is not None

    @property
    def is_cutting(self) -> bool:
        return self.stage is Stage.CUT and self.cuts_shown < len(cut_cards(self.match.hand))

    @property
    def watching(self) -> bool:
        return self.voice.you not in self.match.hand.lineup.active and not self.is_result

    @property
    def awaits_continue(self) -> bool:
        return self.stage is not Stage.PLAY and not self.is_result and not self.is_cutting

    @property
    def auto(self) -> str | None:
        """The kind of wait after which play goes on by itself."""
        if self.stage is Stage.PLAY:
            return None if self.scene.your_turn else "move"
        if self.is_cutting:
            return "move"
        if self.watching:
            return "trick" if self.stage is Stage.TRICK else "panel"
        return None

    @property
    def panel(self) -> Json | None:
        if self.stage is Stage.CUT:
            return cut_panel(self.match.hand, self.cuts_shown, self.voice)
        return summary_panel(self.match, self.voice) if self.stage is Stage.SUMMARY else None

    def news(self) -> list[Json]:
        """What there is to announce on reaching this moment."""
        if panel := self.panel:
            return self._panel_news(panel)
        return turn_events(table_view(self.scene))

    def _panel_news(self, panel: Json) -> list[Json]:
        if self.stage is Stage.CUT:
            if not self.cuts_shown:
                return [event("news", f"{panel['title']}. {panel['text']}")]
            before = cut_panel(self.match.hand, self.cuts_shown - 1, self.voice)
            return [event("news", panel["text"])] if panel["text"] != before["text"] else []
        fates = [f"{row['name']}: {row['tricks']}, {row['fate'].lower()}." for row in panel["rows"]]
        say = " ".join([f"{panel['title']}.", panel["text"], *fates])
        return [event(panel["kind"], say, mood=panel["mood"])]


def match_view(moment: Moment) -> Json:
    hand = moment.match.hand
    table = table_view(moment.scene)
    for seat, status in zip(table["seats"], moment.lineup.status, strict=True):
        seat["status"] = status
    table |= {
        "heading": f"Hand {hand.lineup.number} of {FIRST_HAND_SIZE}",
        "note": {"label": "Dog’s life", "value": _dog_life(moment.lineup)},
        "panel": moment.panel,
        "auto": moment.auto,
        "score": score_view(moment.game, moment.voice, moment.stage is Stage.SUMMARY),
        **_choices(moment, table),
    }
    if moment.hint:
        table |= {"prompt": moment.hint.text, "suggested": str(moment.hint.estimate.move)}
    return {"screen": "match", "table": table}


def _dog_life(lineup: Lineup) -> str:
    if not lineup.rules.dog_life:
        return "Off"
    if lineup.dog_life_left:
        return "Still to come"
    return "Being used" if Status.DOG in lineup.status else "Used"


def _choices(moment: Moment, table: Json) -> Json:
    """Where a match offers something other than the plain table does."""
    if moment.is_result:
        return {"primary": actions.NEW_MATCH, "actions": []}
    if moment.watching:
        return {"primary": _SKIP, "actions": []}
    if moment.is_cutting:
        return {"primary": actions.CONTINUE | {"why": "Wait for the cut to finish."}}
    if moment.stage is Stage.CUT:
        return {}
    if moment.stage is not Stage.SUMMARY:
        return {"actions": [actions.hint(moment.scene.your_turn), *table["actions"]]}
    if moment.voice.you in moment.lineup.active:
        return {"primary": actions.NEXT_HAND}
    prompt = "Watch the rest, or start a new match."
    return {"primary": _WATCH, "actions": [actions.NEW_MATCH], "prompt": prompt}
