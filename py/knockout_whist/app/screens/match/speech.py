"""Which of the Cup's rivals speaks at the end of a hand, and what it says."""

from knockout_whist.app.play.faces import face
from knockout_whist.app.protocol.table import Speech
from knockout_whist.cpu.rivals import Rival
from knockout_whist.rules.fate import Fate, fate
from knockout_whist.rules.hand import Hand
from knockout_whist.rules.series import Tally
from knockout_whist.text.rivals import LINES
from knockout_whist.text.words import Voice


def after_hand(hand: Hand, voice: Voice, matches_before: int) -> Speech | None:
    """The rival with the biggest news speaks. `matches_before` varies the speaker and the line."""
    rivals = {seat: it for seat, it in enumerate(voice.levels) if isinstance(it, Rival)}
    for met in (Fate.WINNER, Fate.OUT, Fate.DOG):
        if seats := [s for s in hand.lineup.active if s in rivals and fate(hand, s) is met]:
            seat = seats[matches_before % len(seats)]
            lines = LINES[rivals[seat]]
            choices = {Fate.OUT: lines.out, Fate.DOG: lines.dog}.get(met, (lines.winning,))
            return _speech(seat, choices[matches_before % len(choices)], voice)
    return None


def after_table(tally: Tally, voice: Voice) -> Speech:
    """The best of the rivals has the last word."""
    seat, rival = next(
        (standing.seat, rival)
        for standing in tally.standings
        if isinstance(rival := voice.levels[standing.seat], Rival)
    )
    lines = LINES[rival]
    return _speech(seat, lines.beaten if voice.you in tally.leaders else lines.winning, voice)


def _speech(seat: int, line: str, voice: Voice) -> Speech:
    return Speech(face=face(seat, voice), name=voice.names[seat], line=line)
