"""The view of a match, and what to announce with it."""

from knockout_whist.app import actions
from knockout_whist.app.days import day_dealt
from knockout_whist.app.events import event, turn_events
from knockout_whist.app.match.moment import Moment, Stage
from knockout_whist.app.match.score import score_view
from knockout_whist.app.match.setup import Setup
from knockout_whist.app.table_view import table_view
from knockout_whist.app.words import counted
from knockout_whist.rules.document import Json
from knockout_whist.rules.lineup import FIRST_HAND_SIZE, Lineup
from knockout_whist.rules.table import Status

_WATCH = actions.action("Watch", "continue", "c")
_SKIP = actions.action("Skip to result", "skip")
_RESTART = actions.action("Restart", "restart")
_REVIEW = actions.action("Review", "review")
_LIFT = actions.action("Show my cards", "lift", "c")


def match_view(moment: Moment, is_practice: bool = False) -> Json:
    table = table_view(moment.scene)
    for seat, status in zip(table["seats"], moment.lineup.status, strict=True):
        seat["status"] = status
    table |= {
        "heading": f"Hand {moment.match.hand.lineup.number} of {FIRST_HAND_SIZE}",
        "note": {"label": "Dog’s life", "value": _dog_life(moment.lineup)},
        "panel": moment.panel,
        "auto": moment.auto,
        "tools": [actions.NEW_MATCH, _RESTART],
        "score": score_view(moment.game, moment.stage is Stage.SUMMARY),
        **_choices(moment, table),
    }
    if is_practice:
        table |= _practice(moment)
    elif day_dealt(moment.match.seed):
        table |= _daily(moment, table)
    if moment.hint:
        table |= {"prompt": moment.hint.text, "suggested": str(moment.hint.estimate.move)}
    is_settled = moment.stage is Stage.SUMMARY and not moment.game.is_at_stake
    return {"screen": "match", "table": table, "playing": not (is_settled or moment.watching)}


def news(moment: Moment) -> list[Json]:
    """What there is to announce on reaching a moment."""
    panel = moment.panel
    if not panel:
        return turn_events(table_view(moment.scene))
    if moment.cuts_shown:
        before = moment._replace(cuts_shown=moment.cuts_shown - 1).panel or {}
        return [event("news", panel["text"])] if panel["text"] != before["text"] else []
    fates = [
        f"{row['name']}: {', '.join(filter(None, [row['tricks'], row['fate'].lower()]))}."
        for row in panel.get("rows", [])
    ]
    say = " ".join([f"{panel['title']}.", panel["text"], *fates])
    return [event("news", say, mood=panel.get("mood"))]


def _dog_life(lineup: Lineup) -> str:
    if not lineup.rules.dog_life:
        return "Off"
    if lineup.dog_life_left:
        return "Still to come"
    return "Being used" if Status.DOG in lineup.status else "Used"


def _choices(moment: Moment, table: Json) -> Json:
    """Where a match offers something other than the plain table does."""
    if moment.is_result:
        return {"primary": actions.NEW_MATCH, "actions": _after_the_match(moment)}
    if moment.watching:
        return {"primary": _SKIP, "actions": []}
    if moment.curtain_for is not None:
        return {"primary": _LIFT, "actions": [], "prompt": ""}
    if moment.is_cutting:
        return {"primary": actions.CONTINUE | {"why": "Wait for the cut to finish."}}
    if moment.stage is Stage.CUT:
        return {}
    if moment.stage is not Stage.SUMMARY:
        return {"actions": [actions.hint(moment.scene.your_turn), *table["actions"]]}
    if moment.game.is_at_stake:
        return {"primary": actions.NEXT_HAND}
    prompt = "Watch the rest, or start a new match."
    return {"primary": _WATCH, "actions": [_REVIEW, actions.NEW_MATCH], "prompt": prompt}


def _after_the_match(moment: Moment) -> list[Json]:
    setup = Setup(moment.match.rules, moment.game.seating)
    command = {"type": "start", "setup": setup.to_json()}
    again = {"label": "Same table", "command": command, "key": ""}
    return [_REVIEW, again] if setup.is_custom else [_REVIEW]


def _daily(moment: Moment, table: Json) -> Json:
    streak = f"Your daily streak is {counted(moment.streak, 'day')}." if moment.streak else ""
    return {
        "progress": f"Daily deal · {table['progress']}",
        "prompt": f"{streak} {table['prompt']}".strip(),
    }


def _practice(moment: Moment) -> Json:
    shown = {"heading": f"Practice, hand {len(moment.match.hands)}", "tools": [_REVIEW, _RESTART]}
    if moment.stage is Stage.SUMMARY and not moment.game.is_at_stake:
        return shown | {"primary": _REVIEW, "actions": [_RESTART], "prompt": "", "auto": None}
    return shown
