"""What a person is told before taking the device: all that was played since their last turn."""

from knockout_whist.app.table_view import plays_view
from knockout_whist.app.words import Voice
from knockout_whist.rules.document import Json
from knockout_whist.rules.match import Match


def curtain_panel(match: Match, seat: int, voice: Voice) -> Json:
    hand = match.hand
    tricks = [
        (played.lineup.number, number, trick, played.trump)
        for played in match.hands
        for number, trick in enumerate((*played.tricks, played.trick), start=1)
        if trick.plays
    ]
    joined = [at for at, (_, _, trick, _) in enumerate(tricks) if seat in dict(trick.plays)]
    rounds = [
        {
            "label": f"Trick {number}" + f" of hand {of}" * (of != hand.lineup.number),
            "plays": plays_view(trick, trump, voice),
        }
        for of, number, trick, trump in tricks[joined[-1] if joined else 0 :]
    ]
    text = "Everyone else, look away."
    if hand.caller is not None and hand.trump and seat not in dict(hand.plays):
        text = f"{voice.names[hand.caller]} called {hand.trump.word}. {text}"
    title = f"Pass to {voice.names[seat]}"
    return {"kind": "curtain", "title": title, "text": text, "rounds": rounds}
