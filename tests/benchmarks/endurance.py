"""Memory over a hundred matches, and then a long run of the monkey."""

from build import PAGE
from tests.browser.chromium import chromium, new_context
from tests.browser.monkey import NO_PAUSES, run_wild
from tests.browser.player import Player

MATCHES = 100
ACTIONS = 20_000

# Puts a line in front of the worker's source, to keep hold of Python's memory.
WATCH_MEMORY = """
const spy = `{const start = WebAssembly.instantiate; WebAssembly.instantiate =
  async (...given) => { const made = await start(...given);
  self.memory = made.exports?.memory ?? given[1]?.env?.memory ?? self.memory; return made; };}`;
window.Worker = class extends Worker {
  constructor(url, options) { super(url.replace(",", `,${encodeURIComponent(spy)}`), options); }
};"""

PLAY = """async matches => {
  const usable = kind => document.querySelector(`#screen ${kind}:not([aria-disabled=true])`);
  while (matches > 0) {
    await new Promise(done => setTimeout(done));
    usable("[data-option]")?.click();
    const primary = usable(".primary");
    if (primary?.textContent.includes("Play again")) {
      matches--;
      primary.click();
      while (document.querySelector(".panel .tally")) await new Promise(done => setTimeout(done));
    } else primary?.click();
  }
}"""


def open_game(browser, errors):
    page = new_context(browser, size=(640, 360), reduced_motion="reduce").new_page()
    page.on("pageerror", lambda error: errors.append(error))
    page.on("console", lambda log: log.type == "error" and errors.append(log.text))
    page.add_init_script(NO_PAUSES + WATCH_MEMORY)
    page.goto(PAGE.as_uri())
    return Player(page).press("New match")


def memory(page):
    tools = page.context.new_cdp_session(page)
    tools.send("HeapProfiler.collectGarbage")
    heap = tools.send("Runtime.getHeapUsage")["usedSize"] / 1e6
    nodes = tools.send("Memory.getDOMCounters")["nodes"]
    python = page.workers[0].evaluate("memory.buffer.byteLength") / 1e6
    return f"script {heap:.1f} MB, {nodes} nodes, Python {python:.1f} MB"


def main():
    errors = []
    with chromium() as browser:
        page = open_game(browser, errors).page
        for played in range(20, MATCHES + 1, 20):
            page.evaluate(PLAY, 20)
            print(f"after {played} matches: {memory(page)}", flush=True)
        page.close()
        seen = run_wild(open_game(browser, errors), ACTIONS, seed=2)
    print(f"{ACTIONS} random actions reached {len(seen)} titles, with errors: {errors}")


if __name__ == "__main__":
    main()
