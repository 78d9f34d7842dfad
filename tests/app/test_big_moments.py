"""The showdown, the cut and a knockout, and the month's score against the expert."""

import json
from datetime import date
from itertools import count

import pytest

from knockout_whist.accuracy import Grade
from knockout_whist.profile.game import Game
from knockout_whist.profile.ledger import Entry
from knockout_whist.profile.played import Report, Result, Whose
from knockout_whist.rules.replay import rewound, turns
from tests.matches import random_match
from tests.series import play_well
from tests.visit import Visit, ledger_of


def at_a_showdown(**extras):
    return next(
        (Visit.resuming(rewound(match, hand), **extras), match)
        for match in map(random_match, map(str, count()))
        for hand, _ in turns(match)
        if hand.lineup.size == 1 and hand.trump and 0 in hand.lineup.active
    )


@pytest.mark.parametrize("levels", [[None, "club", "club", "club"], [None] * 4])
def test_the_one_card_hand_turns_over_a_card_at_a_time_with_nothing_to_press(levels):
    visit, match = at_a_showdown(levels=levels)
    hidden, visit.events = [card.name for card in match.hand.tricks[0].cards], []
    while hidden:
        assert visit.table["isShowdown"] and visit.view["wait"] and not visit.table["panel"]
        shown = json.dumps(visit.table).lower()
        assert {name for name in hidden if name in shown} <= {match.hand.deal.cards[0][0].name}
        visit.send("advance")
        hidden.pop(0)
    kinds = [event["kind"] for event in visit.events]
    assert kinds.count("turn") == kinds.count("knockout") + 1 == len(match.hand.lineup.active)
    assert visit.table["primary"]["id"] == "continue" and len(visit.results) == 1


def test_a_tap_on_the_table_turns_every_card_of_a_showdown():
    visit, match = at_a_showdown()
    visit.press({"command": visit.table["collect"]})
    assert visit.match.outcome == match.outcome and not visit.table["isShowdown"]


def test_a_tap_on_the_table_finishes_a_cut_and_its_winner_gets_a_beat():
    visit = next(
        Visit.resuming(rewound(match, hand))
        for match in map(random_match, map(str, count()))
        for hand, _ in turns(match)
        if hand.deal.cuts and not hand.trump and 0 in hand.lineup.active
    )
    visit.press({"command": visit.table["collect"]})
    assert "will choose trump" in visit.table["panel"]["text"]
    assert visit.events[-1]["mood"] == "called"


def daily(when, yours, experts, whose=Whose.FIRST):
    day = date(2026, *when).toordinal()
    report = Report((Grade(4, 0, 5),), Result(False, experts, 0, "club", 4))
    return Entry(Game.daily(day).deal_id, whose, day, Result(False, yours, 0, "club", 4), report)


def test_the_month_keeps_the_score_of_first_attempts_and_leads_to_the_month_before():
    days = [((11, 30), 5, 2), ((12, 1), 5, 2), ((12, 22), 2, 5), ((12, 23), 2, 3), ((12, 24), 4, 4)]
    entries = [*(daily(*each) for each in days), daily((12, 2), 6, 2, Whose.RECORD)]
    visit = Visit(ledger_of(entries), at="daily")
    assert visit.screen["month"] == "December: you 1, the expert 2, and 1 level"
    assert [day["lead"] for day in visit.screen["week"]] == [None, None, None, -1, -1, 0, None]
    assert visit.screen["earlierMonth"]["label"] == "November: you 1, the expert 0"
    earlier = visit.press(visit.screen["earlierMonth"])["view"]["screen"]
    assert (earlier["month"], earlier["earlierMonth"]) == ("November: you 1, the expert 0", None)


def test_a_shared_daily_has_the_months_score_with_that_day_in_it():
    visit = play_well(Visit(ledger_of([daily((12, 1), 5, 2)]), at="daily-deal"))
    shared, month = visit.shared(), visit.go("daily")["month"]
    assert month.replace("you", "me") in shared.splitlines()
    assert sum(int(word.strip(",")) for word in month.split() if word[0].isdigit()) == 2
