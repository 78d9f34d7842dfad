import re

import pytest
from playwright.sync_api import expect

from tests.browser import positions
from tests.browser.positions import saved_where
from tests.matches import first_position
from tests.visit import saved


def test_the_table_shows_what_is_public_and_no_more(revisit):
    match = first_position(positions.last_to_play)
    hand = match.hand
    player = revisit(saved(match)).resume()
    assert sorted(player.card_names()) == sorted(card.name.capitalize() for card in hand.held[0])
    expect(player.root.get_by_role("img", name=hand.deal.indicator.name)).to_be_visible()
    expect(player.text(f"Trump {hand.trump.word}")).to_be_visible()
    expect(player.root.get_by_role("img", name="In danger")).to_have_count(0)
    expect(player.text("Club · Trick 1 of 7")).to_be_visible()
    expect(player.group("You")).to_contain_text("Dealer")
    expect(player.group("You").get_by_role("img", name="To play")).to_be_visible()
    expect(player.group("West").get_by_role("img", name="6 cards")).to_be_visible()
    expect(player.group("Trick")).to_contain_text("Winning")
    markup = player.root.get_by_role("main").inner_html().lower()
    assert not any(card.name in markup for cards in hand.held[1:] for card in cards)


def test_trying_an_illegal_card_says_why(revisit):
    player = revisit(saved_where(positions.following)).resume()
    player.cards(disabled=True).first.click(force=True)
    expect(player.text("You must follow")).to_be_visible()
    expect(player.cards(pressed=True)).to_have_count(0)
    player.button("Play card").click(force=True)
    expect(player.text("Select a card first")).to_be_visible()


def test_arrows_walk_enter_and_space_pick_and_escape_drops(revisit):
    player = revisit(saved_where(positions.leading)).resume()
    keys = player.page.keyboard
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        keys.press(key)
    expect(player.cards().nth(1)).to_have_attribute("aria-pressed", "true")
    for key in ("ArrowLeft", "ArrowLeft", "Space", "Control+1", "Alt+p"):
        keys.press(key)
    expect(player.cards().last).to_have_attribute("aria-pressed", "true")
    keys.press("Escape")
    expect(player.cards(pressed=True)).to_have_count(0)
    expect(player.cards()).to_have_count(7)


def test_a_caller_sees_the_hand_and_confirms_a_suit(revisit):
    player = revisit(saved_where(positions.calling)).resume()
    expect(player.cards().first).to_be_visible()
    player.page.keyboard.press("3")
    expect(player.button("Hearts", pressed=True)).to_be_visible()
    player.press("Confirm trump")
    expect(player.text("Trump Hearts")).to_be_visible()
    expect(player.group("You")).to_contain_text("Called")


@pytest.mark.parametrize("by", ["mouse", "keyboard"])
def test_a_dog_knocks_at_once(revisit, by):
    player = revisit(saved_where(positions.dog_to_play)).resume()
    if by == "mouse":
        player.press("Knock / wait")
    else:
        player.page.keyboard.press("k")
    expect(player.group("Trick")).to_contain_text(re.compile(r"You:\s+Knock"))
    expect(player.cards()).to_have_count(1)


def test_a_recut_waits_for_continue(revisit):
    player = revisit(saved_where(positions.recut)).hurry().resume()
    player.wait_for_turn()
    expect(player.root.get_by_role("list", name="Cut 2")).to_contain_text("Calls")
    player.press("Continue")
    expect(player.cards().first).to_be_visible()


def test_watching_keeps_hands_hidden_and_can_be_skipped(revisit):
    player = revisit(saved_where(positions.just_out)).resume().past_the_last_trick()
    expect(player.heading("You are out")).to_be_visible()
    player.button("Watch").dblclick(delay=40)
    expect(player.group("Trick").get_by_role("img").first).to_be_visible()
    for seat in ("West", "North", "East"):
        expect(player.group(seat).get_by_role("img", name=" of ")).to_have_count(0)
    player.press("Skip to result")
    expect(player.heading("wins the match")).to_be_visible()


def test_a_double_tap_plays_one_card_and_leaves_the_trick_on_show(revisit):
    player = revisit(saved_where(positions.last_to_play)).resume()
    player.cards(disabled=False).first.click()
    player.button("Play card").dblclick(delay=40)
    expect(player.button("Continue", disabled=False)).to_be_visible()
    expect(player.group("Trick")).to_contain_text("Winner")
    expect(player.cards()).to_have_count(6)


def test_a_held_key_acts_once(revisit):
    player = revisit(saved_where(positions.last_to_play)).resume()
    player.cards(disabled=False).first.click()
    player.button("Play card").focus()
    player.page.keyboard.down("Enter")
    expect(player.button("Continue", disabled=False)).to_be_focused()
    player.page.keyboard.down("Enter")
    player.page.keyboard.up("Enter")
    player.press("Score & rules", "Close")
    expect(player.group("Trick")).to_contain_text("Winner")


def test_input_during_a_cpu_turn_does_nothing(revisit):
    player = revisit(saved_where(positions.leading)).resume()
    for key in "1p2pkc":
        player.page.keyboard.press(key)
    expect(player.button("Continue", disabled=False)).to_be_visible()
    expect(player.group("Trick").get_by_role("img")).to_have_count(4)
    expect(player.cards()).to_have_count(6)
