"""What the scorepad says and asks."""

from collections.abc import Sequence

from knockout_whist.profile.pad_match import PadMatch
from knockout_whist.rules.lineup import FIRST_HAND_SIZE, Lineup
from knockout_whist.rules.results import Seats
from knockout_whist.rules.series import Tally
from knockout_whist.rules.table import Status
from knockout_whist.text.questions import QuestionText
from knockout_whist.text.table import cards, tricks
from knockout_whist.text.words import isolated, listed, sentences, spelled

NAME = "Scorepad"
UNDO, NOTHING_TO_UNDO = "Undo", "There is nothing to undo yet."
NEXT_MATCH, CHANGE, FINISH = "Next match", "Change players or rules", "Finish for today"
NOBODY, DONE, TIE = "Everyone took a trick", "Done", "It was a tie"
NEEDS_PEOPLE = "The scorepad needs at least two people. Tap a seat, and type a name for it."
IMPOSSIBLE = "The number of tricks would not add up that way."
CAUGHT_UP = "The scorepad has changed in another tab, and this one has caught up."
NEW_MATCH = QuestionText(
    "Start again with these players and rules?",
    "This match will go back to hand 1. The score of earlier matches stays.",
    "Start again",
)
_DOGS_LIFE = (
    "A dog gets one card, and need not follow suit. On your turn, even your lead, play it or knock "
    "to wait. Take a trick and you are back in. The next player then leads."
)


def heading(match: PadMatch, number: int) -> str:
    hand = f"hand {match.lineup.number} of {FIRST_HAND_SIZE}"
    return f"Match {number} is over" if match.is_over else f"Match {number}, {hand}"


def waiting(match: PadMatch, number: int) -> str:
    return f"Match {number + 1} is next" if match.is_over else heading(match, number)


def undone(before: PadMatch, after: PadMatch) -> str:
    is_same = (before.rules, before.names) == (after.rules, after.names)
    return "" if is_same else "The change of players or rules has been undone too."


def sitting_out(match: PadMatch) -> QuestionText:
    playing = _named(match, range(len(match.names)))
    told = f"Only {playing} will play. To add someone, tap a seat and type their name."
    return QuestionText("Leave out the computer’s seats?", told, "Leave them out")


def finishing(names: Sequence[str], tally: Tally) -> QuestionText:
    leaders = [isolated(names[row]) for row in tally.leaders]
    top = f"{listed(leaders)} {'finish' if leaders[1:] else 'finishes'} top!" if leaders else ""
    told = sentences(top, "The scorepad will be wiped clean, ready for next time.")
    return QuestionText("Finish for today?", told, "Finish", is_grave=True)


def lines(match: PadMatch) -> list[str]:
    lineup = match.lineup
    if lineup.winner is not None:
        return [f"{_named(match, [lineup.winner])} wins!"]
    dogs = _with_status(lineup, Status.DOG)
    dealt = f"{cards(lineup.size)} each"
    if dogs and lineup.size > 1:
        dealt += f", but 1 for {_named(match, dogs)}"
    if match.awaits_cut:
        return [f"{_named(match, lineup.contenders)} cut", "The highest card deals", dealt]
    deals, leads = (_named(match, [seat]) for seat in (lineup.dealer, lineup.opener))
    return [f"{deals} deals", dealt, _trump(match), f"{leads} leads"]


def _trump(match: PadMatch) -> str:
    cut_won_by = match.hands[-1].cut_won_by
    callers = match.lineup.contenders if cut_won_by is None else [cut_won_by]
    if not callers:
        return "Turn up a card for trump"
    if callers[1:]:
        return f"{_named(match, callers)} cut to see who calls trump"
    return f"{_named(match, callers)} calls trump"


def news(match: PadMatch) -> str:
    if match.is_over or not match.lineups[1:]:
        return ""
    before, now = match.lineups[-2:]
    out = [seat for seat in before.active if seat not in now.active]
    back = [seat for seat in _with_status(before, Status.DOG) if seat in now.active]
    dogs = _with_status(now, Status.DOG)
    is_dealer_out = now.dealer in out and not match.awaits_cut
    return sentences(
        "Everyone stays in after hand 1." if before.is_immune and match.hands[0].trickless else "",
        f"{_are(match, back)} back in." if back else "",
        f"{_are(match, out)} out." if out else "",
        f"{_named(match, [now.dealer])} still deals this hand." if is_dealer_out else "",
        f"{_are(match, dogs)} now {'dogs' if dogs[1:] else 'a dog'}. {_DOGS_LIFE}" if dogs else "",
    )


def question(match: PadMatch, is_tie: bool) -> str:
    if match.is_over or match.awaits_cut:
        return "" if match.is_over else "Who won the cut?"
    if match.lineup.size == 1:
        return "Who took the trick?"
    if match.hands[-1].trickless is None:
        return "After the hand: who took no trick?"
    return "Who tied for most tricks?" if is_tie else "Who took most tricks?"


def why_not(match: PadMatch, picked: Seats) -> str:
    """Says why the seats that are picked are not yet a whole answer."""
    least, lineup = min(map(len, match.answers)), match.lineup
    if match.hands[-1].trickless is None and len(picked) < least:
        return f"With only {tricks(lineup.size)}, at least {spelled(least)} of you took none."
    return "Pick everyone who tied." if match.hands[-1].trickless is not None else IMPOSSIBLE


def _with_status(lineup: Lineup, status: Status) -> list[int]:
    return [seat for seat, each in enumerate(lineup.status) if each is status]


def _named(match: PadMatch, seats: Sequence[int]) -> str:
    return listed([isolated(match.names[seat]) for seat in seats])


def _are(match: PadMatch, seats: Sequence[int]) -> str:
    return f"{_named(match, seats)} {'are' if seats[1:] else 'is'}"
