"""Whose match it is, and so what it counts for: challenges, replays, records and giving up."""

import json
import re
from datetime import timedelta
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from knockout_whist import read_record, write_record
from knockout_whist.accuracy import Grade
from knockout_whist.app.screens.match.ending import in_context
from knockout_whist.coach.hints import hint
from knockout_whist.profile.played import Report, Whose
from knockout_whist.rules.observation import observe
from knockout_whist.text.words import Voice
from knockout_whist.thinking import finish
from tests.challenges import accepting, deviating, finished, to_the_end
from tests.matches import deciding_move, recorded
from tests.visit import Visit, has_a_choice, profile_of


@cache
def careless_challenge():
    return finished().shared()


def playing_well(visit, hints=0):
    """To the end with the expert's moves, of which the first few are asked for as hints."""
    while not visit.button("review"):
        if not has_a_choice(visit):
            visit.step()
        elif (hints := hints - 1) >= 0:
            visit.follow_hint()
        else:
            visit.send("move", move=str(finish(hint(observe(visit.match.hand))).reason.move))
    return to_the_end(visit)


def duel(visit):
    return visit.idle()["panel"]["duel"]


def is_ahead(duel_):
    yours, theirs = map(int, duel_["rows"][1][1:])
    return yours > theirs


def test_a_better_first_attempt_wins_a_challenge():
    visit = playing_well(accepting(careless_challenge()))
    assert is_ahead(duel(visit)) and duel(visit)["winner"] == "You win the challenge"
    panel = visit.table["panel"]
    assert (panel["mood"], panel["featured"]["seat"]) == ("won", 0)


def test_a_challenge_that_is_won_in_a_lost_match_is_still_cheered():
    panel = {"mood": "out", "card": {"id": "AS"}, "featured": {"seat": 2}, "title": "North wins"}
    played = profile_of(finished().storage).ledger.entries()[0].opened()
    challenger = played._replace(whose=Whose.FRIEND, report=Report((Grade(4, 9000, 9, (0, 0, 9)),)))
    shown = in_context(
        panel, played._replace(challenger=challenger), None, Voice.of(played.game.seating)
    )
    assert not played.result.won and shown["title"] == "You win the challenge"
    assert (shown["mood"], shown["featured"]["seat"], shown["card"]) == ("won", 0, None)


def test_an_unfinished_attempt_wins_nothing_and_shows_nothing_of_the_friends():
    visit = accepting(careless_challenge()).step_until(lambda it: len(it.match.hand.tricks) == 2)
    assert "cannot win the challenge" in visit.send("restart")["view"]["question"]["text"]
    visit.send("confirm")
    visit.press(visit.statistics()["recent"][0])
    review = visit.idle()
    assert (review["duel"], review["parting"], review["key"]) == (None, None, "")


def test_a_replay_wins_no_challenge_and_its_link_says_what_it_is():
    visit = to_the_end(accepting(careless_challenge())).agree("restart")
    replayed = duel(playing_well(visit))
    assert is_ahead(replayed) and replayed["winner"] == "A replay cannot win the challenge"
    assert replayed["sides"] == ["Your replay", "Your friend"]

    friend = Visit(seed="other")
    friend.open_text(visit.shared().splitlines()[-1])
    assert "That was a replay" in friend.idle()["text"]
    friend.press(friend.screen["button"])
    against = duel(to_the_end(friend))
    assert (against["sides"][1], against["winner"]) == (
        "Their replay",
        "A replay cannot win the challenge",
    )


def test_hints_cannot_beat_a_match_played_without_them_on_either_side():
    visit = playing_well(accepting(careless_challenge()), hints=1)
    assert is_ahead(duel(visit)) and duel(visit)["winner"] == "Hints cannot win the challenge"
    assert duel(to_the_end(accepting(visit.shared())))["winner"] == "Hints cannot win the challenge"


@pytest.mark.parametrize("has_a_rival", [False, True])
def test_your_own_link_leads_to_your_result_and_changes_nothing(has_a_rival):
    visit = deviating(accepting(careless_challenge())) if has_a_rival else finished()
    link, result, before = visit.shared(), visit.address, dict(visit.storage)
    visit.open_text(link)
    assert visit.idle()["heading"] == "This is your own match"
    assert visit.press(visit.screen["button"])["view"]["address"] == result
    assert visit.storage == before


def test_a_friends_review_is_not_yours_to_share():
    sender = finished()
    sender.press(sender.button("review"))
    assert (
        sender.idle()["shares"][0]["label"] == "Send your result" and "🟩" in sender.screen["key"]
    )
    friend = Visit()
    friend.open_text(sender.screen["shares"][-2]["command"]["fragment"])
    assert [it["label"] for it in friend.idle()["shares"]] == [
        "Send this review",
        "Save the record",
    ]
    assert friend.storage == {}


