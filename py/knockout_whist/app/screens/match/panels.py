"""The panels in the middle of the table: the cut, the curtain, the summary and the result."""

from knockout_whist.app.announcing import news
from knockout_whist.app.play.faces import face
from knockout_whist.app.play.table_view import card_view, mark, round_view
from knockout_whist.app.protocol.events import Event, Mood
from knockout_whist.app.protocol.table import EndingView, FateRow, Round, Rounds, Showing, Summary
from knockout_whist.app.screens.match.score import ranked_sheet
from knockout_whist.rules.fate import Fate, fate
from knockout_whist.rules.hand import Hand
from knockout_whist.rules.match import Match
from knockout_whist.text import match as text
from knockout_whist.text.rivals import said
from knockout_whist.text.series import standing_aloud
from knockout_whist.text.sharing import duel_aloud
from knockout_whist.text.table import tricks
from knockout_whist.text.words import Voice

# Where people share a table, the first of these that befell one of them sets the mood.
_MOODS: dict[Fate, Mood] = {Fate.OUT: "out", Fate.RESCUED: "rescued", Fate.DOG: "dog"}


def summary_panel(match: Match, people: tuple[int, ...], voice: Voice) -> Summary | EndingView:
    """Return the panel of who survived the hand, or the match's ending if no person plays on."""
    hand, following = match.hand, match.lineup
    fates = {seat: fate(hand, seat) for seat in people if seat in hand.lineup.active}
    if match.outcome or {*fates.values()} == {Fate.OUT}:
        return _ending(match, people, voice)
    rows = [
        FateRow(
            face=face(seat, voice, hand),
            name=voice.names[seat],
            tricks=tricks(hand.taken[seat]),
            status=following.status[seat],
            fate=text.FATES[fate(hand, seat)],
        )
        for seat in sorted(hand.lineup.active)
    ]
    featured = next((seat for met in _MOODS for seat in fates if fates[seat] is met), None)
    usual: Mood | None = "safe" if fates else None
    return Summary(
        kind="summary",
        title=text.summary_title(hand, None if voice.you is None else fates.get(voice.you)),
        text=text.what_next(following, voice),
        mood=usual if featured is None else _MOODS[fates[featured]],
        featured=None if featured is None else face(featured, voice),
        rows=rows,
    )


def _ending(match: Match, people: tuple[int, ...], voice: Voice) -> EndingView:
    hand, sheet = match.hand, ranked_sheet(match, voice)
    if outcome := match.outcome:
        return EndingView(
            kind="result",
            title=text.result_title(outcome.winner, voice),
            text=text.why_won(outcome, hand, voice),
            mood="won" if outcome.winner in people or not people else "out",
            featured=face(outcome.winner, voice, hand),
            card=card_view(best, hand.trump) if (best := hand.tricks[-1].best) else None,
            sheet=sheet,
        )
    last = [seat for seat in people if seat in hand.lineup.active]
    return EndingView(
        kind="knockout",
        title=text.knockout_title(len(people)),
        text=text.knocked_out(last, len(match.lineup.active), voice),
        mood="out",
        featured=face(last[0], voice),
        card=None,
        sheet=sheet,
    )


def cut_panel(hand: Hand, shown: int, voice: Voice) -> Rounds:
    """The cut with its first `shown` cards turned. A recut appears once it is known to be due."""
    cuts = hand.cut[: rounds_finished(hand, shown) + 1]
    caller = hand.caller if rounds_finished(hand, shown) == len(hand.cut) else None
    rounds = []
    for number, cut in enumerate(cuts, start=1):
        plays = [
            Showing(
                name=voice.names[seat],
                card=card_view(card, None) if place < shown else None,
                knocked=False,
                mark=mark("calls") if seat == caller and number == len(cuts) else None,
            )
            for place, (seat, card) in enumerate(cut.items())
        ]
        rounds.append(Round(label=text.cut_round(number), plays=plays))
        shown -= len(cut)
    told = text.CUT_RULE
    if caller is not None:
        told = text.cut_won(caller, voice)
    elif cuts[1:]:
        told = text.cut_again(list(cuts[-1]), max(card.rank for card in cuts[-2].values()), voice)
    return Rounds(kind="cut", title=text.CUT_TITLE, text=told, rounds=rounds)


def rounds_finished(hand: Hand, shown: int) -> int:
    cuts = hand.deal.cuts
    return sum(sum(map(len, cuts[: number + 1])) <= shown for number in range(len(cuts)))


def curtain_panel(match: Match, seat: int, voice: Voice) -> Rounds:
    """Return the panel that hides the cards from the next person and shows the play they missed."""
    played = [
        (hand, number, trick)
        for hand in match.hands
        for number, trick in enumerate((*hand.tricks, hand.trick), start=1)
        if trick.plays
    ]
    joined = [at for at, (_, _, trick) in enumerate(played) if seat in dict(trick.plays)]
    rounds = []
    for hand, number, trick in played[joined[-1] if joined else 0 :]:
        label = text.curtain_round(number, None if hand is match.hand else hand.lineup.number)
        rounds.append(round_view(label, trick, hand.trump, voice))
    return Rounds(kind="curtain", title=text.curtain_title(seat, voice), text="", rounds=rounds)


def aloud(panel: Summary | EndingView | Rounds) -> Event:
    if panel["kind"] == "cut" or panel["kind"] == "curtain":
        return news(text.panel_aloud(panel["title"], panel["text"]))
    if panel["kind"] == "summary":
        seats = [text.fate_aloud(row["name"], row["tricks"], row["fate"]) for row in panel["rows"]]
    elif "standings" in panel:
        rows = panel["standings"]["rows"]
        seats = [standing_aloud(row["name"], row["place"], row["points"]) for row in rows]
    elif "duel" in panel:
        sides = panel["duel"]["sides"]
        seats = [duel_aloud(sides, row) for row in panel["duel"]["rows"]]
    else:
        seats = [text.place_aloud(line["name"], line["place"]) for line in panel["sheet"]["lines"]]
    if speech := panel.get("speech"):
        seats.append(said(speech["name"], speech["line"]))
    return news(text.panel_aloud(panel["title"], panel["text"], *seats), panel["mood"])
