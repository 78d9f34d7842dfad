from pathlib import Path

import pytest
from playwright.sync_api import expect

from build import WEB
from tests.browser import positions
from tests.browser.chromium import DESKTOP, PHONE, SIZES, UPRIGHT
from tests.browser.positions import saved_where
from tests.browser.scenes import SCENES, Fullest
from tests.visit import Visit

# Only the colours differ in the dark theme. It comes first, since a scene is at its size already.
AUDITS = [(DESKTOP, "dark", ["color-contrast"]), (PHONE, "light", None)]
LARGE_TEXT = {24: [PHONE], 32: [PHONE, (800, 450), DESKTOP]}
# The narrowest, the lowest upright and the lowest of all, and last the one that scenes go on at.
FEW_SIZES = [(320, 568), (375, 553), (568, 320), DESKTOP]
LAYOUT_FAULTS = (Path(__file__).parent / "layout_faults.js").read_text()
AXE = (WEB / "node_modules" / "axe-core" / "axe.min.js").read_text(encoding="utf-8")
AXE_FAULTS = """async (only) => {
  const rules = { "target-size": { enabled: true } };
  const chosen = only ? { runOnly: only } : { rules };
  const options = { ...chosen, resultTypes: ["violations"], preload: false };
  const { violations } = await axe.run(document, options);
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}"""
# Three elements in four are in a drawing or a closed dialog. They have no bearing on any check, but
# axe would visit them all. This takes them out, and returns a function that puts them back.
SET_ASIDE = """() => {
  const parents = document.querySelectorAll(
    ".sprite, .face, .back, .weave, :is(#help, #licences):not([open])",
  );
  const contents = [...parents].map((parent) => {
    const range = new Range();
    range.selectNodeContents(parent);
    return range.extractContents();
  });
  return () => parents.forEach((parent, place) => parent.append(contents[place]));
}"""


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    # The browser would not send its own event until the next frame.
    page.evaluate("dispatchEvent(new Event('resize'))")


def layout_faults_at(page, size, has_large_text=False):
    resize(page, size)
    return [f"{size} {fault}" for fault in page.evaluate(LAYOUT_FAULTS, has_large_text)]


def set_font(tools, pixels):
    """As the browser's own setting does."""
    tools.send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})


def large_text_faults(page):
    tools, faults = page.context.new_cdp_session(page), []
    for font, sizes in LARGE_TEXT.items():
        set_font(tools, font)
        faults += [f"{font}px {f}" for size in sizes for f in layout_faults_at(page, size, True)]
    set_font(tools, 16)
    tools.detach()
    return faults


def faults_of(state):
    is_fullest = isinstance(state, Fullest)
    player = state.player if is_fullest else state
    page, faults = player.uncovered().page, []
    if page.evaluate("!window.axe"):
        page.evaluate(AXE)
    put_back = page.evaluate_handle(SET_ASIDE)
    # axe judges only the text in view, so it runs before the layout check scrolls back to the top.
    for size, theme, only in AUDITS:
        resize(page, size)
        page.emulate_media(color_scheme=theme)
        faults += [f"{theme} {fault}" for fault in page.evaluate(AXE_FAULTS, only)]
    for size in SIZES if is_fullest else FEW_SIZES:
        faults += layout_faults_at(page, size)
    if is_fullest:
        faults += large_text_faults(page)
    put_back.evaluate("run => run()")
    return faults


@pytest.mark.parametrize("scene", SCENES)
def test_everything_fits_and_axe_finds_nothing_in_either_theme(revisit, scene):
    steps = enumerate(scene(revisit))
    faults = [f"{step} {fault}" for step, state in steps for fault in faults_of(state)]
    assert not faults, "\n".join(faults)


def test_at_each_step_of_the_lesson_the_bubble_points_at_its_subject_and_hides_no_card(revisit):
    player, lesson, faults = revisit(), Visit(at="lesson"), []
    sizes = [DESKTOP, *UPRIGHT]
    while lesson.panel != "solved":
        if callout := lesson.table["callout"]:
            expect(player.go(lesson.address).text(callout["text"])).to_be_visible()
            for size in sizes:
                faults += [f"{lesson.address} {f}" for f in layout_faults_at(player.page, size)]
                if size == PHONE and lesson.table["yourTurn"]:
                    bubble = player.root.locator(".callout").bounding_box()
                    top = min(card.bounding_box()["y"] for card in player.cards().all())
                    assert bubble["y"] + bubble["height"] <= top, lesson.address
            # The next step begins at the size that this one ended at, which saves a layout.
            sizes.reverse()
        lesson.step()
    assert faults == []


def test_the_message_that_the_game_cannot_run_fits_and_passes_axe(visit):
    player = visit(before="delete window.WebAssembly")
    expect(player.heading("The game cannot run")).to_be_visible()
    assert faults_of(Fullest(player)) == []


def test_nothing_lies_under_a_notch(revisit):
    player = revisit(saved_where(positions.leading), size=(844, 390)).resume().settle()
    insets = {"left": 47, "right": 47, "bottom": 21}
    tools = player.page.context.new_cdp_session(player.page)
    tools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    assert player.page.evaluate(LAYOUT_FAULTS) == []
    for button in player.root.get_by_role("button").all():
        x, y, width, height = button.bounding_box().values()
        assert x >= 47 and x + width <= 844 - 47 and y + height <= 390 - 21
    tools.send("Emulation.setSafeAreaInsetsOverride", {"insets": {}})


def test_a_phone_at_double_zoom_can_still_reach_every_move(visit):
    # Zooming a desktop gives one of the sizes above. A phone becomes smaller than any, and scrolls.
    half = (PHONE[0] // 2, PHONE[1] // 2)
    player = visit(saved_where(positions.last_to_play), size=half, device_scale_factor=2).resume()
    assert [player.step(), player.step()] == ["Play card", "Continue"]
