"""The scorepad, for a table with a real pack."""

import json
import re
from datetime import timedelta

import pytest
from hypothesis import given, settings

from knockout_whist.profile.pad_match import PadMatch, is_sound
from knockout_whist.rules.lineup import Lineup
from knockout_whist.rules.results import HandResult, possible_results
from knockout_whist.rules.series import places_in
from knockout_whist.rules.table import Rules, Status
from knockout_whist.text import scorepad as text
from tests.matches import any_rules, any_seed, random_match
from tests.series import totals
from tests.visit import Visit

FAMILY = ["Ada", "Bo", "Cy", "Dee", "Eve"]


def plain(told):
    return json.loads(re.sub(r"\\u206[89]", "", json.dumps(told)))


def at_the_pad(names=FAMILY, **rules):
    return Visit().seat([None] * len(names), names, **rules).agree("start_scorepad")


def tap(visit, *labels):
    for label in labels:
        pad = visit.screen
        buttons = [*pad["names"], *pad["trumps"], *pad["others"], pad["undo"], pad["onward"]]
        [button] = (it for it in buttons if it and plain(it["label"]) == label)
        assert not button.get("why"), button
        visit.press(button)
    return plain(visit.screen)


def named_in(line, names):
    return [seat for seat, name in enumerate(names) if name in line]


@given(any_seed, any_rules)
@settings(max_examples=150)
def test_it_agrees_with_the_engine_on_every_dealer_caller_leader_dog_and_winner(seed, rules):
    match, names = random_match(seed, rules), tuple(f"<{n}>" for n in range(rules.players))
    pad, history = PadMatch(rules, names, match.dealer), []
    for number, hand in enumerate(match.hands, start=1):
        if pad.awaits_cut:
            history.append(pad)
            pad = pad.answered((hand.caller,))
        deals, dealt, trump, leads = (named_in(line, names) for line in text.lines(pad))
        is_cut = hand.cut and not rules.winner_deals
        callers = sorted(hand.cut[0]) if is_cut else [] if hand.caller is None else [hand.caller]
        short = [s for s, cards in enumerate(hand.deal.cards) if 0 < len(cards) < hand.lineup.size]
        assert (deals, dealt, trump) == ([hand.lineup.dealer], short, callers)
        assert leads == [hand.plays[0].seat] and pad.lineup == hand.lineup
        assert text.lines(pad)[1].startswith(f"{max(map(len, hand.deal.cards))} card")
        trickless = tuple(
            s for s, cards in enumerate(hand.deal.cards) if cards and not hand.taken[s]
        )
        most = tuple(seat for seat, tricks in enumerate(hand.taken) if tricks == max(hand.taken))
        for seats in (trickless, most)[hand.lineup.size == 1 :]:
            if len(pad.hands) == number:
                history.append(pad)
                pad = pad.answered(seats)
    assert named_in(text.lines(pad)[0], names) == [match.outcome.winner]
    assert pad.places == places_in(match) and is_sound(pad)
    for before in reversed(history):
        pad = pad.undone()
        assert pad == before


def test_only_results_that_the_cards_allow_are_possible():
    status = (Status.NORMAL, Status.DOG, Status.NORMAL, Status.OUT)
    results = possible_results(Lineup(Rules(), 5, 0, status, dog_life_left=False))
    assert set(results) == {
        HandResult((), (0, 1, 2)),
        *(HandResult((1,), (seat,)) for seat in (0, 2)),
        *(HandResult((0,), (2,)), HandResult((2,), (0,))),
        *(HandResult((0, 1), (2,)), HandResult((1, 2), (0,))),
    }


def test_a_family_plays_a_match_with_two_dogs_a_tie_and_a_wrong_entry():
    visit = at_the_pad()
    assert tap(visit)["lines"] == [
        "Ada deals",
        "7 cards each",
        "Turn up a card for trump",
        "Bo leads",
    ]
    pad = tap(visit, "Hearts", "Cy", "Dee", "Done", "It was a tie", "Ada", "Bo")
    assert pad["trumps"][2]["chosen"] and pad["names"][2]["why"]
    pad = tap(visit, "Done")
    assert pad["news"].startswith("Cy and Dee are now dogs. A dog gets one card")
    assert pad["lines"] == [
        "Bo deals",
        "6 cards each, but 1 for Cy and Dee",
        "Ada and Bo cut to see who calls trump",
        "Cy leads",
    ]
    tap(visit, "Dee", "Done", "Eve")
    assert tap(visit.reloaded(), "Undo", "Undo") == pad
    visit = visit.reloaded()
    assert tap(visit, "Cy", "Done", "Eve")["news"].startswith("Dee is back in. Cy is out.")
    pad = tap(visit, "Ada", "Bo", "Dee", "Done")
    assert pad["lines"] == ["Eve wins!"]
    assert totals(pad["standings"]) == {"Eve": 4, "Ada": 3, "Bo": 3, "Dee": 3, "Cy": 0}
    assert tap(visit, "Next match")["lines"][0] == "Bo deals"
    assert tap(visit, "Undo") == pad and visit.counted() == (0, 0)


