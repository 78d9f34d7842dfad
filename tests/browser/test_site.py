"""The hosted site: offline play, new releases, and its address in links."""

import json
import re
import shutil
import threading
import zipfile

import pytest
from playwright.sync_api import expect

import build
from tests.browser import positions
from tests.browser.positions import saved_where
from tests.browser.releases import copy_of_site, release, wait_until_stored
from tests.browser.serving import Host
from tests.browser.test_looking_back import shared_from_a_phone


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


def test_an_app_that_is_left_open_takes_up_a_release_when_it_comes_back_but_not_in_a_match(hosted):
    player, site, _ = hosted
    release(site, "Second")
    player.set_hidden(False)
    wait_until_stored(player.page, "Second")
    player.set_hidden(False).follow("Home")
    expect(player.page).to_have_title("Knockout Whist")
    with player.page.expect_event("load"):
        player.set_hidden(False)
    expect(player.page).to_have_title(re.compile("^Second"))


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


def test_a_redirect_is_followed_while_it_lasts_and_never_costs_the_offline_copy(hosted, serve):
    player, site, host = hosted
    page, home, elsewhere = player.page, player.page.url, f"{serve(site)}/"
    host.redirects = lambda path: elsewhere
    expect(player.reload().cards()).to_have_count(7)
    # The worker learns of the redirect behind that load.
    assert any(page.reload().url.startswith(elsewhere) for _ in range(20))
    host.redirects = lambda path: None
    shutil.rmtree(site)
    page.goto(home)
    expect(player.cards()).to_have_count(7)


@pytest.mark.parametrize(("asked", "preferred"), [("index.html", ""), ("", "index.html")])
def test_a_host_that_prefers_one_name_for_the_page_is_still_updated_and_works_offline(
    hosted, asked, preferred
):
    player, site, host = hosted
    page, folder = player.page, player.page.url.partition("#")[0]
    host.redirects = {f"/whist/{asked}": f"/whist/{preferred}"}.get
    release(site, "Second")
    page.goto("about:blank")
    page.goto(folder + asked)
    wait_until_stored(page, "Second")
    shutil.rmtree(site)
    page.goto(f"{folder}go.html?mute=1#match")
    expect(player.cards()).to_have_count(7)
    expect(player.button("Mute", pressed=True)).to_be_visible()


def test_a_build_that_knows_its_site_links_to_a_small_page_there_but_not_from_a_portal(
    visit, serve, tmp_path
):
    address, site = serve(tmp_path), tmp_path / "site"
    build.bundle(tmp_path, build.web_address(f"{address}/site"))
    player, text = shared_from_a_phone(visit, (tmp_path / "index.html").as_uri())
    link = text.splitlines()[-1]
    assert link.startswith(f"{address}/site/go.html#challenge=")
    player.page.goto(link)
    expect(player.heading("Challenge").first).to_be_visible()

    small = (site / "go.html").read_text()
    picture = re.search(r'"og:image" content="(.*?)"', small)[1]
    assert len(small) < 2000 and "og:title" in small
    assert (site / picture.removeprefix(f"{address}/site/")).is_file()
    with zipfile.ZipFile(tmp_path / "portal.zip") as portal:
        assert address.encode() not in portal.read("index.html")
