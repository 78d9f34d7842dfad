"""A person at the page, who finds things by their roles and names."""

import json
import re

from playwright.sync_api import Error, expect

from knockout_whist.rules.cards import KNOCK
from tests.browser.chromium import PREFIX
from tests.visit import SAVE_KEY, match_in

PATIENCE_MS = 45_000
ONWARD = re.compile("^(Continue|Next hand|Watch|Skip to result|Show my cards)$")
RESULT = re.compile("wins? the match")
VERDICT = re.compile("^(Solved|No trick this time)$")

# The lesson is a place that no match is left running on, and that stores next to nothing.
START_AFRESH = """async ([items, address]) => {
  const until = async (isSo) => {
    while (!isSo()) await new Promise((done) => setTimeout(done, 5));
  };
  while (window.undoPatches?.length) undoPatches.pop()();
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
  await until(() => !history.state?.dialog);
  const liftCovers = () => dispatchEvent(new KeyboardEvent("keydown", { key: "Shift" }));
  location.hash = "lesson/2";
  await until(() => document.querySelector(".lesson") && location.hash === "#lesson/2");
  for (let dismiss; (dismiss = document.querySelector("#notice .tool")); ) {
    liftCovers();
    dismiss.click();
  }
  liftCovers();
  localStorage.clear();
  Object.assign(localStorage, items);
  location.hash = address;
  await until(() => !document.querySelector(".lesson") || address.startsWith("lesson"));
  document.activeElement.blur();
}"""

PATCH = """() => {
  const [owner, name] = [%s, "%s"];
  const [before, real] = [Object.getOwnPropertyDescriptor(owner, name), owner[name]];
  Object.defineProperty(owner, name, { value: %s, configurable: true, writable: true });
  const undo = () => (before ? Object.defineProperty(owner, name, before) : delete owner[name]);
  (window.undoPatches ??= []).push(undo);
}"""

# Polling with `expect` would take a fifth of a core from the engine while it starts.
STARTED = """(start) => new Promise((done, fail) => {
  const look = () => {
    if (start.hidden) done();
    else if (start.querySelector("progress").hidden) fail(new Error(start.textContent));
  };
  new MutationObserver(look).observe(start, { attributes: true, subtree: true });
  look();
})"""


