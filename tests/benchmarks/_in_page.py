"""The engine inside the built page, driven directly so that its answers can be timed."""

import contextlib
import json
from collections import defaultdict

from build import PAGE
from tests.browser.chromium import chromium, new_context

KEEP_WORKER = """
window.Worker = class extends Worker {
  constructor(...options) { super(...options); window.engine = this; }
};"""

ASK = """command => new Promise(resolve => {
  const start = performance.now();
  const { command: { type }, browser: { view } } = JSON.parse(command);
  // The page still hears the worker's pulse, or it would take it for dead.
  window.hear ??= engine.onmessage;
  window.replies ??= [];
  let isAnswered = false;
  engine.onmessage = message => {
    if (!message.data) return hear(message);
    const reply = JSON.parse(message.data.reply);
    replies.push(reply);
    // What the engine finds in idle time comes unasked, with the number that it had before.
    if (isAnswered || (reply.view.number === view && !["sync", "prefer"].includes(type))) return;
    isAnswered = true;
    const writes = replies.splice(0).flatMap(each => each.writes);
    resolve([JSON.stringify({ ...reply, writes }), performance.now() - start]);
  };
  engine.postMessage(command);
})"""


class PageApplication:
    """Stands in for `Application` in a `Visit`, and keeps the milliseconds that each reply took."""

    def __init__(self, page):
        self._page = page
        self.times = defaultdict(list)

    def receive(self, command):
        reply, milliseconds = self._page.evaluate(ASK, command)
        self.times[json.loads(command)["command"]["type"]].append(milliseconds)
        return reply

    def step(self):
        """Waits for what the engine is finding in idle time."""
        return self._page.wait_for_function(
            "replies.length && JSON.stringify(replies.shift())", polling=20, timeout=0
        ).json_value()

    def pause(self, milliseconds):
        self._page.wait_for_timeout(milliseconds)


@contextlib.contextmanager
def application_in_page():
    with chromium() as browser:
        page = new_context(browser).new_page()
        page.add_init_script(KEEP_WORKER)
        page.goto(PAGE.as_uri())
        page.get_by_role("button", name="Studies").click()
        page.get_by_role("heading", name="Last stand").wait_for()
        yield PageApplication(page)


def spread(times):
    ranked = sorted(times)
    median, high = ranked[len(ranked) // 2], ranked[len(ranked) * 95 // 100]
    return (
        f"{len(ranked)} timed: median {median:.0f} ms, 95% {high:.0f} ms, most {ranked[-1]:.0f} ms"
    )
