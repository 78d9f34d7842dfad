"""The running score of Play again, and the Garden Cup."""

from datetime import timedelta

import pytest

from knockout_whist.cpu.rivals import TABLES
from knockout_whist.rules.match import Match
from knockout_whist.rules.table import Rules
from tests.challenges import accepting, to_the_end
from tests.matches import deciding_move
from tests.series import AHEAD, BEHIND, at_the_end, cup_series, in_the_cup, play_well, totals
from tests.stored import restored
from tests.visit import Visit, has_a_choice


def press_onward(visit, seed, button=None):
    visit.seed = seed
    visit.press(button or visit.table["primary"])
    return visit


def points_by_watching(visit):
    """What each seat scores, read from the score sheet once the match has been watched out."""
    watcher = Visit(dict(visit.storage), at=visit.address)
    watcher.play_out()
    match, names = watcher.match, [seat["name"] for seat in watcher.table["seats"]]
    lasted = [
        sum(bool(hand.deal.cards[seat]) for hand in match.hands) for seat in range(len(names))
    ]
    lasted[match.outcome.winner] += 1
    return {
        name: sum(other <= own for other in lasted) - 1
        for name, own in zip(names, lasted, strict=True)
    }


def test_play_again_keeps_a_tally_that_agrees_with_watching_and_outlasts_a_reload():
    visit = to_the_end(Visit(at="play"))
    assert "standings" not in visit.table["panel"]
    expected, panels = points_by_watching(visit), []
    for seed in "23":
        visit = to_the_end(press_onward(visit, seed).reloaded())
        expected = {name: expected[name] + it for name, it in points_by_watching(visit).items()}
        assert totals(visit.table["panel"]["standings"]) == expected
        panels.append(visit.panel)
    assert "knockout" in panels
    assert visit.reloaded().idle()["panel"] == visit.table["panel"]
    assert visit.table["panel"]["standings"]["label"] == "After 3 matches"
    visit.seed = "4"
    assert visit.agree("new_match").table["progress"].startswith("Club · ")


def test_giving_up_takes_last_place_and_the_series_goes_on():
    visit = press_onward(to_the_end(Visit(at="play")), "2").step_until(has_a_choice)
    before = totals(visit.table["score"]["standings"])
    visit.step()
    visit.seed = "3"
    assert "last place" in visit.send("give_up")["view"]["question"]["text"]
    visit.send("confirm")
    after = totals(visit.table["score"]["standings"])
    assert after == {name: points + 3 * (name != "You") for name, points in before.items()}
    assert visit.table["progress"].startswith("Match 3 · ") and visit.counted() == (2, 0)


def test_a_family_sees_the_tally_and_each_accuracy_only_in_the_review():
    match = Match.new("3", Rules(3))
    visit = to_the_end(Visit.resuming(match, levels=[None] * 3, names=["Ada", "Bo", "Cy"]))
    assert not visit.table["scorecard"] and not any(map(str.isdigit, visit.table["prompt"]))
    assert totals(visit.table["panel"]["standings"]) == points_by_watching(visit)
    visit.press(visit.button("review"))
    assert visit.idle()["scorecard"]["accuracy"] and len(visit.screen["seats"]) == 3


def test_three_matches_at_the_first_table_are_counted_and_open_the_second():
    visit = Visit(at="cup")
    assert [table["isOpen"] for table in visit.screen["tables"]] == [True, *[False] * 4]
    assert "not open" in visit.send("series_match", table=2)["events"][0]["say"]
    press_onward(visit, "a", visit.screen["instead"])
    assert [seat["face"]["rival"] for seat in visit.table["seats"]] == [None, *TABLES[0]]
    for seed in "bc":
        press_onward(play_well(visit), seed)
    assert play_well(visit).table["panel"]["title"] == "You top the table"
    cup = visit.press(visit.table["primary"])["view"]["screen"]
    assert [table["isOpen"] for table in cup["tables"][:3]] == [True, True, False]
    statistics = visit.statistics()
    assert [(row["level"], row["matches"]) for row in statistics["levels"]] == [("Cup", 3)]
    assert len(statistics["trend"]["points"]) == 3 and visit.go("home")["cup"] == "2 of 15 stars"


