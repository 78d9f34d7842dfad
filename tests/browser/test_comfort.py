"""Settings, sound, motion, touch, and play without sight."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser import positions
from tests.browser.chromium import PHONE
from tests.browser.positions import saved_where
from tests.browser.tapper import match
from tests.matches import first_position
from tests.study_play import STUDIES, solution
from tests.visit import saved

COUNT_SOUNDS = """
window.sounds = 0;
window.contexts = [];
window.AudioContext = class extends AudioContext {
  constructor() { super(); contexts.push(this); }
};
const stop = AudioScheduledSourceNode.prototype.stop;
AudioScheduledSourceNode.prototype.stop = function (at) { sounds++; stop.call(this, at); };"""

LIST_ANIMATED = """function (frames, timing) {
  for (const property of Object.keys(frames)) animated.add(property);
  return real.call(this, frames, timing);
}"""


def preferring(wanted, **preferences):
    return saved_where(wanted) | {"preferences/v1": json.dumps({"version": 1} | preferences)}


def test_the_level_settings_and_mute_survive_a_reload(visit):
    player = visit()
    role = player.root.get_by_role
    expect(role("radio", name="Club")).to_be_checked()
    role("radio", name="Expert").check()
    player.press("Settings")
    role("radio", name="Fast").check()
    for name in ("One-tap", "Collect", "forced card", "Four-colour", "missing suits", "Single-key"):
        role("checkbox", name=name).click()
    player.press("Close").follow("Statistics").press("Mute")
    expect(player.button("Mute", pressed=True)).to_be_visible()
    player.reload()
    expect(player.button("Mute", pressed=True)).to_be_visible()
    player.press("Home")
    expect(role("radio", name="Expert")).to_be_checked()
    player.press("Settings")
    expect(role("radio", name="Fast")).to_be_checked()
    assert [box.is_checked() for box in role("checkbox").all()] == [True] * 6 + [False]
    player.press("Close", "New match", "Score & rules")
    expect(role("dialog")).to_contain_text("expert level")


@pytest.mark.parametrize(("four_colours", "colours"), [(False, 2), (True, 4)])
def test_the_four_colour_pack(revisit, four_colours, colours):
    player = revisit(preferring(positions.calling, four_colours=four_colours)).resume()
    suits = player.group("Choose trump").locator("svg")
    assert len(set(suits.evaluate_all("all => all.map(s => getComputedStyle(s).color)"))) == colours


def test_one_tap_plays_once_and_tricks_collect_themselves(revisit):
    player = revisit(preferring(positions.last_to_play, one_tap=True, auto_collect=True)).resume()
    player.settle().cards(disabled=False).first.dblclick(delay=40)
    expect(player.text("Trick 2 of 7")).to_be_visible()
    expect(player.cards()).to_have_count(6)


def test_with_one_tap_there_is_no_button_to_play_a_card_until_a_hint_picks_one(revisit):
    player = revisit(preferring(positions.last_to_play, one_tap=True)).resume()
    expect(player.button("Hint")).to_be_visible()
    expect(player.button("Play card")).to_have_count(0)
    expect(player.press("Hint", "Play card").cards()).to_have_count(6)


def test_single_keys_can_be_turned_off(revisit):
    player = revisit(preferring(positions.leading, shortcuts=False)).resume()
    for key in ("2", "p", "ArrowRight", "Enter"):
        player.page.keyboard.press(key)
    expect(player.cards().first).to_have_attribute("aria-pressed", "true")
    expect(player.cards()).to_have_count(7)


def test_sound_waits_for_a_gesture_recovers_and_can_be_muted(visit):
    player = visit(saved_where(positions.leading), before=COUNT_SOUNDS)
    page = player.page
    expect(player.button("Resume")).to_be_visible()
    assert page.evaluate("contexts.length") == 0
    player.resume().step()
    page.wait_for_function("sounds > 0")
    player.set_hidden(True)
    page.wait_for_function("contexts[0].state === 'suspended'")
    player.set_hidden(False)
    page.wait_for_function("contexts[0].state === 'running'")
    player.press("Mute")
    expect(player.button("Mute", pressed=True)).to_be_visible()
    page.wait_for_function("contexts[0].state === 'suspended'")
    heard = page.evaluate("sounds")
    player.step()
    assert page.evaluate("[sounds, contexts[0].state]") == [heard, "suspended"]


@pytest.mark.parametrize(
    ("motion", "animated"), [("no-preference", ["opacity", "transform"]), ("reduce", [])]
)
def test_only_transforms_and_opacity_move_and_none_with_reduced_motion(revisit, motion, animated):
    player = revisit(saved_where(positions.leading), reduced_motion=motion)
    player.patch("window.animated", "new Set()").patch("Element.prototype.animate", LIST_ANIMATED)
    assert [player.resume().step(), player.step()] == ["Play card", "Continue"]
    assert player.page.evaluate("[...animated].sort()") == animated


def test_a_tap_while_cards_are_in_flight_lands_on_the_card_that_was_aimed_at(revisit):
    player = revisit(saved_where(positions.leading), reduced_motion="no-preference").resume()
    player.page.evaluate("document.getAnimations().forEach(a => { a.pause(); a.currentTime = 60 })")
    player.cards().nth(5).click()
    expect(player.cards().nth(5)).to_have_attribute("aria-pressed", "true")


def test_play_stands_still_in_a_hidden_tab(revisit):
    player = revisit(saved_where(lambda match: match.hand.turn == 1)).hurry().set_hidden(True)
    before = player.resume().saved_match()
    player.page.clock.run_for(10_000)
    player.press("Mute")
    expect(player.button("Mute", pressed=True)).to_be_visible()
    assert player.saved_match() == before
    player.set_hidden(False).wait_for_turn()
    assert player.saved_match() != before


def test_the_last_trick_can_be_seen_again(revisit):
    begun = first_position(positions.after_a_trick)
    player = revisit(saved(begun)).resume().press("Last trick")
    dialog = player.root.get_by_role("dialog", name="Last trick")
    for card in begun.hand.tricks[0].cards:
        expect(dialog.get_by_role("img", name=card.name)).to_be_visible()
    player.page.keyboard.press("Escape")
    expect(player.button("Last trick")).to_be_focused()


def test_each_play_is_announced_once_and_the_table_can_be_read(revisit):
    player = revisit(saved_where(positions.leading)).resume()
    player.step("keyboard")
    player.wait_for_turn()
    log = player.root.get_by_role("log")
    first, *rest = (card.name for card in player.saved_match().hand.tricks[0].cards)
    last_line = re.compile(f"plays the {rest[-1]}. \\w+ takes? the trick")
    expect(log.locator("p").last).to_contain_text(last_line)
    assert re.findall(r"(?:lead|plays) the (.*?)\.", log.text_content())[-4:] == [first, *rest]
    player.page.keyboard.press("t")
    expect(log).to_contain_text(re.compile("Trump is .* holding 6 cards.* In this trick: you, "))


def test_plays_that_come_close_together_are_announced_as_one_line_in_their_order(tapper):
    tapper.go(*match(positions.leading, quick_play=True))
    tapper.tap(tapper.player.cards().first)
    for _ in range(10):
        tapper.wait(50)
    lines = tapper.player.root.get_by_role("log").locator("p").all_inner_texts()
    assert re.match(r"You lead [^.]*\.$", lines[-2])
    assert re.match(r"West plays [^.]*\. North plays ", lines[-1])


def test_each_turn_begins_before_the_cards_so_that_tab_reads_them_in_order(revisit):
    player = revisit(saved_where(positions.full_trick)).resume()
    keys = player.page.keyboard
    player.button("Continue").press("Enter")
    expect(player.text("Trick 3 of")).to_be_visible()
    expect(player.cards(disabled=False).first).to_be_visible()
    for card in player.cards().all():
        keys.press("Tab")
        expect(card).to_be_focused()
    player.uncovered().cards(disabled=False).first.press("Enter")
    keys.press("Enter")
    expect(player.button("Continue")).to_be_focused()


def test_a_study_and_a_hand_are_finished_by_touch_alone(visit):
    storage = saved_where(positions.two_tricks_left)
    player = visit(storage, size=PHONE, has_touch=True, is_mobile=True).hurry()
    for name in ("Studies", "Last stand 1:"):
        player.button(name).tap()
    player.play_study(solution(STUDIES[20]), by="touch")
    expect(player.heading("Solved")).to_be_visible()
    for name in ("Menu", "Home", "Resume"):
        player.button(name).tap()
    steps = [player.step("touch") for _ in range(5)]
    assert steps == ["Play card", "Continue"] * 2 + ["Next hand"]


def test_with_forced_colours_the_selection_and_the_turn_still_show(revisit):
    player = revisit(saved_where(positions.leading), forced_colors="active").resume()
    player.cards().first.click()
    border = "element => parseFloat(getComputedStyle(element).borderTopWidth)"
    chosen, other = (player.cards().nth(n).locator("span").evaluate(border) for n in (0, 1))
    assert chosen > other
    expect(player.group("You").get_by_role("img", name="To play")).to_be_visible()
