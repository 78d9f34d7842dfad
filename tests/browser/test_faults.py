import json
import re

import pytest
from playwright.sync_api import expect

from build import PAGE
from tests.app.test_opening import DEEP_BACKUP, DEEP_LINK
from tests.browser import positions
from tests.browser.positions import saved_where
from tests.browser.test_looking_back import paste
from tests.visit import SAVE_KEY

HTML = PAGE.read_text(encoding="utf-8") if PAGE.exists() else ""
DEPLOY = (PAGE.parents[1] / "docs" / "deploy.md").read_text(encoding="utf-8")
README = (PAGE.parents[1] / "README.md").read_text(encoding="utf-8")
POLICY = re.search(r"^Content-Security-Policy: (.*)$", DEPLOY, re.MULTILINE)[1]
KEYS = ["match/v1", "studies/v1", "preferences/v1", "setup/v1", "history/v1"]
KEYS += ["match/v2", "daily/v2", "studies/v2", "history/v2", "recent/v2", "migrated/v2"]
KEYS += ["reports/v1", "mistakes/v1", "match/v3", "daily/1/v3", "matches/0/v3", "days/v3"]
KEYS += [SAVE_KEY, "saves/cup-1/v4", "matches/0/v4", "series/v1", "let-go/v1"]

# Swaps matching commands for something that makes the worker throw.
SPOIL = """
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message) {
  const isDoomed = window.spoil?.test(message?.match?.(/"type":"(\\w+)"/)[1]);
  post.call(this, isDoomed ? {} : message);
};"""

QUICK_PULSE = """
const wait = setTimeout;
window.setTimeout = (run, delay) => wait(run, window.isHurried && delay === 3000 ? 100 : delay);"""


def copy_of(html, folder):
    (folder / "index.html").write_text(html, encoding="utf-8")
    return (folder / "index.html").as_uri()


def under(policy, folder):
    meta = f'<meta http-equiv="Content-Security-Policy" content="{policy}">'
    return copy_of(HTML.replace("<head>", f"<head>{meta}", 1), folder)


def fault(player):
    return player.root.get_by_role("dialog", name="The game cannot run")


@pytest.mark.parametrize("storage", ["working", "blocked"])
def test_after_an_engine_error_the_match_goes_on_from_the_last_move(visit, storage):
    blocked = (
        "; Storage.prototype.setItem = () => { throw new Error() }" if storage == "blocked" else ""
    )
    player = visit(saved_where(positions.last_to_play), before=SPOIL + blocked).resume()
    player.step()
    player.page.evaluate("window.spoil = /continue/")
    player.press(*(["Dismiss"] if storage == "blocked" else []), "Continue")
    expect(player.root.get_by_role("status")).to_contain_text("has restarted")
    player.page.evaluate("window.spoil = null")
    expect(player.cards()).to_have_count(6)
    player.press("Continue")
    expect(player.text("Trick 2 of 7")).to_be_visible()


def test_the_table_takes_no_move_while_the_engine_restarts(visit):
    player = visit(saved_where(positions.full_trick), before=SPOIL).resume()
    # The next worker is sent nothing, so it is still starting for as long as the test looks.
    player.page.evaluate("spoil = /continue/; window.Worker = class { postMessage() {} }; null")
    player.press("Continue")
    expect(player.root.get_by_role("status")).to_contain_text("has restarted")
    expect(player.button("Continue")).to_be_disabled()


def test_a_dead_worker_is_noticed_and_replaced(visit):
    player = visit(saved_where(positions.leading), before=QUICK_PULSE).resume()
    player.page.evaluate("window.isHurried = true")
    player.page.workers[0].evaluate("setTimeout(close)")
    expect(player.root.get_by_role("status")).to_contain_text("has restarted")
    player.page.evaluate("window.isHurried = false")
    expect(player.button("Play card")).to_be_visible()
    assert player.step() == "Play card"


def test_a_save_that_keeps_stopping_the_engine_is_set_aside(visit):
    storage = saved_where(lambda match: match.hand.turn == 1)
    player = visit(storage, before=f"{SPOIL}; window.spoil = /advance/").press("Resume")
    expect(player.button("Play together")).to_be_hidden()
    expect(player.button("Play together")).to_be_visible(timeout=60_000)
    player.press("Dismiss")
    expect(player.root.get_by_role("status")).to_contain_text("set aside")
    expect(player.button("Resume")).to_be_hidden()
    kept = json.loads(player.stored(f"{SAVE_KEY}/damaged"))
    assert kept == json.loads(storage[SAVE_KEY])


def test_without_webassembly_it_says_so_and_offers_no_retry(visit):
    player = visit(before="delete window.WebAssembly")
    expect(fault(player)).to_contain_text("It needs WebAssembly", use_inner_text=True)
    expect(player.button("Try again")).to_be_hidden()
    expect(player.press("Close", "Help").root.get_by_role("dialog", name="Help")).to_be_visible()


