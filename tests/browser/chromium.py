"""Starting the browser, for tests, benchmarks and screenshots alike."""

import contextlib
import json
import os

from playwright.sync_api import sync_playwright

from build import BROWSER_SETTING, PAGE, find_browser

PREFIX = "knockout-whist/"
DESKTOP = (1280, 720)
PHONE = (390, 844)
UPRIGHT = [(320, 568), (375, 553), PHONE]
SIDEWAYS = [(568, 320), (640, 360), (667, 331), (667, 375), (800, 450), (821, 462)]
SIZES = [*UPRIGHT, *SIDEWAYS, DESKTOP, (1920, 1080)]

# Not at once: in a local file's first moments, Chromium may hand out storage that it then drops.
FILL_STORAGE = """
new MutationObserver((_, observer) => {
  if (!document.querySelector("main")) return;
  observer.disconnect();
  if (!localStorage.visited) Object.assign(localStorage, %s);
}).observe(document, { childList: true, subtree: true });"""

# Playwright's own clock would also replace the times that gestures carry.
SHIFT_DATE = """
{
  const Real = Date, shift = new Real("%sT12:00") - Real.now();
  window.Date = class extends Real {
    constructor(...parts) { super(...(parts.length ? parts : [Real.now() + shift])); }
    static now() { return Real.now() + shift; }
  };
}"""

# A new deal follows from the matches before it, and not from how many commands have been sent.
FIX_SEEDS = """
crypto.getRandomValues = (bytes) => {
  let past = "";
  try {
    past += /"seed":"[^"]*/.exec(localStorage["knockout-whist/saves/ordinary/v4"]);
    past += localStorage["knockout-whist/matches/0/v4"]?.split('"first"').length;
  } catch {}
  let hash = [...past].reduce((sum, letter) => Math.imul(sum, 31) + letter.charCodeAt(0), 1);
  bytes.set(bytes.map(() => (hash = Math.imul(hash, 48271) + 1) >>> 24));
  return bytes;
};"""

# With its usual tiny buffer, running audio takes a twentieth of a core even in silence.
LONG_AUDIO_BUFFER = """
window.AudioContext = class extends AudioContext {
  constructor() { super({ latencyHint: 0.2 }); }
};"""


@contextlib.contextmanager
def chromium(*flags):
    if not PAGE.exists():
        raise FileNotFoundError(f"{PAGE} is missing: run `python build.py` first")
    with sync_playwright() as playwright:
        yield launched(playwright.chromium, *flags)


def launched(browser_type, *flags):
    path = os.environ[BROWSER_SETTING] if BROWSER_SETTING in os.environ else find_browser()
    return browser_type.launch(executable_path=path or None, args=flags)


def new_context(browser, storage=None, size=DESKTOP, today=None, **options):
    """A fresh profile, whose localStorage holds `storage` as if from an earlier visit.

    With a date it also has fixed seeds, so that whatever happens in it can be repeated.
    """
    context = browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)
    if today:
        context.add_init_script(SHIFT_DATE % today + FIX_SEEDS + LONG_AUDIO_BUFFER)
    if storage:
        items = {PREFIX + key: text for key, text in storage.items()} | {"visited": "yes"}
        context.add_init_script(FILL_STORAGE % json.dumps(items))
    return context