def test_missing_the_top_costs_nothing():
    visit = at_the_end(2, BEHIND, won=True)
    assert visit.table["panel"]["title"] == "Hazel tops the table"
    cup = visit.press(visit.table["primary"])["view"]["screen"]
    assert cup["tables"][0]["stars"][1]["isEarned"] and not cup["tables"][2]["isOpen"]
    assert visit.press(cup["instead"])["view"]["screen"]["progress"].startswith("Match 1 of 3")


def test_the_last_table_wins_the_cup_even_if_the_page_is_closed_at_the_last_card():
    visit = Visit(in_the_cup(5, AHEAD, deciding_move(won=True)), at="match").settle()
    later = Visit(visit.storage, at="cup")
    assert len(later.screen["trophy"]["faces"]) == 15
    assert to_the_end(visit.reloaded()).table["panel"]["title"] == "You win the Garden Cup"


def test_giving_up_a_cup_match_takes_last_place_even_before_a_move():
    visit = Visit(at="cup")
    visit.press(visit.screen["instead"])
    cup = visit.agree("give_up").screen
    assert totals(cup["tables"][0]["standings"])["You"] == 0
    assert cup["onward"]["label"] == "Play match 2 of 3"


@pytest.mark.parametrize("address", ["cup-match/1", "home"])
def test_a_cup_match_simply_waits_while_anything_else_is_played(address):
    visit = Visit(in_the_cup(1, AHEAD[:1], deciding_move(won=True)), at=address)
    for command in ("restart", "new_match"):
        assert visit.send(command)["view"]["question"] is None
    assert visit.settle().go("home")["lead"]["detail"].startswith("Your Cup match is in hand")
    assert visit.screen["cup"] == "Match waiting"
    visit.press(visit.go("cup")["onward"])
    assert totals(play_well(visit).table["panel"]["standings"])["You"] == 6


@pytest.mark.parametrize(
    ("results", "verdict", "onward"),
    [
        (BEHIND, "Hazel tops the table.", "The Pond, idea 1 of 2"),
        (((1, 4, 3, 2), (1, 2, 3, 4)), "You top the table.", "The Orchard, idea 1 of 2"),
    ],
)
def test_giving_up_a_tables_last_match_shows_the_final_score(results, verdict, onward):
    visit = Visit(in_the_cup(2, results, deciding_move(won=True)), at="match").agree("give_up")
    table = visit.reloaded().screen["tables"][1]
    assert table["isCurrent"] and table["standings"]["label"] == "Final score"
    assert (table["verdict"], visit.screen["onward"]["detail"]) == (verdict, onward)


def test_a_table_that_can_no_longer_be_topped_can_be_started_afresh_or_played_out():
    cup = Visit(in_the_cup(1, BEHIND), at="cup")
    table = cup.idle()["tables"][0]
    assert "too far behind" in table["verdict"]
    assert table["buttons"][0]["label"] == "Play match 3 of 3"
    assert cup.press(cup.screen["onward"])["view"]["screen"]["progress"].startswith("Match 1 of 3")


@pytest.mark.parametrize(
    ("results", "can_be_topped"),
    [
        (((4, 1, 2, 3),), True),
        # Winning would leave you level on points and wins, and the latest match then decides.
        (((4, 1, 2, 3), (2, 3, 1, 4)), True),
        (((4, 1, 2, 3), (3, 2, 1, 4)), False),
    ],
)
def test_a_table_is_out_of_reach_only_if_no_result_could_top_it(results, can_be_topped):
    assert cup_series(1, results).is_out_of_reach != can_be_topped


