"""The first view and a match's settling with 20,000 matches stored, beside an empty profile."""

import json
import statistics
from random import Random

from build import PAGE
from knockout_whist.accuracy import Grade
from knockout_whist.profile.ledger import Entry
from knockout_whist.profile.played import Report, Result, Whose
from tests.browser.chromium import PREFIX, chromium, new_context
from tests.browser.player import Player
from tests.matches import deciding_move
from tests.stored import fixture
from tests.visit import Visit, ledger_of, profile_of, saved

MATCHES = 20_000
RUNS = 7

# Each time runs from a cause to its effect in the page, so it includes reading and writing storage.
WATCH = """
window.times = {};
new MutationObserver(() => {
  if (!document.querySelector("main")?.textContent.includes("Resume")) return;
  times.view ??= performance.now() - performance.getEntriesByName("engine-ready")[0].startTime;
}).observe(document, { childList: true, subtree: true });
let pressed;
addEventListener("click", () => { pressed = performance.now(); }, true);
const replace = history.replaceState;
history.replaceState = function (...details) {
  replace.apply(this, details);
  if (location.hash.startsWith("#result")) times.settle ??= performance.now() - pressed;
};"""

# The longest that the engine takes to answer the page's pulse, from now on.
TIME_PULSES = """
window.longestSilence = 0;
window.Worker = class extends Worker {
  constructor(...options) {
    super(...options);
    let asked = null;
    this.addEventListener("message", () => {
      if (asked !== null) longestSilence = Math.max(longestSilence, performance.now() - asked);
      asked = null;
    });
    setInterval(() => {
      if (!window.isTiming) return;
      asked ??= performance.now();
      this.postMessage(null);
    }, 20);
  }
};"""


def many_matches():
    rng, [kept] = Random(1), profile_of(fixture("storage-v3.json")).ledger.entries()

    def entry(number):
        result = Result(rng.random() < 0.25, rng.randint(1, 7), 0, "club", 4)
        grade = Grade(dropped=rng.randint(300, 1200), choices=9, errors=(1, 1, 0))
        id_, day = f"{rng.getrandbits(32):08x}", 738_000 + number // 10
        return Entry(id_, Whose.FIRST, day, result, Report((grade,)), kept.moves)

    return list(map(entry, range(MATCHES)))


def as_backup_2(entries):
    results = {entry.id: entry.result[:5] for entry in entries}
    # As that version kept a grade: the stake, the cost of each task, choices, mistakes and hints.
    grade = [9000, [0, 600, 300, 0], 9, 2, 0]
    reports = {entry.id: [entry.ended, [grade], None] for entry in entries}
    history = {"version": 2, "results": results, "days": []}
    progress = {"version": 2, "history": history, "reports": {"version": 1, "reports": reports}}
    return json.dumps({"progress": progress})


def opened(browser, storage, script):
    page = new_context(browser, reduced_motion="reduce").new_page()
    page.goto(PAGE.as_uri())
    page.wait_for_function("performance.getEntriesByName('engine-ready').length")
    items = {PREFIX + key: text for key, text in storage.items()}
    page.evaluate("items => { Object.assign(localStorage, items); }", items)
    page.add_init_script(script)
    return Player(page).reload()


def times_with(browser, storage):
    player = opened(browser, storage | saved(deciding_move(won=True)), WATCH).resume()
    player.page.wait_for_timeout(1000)
    player.step()
    player.page.wait_for_function("times.settle")
    times = player.page.evaluate("times")
    player.page.context.close()
    return times


def silence_while_restoring(browser, backup):
    player = opened(browser, {}, TIME_PULSES).press("Settings")
    player.page.evaluate("window.isTiming = true")
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": backup.encode()}
    player.page.locator("input[type=file]").set_input_files(file)
    player.text(f"Added {MATCHES:,} results").wait_for(timeout=120_000)
    assert not player.text("Left out").count()
    return player.page.evaluate("longestSilence")


def main():
    entries = many_matches()
    full = ledger_of(entries)
    assert Visit(dict(full)).counted()[0] == MATCHES
    print(f"{MATCHES:,} matches take {sum(map(len, full.values())):,} characters")
    with chromium() as browser:
        pairs = [[times_with(browser, each) for each in (full, {})] for _ in range(RUNS)]
        for name in ("view", "settle"):
            ours, empty = (statistics.median(pair[side][name] for pair in pairs) for side in (0, 1))
            print(f"{name}: {ours:.0f} ms against {empty:.0f} ms: {ours / empty:.1f}")
        for version, backup in ((3, Visit(full).export()), (2, as_backup_2(entries))):
            silence = silence_while_restoring(browser, backup)
            print(f"restoring backup {version}: the engine is silent for at most {silence:.0f} ms")


if __name__ == "__main__":
    main()
