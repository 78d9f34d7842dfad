"""Storage that is really full, as when another game on the same portal has taken the room."""

import json
from datetime import date

from playwright.sync_api import expect

from build import PAGE
from tests.app.test_export import history_of
from tests.browser.chromium import PREFIX
from tests.browser.test_looking_back import paste
from tests.matches import deciding_move
from tests.stored import fixture
from tests.visit import Visit, profile_of, saved

# Each piece has a key of its own, so that megabytes are written only once.
LEAVE_ROOM_FOR = """room => {
  const sizes = Array.from({ length: 24 }, (_, place) => 2 ** (23 - place));
  for (const size of sizes) localStorage[`junk ${size}`] = "";
  localStorage.junk = "x".repeat(room);
  for (const size of sizes) {
    try {
      localStorage[`junk ${size}`] = "x".repeat(size);
    } catch {}
  }
  localStorage.junk = "";
}"""
MAKE_ROOM = """() => {
  for (const key of Object.keys(localStorage)) if (key.startsWith("junk")) delete localStorage[key];
}"""
OURS = "prefix => Object.entries(localStorage).filter(([key]) => key.startsWith(prefix))"


def ours(player):
    return {key.removeprefix(PREFIX): text for key, text in player.page.evaluate(OURS, PREFIX)}


def with_old_keys_and_no_room(visit, serve):
    old, address = fixture("storage-v2-eventful.json"), serve(PAGE.parent)
    # Another page of the same site fills the storage that it shares with the game.
    player = visit(url="about:blank")
    player.page.route("**/neighbour", lambda route: route.fulfill(content_type="text/html"))
    player.page.goto(f"{address}/neighbour")
    player.page.evaluate(
        f"old => {{ Object.assign(localStorage, old); ({LEAVE_ROOM_FOR})(0) }}",
        {PREFIX + key: text for key, text in old.items()},
    )
    player.page.goto(f"{address}/#statistics")
    expect(player.started().root.get_by_role("status")).to_contain_text("storage is full")
    return player, old


def test_a_match_that_ends_with_no_room_keeps_its_save_and_is_in_the_backup(visit):
    player = visit(saved(deciding_move(won=True))).resume()
    player.page.evaluate(LEAVE_ROOM_FOR, 0)
    before, notice = ours(player), player.root.get_by_role("status")
    player.step()
    expect(notice).to_contain_text("storage is full. Earlier progress is safe")
    assert ours(player) == before
    with player.page.expect_download() as download:
        player.press("Back up")
    elsewhere = Visit()
    elsewhere.open_text(download.value.path().read_text())
    assert elsewhere.counted() == (1, 1)

    player.page.evaluate(MAKE_ROOM)
    expect(player.press("Mute").button("Mute", pressed=True)).to_be_visible()
    expect(notice).not_to_contain_text("storage is full")
    assert Visit(ours(player)).counted() == (1, 1)


def test_a_backup_that_does_not_fit_is_not_restored_at_all(visit):
    player = visit(history_of(range(3)))
    expect(player.press("Statistics").text("Won")).to_be_attached()
    player.page.evaluate(LEAVE_ROOM_FOR, 20_000)
    before = ours(player)
    paste(player, Visit(history_of(range(10, 2010))).export())
    expect(player.root.get_by_text("none of it was restored").first).to_be_visible()
    expect(player.root.get_by_role("row", name="Club 3 ")).to_be_visible()
    expect(player.root.get_by_text("Added")).to_have_count(0)
    assert ours(player) == before


def test_old_keys_stay_until_there_is_room_for_the_new_ones(visit, serve):
    player, old = with_old_keys_and_no_room(visit, serve)
    expect(player.root.get_by_role("row", name="Club 4 ")).to_be_visible()
    assert ours(player) == old
    player.page.evaluate(MAKE_ROOM)
    expect(player.reload().root.get_by_role("row", name="Club 4 ")).to_be_visible()
    assert "history/v2" not in ours(player) and Visit(ours(player)).counted() == (4, 0)


def test_erasing_needs_no_room(visit, serve):
    player, _ = with_old_keys_and_no_room(visit, serve)
    player.press("Dismiss", "Settings", "Erase all progress")
    expect(player.heading("Erase all progress?")).to_be_visible()
    expect(player.press("Erase").text("has been erased")).to_be_visible()
    expect(player.reload().heading("No matches yet")).to_be_visible()
    assert json.loads(ours(player)["preferences/v1"])["speed"] == "fast"


def test_a_result_that_waits_for_room_survives_another_tab_writing_to_the_ledger(visit, serve):
    stored = Visit(fixture("v3/full-two-tabs-storage.json"), today=date(2026, 12, 30)).storage
    # Quick play would race the test for each forced card.
    preferences = json.loads(stored["preferences/v1"]) | {"quick_play": False}
    stored["preferences/v1"] = json.dumps(preferences)
    first = visit(stored, url=f"{serve(PAGE.parent)}/#match", today="2026-12-30").started()
    second = first.in_another_tab().go("daily")
    first.page.evaluate(LEAVE_ROOM_FOR, 0)
    first.hurry().play_to_the_end()
    expect(first.root.get_by_role("status")).to_contain_text("storage is full")
    first.page.evaluate(MAKE_ROOM)
    second.press("Go on").play_to_the_end()
    expect(first.press("Mute").button("Mute", pressed=True)).to_be_visible()
    expect(first.root.get_by_role("status")).not_to_contain_text("storage is full")
    later = Visit(ours(first))
    assert later.counted()[0] == 3 and list(profile_of(later.storage).saves) == []
