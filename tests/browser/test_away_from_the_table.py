"""Home, Help and Settings."""

import re

import pytest
from playwright.sync_api import expect

from knockout_whist import write_record
from knockout_whist.rules.notation import parse_card, parse_suit
from knockout_whist.rules.table import Rules
from tests.app.test_sharing import LINKS
from tests.browser import positions
from tests.browser.chromium import PHONE
from tests.matches import first_position, hand_of, random_match
from tests.series import AHEAD, at_the_end, in_the_cup
from tests.visit import SITE, saved

MOST_CONTROLS_AT_HOME = 11
LAWN = "getComputedStyle(document.documentElement).backgroundColor"
DROP = """text => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "match.json"));
  const event = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
  document.body.dispatchEvent(event);
}"""


def controls_of(player):
    """By role and name. A group of radio buttons counts as one."""
    roles = "button|link|checkbox|switch|textbox|combobox|slider|group"
    outline = player.root.get_by_role("main").aria_snapshot()
    return re.findall(rf"- '?((?:{roles})\b.*)", outline)


def test_home_has_few_controls_and_one_main_button_for_each_kind_of_player(revisit):
    has_the_cup = at_the_end(5, AHEAD, won=True).storage
    for storage, name in [
        ({}, "Learn to play"),
        (positions.RETURNING, "Learn “Go by length”"),
        (in_the_cup(1, AHEAD) | positions.RETURNING, "Go on with the series"),
        (has_the_cup, "Today’s deal"),
        (has_the_cup | positions.saved_where(positions.leading), "Resume"),
    ]:
        player = revisit(storage)
        expect(player.main_button()).to_have_text([re.compile(rf"^\s*{name}")])
        assert len(controls_of(player)) <= MOST_CONTROLS_AT_HOME, controls_of(player)
    player.root.get_by_role("radio", name="Beginner").check()
    expect(player.text("hoard their best cards")).to_be_visible()
    expect(player.text("play soundly")).to_be_hidden()


def test_the_garden_follows_the_system_unless_it_is_told_and_does_not_wait_for_the_engine(visit):
    player = visit(color_scheme="dark").press("Settings")
    page, evening = player.page, player.page.evaluate(LAWN)
    player.root.get_by_role("radio", name="Afternoon").check()
    page.wait_for_function(f"evening => {LAWN} !== evening", arg=evening)
    afternoon = page.evaluate(LAWN)
    page.add_init_script("Worker.prototype.postMessage = () => {}")
    player.press_reload()
    assert page.evaluate(LAWN) == afternoon


def test_a_dropped_file_opens_and_so_does_a_link_pasted_at_home(revisit):
    player = revisit()
    player.page.evaluate(DROP, write_record(random_match("1")))
    expect(player.heading("Review")).to_be_visible()
    player.page.evaluate("text => navigator.clipboard.writeText(text)", SITE + LINKS["deal"])
    expect(player.press("Home").button("New match")).to_be_visible()
    player.page.keyboard.press("ControlOrMeta+v")
    expect(player.cards()).to_have_count(7)


def test_each_trick_in_help_is_won_by_the_card_that_is_marked(revisit):
    player = revisit().press("Help")
    figures = player.root.get_by_role("figure").all()
    for figure in figures:
        cards = [card.get_attribute("data-card") for card in figure.locator("[data-card]").all()]
        trump = figure.get_attribute("data-trump")
        trick = hand_of(*cards, trump=trump, moves=" ".join(cards)).tricks[0]
        expect(figure.locator(".marked [data-card]")).to_have_attribute(
            "data-card", str(trick.best)
        )
        crowned = figure.locator("[data-card]:has(.crown)").count()
        assert crowned == sum(parse_card(card).suit is parse_suit(trump) for card in cards)
    assert len(figures) == 3
    expect(player.press("Learn by playing").text("Your aim")).to_be_visible()


@pytest.mark.parametrize("is_immune", [False, True])
def test_help_promises_no_dogs_life_in_a_hand_that_everyone_survives(revisit, is_immune):
    match = first_position(positions.leading, Rules(first_hand_immunity=is_immune))
    dialog = revisit(saved(match)).resume().press("Help").root.get_by_role("dialog")
    assert ("after hand 1" in dialog.inner_text()) == is_immune


def test_keys_are_listed_only_where_there_is_a_keyboard(visit):
    player = visit(size=PHONE, has_touch=True, is_mobile=True).press("Help")
    player.root.get_by_text("Controls", exact=True).tap()
    keys = player.root.get_by_text("Play the card, or confirm trump")
    expect(player.root.get_by_text("Each seat shows")).to_be_visible()
    expect(keys).to_be_hidden()
    player.page.keyboard.press("Tab")
    expect(keys).to_be_visible()


def test_each_paste_in_settings_stands_alone(revisit):
    player = revisit()
    field = player.root.get_by_role("textbox", name="Text to open")

    def paste(text):
        player.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        field.press("End")
        field.press("ControlOrMeta+v")
        player.press("Open")

    player.press("Settings")
    paste(LINKS["deal"][:30])
    expect(player.root.get_by_role("alert")).to_contain_text("damaged")
    paste(LINKS["review"])
    expect(player.heading("Review")).to_be_visible()
    player.press("Settings")
    expect(field).to_be_empty()
