"""A player whose taps are timed to the millisecond."""

import json

from playwright.sync_api import expect

from tests.browser.chromium import PREFIX
from tests.browser.positions import saved_where

STEP_MS = 100

LISTEN = """function (message, ...rest) {
  const type = typeof message === "string" && JSON.parse(message).command.type;
  if (type && !["advance", "sync"].includes(type)) asked.push(type);
  if (type !== window.delayed) return real.call(this, message, ...rest);
  window.deliver = () => real.call(this, message, ...rest);
}"""

RESTORE = """([items, address]) => {
  localStorage.clear();
  Object.assign(localStorage, items);
  location.hash = address;
}"""


def listening(player):
    """Lists the page's commands in `asked`, and holds back any whose type is `delayed`."""
    player.patch("window.asked", "[]").patch("window.delayed", "null")
    return player.patch("Worker.prototype.postMessage", LISTEN)


def match(wanted, **preferences):
    chosen = {"preferences/v1": json.dumps({"version": 1} | preferences)}
    return saved_where(wanted) | chosen, "match"


class Tapper:
    """Plays with the page's clock stopped, so that each gap is exact."""

    def __init__(self, player):
        self.player, self.page = player, player.page
        expect(self.page.locator("#start")).to_be_hidden()
        self.page.clock.install(time=0)
        self.page.clock.pause_at(60)

    def wait(self, milliseconds=0):
        self.page.clock.fast_forward(milliseconds)
        for _ in ("the command", "its reply"):
            self.page.workers[0].evaluate("new Promise(done => setTimeout(done))")
            self.page.evaluate("0")

    def wait_in_steps(self, milliseconds):
        """Lets the game make each of its own moves on the way."""
        for start in range(0, milliseconds, STEP_MS):
            self.wait(min(STEP_MS, milliseconds - start))

    def spot_of(self, control):
        box = control.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap(self, control):
        spot = self.spot_of(control)
        self.page.touchscreen.tap(*spot)
        self.wait()
        return spot

    def arrive(self, storage, address):
        while self.page.locator("dialog[open]").count():
            self.page.keyboard.press("Escape")
        self.page.wait_for_function("!history.state?.dialog")
        items = {PREFIX + key: text for key, text in storage.items()}
        for place in ("custom" if address == "home" else "home", address):
            self.page.evaluate(RESTORE, [items, place])
            self.wait()

    def go(self, storage, address, *presses):
        self.arrive(storage, address)
        self.wait(1100)
        for name in presses:
            while not self.player.button(name).count():
                self.wait(1000)
            self.tap(self.player.button(name))
            self.wait(1100)
