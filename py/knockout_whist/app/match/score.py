"""The score sheet: the hands so far, and the rules in force."""

from knockout_whist.app.match.game import Game
from knockout_whist.app.match.house_rules import rules_in_force
from knockout_whist.app.match.panels import fate
from knockout_whist.app.table_view import suit_view
from knockout_whist.app.words import Voice, listed
from knockout_whist.cpu.levels import Level
from knockout_whist.rules.document import Json
from knockout_whist.rules.hand import Hand


def score_view(game: Game, summed_up: bool) -> Json:
    """With `summed_up` false, the last hand's fates are held back for its summary to tell."""
    match, voice = game.match, game.seating.voice
    levels = [level.value for level in Level if level in game.seating.levels]
    opponents = [f"The computer plays at {listed(levels)} level."] if levels else []
    return {
        "names": voice.names,
        "hands": [
            _row(hand, voice, settled=summed_up or hand is not match.hand) for hand in match.hands
        ],
        "rules": rules_in_force(match.rules) + opponents,
        "switches": match.rules._asdict(),
    }


def _row(hand: Hand, voice: Voice, settled: bool) -> Json:
    def cell(seat: int) -> Json | None:
        if seat not in hand.lineup.active:
            return None
        note = fate(hand, seat) if settled else ""
        return {"tricks": hand.taken[seat], "note": "" if note == "Safe" else note}

    called_by = "turned up" if hand.caller is None else f"{voice.names[hand.caller]} called"
    return {
        "number": hand.lineup.number,
        "trump": hand.trump and suit_view(hand.trump) | {"by": called_by},
        "seats": [cell(seat) for seat in range(len(hand.held))],
    }
