"""Playing by a second tap, a drag or a flick, and collecting by a tap on the felt."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser import positions
from tests.browser.chromium import PHONE
from tests.browser.positions import saved_where
from tests.matches import recorded
from tests.visit import saved


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 4, box["y"] + box["height"] / 2


def swipe(player, by, start, end, seconds):
    """The events carry their own times, so a busy machine cannot make a flick slow."""
    tools = player.page.context.new_cdp_session(player.page)
    began, steps = player.page.evaluate("Date.now()") / 1000, 8
    kinds = {
        "touch": ["touchStart", *["touchMove"] * steps, "touchEnd"],
        "mouse": ["mousePressed", *["mouseMoved"] * steps, "mouseReleased"],
    }
    for step, kind in enumerate(kinds[by]):
        share = min(step / steps, 1)
        at = {axis: a + (b - a) * share for axis, a, b in zip("xy", start, end, strict=True)}
        event = {"type": kind, "timestamp": began + seconds * share}
        if by == "touch":
            points = [] if kind == "touchEnd" else [at]
            tools.send("Input.dispatchTouchEvent", event | {"touchPoints": points})
        else:
            tools.send("Input.dispatchMouseEvent", event | at | {"button": "left", "clickCount": 1})


def on_a_phone(revisit, wanted):
    """No test may `hurry` this page, since Playwright's clock replaces the times of gestures."""
    return revisit(saved_where(wanted), size=PHONE, has_touch=True).resume().settle()


def test_a_second_tap_plays_the_selected_card_and_a_tap_on_the_felt_collects(revisit):
    player = on_a_phone(revisit, positions.last_to_play)
    card = player.cards(disabled=False).last
    name = card.get_attribute("aria-label")
    card.tap()
    expect(player.cards()).to_have_count(7)
    card.tap()
    expect(player.group("Trick").get_by_role("img", name=name)).to_be_visible()
    player.page.touchscreen.tap(*centre(player.group("Trick")))
    expect(player.text("Trick 2 of 7")).to_be_visible()


def test_picking_a_card_collects_a_trick_that_you_have_won(revisit):
    player = on_a_phone(revisit, positions.has_won_the_first_trick)
    player.cards().last.tap()
    expect(player.text("Trick 2 of 7")).to_be_visible()
    expect(player.cards().last).to_have_attribute("aria-pressed", "true")
    expect(player.cards()).to_have_count(6)


@pytest.mark.parametrize("by", ["touch", "mouse"])
def test_a_card_is_played_by_a_drag_to_the_felt_and_otherwise_springs_back(revisit, by):
    player = on_a_phone(revisit, positions.last_to_play)
    felt = centre(player.group("Trick"))
    legal, refused = (player.cards(disabled=state).last for state in (False, True))

    def is_back(card):
        player.settle()
        return card.locator("span").bounding_box() == card.bounding_box()

    x, y = centre(legal)
    swipe(player, by, (x, y), (x, y - 60), seconds=1)
    assert is_back(legal) and not player.cards(pressed=True).count()
    swipe(player, by, centre(refused), felt, seconds=1)
    expect(player.text("You must follow")).to_be_visible()
    assert is_back(refused) and player.cards().count() == 7
    swipe(player, by, (x, y), felt, seconds=3)
    expect(player.cards()).to_have_count(6)
    expect(player.group("Trick")).to_contain_text("Winner")


@pytest.mark.parametrize("by", ["touch", "mouse"])
def test_a_flick_plays_a_card_from_short_of_the_felt(revisit, by):
    player = on_a_phone(revisit, positions.last_to_play)
    x, y = centre(player.cards(disabled=False).last)
    swipe(player, by, (x, y), (x, y - 60), seconds=0.06)
    expect(player.cards()).to_have_count(6)


def test_cards_overlap_only_when_they_must(revisit):
    player = on_a_phone(revisit, positions.last_hand_begins)
    boxes = [card.bounding_box() for card in player.cards().all()]
    assert [a["x"] + a["width"] < b["x"] for a, b in pairwise(boxes)] == [True, True]


def test_a_card_picked_up_before_your_turn_is_played_if_it_is_dropped_during_it(tapper):
    player, mouse = tapper.player, tapper.page.mouse
    tapper.arrive(saved(recorded("forced-ace")), "match")
    mouse.move(*centre(player.button("Ace of hearts", disabled=True)))
    mouse.down()
    mouse.move(*centre(player.group("Trick")), steps=3)
    while not player.text("Your turn").count():
        tapper.wait(500)
    mouse.up()
    expect(player.text("You take the trick with the ace of hearts")).to_be_visible()
