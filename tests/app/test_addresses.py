"""Addresses: every screen has one, and it leads back there."""

import re

import pytest

from build import ROOT
from knockout_whist.app.routes import ROUTES
from tests.app.test_review import lost_a_trick, reviewing
from tests.matches import deciding_move, random_match
from tests.study_play import STUDIES, StudyVisit, solution
from tests.visit import Visit


def is_reloadable(visit):
    visit.idle()
    again = visit.reloaded()
    again.idle()
    return (again.address, again.screen) == (visit.address, visit.screen)


@pytest.mark.parametrize(
    ("way_in", "address"),
    [
        ("", "home"),
        *((name, name) for name in ("custom", "studies", "daily", "statistics", "lesson")),
        *((name, name) for name in ("strategy", "strategy/play_low", "daily/2026-01-01")),
        *((name, name) for name in ("problems", "problems/play_low", "coach")),
        ("coach/new", "coach"),
        ("play", "match"),
        ("match", "home"),
        ("daily-deal", "daily-deal/2026-12-25"),
        ("daily-study", "daily-study/2026-12-25"),
        (f"study/{STUDIES[0].id}", f"study/{STUDIES[0].id}"),
    ],
)
def test_an_address_opens_its_screen_and_a_reload_returns_to_it(way_in, address):
    visit = Visit(at=way_in)
    assert visit.address == address and is_reloadable(visit)


@pytest.mark.parametrize(
    ("address", "why"),
    [
        ("lesson/999", "no screen at that address"),
        ("daily-deal/banana", "no screen at that address"),
        ("daily-study/banana", "no screen at that address"),
        ("daily-deal/2026-12-27", "has not come yet"),
        ("daily-study/2026-12-27", "has not come yet"),
        ("daily/2026-12-27", "has not come yet"),
        *(
            (f"{name}/juggling", "no screen")
            for name in ("mistakes", "strategy", "problems", "coach")
        ),
    ],
)
def test_an_address_with_a_wrong_ending_says_why(address, why):
    visit = Visit(at=address)
    assert visit.address == "home" and why in visit.events[-1]["say"]


def test_any_address_of_the_games_can_be_pasted():
    visit = Visit()
    visit.open_text(f"Look: https://example.org/whist/#study/{STUDIES[0].id} Thanks")
    assert visit.address == f"study/{STUDIES[0].id}"


def test_a_reload_returns_to_every_step_of_the_lesson():
    visit = Visit(at="lesson")
    while visit.panel != "solved":
        visit.step()
        assert is_reloadable(visit)


def test_the_lesson_steps_back_through_all_that_it_said():
    visit, said = Visit(at="lesson"), []
    while visit.panel != "solved":
        said += [visit.table] if visit.table["callout"] else []
        visit.step()
    assert any("Aces are high" in table["callout"]["text"] for table in said)
    for table in reversed(said):
        assert visit.press(visit.button("previous_step"))["view"]["screen"] == table
    assert not visit.button("previous_step")


def test_a_result_its_review_and_practice_can_each_be_reloaded():
    visit = Visit.resuming(deciding_move(won=True))
    review = visit.play_out()[-1]["actions"][0]
    assert is_reloadable(visit)
    visit.press(review)
    step = visit.press(visit.idle()["findings"]["errors"][0]["go"])["view"]["screen"]
    assert is_reloadable(visit)
    back = visit.press(visit.button("practise"))["view"]["screen"]["tools"][0]
    assert visit.table["heading"].startswith("Practice") and is_reloadable(visit)
    assert visit.press(back)["view"]["screen"] == step


def test_a_shared_review_keeps_its_step_its_seat_and_its_study_in_the_address():
    visit = reviewing(random_match("3"), levels=[None, "club", None, "club"])
    visit.press(visit.screen["seats"][1])
    assert visit.press(visit.screen["replay"])["view"]["screen"]["viewer"] == 2
    visit.send("turn_to", step=4)
    assert is_reloadable(visit)
    assert Visit().send("open", text=f"https://a.example/#{visit.address}")["view"]["address"] == (
        visit.address
    )
    visit = reviewing(lost_a_trick())
    visit.press(visit.idle()["findings"]["ending"])
    assert visit.table["game"] == "study" and is_reloadable(visit)


def test_only_a_change_of_screen_adds_to_the_history():
    visit = StudyVisit()
    commands = [("go", {"to": "lesson"}), ("continue", {}), ("arrive", {"to": "studies"})]
    commands += [("go", {"to": "nowhere"}), ("new_match", {}), ("restart", {})]
    travels = [visit.send(kind, **details)["travel"] for kind, details in commands]
    assert travels == ["moved", "stayed", "arrived", "stayed", "moved", "stayed"]


def test_going_back_to_a_daily_deal_that_has_ended_does_not_replay_it():
    visit = Visit(at="daily-deal")
    address = visit.address
    visit.settle().send("arrive", to=address)
    assert visit.address == "daily" and not visit.has_a_match_waiting


@pytest.mark.parametrize(
    ("address", "message"),
    [
        ("nowhere/1", "The game has no screen at that address."),
        ("study/unheard-of", "This version of the game has no such study."),
        ("review/0badcafe", "That match is no longer kept in this browser."),
        ("result", "That match is no longer kept in this browser."),
        ("practice=x/1", "The link is damaged or cut short."),
    ],
)
def test_an_address_that_leads_nowhere_says_why(address, message):
    visit = StudyVisit().open(STUDIES[0]).play(solution(STUDIES[0]))
    visit = Visit(visit.storage, at=address)
    assert (visit.address, visit.events[-1]["say"]) == ("home", message)


def test_a_hosts_screen_wins_over_a_fragment_that_is_not_the_games():
    visit = Visit()
    assert visit.send("arrive", to="top", otherwise="daily")["view"]["address"] == "daily"
    assert visit.send("arrive", to="custom", otherwise="daily")["view"]["address"] == "custom"


def test_every_address_is_documented():
    documented = re.findall(r"`#([a-z-]+)", (ROOT / "docs" / "page.md").read_text("utf-8"))
    assert set(documented) == {address.screen for address in ROUTES}
