from playwright.sync_api import expect

from knockout_whist.app.match.game import SAVE_KEY
from tests.browser import positions
from tests.browser.positions import saved_where

FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"


def test_a_reload_offers_to_resume_or_restart(visit):
    player = visit(saved_where(positions.last_to_play)).resume()
    dealt = player.card_names()
    player.step()
    player.page.reload()
    player.resume()
    expect(player.group("Trick")).to_contain_text("Winner")
    player.page.reload()
    player.press("Restart")
    expect(player.heading("Restart this match?")).to_be_visible()
    player.press("Restart")
    expect(player.cards()).to_have_count(7)
    assert player.card_names() == dealt


def test_new_match_asks_first_if_one_is_under_way(visit):
    player = visit(saved_where(positions.following)).resume()
    before = player.saved_match()
    player.press("New match", "Cancel")
    expect(player.button("New match")).to_be_focused()
    assert player.saved_match() == before
    player.press("New match")
    expect(player.heading("Start a new match?")).to_be_visible()
    player.press("New match")
    player.page.wait_for_function(
        "seed => !Object.values(localStorage).join().includes(seed)", arg=f'"seed":"{before.seed}"'
    )
    assert player.saved_match().hand.deal != before.hand.deal


def test_help_and_the_score_are_separate_dialogs(visit):
    player = visit(saved_where(positions.calling)).resume().press("Help")
    expect(player.root.get_by_role("dialog", name="Help")).to_contain_text("German Whist")
    player.page.keyboard.press("Escape")
    player.press("Score & rules")
    score = player.root.get_by_role("dialog", name="Score & rules")
    expect(score.get_by_role("row")).to_have_count(1 + len(player.saved_match().hands))
    expect(score).to_contain_text("The dog’s life is on")


def test_with_storage_full_the_game_says_so_once_and_plays_on(visit):
    player = visit(before=FULL).press("New match")
    expect(player.root.get_by_role("status")).to_contain_text("nothing will be kept")
    player.press("Dismiss").step()
    expect(player.cards()).to_have_count(6)
    expect(player.root.get_by_role("status")).to_be_empty()
    player.press("Home").resume()
    expect(player.cards()).to_have_count(6)


def test_a_damaged_save_is_set_aside_and_explained(visit):
    player = visit({SAVE_KEY: "<b>rubbish"})
    expect(player.root.get_by_role("status")).to_contain_text("could not be read")
    assert player.stored(f"{SAVE_KEY}/damaged-1") == "<b>rubbish"
