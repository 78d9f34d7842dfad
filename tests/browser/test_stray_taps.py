"""A double tap does what one tap does, and nothing moves under a finger."""

import re
from itertools import cycle

from playwright.sync_api import expect

from tests.browser import positions
from tests.browser.chromium import PHONE, SIZES
from tests.browser.positions import saved_where
from tests.browser.tapper import listening, match
from tests.matches import first_position
from tests.study_play import KEY, STUDIES, StudyVisit, solution, unlocking
from tests.visit import saved

GAPS = (80, 240, 400)

DONE = """() => JSON.stringify([
  asked,
  [...document.querySelectorAll("dialog[open], :checked")].map(e => e.id + e.name + e.value),
])"""


def after(study, moves):
    """Storage in which `moves` have been made in a study, with all the replies to them."""
    visit = StudyVisit(unlocking(study)).open(study).play(moves)
    return {KEY: visit.storage[KEY]}, visit.address


def last_move_of(study):
    *moves, last = solution(study)
    return *after(study, moves), last.name.capitalize(), "Play card"


# The guard knows nothing of screens, so these are the kinds of control, and the buttons after
# which another comes up under the finger. The last word of each is the control to tap twice.
SCENES = [
    lambda: (saved_where(positions.leading), "home", "Resume"),
    lambda: ({}, "home", "Settings"),
    lambda: ({}, "home", "Settings", "One-tap"),
    lambda: ({}, "home", "Settings", "Close"),
    lambda: (*match(positions.leading), "Menu", "Restart"),
    lambda: (*match(positions.leading), "Menu", "Restart", "Restart"),
    lambda: (*match(positions.calling), "Hearts", "Confirm trump"),
    lambda: (*match(positions.dog_to_play), "Knock"),
    lambda: (*match(positions.leading), "Hint"),
    lambda: (*match(positions.full_trick), "Continue"),
    lambda: (*match(positions.made_dog), "Continue", "Next hand"),
    lambda: (*match(positions.won_quickly), "Continue", "Play again"),
    lambda: (saved(first_position(positions.leading), levels=[None] * 4), "match", "Show my cards"),
    lambda: ({}, "daily", "Play the deal"),
    lambda: (*after(STUDIES[-1], solution(STUDIES[-1])[:2]), "Undo"),
    lambda: (*last_move_of(STUDIES[0]), "Continue", "Next study"),
]


def does_more_when_tapped_again(tapper, control, gap):
    spot = tapper.tap(control)
    tapper.wait(gap)
    before = tapper.page.evaluate(DONE)
    tapper.page.touchscreen.tap(*spot)
    return tapper.page.evaluate(DONE) != before


def test_a_double_tap_does_no_more_than_one_tap(tapper):
    for scene, gap in zip(SCENES, cycle(GAPS)):
        *way_in, label = scene()
        tapper.go(*way_in)
        control = tapper.player.button(label).or_(tapper.page.get_by_role("checkbox", name=label))
        assert not does_more_when_tapped_again(tapper, control, gap), label
    for gap in GAPS:
        tapper.go(*match(positions.leading, one_tap=True))
        assert not does_more_when_tapped_again(tapper, tapper.player.cards().first, gap)


def test_a_key_pressed_twice_acts_once_and_then_again_after_half_a_second(tapper):
    tapper.go({}, "lesson")
    expect(tapper.player.button("Continue")).to_be_visible()
    for wait, step in ((0, 1), (80, 1), (320, 1), (100, 2)):
        tapper.wait(wait)
        tapper.page.keyboard.press("c")
        assert tapper.page.evaluate("asked").count("continue") == step
        expect(tapper.page).to_have_url(re.compile(f"#lesson/{step}$"))


def test_a_screen_readers_click_is_not_taken_for_an_earlier_stray_press(tapper):
    page, onward = tapper.page, tapper.player.button("Continue")
    tapper.go({}, "lesson")
    spot = tapper.tap(onward)
    tapper.wait(80)
    page.touchscreen.tap(*spot)
    tapper.wait(600)
    expect(page).to_have_url(re.compile("#lesson/1$"))
    assert page.evaluate("asked").count("continue") == 1
    onward.dispatch_event("click")
    assert page.evaluate("asked").count("continue") == 2


def test_a_second_tap_is_known_by_when_it_was_made_however_late_it_is_handled(visit):
    player = listening(visit(size=PHONE, has_touch=True)).press("Learn to play")
    box, tools = (
        player.button("Continue").bounding_box(),
        player.page.context.new_cdp_session(player.page),
    )
    spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    began = player.uncovered().page.evaluate("performance.timeOrigin + performance.now()") / 1000
    for gap, step in ((0, 1), (0.25, 1), (0.55, 2)):
        for kind, points in (("touchStart", [spot]), ("touchEnd", [])):
            event = {"type": kind, "touchPoints": points, "timestamp": began + gap}
            tools.send("Input.dispatchTouchEvent", event)
        expect(player.page).to_have_url(re.compile(f"#lesson/{step}$"))
        expect(player.root.locator(".cover")).to_have_count(0)
    assert player.page.evaluate("asked").count("continue") == 2


def test_the_curtains_button_is_where_no_earlier_button_was(revisit):
    def boxes():
        found = []
        for width, height in SIZES:
            player.page.set_viewport_size({"width": width, "height": height})
            own = ".actions button, [data-option], .look-back"
            found.append([button.bounding_box() for button in player.root.locator(own).all()])
        return found

    def overlap(a, b):
        sides = (("x", "width"), ("y", "height"))
        return all(a[at] < b[at] + b[span] and b[at] < a[at] + a[span] for at, span in sides)

    def others_call(match):
        return (
            not match.hand.trump
            and not match.hand.deal.cuts
            and match.hand.turn != match.lineup.opener
        )

    storage = saved(first_position(others_call), levels=[None] * 4)
    player, earlier = revisit(storage).resume(), []
    for _ in ("a call", "a card"):
        player.press("Show my cards")
        expect(player.cards().first).to_be_visible()
        earlier.append(boxes())
        player.step()
    for [curtain], *buttons in zip(boxes(), *earlier, strict=True):
        assert not any(overlap(curtain, box) for moment in buttons for box in moment)


def test_a_hint_that_comes_late_marks_its_card_and_leaves_the_selection(revisit):
    player = listening(revisit(saved_where(positions.leading))).resume().press("Hint")
    hinted = player.cards(pressed=True).get_attribute("aria-label")
    another = next(name for name in player.card_names() if name != hinted)
    expect(player.press("Chances").button("Hint")).to_be_visible()
    player.page.evaluate("delayed = 'hint'")
    other = player.press("Hint").button(another)
    expect(player.button("Thinking")).to_be_visible()
    other.click()
    player.page.evaluate("deliver()")
    expect(player.root.get_by_role("log")).to_contain_text(
        re.compile(f"(Lead the {hinted}.*){{2}}", re.IGNORECASE)
    )
    expect(other).to_have_attribute("aria-pressed", "true")
