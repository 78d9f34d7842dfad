import json

from playwright.sync_api import expect

from build import PAGE
from tests.browser import positions
from tests.browser.positions import saved_where
from tests.visit import SAVE_KEY

# As if another tab saved while the engine was still at work on this tab's move.
RACE = """function (message) {
  real.call(this, message);
  if (message?.includes('"type":"move"')) localStorage["knockout-whist/saves/ordinary/v4"] = %s;
}"""

# The engine is sent nothing, and so cannot start, until `release` is called.
HOLD_THE_ENGINE = """{
  const post = Worker.prototype.postMessage, held = [];
  Worker.prototype.postMessage = function (...parts) { held.push(() => post.apply(this, parts)) };
  window.release = () => {
    Worker.prototype.postMessage = post;
    for (const send of held) send();
  };
}"""


def test_carry_on_and_a_reload_each_return_to_the_match_which_restarts_on_the_same_cards(visit):
    storage = saved_where(positions.last_to_play) | positions.RETURNING
    player = visit(storage, before=f"if (!location.hash) {HOLD_THE_ENGINE}").press("Carry on")
    player.page.evaluate("release()")
    expect(player.cards()).to_have_count(7)
    dealt = player.card_names()
    player.step()
    expect(player.reload().group("Trick")).to_contain_text("Winner")
    player.press("Restart")
    expect(player.heading("Restart this match?")).to_be_visible()
    player.press("Restart")
    expect(player.cards()).to_have_count(7)
    assert player.card_names() == dealt


def test_new_match_asks_first_if_one_is_under_way(revisit):
    player = revisit(saved_where(positions.following)).resume()
    before = player.saved_match()
    player.press("New match", "Cancel")
    expect(player.button("New match")).to_be_focused()
    assert player.saved_match() == before
    player.press("New match")
    expect(player.heading("Start a new match?")).to_be_visible()
    save = player.stored(SAVE_KEY)
    player.press("New match")
    player.page.wait_for_function("save => !Object.values(localStorage).includes(save)", arg=save)
    assert player.saved_match().hand.deal != before.hand.deal


def test_help_and_the_score_are_separate_dialogs(revisit):
    player = revisit(saved_where(positions.calling)).resume().press("Help")
    expect(player.root.get_by_role("dialog", name="Help")).to_contain_text("German Whist")
    player.page.keyboard.press("Escape")
    player.press("Score & rules")
    score = player.root.get_by_role("dialog", name="Score & rules")
    expect(score.get_by_role("columnheader")).to_have_count(1 + len(player.saved_match().hands))
    expect(score).to_contain_text("The dog’s life is on")


def test_a_tab_left_behind_catches_up_and_says_so(revisit):
    left = revisit(saved_where(positions.leading)).resume()
    other = left.in_another_tab()
    assert [other.step(), other.step()] == ["Play card", "Continue"]
    expect(left.root.get_by_role("status")).to_contain_text("another tab")
    expect(left.cards()).to_have_count(6)


def test_a_write_that_another_tab_has_forestalled_is_not_made(revisit):
    player = revisit(saved_where(positions.leading)).resume()
    [theirs] = saved_where(positions.calling).values()
    player.patch("Worker.prototype.postMessage", RACE % json.dumps(theirs))
    player.cards().first.click()
    expect(player.press("Play card").group("Choose trump")).to_be_visible()
    expect(player.root.get_by_role("status")).to_contain_text("another tab")
    assert player.stored(SAVE_KEY) == theirs


def test_daily_play_left_open_moves_on_at_midnight_and_when_the_tab_comes_back(visit):
    player = visit(url="about:blank", timezone_id="UTC", today=None)
    player.page.clock.install(time="2027-03-01T23:58:00Z")
    player.page.goto(PAGE.as_uri())
    expect(player.press("Daily play").text("Today, 1 Mar 2027")).to_be_visible()
    player.page.clock.fast_forward("02:30")
    expect(player.text("Today, 2 Mar 2027")).to_be_visible()
    # As when a phone sleeps: the date changes, and no timer fires.
    player.page.clock.set_fixed_time("2027-03-03T07:00:00Z")
    expect(player.set_hidden(False).text("Today, 3 Mar 2027")).to_be_visible()