def test_an_impossible_answer_cannot_be_given():
    visit = at_the_pad(["Ada", "Bo"])
    assert tap(visit, "Ada")["names"][1]["why"]
    before = dict(visit.storage)
    assert visit.send("answer", seats=[0, 1])["events"][0]["kind"] == "refusal"
    assert visit.storage == before
    assert tap(visit, "Ada", "Everyone took a trick")["onward"] is None


def test_where_the_winner_deals_it_asks_who_won_the_cut():
    visit = at_the_pad(FAMILY[:3], winner_deals=True)
    pad = tap(visit, "Everyone took a trick", "It was a tie", "Bo", "Cy", "Done")
    assert (pad["question"], [it["label"] for it in pad["names"]]) == (
        "Who won the cut?",
        ["Bo", "Cy"],
    )
    assert tap(visit, "Cy")["lines"] == ["Cy deals", "6 cards each", "Cy calls trump", "Cy leads"]


def test_people_join_and_leave_between_matches_and_keep_their_points():
    visit = at_the_pad(FAMILY[:3], dog_life=False)
    tap(visit, "Bo", "Cy", "Done", "Change players or rules")
    visit.send("edit_setup", seat=1)
    visit.press(visit.screen["selected"]["remove"])
    visit.send("edit_setup", rules={"players": 3})
    visit.send("edit_setup", seat=2, name="Dee")
    assert visit.send("start_scorepad")["view"]["question"] is None
    standings = tap(visit, "Ada", "Cy", "Done")["standings"]
    assert [(row["name"], row["gained"], row["points"]) for row in standings["rows"]] == [
        ("Ada", "+1", "3"),
        ("Dee", "+2", "2"),
        ("Cy", "+1", "2"),
        ("Bo", "–", "1"),
    ]
    tap(visit, "Undo", "Undo")
    assert visit.events[-1]["say"] == "The change of players or rules has been undone too."


def test_changing_the_table_in_the_middle_of_a_match_asks_first():
    visit = at_the_pad()
    pad = tap(visit, "Everyone took a trick", "Ada")
    visit.go("custom")
    assert plain(visit.send("start_scorepad")["view"]["screen"]) == pad
    visit.seat([None] * 2, FAMILY)
    assert "back to hand 1" in visit.send("start_scorepad")["view"]["question"]["text"]


def test_a_name_that_is_corrected_in_the_middle_of_a_match_keeps_its_points():
    visit = at_the_pad(["Mum", "Bo"], dog_life=False)
    tap(visit, "Bo", "Done", "Next match", "Everyone took a trick", "Mum")
    visit.seat([None] * 2, ["Mummy", "Bo"]).send("start_scorepad")
    assert tap(visit)["heading"] == "Match 2, hand 2 of 7"
    assert totals(tap(visit)["standings"]) == {"Mummy": 1, "Bo": 0}
    assert "Mummy finishes top!" in plain(visit.send("finish")["view"]["question"]["text"])


def test_it_says_when_cpu_players_would_sit_out():
    visit = Visit().seat([None, None, "club"], ["", "Zoë", ""])
    question = plain(visit.send("start_scorepad")["view"]["question"])
    assert question["text"].startswith("Only Player 1 and Zoë will play.")


def test_it_needs_two_people():
    visit = Visit(at="scorepad")
    assert visit.address == "custom"
    assert "at least two people" in visit.send("start_scorepad")["events"][0]["say"]


def test_home_leads_back_to_it_and_a_backup_carries_it_until_it_is_finished():
    visit, other = at_the_pad(), Visit()
    pad = tap(visit, "Everyone took a trick", "Ada")
    visit.today += timedelta(30)
    assert visit.go("home")["lead"]["detail"] == "Match 1, hand 2 of 7"
    backup = visit.export()
    assert "1 scorepad" in other.open_text(backup) and plain(other.go("next")) == pad
    assert other.agree("finish").screen["lead"]["label"] != "Scorepad"
    assert "1 scorepad (already over here)" in other.open_text(backup)


def test_a_second_tab_catches_up_and_enters_nothing_twice():
    one = at_the_pad()
    two = one.reloaded()
    pad = tap(one, "Everyone took a trick", "Ada")
    assert tap(two, "Everyone took a trick") == pad and "another tab" in two.notices[0]


@pytest.mark.parametrize(
    "hands", [[], [[None, None, [9], None]], [[None, None, [], [0]]], [[3, None, None, None]]]
)
def test_a_stored_scorepad_that_breaks_the_rules_is_set_aside(hands):
    storage = at_the_pad().storage
    stored = json.loads(storage["scorepad/v1"])
    stored["pad"][1][0][3] = hands
    visit = Visit(storage | {"scorepad/v1": json.dumps(stored)})
    assert visit.notices == ["Your scorepad could not be read. A copy has been set aside."]
