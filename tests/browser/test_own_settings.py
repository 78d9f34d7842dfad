"""What a player's browser does to a page. Large text is in test_every_screen.py."""

import re

from playwright.sync_api import expect

from build import WEB
from tests.browser import positions
from tests.browser.chromium import PHONE
from tests.matches import first_position
from tests.study_play import STUDIES, solution
from tests.visit import saved

# As Chrome's Translate does, but into the same language, so that the words can be compared.
TRANSLATE = """
new MutationObserver(() => {
  if (!document.querySelector("#screen *")) return;
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  for (const node of nodes) {
    const parent = node.parentElement;
    if (!node.data.trim() || parent.translate === false) continue;
    if (parent.closest("font, script, style")) continue;
    const font = document.createElement("font");
    font.appendChild(document.createElement("font")).textContent = node.data;
    node.replaceWith(font);
  }
}).observe(document, { childList: true, characterData: true, subtree: true });"""

COLOURS = """() => [".hand .card", ".hand .face", ".cloth", ".plate"].map((selector) => {
  const { color, backgroundColor } = getComputedStyle(document.querySelector(selector));
  return [color, backgroundColor];
})"""


def test_under_translate_a_hand_a_study_and_a_review_say_the_same_as_without(long_visit, revisit):
    storage = saved(first_position(positions.last_hand_begins), names=["", "Rose", "", ""])
    plain, translated = revisit(storage).hurry(), long_visit(storage, before=TRANSLATE).hurry()

    def both(act):
        for player in (plain, translated):
            act(player)
            expect(player.root.locator("[aria-busy=true]")).to_have_count(0)
        main = translated.root.get_by_role("main")
        expect(main).to_match_aria_snapshot(plain.root.get_by_role("main").aria_snapshot())
        assert main.locator("font").count()
        assert not main.locator("font, .card font").filter(has_text="Rose").count()
        assert not main.locator(".card").filter(has_text=re.compile(r"\S")).count()

    both(lambda player: player.resume().wait_for_turn())
    while not plain.button("Review").count():
        both(lambda player: (player.step(), player.wait_for_turn()))
    both(lambda player: player.wait_for(player.press("Review").heading("Luck")))
    for name in ("Replay on the table", "Hand 2"):
        both(lambda player, name=name: player.follow(name))
    both(lambda player: player.press("Home").open_study(STUDIES[0]))
    both(lambda player: player.play_study(solution(STUDIES[0])))


def test_dark_reader_is_locked_out(visit):
    player = visit(saved(first_position(positions.leading))).resume()
    page = player.page
    before = page.evaluate(COLOURS)
    page.add_script_tag(path=WEB / "node_modules" / "darkreader" / "darkreader.js")
    page.evaluate("DarkReader.enable({})")
    assert page.evaluate(COLOURS) == before
    page.evaluate("document.querySelector('meta[name=darkreader-lock]').remove()")
    page.evaluate("DarkReader.disable(); DarkReader.enable({})")
    page.wait_for_function(f"before => `${{({COLOURS})()}}` !== `${{before}}`", arg=before)


def test_the_table_cannot_be_selected_or_pulled_to_refresh(revisit):
    player = revisit(saved(first_position(positions.leading)), size=PHONE).resume()
    player.heading("Hand 1").dblclick()
    assert player.page.evaluate("getSelection().toString()") == ""
    expect(player.root.locator("html")).to_have_css("overscroll-behavior-y", "none")
