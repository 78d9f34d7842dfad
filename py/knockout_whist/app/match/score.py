"""The score sheet: the hands so far, and the rules in force."""

from knockout_whist.app.match.game import Game
from knockout_whist.app.match.panels import fate
from knockout_whist.app.table_view import suit_view
from knockout_whist.app.words import Voice, listed
from knockout_whist.rules.document import Json
from knockout_whist.rules.hand import Hand
from knockout_whist.rules.table import Rules


def score_view(game: Game, voice: Voice, summed_up: bool) -> Json:
    """With `summed_up` false, the last hand's fates are held back for its summary to tell."""
    match = game.match
    levels = sorted({level.value for level in game.levels if level})
    opponents = [f"The computer plays at {listed(levels)} level."] if levels else []
    return {
        "names": voice.names,
        "hands": [
            _row(hand, voice, settled=summed_up or hand is not match.hand) for hand in match.hands
        ],
        "rules": rules_in_force(match.rules) + opponents,
    }


def rules_in_force(rules: Rules) -> list[str]:
    return [
        f"{rules.players} players. Hands run from seven cards down to one.",
        "Follow suit if you can. The highest trump takes the trick, or else the highest card of "
        "the suit led.",
        "A turned card sets the first trump. After that, whoever took most tricks calls it, and "
        "a tie is settled by a cut.",
        "The dog’s life is on: the first time that any players take no trick, they each get one "
        "card in the next hand. After that, no tricks means out."
        if rules.dog_life
        else "There is no dog’s life: no tricks means out.",
    ]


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
