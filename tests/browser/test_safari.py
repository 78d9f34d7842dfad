"""Safari's ways, as far as Chromium can be made to show them. `build.py smoke` has real WebKit."""

import re

from playwright.sync_api import expect

from build import PAGE
from tests.app.test_sharing import LINKS
from tests.browser import positions
from tests.browser.other_browsers import FALLBACKS, WASM_GC_HELPERS
from tests.browser.player import Player
from tests.browser.positions import saved_where
from tests.browser.test_faults import HTML, copy_of
from tests.study_play import STUDIES, solution, standings

AS_SAFARI = """
Object.defineProperty(Navigator.prototype, "vendor", { value: "Apple Computer, Inc." });
Object.defineProperty(Navigator.prototype, "storage", {
  value: { async persist() { window.hasAsked = true; return false; } },
});"""


def test_webkit_takes_the_fallbacks_and_is_warned_once_it_has_something_to_lose(visit, serve):
    player = visit(url=serve(PAGE.parent), before=AS_SAFARI).open_study(STUDIES[0])
    assert sorted(player.page.evaluate(FALLBACKS)) == WASM_GC_HELPERS
    assert player.page.evaluate("hasAsked")
    notice = player.root.get_by_role("status")
    expect(notice).to_be_empty()
    player.play_study(solution(STUDIES[0]))
    expect(notice).to_contain_text("after seven days without a visit")
    with player.page.expect_download() as download:
        player.press("Back up")
    assert STUDIES[0].id in download.value.path().read_text()


def test_an_app_on_the_home_screen_is_not_told_to_install_itself(visit, serve):
    storage = standings({STUDIES[0].id: {"stars": 3}})
    installed = f"{AS_SAFARI} navigator.standalone = true;"
    player = visit(storage, url=serve(PAGE.parent), before=installed)
    expect(player.button("Learn “Go by length”")).to_be_visible()
    expect(player.root.get_by_role("status")).to_be_empty()


def test_no_style_depends_on_a_child_being_absent():
    # Safari before 18 does not apply such a rule again when a child is added (WebKit bug 276867).
    styles = "".join(re.findall("<style.*?</style>", PAGE.read_text("utf-8"), re.DOTALL))
    assert ":has(" in styles and not re.search(r":not\([^)]*:has\(", styles)


def test_other_browsers_keep_pyodides_own_helpers(visit):
    assert visit().page.evaluate(FALLBACKS) == []


def test_brave_is_warned_in_another_sites_frame(visit, serve, tmp_path):
    host = f'<link rel="icon" href="data:,"><iframe src="{serve(PAGE.parent)}"></iframe>'
    (tmp_path / "index.html").write_text(host)
    storage = standings({STUDIES[0].id: {"stars": 3}})
    page = visit(storage, url=serve(tmp_path), before="navigator.brave = {}").page
    notice = page.frame_locator("iframe").get_by_role("status")
    expect(notice).to_contain_text("may clear your progress")


def test_the_address_goes_on_following_the_screen_after_a_step_back_is_cancelled(revisit):
    # As WebKit does when a download begins.
    player = revisit().patch("history.back", "() => {}").hurry().press("Settings")
    with player.page.expect_download():
        player.press("Save a backup")
    expect(player.press("Studies").heading("Last stand")).to_be_visible()
    player.page.clock.fast_forward(3000)
    expect(player.page).to_have_url(re.compile("#studies$"))


def test_a_pause_outlasts_escape_and_a_question_waits_for_its_end(visit, serve, tmp_path):
    copy_of(HTML, tmp_path)
    example = (PAGE.parent / "embed-example.html").read_text()
    (tmp_path / "host.html").write_text(example.replace(' sandbox="allow-scripts"', ""))
    page = visit(saved_where(positions.leading), url="about:blank").page
    page.clock.set_fixed_time("2027-03-01T12:00:00Z")
    page.goto(f"{serve(tmp_path)}/host.html")
    player = Player(page, page.frame_locator("iframe"))
    expect(player.cards()).to_have_count(7)
    page.get_by_label("Pause").check()
    player.heading("Paused").click()
    for key in ("Escape", "1", "p"):
        page.keyboard.press(key)
    expect(player.heading("Paused")).to_be_visible()

    page.frames[1].evaluate("hash => { location.hash = hash }", LINKS["deal"])
    page.frames[1].wait_for_function("location.hash === '#match'")
    expect(player.root.get_by_role("dialog")).to_have_count(1)
    page.get_by_label("Pause").uncheck()
    expect(player.heading("Play this shared deal?")).to_be_visible()


def test_a_saved_file_can_still_be_read_a_minute_later(revisit):
    player = revisit().hurry().press("Settings")
    with player.page.expect_download() as download:
        player.press("Save a backup")
    player.page.clock.fast_forward(60_000)
    assert "progress" in player.page.evaluate(
        "u => fetch(u).then(r => r.json())", download.value.url
    )


def test_the_bubble_is_in_the_same_place_when_a_container_contains_its_layout(revisit):
    player = revisit().press("Learn to play")
    before = player.text("Your aim").bounding_box()
    # As Safari did for every container, before 18.4.
    style = player.page.add_style_tag(content="main, #screen, .play { contain: layout }")
    after = player.text("Your aim").bounding_box()
    style.evaluate("style => style.remove()")
    assert after == before
