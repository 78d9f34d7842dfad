"""What counts, when, and how often."""

from datetime import timedelta

import pytest

from knockout_whist import read_record
from knockout_whist.rules.cards import Card
from knockout_whist.rules.match import Match
from tests.matches import STANDARD, deciding_move, first_position
from tests.study_play import STUDIES, StudyVisit, blunders, solution
from tests.visit import SAVE_KEY, Visit


def finished_a_match(visit, seed):
    visit.seed = seed
    visit.agree("new_match").play_out()
    return visit


def recent(visit):
    return [match["label"] for match in visit.statistics()["recent"]]


def has_moved(visit):
    return visit.match.hand.held[0] != tuple(sorted(visit.match.hands[0].deal.cards[0]))


@pytest.mark.parametrize("won", [True, False])
def test_the_deciding_move_counts_the_match_whatever_is_pressed_next(won):
    visit = Visit.resuming(deciding_move(won))
    assert Visit(visit.storage).counted() == (0, 0)
    visit.step()
    assert (visit.panel, Visit(visit.storage).counted()) == (None, (1, won))
    assert visit.send("new_match")["view"]["question"] is None
    assert visit.counted() == (1, won)


def test_a_dog_is_counted_out_as_soon_as_its_card_is_beaten():
    def wanted(match):
        hand = match.hand
        is_dog = hand.turn == 0 and hand.is_dog(0) and hand.tricks_left > 2
        return is_dog and not hand.trick.headed_by(hand.legal[0], hand.trump)

    match = first_position(wanted)
    assert isinstance(match.hand.legal[0], Card)
    visit = Visit.resuming(match)
    visit.send("move", move=str(match.hand.legal[0]))
    assert visit.results == [{"kind": "match", "won": False, "hands": len(match.hands)}]
    assert visit.fact("Dog’s lives rescued") == "0 of 1"


@pytest.mark.parametrize("won", [True, False])
def test_a_host_hears_of_a_match_once(won):
    visit = Visit.resuming(deciding_move(won)).settle()
    result = visit.address
    visit.step()
    visit.go("home")
    visit.go(result)
    visit.play_out()
    assert [told["won"] for told in visit.results] == [won]
    assert visit.reloaded().results == []


def test_a_host_hears_of_each_end_of_a_study_once():
    study = STUDIES[0]
    visit = StudyVisit().open(study).play(blunders(study))
    visit.send("explain")
    visit.step_until(lambda _: visit.panel).go("home")
    visit.open(study).send("restart")
    visit.play(solution(study))
    assert [(told["won"], told["stars"]) for told in visit.results] == [(False, 0), (True, 2)]


@pytest.mark.parametrize("is_theirs", [True, False])
def test_two_people_celebrate_only_a_win_of_their_own(is_theirs):
    match = deciding_move(won=True)
    levels = [None, "club", None, "club"] if is_theirs else ["club", None, "club", None]
    visit = Visit.resuming(match, levels=levels)
    assert visit.play_out()[-1]["panel"]["mood"] == ("won" if is_theirs else "out")
    assert ("won" in [event.get("mood") for event in visit.events]) == is_theirs


def test_a_replay_is_kept_beside_the_first_attempt_and_counts_for_nothing():
    visit = Visit.resuming(deciding_move(won=False)).settle()
    first = visit.match
    assert "replay" in visit.send("restart")["view"]["question"]["text"]
    assert visit.send("confirm")["view"]["screen"]["progress"].startswith("Replay · ")
    assert visit.reloaded().play_out()[-1]["prompt"].endswith("a replay, so it does not count.")
    replay, original = visit.statistics()["recent"]
    assert replay["label"].startswith("Replay: ") and replay["detail"].endswith("Not counted")
    assert original["label"] == f"Out in hand {len(first.hands)}, at club level"
    assert visit.counted() == (1, 0)
    record = visit.press(original)["view"]["screen"]["shares"][-1]["command"]["text"]
    assert read_record(record) == first


def test_a_restart_just_before_the_end_does_not_buy_another_go():
    hands = len(deciding_move(won=False).hands)
    visit = Visit.resuming(deciding_move(won=False)).agree("restart")
    visit.play_out()
    assert (visit.counted(), recent(visit)[1]) == (
        (1, 0),
        f"Gave up in hand {hands}, at club level",
    )


def test_a_restart_before_your_first_move_is_no_replay():
    visit = Visit.resuming(first_position(lambda m: m.hand.turn == 0 and m.hand.plays))
    assert "replay" not in visit.send("restart")["view"]["question"]["text"]
    visit.send("confirm")
    visit.play_out()
    assert visit.counted()[0] == 1


def test_cards_that_were_given_up_are_a_replay_when_they_come_again():
    visit = Visit.resuming(Match.new("1", STANDARD)).step_until(has_moved)
    visit.seed = "2"
    visit.agree("new_match").seed = "1"
    assert visit.agree("new_match").table["progress"].startswith("Replay")


def test_a_match_that_you_are_out_of_is_not_under_way_and_keeps_its_date():
    visit = Visit.resuming(deciding_move(won=False)).settle()
    result = visit.address
    assert not visit.has_a_match_waiting and SAVE_KEY not in visit.storage
    visit.today += timedelta(3)
    visit.go(result)
    visit.play_out()
    assert [match["detail"] for match in visit.statistics()["recent"]] == ["25 Dec 2026"]


@pytest.mark.parametrize("command", ["sync", "continue"])
def test_a_result_that_is_erased_in_another_tab_is_left_and_stays_erased(command):
    watcher = Visit.resuming(deciding_move(won=False)).settle()
    eraser = Visit(watcher.storage).agree("erase")
    watcher.send(command)
    assert watcher.idle()["kind"] == "home"
    assert watcher.notices == ["That match has been erased in another tab."]
    assert (eraser.counted(), recent(eraser)) == ((0, 0), [])


def test_erasing_asks_first_and_leaves_the_settings_and_the_match_under_way():
    visit = finished_a_match(StudyVisit(), "1").open(STUDIES[0]).play(solution(STUDIES[0]))
    visit.seed = "2"
    visit.send("new_match")
    other_tab = StudyVisit(visit.storage).open(STUDIES[1])
    visit.idle()
    assert {"matches/0/v4", "mistakes/v1"} <= visit.storage.keys()
    visit.send("erase")
    assert visit.view["question"]["grave"]
    assert other_tab.reloaded().counted()[0] == 1
    visit.send("confirm")
    other_tab.send("sync")
    assert sorted(visit.storage) == ["preferences/v1", SAVE_KEY]


def test_statistics_add_up_over_several_matches():
    visit = finished_a_match(finished_a_match(Visit(), "1"), "2")
    figures = visit.statistics()
    [row] = figures["levels"]
    assert (row["level"], row["matches"], row["byChance"]) == ("Club", 2, "25%")
    assert len(figures["recent"]) == sum(int(end["value"]) for end in figures["reach"]) == 2


def test_a_match_with_enormous_seeds_is_kept_small():
    visit = finished_a_match(Visit(), "a" * 60_000)
    assert len(visit.storage["matches/0/v4"]) < 2000
    assert visit.press(visit.statistics()["recent"][0])["view"]["screen"]["kind"] == "review"


def test_a_table_of_cpu_players_can_be_watched_without_giving_up_your_match():
    visit = Visit.resuming(Match.new("mine", STANDARD))
    save = visit.storage[SAVE_KEY]
    visit.start(["club"] * 2).send("skip")
    assert (visit.is_over, visit.results, visit.storage[SAVE_KEY]) == (True, [], save)
