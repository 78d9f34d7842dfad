import json
import re
from collections import Counter
from functools import cache

import pytest
from hypothesis import given, settings

from knockout_whist.coach.analysis import missed_trick
from knockout_whist.coach.grading import judge_choices
from knockout_whist.lab.authoring.measures import main_line
from knockout_whist.rules.record import to_record
from knockout_whist.rules.replay import turns
from knockout_whist.rules.table import Rules
from knockout_whist.thinking import finish
from tests.matches import any_rules, any_seed, random_match, recorded
from tests.study_play import StudyVisit
from tests.visit import SITE, Visit


def reviewing(match, **extras):
    visit = StudyVisit()
    visit.send("open", text=json.dumps(to_record(match) | extras))
    visit.idle()
    return visit


@cache
def lost_a_trick():
    """Random play in which seat 0 went out with a trick there for the taking, and not by force."""
    for seed in range(200):
        match = random_match(str(seed))
        hand = finish(missed_trick(match, 0))
        if hand and hand.tricks_left > 2:
            return match
    raise LookupError


def every_step(visit):
    points = visit.screen["findings"]["points"]
    visit.press(visit.screen["replay"])
    steps = range(1, len(points) + 1)
    return [visit.send("turn_to", step=step)["view"]["screen"] for step in steps]


def percent(figure):
    return int(figure.replace("\N{MINUS SIGN}", "-").removesuffix("%"))


def check_that_it_adds_up(match):
    visit = reviewing(match)
    card, found = visit.screen["scorecard"], visit.screen["findings"]
    points, bars = found["points"], [percent(bar["value"]) for bar in found["bars"]]
    start, end = map(percent, re.findall(r"\d+%", found["scale"]))
    assert start == round(100 / match.rules.players)
    assert start + sum(bars) == end == points[-1]["after"]
    assert end == 100 * (match.lineup.winner == 0)
    assert bars[1] == sum(point["after"] - point["before"] for point in points)
    assert all(0 <= point["after"] <= point["before"] <= 100 for point in points)
    longest = max(map(abs, bars))
    assert [bar["length"] * max(25, longest) for bar in found["bars"]] == pytest.approx(bars)
    assert ("were good" in found["luck"], "were poor" in found["luck"]) == (
        bars[0] >= 5,
        bars[0] <= -5,
    )
    assert ("was good" in found["luck"], "was bad" in found["luck"]) == (
        bars[2] >= 5,
        bars[2] <= -5,
    )

    errors = {error["go"]["command"]["to"]: error for error in found["errors"] + found["finer"]}
    lost = 0
    for listed in (found["errors"], found["finer"]):
        costs = [sum(map(int, re.findall(r"\d+", error["cost"]))) for error in listed]
        assert costs == sorted(costs, reverse=True)
        assert [bool(error["picture"]) for error in listed] == [n == 0 for n in range(len(listed))]
        lost += sum(costs)
    assert lost == 100 - card["accuracy"]
    counted = {word: int(number) for number, word in re.findall(r"(\d+) (\w+?)s?\b", card["title"])}
    assert counted == Counter(error["severity"] for error in errors.values())
    assert "luck" not in json.dumps([error["luck"] for error in errors.values()])
    for point, table in zip(points, every_step(visit), strict=True):
        error = errors.get(point["go"]["command"]["to"])
        assert point["isError"] == bool(error) and (error or point["before"] == point["after"])
        if error:
            assert table["prompt"] == error["reason"] and error["severity"] in table["progress"]
            assert table["showMe"] == error["showMe"]
            made = "chosen" if table["suits"] else "played"
            assert [mark["kind"] for mark in table["marks"].values()] == [made, "better"]
        else:
            assert f" {point['before']}% to win" in table["progress"]


@given(any_seed, any_rules)
@settings(max_examples=6)
def test_the_bars_add_up_to_the_result_and_the_words_and_the_chart_agree(seed, rules):
    check_that_it_adds_up(random_match(seed, rules))


@pytest.mark.parametrize("name", ["blames-play", "costs-130-points", "rescued-dog"])
def test_so_they_do_in_matches_where_they_once_did_not(name):
    check_that_it_adds_up(recorded(f"review-{name}"))


def test_more_than_a_whole_win_thrown_away_is_explained():
    found = reviewing(recorded("review-costs-130-points")).screen["findings"]
    assert percent(found["bars"][1]["value"]) < -100 and "lost again" in found["scale"]


def test_a_dogs_chance_rises_with_the_trick_that_rescues_it():
    match = recorded("review-rescued-dog")
    rescue = [trick.winner for trick in match.hands[3].tricks].index(0) + 1
    points = reviewing(match).screen["findings"]["points"]
    *_, after = (p for p in points if p["go"]["label"] == f"Hand 4, trick {rescue}")
    assert after["before"] > 15


