import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from knockout_whist.rules.match import Match
from tests.matches import any_rules, any_seed
from tests.visit import SAVE_KEY, Visit

ALONE = [None, "club", "club"]


@given(any_seed, any_rules, st.data())
@settings(max_examples=30)
def test_at_any_table_a_hand_is_seen_only_by_its_owner(seed, rules, data):
    kinds = st.sampled_from([None, None, "club", "beginner"])
    levels = data.draw(st.lists(kinds, min_size=rules.players, max_size=rules.players))
    visit = Visit.resuming(Match.new(seed, rules), levels=levels)
    holder = None
    while not visit.is_over:
        table, hand = visit.table, visit.match.hand
        people = [seat for seat in hand.lineup.active if levels[seat] is None]
        is_curtain = (table["panel"] or {}).get("kind") == "curtain"
        if table["hand"]:
            owner = people[0] if len(people) == 1 else holder
            assert {card["id"] for card in table["hand"]} == set(map(str, hand.held[owner]))
            assert len(people) == 1 or hand.turn == owner
        assert not is_curtain or (len(people) > 1 and not table["hand"])
        holder = hand.turn if is_curtain else holder
        visit.step()


def test_the_curtain_comes_down_again_after_a_resume_and_shows_what_was_missed():
    visit = Visit()
    visit.start([None] * 3, names=["Ada", "", "Cy"])
    while sum(event["kind"] == "play" for event in visit.events) < 4:
        visit.step()
    visit.step()
    later = visit.reloaded()
    panel = later.table["panel"]
    assert panel["title"] in ("Pass to Ada", "Pass to West", "Pass to Cy")
    assert [len(trick["plays"]) for trick in panel["rounds"]] == [3, 1]
    assert later.send("hint")["events"] == []


def test_the_last_set_up_is_remembered_and_new_match_from_home_stays_standard():
    visit = Visit()
    visit.start(["expert", None, "beginner"], dog_life=False)
    assert [seat["name"] for seat in visit.table["seats"]] == ["You", "West", "East"]
    assert "There is no dog’s life: no tricks means out." in visit.table["score"]["rules"]
    form = Visit(visit.storage).go("custom")
    chairs = [(chair["called"], chair["player"]) for chair in form["chairs"]]
    assert chairs == [("East", "Expert CPU"), ("You", "Person"), ("West", "Beginner CPU")]
    assert [switch["on"] for switch in form["switches"]] == [False] * 4
    visit.press(visit.play_out()[-1]["primary"])
    assert len(visit.table["seats"]) == 3
    visit.go("home")
    assert len(visit.agree("new_match").table["seats"]) == 4


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("  Mary   Ann ", "Mary Ann"),
        ("स्त्री" * 6, "स्त्री" * 6),
        ("李" * 20, "李" * 20),
        ("\u202eRex\x00", "Rex"),
        ("שרה", "שרה"),
        ("\u200d", ""),
    ],
    ids=range(6),
)
def test_names_may_be_in_any_script(typed, shown):
    visit = Visit()
    visit.start(ALONE, names=["", typed, ""])
    assert visit.table["seats"][1]["name"] == (f"\u2068{shown}\u2069" if shown else "West")


@pytest.mark.parametrize(
    ("names", "message"),
    [
        (["x" * 21, "", ""], "longer than 20 characters"),
        (["", "Sam", "sam"], "Two seats are called \u2068'sam'\u2069"),
    ],
    ids=range(2),
)
def test_a_bad_set_up_is_refused_and_the_form_stays(names, message):
    visit = Visit().start(ALONE, names)
    assert message in visit.events[-1]["say"] and visit.address == "custom"


def test_a_usual_name_gives_way_to_one_that_is_typed():
    visit = Visit()
    visit.start(ALONE, names=["Player 2", "", "west"])
    names = [seat["name"].strip("\u2068\u2069") for seat in visit.reloaded().table["seats"]]
    assert names == ["Player 2", "Player 3", "west"]


def test_an_error_stays_until_it_is_mended_and_edits_outlast_other_screens():
    visit = Visit(at="custom")
    for seat in (1, 3):
        visit.send("edit_setup", seat=seat, level=None, name="Sam")
    visit.go("home")
    assert visit.go("custom")["error"].startswith("Two seats are called")
    assert [chair["isWrong"] for chair in visit.screen["chairs"]] == [False, True, False, True]
    visit.send("edit_setup", rules={"dog_life": False})
    assert visit.reloaded().screen["presets"][1]["on"]
    assert visit.send("start")["events"][0]["say"] == visit.screen["error"]
    assert visit.send("edit_setup", rules={"players": 3})["view"]["screen"]["error"] == ""
    assert visit.reloaded().screen["chairs"] == visit.screen["chairs"]
    assert visit.send("edit_setup", rules={"players": 4})["view"]["screen"]["error"]
    called = [
        chair["called"]
        for chair in visit.send("edit_setup", seat=3, name="Jo")["view"]["screen"]["chairs"]
    ]
    assert [seat["name"] for seat in visit.send("start")["view"]["screen"]["seats"]] == called


def test_a_name_that_will_not_be_used_says_so():
    assert (
        "keeps its usual"
        in Visit(at="custom").send("edit_setup", seat=1, name="you")["view"]["screen"]["error"]
    )


def test_a_preset_shows_as_active_just_when_its_rules_are():
    visit = Visit(at="custom")

    def active(**rules):
        return [
            each["label"]
            for each in visit.send("edit_setup", rules=rules)["view"]["screen"]["presets"]
            if each["on"]
        ]

    assert active(players=6) == ["Standard"]
    assert active(dog_life=False) == ["No second chance"]
    assert active(tie_turns_trump=True) == []
    assert active(**visit.screen["presets"][0]["rules"]) == ["Standard"]


def test_the_lesson_waits_for_the_right_move_and_leaves_a_saved_match_alone():
    visit = Visit()
    assert visit.view["preferences"]["newcomer"]
    visit.send("new_match")
    save = visit.storage[SAVE_KEY]
    visit.go("lesson")
    while (visit.table.get("callout") or {}).get("about") != "AD":
        visit.step()
    [refusal] = visit.send("move", move="9D")["events"]
    assert refusal["say"] == "For this lesson, play the ace of diamonds."
    assert visit.storage[SAVE_KEY] == save
    assert not visit.view["preferences"]["newcomer"]


def test_the_curtain_turns_the_table_to_the_person_whose_cards_it_will_show():
    tables = Visit().start([None, None, None]).play_out()
    curtains = [table for table in tables if (table["panel"] or {}).get("kind") == "curtain"]
    assert len(curtains) > 10
    for table in curtains:
        assert table["panel"]["title"] == f"Pass to {table['seats'][table['bottom']]['name']}"


def test_where_the_winner_deals_one_seat_always_shows_that_it_is_the_dealer():
    tables = Visit().start([None, "club", "club"], winner_deals=True).play_out()
    assert tables[-1]["handNumber"] > 1
    assert {sum(seat["dealer"] for seat in table["seats"]) for table in tables} == {1}
