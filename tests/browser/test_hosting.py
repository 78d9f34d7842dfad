import gzip
import zipfile

from playwright.sync_api import expect

from build import PAGE
from tests.browser import positions
from tests.browser.player import Player
from tests.browser.positions import saved_where
from tests.study_play import STUDIES, solution

DIST = PAGE.parent
SIZE_LIMIT = 5_200_000


def test_the_page_is_within_its_size_limit():
    assert len(gzip.compress(PAGE.read_bytes())) <= SIZE_LIMIT


def test_the_portal_zip_has_the_page_at_its_root():
    with zipfile.ZipFile(DIST / "portal.zip") as archive:
        assert archive.read("index.html") == PAGE.read_bytes()


def test_on_a_slow_link_home_and_help_come_first_and_an_early_click_is_honoured(visit, serve):
    player = visit(url="about:blank")
    page = player.page
    network = page.context.new_cdp_session(page)
    slow = {"offline": False, "latency": 0, "downloadThroughput": 500_000, "uploadThroughput": -1}
    network.send("Network.enable")
    network.send("Network.emulateNetworkConditions", slow)
    page.goto(serve(DIST), wait_until="commit")
    expect(player.button("Help")).to_be_visible()
    player.press("Help", "Close", "New match")
    assert page.get_by_role("progressbar").evaluate("bar => bar.value") < 0.8
    assert page.evaluate("performance.getEntriesByName('engine-ready').length") == 0
    network.send("Network.emulateNetworkConditions", slow | {"downloadThroughput": -1})
    expect(player.heading("Hand 1 of 7")).to_be_visible(timeout=60_000)
    assert page.evaluate("performance.getEntriesByName('engine-ready').length") == 1


def test_the_example_host_hears_events_and_can_pause_and_mute(visit, serve):
    page = visit(url=f"{serve(DIST)}/embed-example.html").page
    player, log = Player(page, page.frame_locator("iframe")), page.get_by_role("log")
    expect(log).to_contain_text(
        '"type":"ready"}\n{"source":"knockout-whist","type":"play-started"}'
    )
    expect(player.button("Mute", pressed=True)).to_be_visible()
    page.get_by_label("Mute").uncheck()
    expect(player.button("Mute", pressed=False)).to_be_visible()
    page.get_by_label("Pause").check()
    expect(player.heading("Paused")).to_be_visible()
    page.get_by_label("Pause").uncheck()
    expect(player.heading("Paused")).to_be_hidden()

    # From the wrong window, then ill-formed, and last a good one to show that all were read.
    pause = {"target": "knockout-whist", "type": "pause", "value": True}
    page.frames[1].evaluate("message => postMessage(message, '*')", pause)
    for message in (None, pause | {"value": 1}, pause | {"target": "x"}, pause | {"type": "mute"}):
        page.evaluate("message => frames[0].postMessage(message, '*')", message)
    expect(player.button("Mute", pressed=True)).to_be_visible()
    expect(player.heading("Paused")).to_be_hidden()

    player.press("Menu", "Home").open_study(STUDIES[0]).play_study(solution(STUDIES[0]))
    expect(log).to_contain_text('"type":"result","kind":"study","won":true,"stars":3}')
    expect(log).to_contain_text("play-stopped")


def test_a_pause_leaves_the_keyboard_with_the_host(visit, serve):
    page = visit(url=f"{serve(DIST)}/embed-example.html").page
    player, pause = Player(page, page.frame_locator("iframe")), page.get_by_label("Pause")
    player.press("Dismiss", "Menu", "Help")
    pause.focus()
    for is_paused in (True, False, True, False):
        page.keyboard.press("Space")
        expect(player.heading("Paused")).to_be_visible(visible=is_paused)
        expect(player.root.get_by_role("dialog", name="Help")).to_be_visible(visible=not is_paused)
        expect(pause).to_be_focused()


def test_an_address_can_choose_the_opening_screen(visit):
    expect(visit(url=f"{PAGE.as_uri()}?screen=studies").heading("Last stand")).to_be_visible()
    player = visit(saved_where(positions.calling), url=f"{PAGE.as_uri()}?screen=play")
    expect(player.group("Choose trump")).to_be_visible()


def test_the_licences_are_reached_from_help(revisit):
    player = revisit().press("Help", "Licences")
    dialog = player.root.get_by_role("dialog", name="Licences")
    for words in (
        "Mozilla Public License",
        "PYTHON SOFTWARE FOUNDATION",
        "SIL OPEN FONT LICENSE",
        "Makoto Matsumoto",
        "Eric Wendelin",
        "David M. Gay",
    ):
        expect(dialog).to_contain_text(words)
