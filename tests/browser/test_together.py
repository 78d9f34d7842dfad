"""The scorepad in the page, and the rules on paper."""

import re

import pytest
from playwright.sync_api import expect

from tests.app.test_scorepad import at_the_pad

WAKE_LOCK = """async () => {
  window.locks = (window.locks ?? 0) + 1;
  return { release: () => window.locks-- };
}"""


def test_two_people_are_seated_and_the_scorepad_outlasts_home_and_keeps_the_screen_awake(visit):
    player = visit().started().go("custom").patch("navigator.wakeLock.request", WAKE_LOCK)
    player.root.get_by_role("textbox", name="Name").fill("Bo")
    expect(player.text("Two people are playing")).to_be_visible()
    expect(player.press("Scorepad", "Leave them out").text("Player 1 deals")).to_be_visible()
    assert player.page.evaluate("locks") == 1
    expect(player.press("Everyone took a trick").heading("Who took most tricks?")).to_be_visible()
    player.follow("Home")
    player.page.wait_for_function("locks === 0")
    player.follow("Scorepad").reload().started()
    player.root.get_by_role("button", name="Bo").click()
    expect(player.text("Bo calls trump")).to_be_visible()


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_help_prints_as_one_page_with_this_tables_rules_and_the_four_questions(revisit, paper):
    player = revisit(at_the_pad(winner_deals=True, first_hand_immunity=True).storage, at="scorepad")
    page = player.press("Help").page
    expect(page.get_by_text("the dealer leads first")).to_be_visible()
    expect(player.heading("What do I lead?")).to_be_hidden()
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1
    page.emulate_media(media="print")
    expect(player.heading("What do I lead?")).to_be_visible()
    expect(page.locator("main")).to_be_hidden()
    page.emulate_media(media="null")