def test_home_leads_back_to_a_familys_tally_on_the_next_day_and_so_does_a_review():
    visit = restored("family-series")
    visit.today += timedelta(1)
    lead = visit.go("home")["lead"]
    assert (lead["label"], lead["detail"]) == ("Go on with the series", "Match 4 is next")
    result = visit.press(lead)["view"]["screen"]
    assert result["panel"]["standings"]["label"] == "After 3 matches"
    assert sorted(totals(result["panel"]["standings"]).values()) == [3, 3, 4]
    visit.press(visit.button("review"))
    assert visit.press(visit.screen["back"])["view"]["screen"]["panel"] == result["panel"]
    assert visit.press(visit.table["primary"])["view"]["screen"]["progress"].startswith("Match 4")


def test_the_review_of_a_cup_match_that_was_given_up_leads_on_to_the_next():
    visit = Visit(in_the_cup(1, (), deciding_move(won=True)), at="match").agree("give_up")
    visit.press(visit.statistics()["recent"][0])
    assert visit.press(visit.screen["back"])["view"]["screen"]["onward"]["label"].endswith("2 of 3")


def test_starting_something_else_says_that_the_series_will_end():
    visit = restored("family-series")
    for address in ("daily-deal", "coach"):
        assert visit.send("go", to=address)["view"]["question"] is None
    question = visit.send("new_match")["view"]["question"]
    assert question["text"] == "Your series will end, after 3 matches."
    visit.send("confirm")
    assert visit.settle().has_a_match_waiting


def test_an_earlier_result_leads_to_the_series_as_it_stands_and_deals_nothing():
    visit = to_the_end(Visit(at="play"))
    first = visit.address
    dealt = press_onward(visit, "2").match
    visit.go(first)
    assert visit.table["primary"]["label"] == "Go on with the series"
    assert press_onward(visit, "3").match == dealt
    second = to_the_end(visit).address
    assert visit.go(first)["panel"]["standings"]["label"] == "After 1 match"
    assert press_onward(visit, "4").address == second


def test_an_old_cup_result_offers_no_next_match():
    visit, results = Visit(at="cup"), []
    press_onward(visit, "a", visit.screen["instead"])
    for seed in "bcd":
        results.append(play_well(visit).address)
        press_onward(visit, seed)
    assert [visit.go(address)["primary"]["label"] for address in results] == ["Garden Cup"] * 3


def test_erasing_during_the_last_match_of_the_cup_leaves_nothing_to_win():
    visit = Visit(in_the_cup(5, AHEAD, deciding_move(won=True))).agree("erase")
    visit.go("match")
    assert play_well(visit).table["panel"]["title"] == "You win the match"
    assert visit.go("cup") == Visit().go("cup")


def test_the_cup_travels_in_a_backup_and_is_erased_with_the_rest():
    visit, other = at_the_end(3, (), won=False), Visit()
    assert "2 stars in the Garden Cup" in other.open_text(visit.export())
    for each in (visit, other):
        each.go("cup")
    assert other.idle() == visit.idle() and other.screen["tables"][2]["standings"]
    assert other.agree("erase").go("cup") == Visit().go("cup")


def test_a_friend_meets_the_same_rivals_but_does_not_enter_the_cup():
    visit = Visit(at="cup")
    visit.press(visit.screen["instead"])
    friend = play_well(accepting(play_well(visit).shared()))
    assert friend.match.hands == visit.match.hands and friend.table["seats"][1]["name"] == "Pip"
    assert friend.go("cup") == Visit().go("cup")
    assert [row["level"] for row in friend.statistics()["levels"]] == ["Mixed"]


@pytest.mark.parametrize(
    ("results", "note"),
    [
        ([(1, 2, 2, 4)], "Players who are level share a place."),
        ([(1, 2, 3, 4), (1, 2, 3, 3)], "You score 1 for each player that you beat or tie with."),
        ([(1, 2, 3, 4), (1, 2, 4, 4)], "Giving up scores 0."),
    ],
)
def test_the_note_under_a_tally_is_true_of_it(results, note):
    standings = Visit(in_the_cup(1, results), at="cup").screen["tables"][0]["standings"]
    assert standings["key"] == note and all(row["place"][0].isdigit() for row in standings["rows"])
