"""Start-up beside stock Pyodide with no program, and the first second on a slow link.

With KNOCKOUT_WHIST_BASELINE set to another build's page, its stages are timed beside this one's.
"""

import gzip
import os
import shutil
import statistics
import tempfile
from pathlib import Path

from build import PAGE, WEB
from tests.browser.chromium import chromium, new_context
from tests.browser.serving import served

RUNS = 7
STOCK = """<script type="module">
import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
performance.mark("engine-ready");
</script>"""
READY = "performance.getEntriesByName('engine-ready')[0]?.startTime"
# Help opens once the bridge has run, which is also when its button appears.
HELP_WORKS = "document.querySelector('[data-opens=help]') && performance.now()"
SLOW_LINK = {"offline": False, "latency": 40, "downloadThroughput": 500_000, "uploadThroughput": -1}
# The worker says when Python has started and when the engine has, and then sends its replies.
STAGES = """
window.stages = {};
window.Worker = class extends Worker {
  constructor(...options) {
    super(...options);
    this.addEventListener("message", ({ data }) => {
      const screen = data?.reply && JSON.parse(data.reply).view.screen.kind;
      stages[data?.stage ?? screen] ??= performance.now();
      if (screen === "home") document.querySelector("#new-match").click();
    });
  }
};"""


def stages_of(url):
    """The time from Python's start to the engine's, to Home, and to a deal asked for at once."""
    stages = time_until(url, "stages.table && stages", script=STAGES)
    return [stages[name] - stages["python"] for name in ("ready", "home", "table")]


def time_until(url, condition, link=None, script=None):
    with chromium() as browser:
        page = new_context(browser).new_page()
        # The browser's own start would otherwise compete for the cores.
        page.wait_for_timeout(1000)
        if script:
            page.add_init_script(script)
        if link:
            network = page.context.new_cdp_session(page)
            network.send("Network.enable")
            network.send("Network.emulateNetworkConditions", link)
        page.goto(url, wait_until="commit")
        return page.wait_for_function(condition, polling=20).json_value()


def main():
    with tempfile.TemporaryDirectory() as folder, served(folder) as address:
        shutil.copytree(WEB / "node_modules" / "pyodide", Path(folder) / "stock")
        (Path(folder) / "stock" / "index.html").write_text(STOCK)
        shutil.copy(PAGE, folder)
        pairs = [
            [time_until(url, READY) for url in (address, f"{address}/stock/")] for _ in range(RUNS)
        ]
        slow = time_until(address, HELP_WORKS, SLOW_LINK)
        pages = {"this build": address}
        if baseline := os.environ.get("KNOCKOUT_WHIST_BASELINE"):
            shutil.copy(baseline, Path(folder) / "baseline.html")
            pages["the baseline"] = f"{address}/baseline.html"
        runs = [[stages_of(url) for url in pages.values()] for _ in range(RUNS)]
    for name, times in zip(pages, zip(*runs, strict=True), strict=True):
        ready, home, deal = map(statistics.median, zip(*times, strict=True))
        print(f"{name}: engine {ready:.0f} ms, Home {home:.0f} ms, first deal {deal:.0f} ms")
    ours, stock = (statistics.median(times) for times in zip(*pairs, strict=True))
    print(f"ready in {ours:.0f} ms against stock's {stock:.0f} ms: {ours / stock:.2f}")
    print(f"at 4 Mbit/s with no compression, home and Help work after {slow:.0f} ms")
    print(f"{len(gzip.compress(PAGE.read_bytes())) / 1e6:.2f} MB gzipped")


if __name__ == "__main__":
    main()
