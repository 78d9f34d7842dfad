"""The hosted site: offline play, new releases, and its address in links."""

import json
import re
import shutil
import threading

import pytest
from playwright.sync_api import expect

import build
from tests.app.test_sharing import LINKS
from tests.browser import positions
from tests.browser.positions import saved_where
from tests.browser.releases import copy_of_site, release, wait_until_stored
from tests.browser.serving import Host
from tests.browser.test_looking_back import SHARE_SHEET


@pytest.fixture
def hosted(visit, serve, tmp_path):
    site, host = copy_of_site(tmp_path), Host()
    player = visit(saved_where(positions.leading), url=f"{serve(tmp_path, host)}/whist/").resume()
    player.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    wait_until_stored(player.page, "Knockout Whist")
    return player, site, host


def test_the_site_works_offline_and_a_new_release_is_used_from_the_next_load(hosted):
    player, site, _ = hosted
    page = player.page
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert all((site / icon["src"]).exists() for icon in json.loads(manifest["data"])["icons"])

    release(site, "Second")
    player.step()
    expect(player.reload().page).to_have_title("Knockout Whist")
    wait_until_stored(page, "Second")
    shutil.rmtree(site)
    page.context.set_offline(True)
    expect(player.reload().page).to_have_title(re.compile("^Second"))
    expect(player.cards()).to_have_count(6)


def test_a_release_that_stalls_and_then_drops_costs_a_returning_player_nothing(hosted):
    player, site, host = hosted
    stalled, dropped = threading.Event(), threading.Event()

    def stall(source, link):
        link.write(source.read(20_000))
        stalled.set()
        dropped.wait(120)

    release(site, "Second")
    host.send = stall
    expect(player.reload().cards()).to_have_count(7)
    assert stalled.wait(45)
    dropped.set()
    expect(player.reload().cards()).to_have_count(7)
    expect(player.page).to_have_title("Knockout Whist")


def test_a_returning_player_follows_the_site_when_it_moves(hosted, serve):
    player, site, host = hosted
    host.moved_to = f"{serve(site)}/"
    expect(player.reload().cards()).to_have_count(7)
    wait_until_stored(player.page, "", is_stored=False)
    player.reload()
    assert player.page.url.startswith(host.moved_to)


def test_a_build_that_knows_its_site_has_a_preview_and_links_to_it(visit, tmp_path):
    build.bundle(tmp_path, build.web_address("https://example.org/whist"))
    player = visit(url=(tmp_path / "index.html").as_uri() + LINKS["review"], before=SHARE_SHEET)
    assert "\nhttps://example.org/whist/#challenge=" in player.press("Share").page.evaluate(
        "shared"
    )
    picture = player.root.locator("meta[property='og:image']").get_attribute("content")
    assert (tmp_path / "site" / picture.removeprefix("https://example.org/whist/")).is_file()