def test_a_friends_review_never_says_you_but_your_own_link_does():
    sender = finished()
    sender.press(sender.button("review"))
    link, friend = sender.idle()["shares"][1]["command"]["fragment"], Visit()
    friend.open_text(link)
    found = friend.idle()["findings"]
    steps = [friend.press(point["go"]) and friend.idle() for point in found["points"]]
    # A principle's own sentence speaks to whoever reads it.
    found["errors"] = [error | {"principle": None} for error in found["errors"]]
    told = json.dumps([found, steps]).lower().replace("save your trumps", "")
    assert found["errors"] and re.findall(r".{0,30}\byour?\b.{0,30}", told) == []
    sender.open_text(link)
    assert sender.idle()["findings"]["errors"][0]["go"]["detail"].startswith("You ")


def test_a_pasted_record_one_move_from_a_win_is_not_your_win():
    visit = Visit()
    visit.open_text(write_record(deciding_move(won=True)))
    visit = visit.reloaded()
    assert "does not count" in visit.play_out()[-1]["prompt"] and not visit.button("share")
    [listed] = visit.statistics()["recent"]
    assert listed["label"].startswith("Record: won") and visit.counted() == (0, 0)
    assert visit.idle()["trend"] is None


@pytest.mark.parametrize("command", ["new_match", "restart"])
def test_a_match_given_up_on_its_last_card_counts_as_played_and_not_won(command):
    match = recorded("quit-on-last-card")
    visit = Visit.resuming(match)
    question = visit.send(command)["view"]["question"]
    assert "will count as played and not won" in question["text"]
    visit.send("confirm")
    assert visit.counted() == (1, 0)
    [listed] = visit.idle()["recent"]
    assert listed["label"] == f"Gave up in hand {len(match.hands)}, at club level"
    assert listed["detail"] == "25 Dec 2026"
    assert (
        read_record(visit.press(listed)["view"]["screen"]["shares"][-1]["command"]["text"]) == match
    )


def test_a_match_given_up_before_your_first_move_counts_for_nothing():
    visit = Visit(at="play").step_until(has_a_choice)
    assert "count" not in visit.send("new_match")["view"]["question"]["text"]
    visit.send("confirm")
    assert visit.counted() == (0, 0)


def figures(visit):
    """All those under Statistics of which more is better."""
    visit.statistics()
    statistics, (played, won) = visit.idle(), visit.counted()
    rescued, _, lives = visit.fact("Dog’s lives rescued").partition(" of ")
    return {
        "wins": won / played,
        "accuracy": statistics["trend"]["scorecard"]["accuracy"],
        "rescues": int(rescued) / int(lives) if lives and int(lives) else 0,
        "streak": int(visit.fact("Daily streak").split()[0]),
    }


@cache
def after_a_win_and_a_careless_match():
    visit = to_the_end(Visit.resuming(deciding_move(won=True)))
    return json.dumps(finished(storage=visit.storage).storage)


@given(st.sampled_from(["play", "daily-deal"]), st.integers(1, 12), st.booleans())
@settings(max_examples=6)
def test_giving_up_improves_no_figure(address, choices, plays_well):
    visit = Visit(json.loads(after_a_win_and_a_careless_match()), seed="5")
    before = figures(visit)
    visit.go(address)
    for _ in range(choices):
        visit.step_until(lambda it: it.address.startswith("result") or has_a_choice(it))
        if visit.address.startswith("result"):
            return
        hand = visit.match.hand
        move = finish(hint(observe(hand))).reason.move if plays_well else hand.legal[0]
        visit.send("move", move=str(move))
    if not visit.address.startswith("result"):
        after = figures(visit.agree("restart"))
        assert all(after[name] <= before[name] for name in before) and after["wins"] < 0.5


def test_matches_stay_in_the_order_in_which_they_were_played_whatever_the_clock_did():
    visit = Visit()
    for seed, days in (("1", 365), ("2", -365), ("3", -30)):
        visit.seed, visit.today = seed, visit.today + timedelta(days)
        to_the_end(visit.agree("new_match"))
    statistics = visit.statistics()
    dates, figures_ = zip(*(m["detail"].split(" · ") for m in statistics["recent"]), strict=True)
    assert dates == ("25 Nov 2026", "25 Dec 2026", "25 Dec 2027")
    drawn = [f"Accuracy {point['match']}" for point in statistics["trend"]["points"]]
    assert drawn == list(reversed(figures_))


def test_any_accuracy_beats_a_match_that_was_played_wholly_on_hints():
    hinted = Visit(at="play")
    while not hinted.button("review"):
        hinted.follow_hint() if has_a_choice(hinted) else hinted.step()
    poster = Visit(at=hinted.shared().partition("#")[2]).idle()
    assert poster["scorecard"]["title"] == "No accuracy to beat"
    visit = to_the_end(accepting(hinted.shared()))
    assert duel(visit)["winner"] == "You win the challenge"
    answer = accepting(visit.shared(), storage=hinted.storage)
    assert answer.idle()["panel"]["duel"]["winner"] == "Your friend wins the challenge"


def test_a_challenge_that_was_finished_as_a_replay_offers_its_comparison():
    visit = accepting(careless_challenge()).step_until(lambda it: it.match.hand.tricks)
    address = playing_well(visit.agree("restart")).address
    visit.open_text(careless_challenge())
    assert visit.screen["button"]["label"] == "Compare your results"
    assert visit.press(visit.screen["button"])["view"]["address"] == address