@pytest.mark.parametrize("players", [4, 7])
def test_each_choice_is_shown_as_it_was_seen_with_the_seats_fixed(players):
    match = random_match("3", Rules(players))
    visit = reviewing(match)
    tables = every_step(visit)
    assert len({(t["bottom"], *(seat["name"] for seat in t["seats"])) for t in tables}) == 1
    choices = [turn for turn in turns(match) if turn.hand.turn == 0 and turn.is_choice]
    for (hand, move), table in zip(choices, (t for t in tables if t["marks"]), strict=True):
        assert table["marks"][str(move)]["kind"] == ("played" if hand.trump else "chosen")
        assert {card["id"] for card in table["hand"]} == set(map(str, hand.held[0]))
        # A supposed deal may hold any unseen card, and has a test of its own.
        shown = json.dumps(
            table | dict.fromkeys(["prompt", "actions", "tools", "primary", "showMe"])
        )
        assert not any(card.name in shown.lower() for cards in hand.held[1:] for card in cards)
    shown = [
        seat["played"]
        for t in tables
        if "the trick" in t["prompt"] and not t["marks"]
        for seat in t["seats"]
    ]
    laid = [str(card) for hand in match.hands for trick in hand.tricks for card in trick.cards]
    assert sorted(card["id"] for card in shown if card) == sorted(laid)

    visit.send("turn_to", step=1)
    turned_up = json.dumps(visit.send("turn_up")["view"]["screen"])
    assert all(f'"{card}"' in turned_up for cards in match.hands[0].deal.cards for card in cards)


def test_a_match_with_only_slips_lists_each_with_its_better_move():
    review = reviewing(recorded("all-sound-accuracy-71")).screen
    assert review["scorecard"]["accuracy"] > 90 and "slip" in review["scorecard"]["title"]
    check_that_it_adds_up(recorded("all-sound-accuracy-71"))


def test_an_error_is_called_lucky_only_if_the_card_at_risk_won_all_the_same():
    verdicts = set()
    for match in map(random_match, "345"):
        for each in finish(judge_choices(match, 0, ())):
            if (better := each.judgement.better) and (card := better.cause.card):
                tricks = match.hands[each.hand.lineup.number - 1].tricks
                won = [dict(trick.plays).get(0) for trick in tricks if trick.winner == 0]
                assert each.was_lucky == (card in won and better.claim.numbers[1] <= 60)
                verdicts.add(each.was_lucky)
    assert verdicts == {True, False}


def test_the_strip_reaches_every_trick_and_every_error_in_two_presses():
    match = random_match("3")
    visit = reviewing(match)
    found = visit.screen["findings"]
    errors = {error["go"]["command"]["to"] for error in found["errors"] + found["finer"]}
    hands = visit.press(visit.screen["replay"])["view"]["screen"]["strip"][0]["stops"]
    marked = set()
    for hand, stop in zip(match.hands, hands, strict=True):
        tricks = visit.press(stop)["view"]["screen"]["strip"][1]["stops"]
        assert [each["label"] for each in tricks if each["label"] != "Call"] == [
            str(number + 1) for number in range(len(hand.tricks))
        ]
        assert stop["hasError"] == any(each["hasError"] for each in tricks)
        for each in tricks:
            table = visit.press(each)["view"]["screen"]
            part = "the call" if each["label"] == "Call" else f"trick {each['label']}"
            assert table["heading"] == f"Hand {hand.lineup.number}, {part}"
            marked |= {visit.address} if each["hasError"] else set()
    assert marked == errors != set()


def test_a_choice_shows_each_cards_chances_and_its_link_opens_there_on_another_device():
    visit = Visit(at="play").settle()
    visit.go(visit.address.replace("result", "review"))
    [error, *_] = visit.idle()["findings"]["errors"]
    noted = visit.press(error["go"])["view"]["screen"]
    made, better = noted["marks"]
    figures = visit.press(visit.button("chances"))["view"]["screen"]["chances"]
    assert percent(figures[better]) > percent(figures[made])
    assert visit.press(visit.button("hide_chances"))["view"]["screen"] == noted

    [link] = (tool["command"] for tool in noted["tools"] if tool["id"] == "send_position")
    elsewhere = Visit()
    elsewhere.open_text(SITE + link["fragment"])
    assert [elsewhere.idle()[part] for part in ("heading", "marks")] == [
        noted["heading"],
        noted["marks"],
    ]


def test_a_missed_trick_is_offered_as_a_study_that_can_be_solved_and_earns_no_stars():
    match = lost_a_trick()
    visit = reviewing(match)
    visit.press(visit.screen["findings"]["ending"])
    line = main_line(finish(missed_trick(match, 0)))
    assert visit.play([move for hand, move in line if hand.turn == 0]).panel == "solved"
    assert (visit.fact("Studies solved"), visit.storage) == ("0", {})


def test_practice_touches_neither_the_saved_match_nor_the_statistics():
    visit = Visit()
    visit.send("new_match")
    before = dict(visit.storage)
    visit.send("open", text=json.dumps(to_record(random_match("3"))))
    visit.press(visit.idle()["findings"]["errors"][0]["go"])
    assert visit.press(visit.button("practise"))["view"]["screen"]["yourTurn"]
    visit.send("hint")
    while visit.table["primary"]["label"] != "Review":
        visit.step()
    visit.press(visit.table["primary"])
    assert (visit.idle()["game"], visit.storage) == ("review", before)


def test_a_match_under_way_cannot_be_reviewed():
    visit = Visit(at="play")
    twin = Visit(at="play").settle()
    review = twin.address.replace("result", "review")
    assert (twin.go(review)["kind"], visit.go(review)["kind"]) == ("review", "table")
