"""The address bar, Back and Forward, from a file, from a server and in a frame."""

import re

import pytest
from playwright.sync_api import expect

from build import PAGE
from tests.browser import positions
from tests.browser.player import Player
from tests.browser.positions import saved_where
from tests.study_play import STUDIES


def expect_at(player, address, heading):
    expect(player.heading(heading).first).to_be_visible()
    expect(player.page).to_have_url(re.compile(f"{address}$"))


@pytest.mark.parametrize("source", ["file", "server"])
def test_back_and_forward_walk_the_screens_and_then_leave(visit, serve, source):
    player = visit(url=f"{serve(PAGE.parent)}/index.html" if source == "server" else None)
    study, page = STUDIES[0], player.page
    player.open_study(study).press("Hint", "Home", "New match").step()
    walk = [
        ("index.html", "Knockout Whist"),
        ("#studies", "Last stand"),
        (f"#study/{study.id}", study.title),
        ("#home", "Knockout Whist"),
        ("#match", "Hand 1 of 7"),
    ]
    for stop in reversed(walk[:-1]):
        page.go_back()
        expect_at(player, *stop)
    for stop in walk[1:]:
        page.go_forward()
        expect_at(player, *stop)
    expect(player.cards()).to_have_count(6)
    for _ in walk:
        page.go_back()
    expect(page).to_have_url("about:blank")


def test_back_closes_a_dialog_and_a_closed_one_leaves_no_step_behind(revisit):
    player = revisit(saved_where(positions.leading)).resume()
    page, dialogs = player.page, player.root.get_by_role("dialog")
    player.press("Help", "Licences")
    for left_open in (1, 0):
        page.wait_for_function("history.state?.dialog")
        page.go_back()
        expect(page.locator("dialog[open]")).to_have_count(left_open)
    before = player.press("New match").saved_match()
    expect(dialogs).to_have_count(1)
    page.go_back()
    expect(dialogs).to_have_count(0)
    player.press("Settings", "Close")
    page.wait_for_function("!history.state")
    expect_at(player, "#match", "Hand 1 of 7")
    page.go_back()
    expect_at(player, "#home", "Knockout Whist")
    assert player.saved_match() == before


def test_agreeing_to_a_question_adds_one_step(revisit):
    player = revisit(saved_where(positions.calling))
    expect(player.button("Resume")).to_be_visible()
    expect(player.press("New match").heading("Start a new match?")).to_be_visible()
    expect_at(player.press("New match"), "#match", "Hand 1 of 7")
    player.page.go_back()
    expect_at(player, "#home", "Knockout Whist")
    expect(player.root.get_by_role("dialog")).to_have_count(0)


def test_a_reload_returns_to_the_lessons_step_and_to_a_shared_review(visit):
    player = visit().press("Learn to play", "Continue")
    expect(player.text("This turned-up card")).to_be_visible()
    expect(player.reload().text("This turned-up card")).to_be_visible()
    player.page.goto(f"{PAGE.as_uri()}#{positions.short_review()}")
    expect(player.root.get_by_role("article").first).to_contain_text("South played")
    note = player.open_the_costliest_error().text(", but ").last.inner_text()
    expect(player.reload().text(note)).to_be_visible()
    player.page.go_back()
    expect(player.button("Replay on the table")).to_be_visible()
    player.page.go_back()
    expect(player.text("This turned-up card")).to_be_visible()


def test_the_fragment_wins_over_the_opening_screen_unless_it_is_not_the_games(visit):
    player = visit(url=f"{PAGE.as_uri()}?screen=studies#top")
    expect_at(player, "#studies", "Last stand")
    expect_at(player.press("Home"), "#home", "Knockout Whist")
    expect(player.reload().button("New match")).to_be_visible()
    expect_at(player, "#home", "Knockout Whist")


@pytest.mark.parametrize("sandbox", ["allow-scripts", "allow-scripts allow-same-origin"])
def test_in_a_frame_nothing_is_added_to_the_hosts_history(visit, serve, tmp_path, sandbox):
    (tmp_path / "index.html").write_text(
        f"""<!doctype html><link rel="icon" href="data:,">
        <iframe sandbox="{sandbox}" src="{serve(PAGE.parent)}" width="900" height="600"></iframe>"""
    )
    page = visit(url=serve(tmp_path)).page
    player, entries = Player(page, page.frame_locator("iframe")), page.evaluate("history.length")
    expect(player.press("Daily play").heading("Today")).to_be_visible()
    player.press("Help", "Close", "Home", "Studies")
    expect(player.heading("Last stand")).to_be_visible()
    page.frames[1].evaluate("location.reload()")
    expect(player.heading("Last stand")).to_be_visible()
    assert page.frames[1].url.endswith("#studies") and page.evaluate("history.length") == entries


def test_a_new_address_starts_at_the_top(revisit):
    player = revisit(size=(320, 568), at="strategy/dogs_moment").follow("Next:")
    expect(player.root.locator("blockquote")).to_be_in_viewport()


def test_help_at_a_custom_table_describes_the_rules_that_are_ticked(revisit):
    player = revisit(at="custom")
    rule, help_ = (
        player.root.get_by_role("checkbox", name="The winner deals"),
        player.root.get_by_role("dialog"),
    )
    rule.check()
    player.press("Help")
    expect(help_).to_contain_text("the dealer leads first", use_inner_text=True)
    player.press("Close")
    rule.uncheck()