class Player:
    def __init__(self, page, root=None):
        self.page = page
        self.root = root or page
        # A search by role or by CSS visits every element, and most of the page is art or closed
        # dialogs. XPath is left to the browser, which is much quicker.
        self._main = self.root.locator("//main")
        self._dialogs = self.root.locator("//dialog[@open]")
        self._shown = self.root.locator("//main | //*[@id='notice'] | //dialog[@open]")
        self._covers = self.root.locator("//body/div[@class='cover']")
        self._hurrying = False

    def started(self):
        """Waits for the engine, since until then any address shows the home screen."""
        self.root.locator("//*[@id='start']").evaluate(STARTED)
        return self

    def start_afresh(self, storage, address):
        """Swaps all that is stored, as another tab might, and arrives anew."""
        self.started().page.evaluate(
            START_AFRESH, [{PREFIX + key: text for key, text in storage.items()}, address]
        )
        return self

    def patch(self, target, script):
        """Replaces a property until `start_afresh`. The script knows the old value as `real`."""
        owner, _, name = target.rpartition(".")
        self.page.evaluate(PATCH % (owner, name, script))
        return self

    def set_hidden(self, is_hidden):
        """As when the tab goes behind another, or comes back."""
        self.patch("document.hidden", json.dumps(is_hidden))
        self.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        return self

    def hurry(self):
        """From now on, wind the clock through the pauses between moves."""
        # A timer that was set before the clock is installed could never be cleared after it.
        self.started().uncovered().page.clock.install(time=self.page.evaluate("Date.now()") / 1000)
        self._hurrying = True
        return self

    def wait_for(self, locator):
        if self._hurrying:
            # After a reload, winding the clock would make it look like a start that never ends.
            self.started()
        for second in range(500):
            # Looking costs more than winding.
            if not self._hurrying or (second % 3 == 0 and locator.count()):
                break
            self.page.clock.fast_forward(1000)
            # Let the engine catch up, or the page would think that it had died.
            for worker in self.page.workers:
                worker.evaluate("new Promise(done => setTimeout(done))")
        # Not `expect`, which describes the whole page each time that it looks and finds nothing.
        locator.first.wait_for(timeout=PATIENCE_MS)

    def button(self, name, **state):
        # The dialog on top, if there is one, has the only buttons that can be pressed.
        scope = self._dialogs.last if self._dialogs.count() else self._shown
        starts = re.compile("^" + re.escape(name).replace("/", r"\/"))
        return scope.get_by_role("button", name=starts, **state)

    def press(self, *names):
        for name in names:
            self._click(self.button(name))
        return self

    def follow(self, name):
        """Presses a button that leads to another address, and waits until that has been drawn."""
        before = self.page.url
        expect(self.press(name).page).not_to_have_url(before)
        return self

    def resume(self):
        self.press("Resume")
        self.group("Your cards").wait_for(state="attached", timeout=PATIENCE_MS)
        return self

    def past_the_last_trick(self):
        """It waits for Continue only if a person played to it."""
        panel = self._main.get_by_role("table")
        self.wait_for(panel.or_(self.button("Continue")))
        if not panel.count():
            self.press("Continue")
        expect(panel).to_be_visible()
        return self

    def press_reload(self):
        # Closing a dialog steps back through the history, and the browser drops a reload that such
        # a step overtakes. A person would press again.
        try:
            self.page.reload()
        except Error as error:
            if "ERR_ABORTED" not in error.message:
                raise
            self.page.reload()
        return self

    def reload(self):
        return self.press_reload().started()

    def in_another_tab(self):
        other = Player(self.page.context.new_page())
        other.page.goto(self.page.url)
        return other.started()

    def open_study(self, study):
        self.press("Studies").root.get_by_role("button", name=f": {study.title},").click()
        expect(self.heading(study.title)).to_be_visible()
        return self

    def settle(self):
        """Waits for every animation to end, and for the last tap's cover to lift."""
        self.uncovered()
        self.page.wait_for_function(
            "document.getAnimations().every(animation => animation.playState === 'finished')"
        )
        return self

    def uncovered(self):
        """Lifts the guard against stray taps, as any other key does, to save waiting it out."""
        if self._covers.count():
            self.page.keyboard.press("Shift")
            expect(self._covers).to_have_count(0)
        return self

    def main_button(self):
        return self._main.get_by_role("button").and_(self._main.locator(".primary"))

    def group(self, name):
        return self._shown.get_by_role("group", name=name, exact=True)

    def heading(self, name):
        return self._shown.get_by_role("heading", name=name)

    def text(self, text):
        return self._main.get_by_text(text)

    def cards(self, **state):
        return self.group("Your cards").get_by_role("button", **state)

    def card_names(self):
        return [card.get_attribute("aria-label") for card in self.cards().all()]

    def stored(self, key):
        return self.page.evaluate("key => localStorage.getItem(key)", PREFIX + key)

    def saved_match(self):
        return match_in(self.stored(SAVE_KEY))

    def wait_for_turn(self):
        """Waits until there is something to do, or the match is over."""
        onward = self._shown.get_by_role("button", name=ONWARD, disabled=False)
        ready = self.cards(disabled=False).or_(self.group("Choose trump")).or_(onward)
        self.wait_for(ready.or_(self.heading(RESULT)).or_(self.heading(VERDICT)))
        return onward

    def step(self, by="mouse"):
        """Does the next thing, choosing the first suit or playable card. Returns what it was."""
        onward = self.wait_for_turn()
        if self.heading(RESULT).count():
            return "result"
        calling = self.group("Choose trump").count()
        if onward.count():
            screen = self.root.locator("//*[@id='screen']")
            label, before = onward.locator("span").inner_text(), screen.text_content()
            self._use(onward, onward.get_attribute("aria-keyshortcuts"), by)
            expect(screen).not_to_have_text(before)
            return label
        label = "Confirm trump" if calling else "Play card"
        options = self.group("Choose trump").get_by_role("button") if calling else self.cards()
        place = [option.is_enabled() for option in options.all()].index(True)
        if options.nth(place).get_attribute("aria-pressed") != "true":
            self._use(options.nth(place), str(place + 1), by)
        self._use(self.button(label), "p", by)
        # Once used, a button is gone or out of use, whatever comes next.
        used = self._shown.get_by_role("button", name=label, disabled=False)
        expect(used.or_(self.cards(pressed=True))).to_have_count(0)
        return label

    def play_out(self, by="mouse"):
        """Plays to the result, and returns the heading of every panel on the way."""
        headings = []
        while not any(map(RESULT.search, headings)):
            self.wait_for_turn()
            headings += self._main.get_by_role("heading").all_inner_texts()[1:]
            self.step(by)
        return headings

    def play_to_the_end(self):
        """Up to the panel on which your own match ends."""
        while not self.wait_for_turn().page.get_by_role("button", name="Review").count():
            self.step()
        return self

    def answer(self):
        """A problem, with the first suit or playable card."""
        self.step()
        expect(self.button("See it played")).to_be_visible()
        return self

    def watch_the_play(self):
        self.press("See it played").wait_for(self.text("You took"))
        return self

    def open_the_costliest_error(self):
        self.root.get_by_role("article").first.get_by_role("button").first.click()
        expect(self.button("Try from here")).to_be_enabled()
        return self

    def go(self, address):
        self.page.evaluate("address => { location.hash = address }", address)
        return self

    def play_study(self, moves, by="mouse"):
        """Makes each move, and lets play run on to your next turn or the end of the study."""
        for move in moves:
            if move is KNOCK:
                self._use(self.button("Knock / wait"), "k", by)
            else:
                self._use(self.button(move.name.capitalize()), None, by)
                self._use(self.button("Play card"), "p", by)
            expect(self.cards(disabled=False)).to_have_count(0)
            while self.wait_for_turn().count():
                self.step(by)
        return self

    def _use(self, control, key, by):
        if by == "keyboard":
            self.uncovered().page.keyboard.press(key)
        elif by == "touch":
            control.tap()
        else:
            self._click(control)

    def _click(self, control):
        self.uncovered()
        control.click()