def test_a_cut_off_download_says_so_and_a_retry_can_mend_it(visit, tmp_path):
    player = visit(url=copy_of(HTML[: len(HTML) // 2], tmp_path))
    expect(fault(player)).to_contain_text("download was cut off", use_inner_text=True)
    copy_of(HTML, tmp_path)
    with player.page.expect_navigation():
        player.press("Try again")
    expect(player.press("New match").heading("Hand 1 of 7")).to_be_visible()


def test_a_download_cut_off_before_the_script_is_no_blank_page(visit, tmp_path):
    page = visit(url=copy_of(HTML[:30_000], tmp_path)).page
    expect(page.get_by_text("download was cut off")).to_be_visible()


def test_damaged_webassembly_is_reported_at_once(visit, tmp_path):
    at = HTML.index('data-file="wasm">') + 5000
    player = visit(url=copy_of(f"{HTML[:at]}{'A' * 400}{HTML[at + 400 :]}", tmp_path), noisy=True)
    expect(fault(player)).to_contain_text("may be damaged", use_inner_text=True)


def test_a_browser_older_than_the_readme_names_gets_a_plain_message(visit):
    page = visit(url="about:blank", before="CSS.supports = () => false").page
    page.goto(PAGE.as_uri(), wait_until="commit")
    named = re.findall(r"(?:Chrome|Firefox|Safari) \d+(?:\.\d+)?", README)
    expect(page.get_by_text("This browser is too old")).to_contain_text(f": {', '.join(named)}.")
    expect(page.get_by_role("button")).to_have_count(0)


def test_a_start_that_never_ends_times_out_but_not_in_a_hidden_tab(visit):
    player = visit(before="Worker.prototype.postMessage = () => {}")
    player.page.clock.install()
    player.page.reload()
    player.set_hidden(True)
    player.page.clock.fast_forward(600_000)
    player.set_hidden(False)
    player.page.clock.fast_forward(10_000)
    expect(fault(player)).to_be_hidden()
    player.page.clock.fast_forward(50_000)
    expect(fault(player)).to_contain_text("took too long", use_inner_text=True)
    expect(player.button("Try again")).to_be_visible()


@pytest.mark.parametrize(
    "missing", ["worker-src data: 'self';", "'wasm-unsafe-eval'", "blob: data:"]
)
def test_a_policy_that_forbids_the_engine_is_told_what_to_allow(visit, tmp_path, missing):
    assert missing in POLICY
    policy = POLICY.replace(missing, "worker-src 'none';" if missing.startswith("worker") else "")
    player = visit(url=under(policy, tmp_path), noisy=True)
    expect(fault(player)).to_contain_text("worker-src data:", use_inner_text=True)


def test_the_documented_policy_works(visit, tmp_path):
    player = visit(url=under(POLICY, tmp_path)).press("New match")
    assert player.step() == "Play card"


@pytest.mark.parametrize(
    "rubbish", ["<b>", '{"version": 1, "format": 1, "rules": [], "speed": {}}']
)
def test_rubbish_in_every_key_stops_nothing(visit, rubbish):
    player = visit(dict.fromkeys([*KEYS, "unknown/v9"], rubbish))
    for screen in ("Statistics", "Play together", "Daily play", "Studies"):
        expect(player.press(screen).heading(screen).first).to_be_visible()
        player.press("Home")
    assert player.press("New match").step() == "Play card"
    assert player.stored("history/v1/damaged") == rubbish


def test_deep_nesting_is_refused_in_a_link_a_backup_and_storage_and_costs_nothing(revisit):
    storage = saved_where(positions.leading)
    player = revisit(storage | {"studies/v2": DEEP_BACKUP})
    notice = player.root.get_by_role("status")
    expect(notice).to_contain_text("study progress could not be read")
    player.press("Dismiss").resume()
    for _ in ("once", "twice"):
        expect(player.go(DEEP_LINK).text("over the limit of 32 deep")).to_be_visible()
        expect(player.page).to_have_url(re.compile("#match$"))
    refusal = paste(player, DEEP_BACKUP).root.get_by_role("alert")
    expect(refusal).to_contain_text("over the limit of 32 deep")
    expect(notice).to_be_empty()
    assert json.loads(player.stored(SAVE_KEY)) == json.loads(storage[SAVE_KEY])


def test_an_address_that_stops_the_engine_twice_is_not_blamed_on_the_match(visit):
    player = visit(saved_where(positions.leading), before=SPOIL).resume()
    for _ in ("once", "twice"):
        player.page.evaluate("spoil = { test: (type) => type === 'arrive' && !(spoil = null) }; 0")
        expect(player.go("studies").root.get_by_role("status")).to_contain_text("has restarted")
        expect(player.page).to_have_url(re.compile("#match$"))
        player.button("Dismiss").dispatch_event("click")
    expect(player.cards(disabled=False)).to_have_count(7)
