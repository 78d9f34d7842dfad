"""The score sheet: the hands so far, and the rules in force."""

from knockout_whist.app.play.faces import face
from knockout_whist.app.play.table_view import suit_view
from knockout_whist.app.play.timeline import Moment, Stage
from knockout_whist.app.protocol.table import Score, Sheet, SheetCell, SheetLine, SheetMark
from knockout_whist.app.screens.match.scene import dogs_life
from knockout_whist.profile.seating import Setup
from knockout_whist.rules.fate import Fate, fate, placings
from knockout_whist.rules.hand import Hand
from knockout_whist.rules.match import Match
from knockout_whist.text import match as text
from knockout_whist.text.house_rules import rules_in_force
from knockout_whist.text.words import Voice


def score(moment: Moment, setup: Setup, voice: Voice) -> Score:
    """Return the score sheet. The current hand's fates are hidden until its summary."""
    so_far = sheet(moment.match, voice, is_summed_up=moment.stage is Stage.SUMMARY)
    rules, switches = rules_in_force(setup), setup.rules._asdict()
    return Score(sheet=so_far, note=dogs_life(moment), rules=rules, switches=switches)


def sheet(match: Match, voice: Voice, is_summed_up: bool = True) -> Sheet:
    lines = [
        SheetLine(
            face=face(seat, voice),
            name=name,
            place="",
            cells=[_cell(h, seat, is_summed_up or h is not match.hand) for h in match.hands],
        )
        for seat, name in enumerate(voice.names)
    ]
    used = (mark for line in lines for cell in line["cells"] if cell for mark in cell["marks"])
    return Sheet(
        trumps=[suit_view(hand.trump) if hand.trump else None for hand in match.hands],
        lines=lines,
        key=sorted({mark["kind"]: mark for mark in used}.values(), key=lambda mark: mark["kind"]),
    )


def ranked_sheet(match: Match, voice: Voice) -> Sheet:
    """Return the sheet in finishing order. Players still in come first, with no place."""
    unranked, places = sheet(match, voice), placings(match)
    lines = sorted(unranked["lines"], key=lambda line: places.get(line["face"]["seat"], 0))
    for line in lines:
        seat = line["face"]["seat"]
        line["face"] = face(seat, voice, match.hand)
        if place := places.get(seat):
            line["place"] = text.place(place)
    return {**unranked, "lines": lines}


def _cell(hand: Hand, seat: int, shows_fate: bool) -> SheetCell | None:
    if seat not in hand.lineup.active:
        return None
    marks = []
    if hand.trump and seat == hand.caller:
        marks.append(SheetMark(kind="called", label=text.CALLED))
    if shows_fate and (met := fate(hand, seat)) is not Fate.SAFE:
        marks.append(SheetMark(kind=met, label=text.FATES[met]))
    return SheetCell(tricks=hand.taken[seat], marks=marks)
