"""Starting the browser, for tests, benchmarks and screenshots alike."""

import contextlib
import json
import os
from datetime import datetime, time

from playwright.sync_api import sync_playwright

from build import BROWSER_SETTING, PAGE, find_browser

PREFIX = "knockout-whist/"
DESKTOP = (1280, 720)
PHONE = (390, 844)
UPRIGHT = [(320, 568), (375, 553), PHONE]
SIDEWAYS = [(568, 320), (640, 360), (667, 375), (800, 450), (821, 462)]
SIZES = [*UPRIGHT, *SIDEWAYS, DESKTOP, (1920, 1080)]

# Not at once: in a local file's first moments, Chromium may hand out storage that it then drops.
FILL_STORAGE = """
new MutationObserver((_, observer) => {
  if (!document.querySelector("main")) return;
  observer.disconnect();
  if (!localStorage.visited) Object.assign(localStorage, %s);
}).observe(document, { childList: true, subtree: true });"""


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
    """A fresh profile, whose localStorage holds `storage` as if from an earlier visit."""
    context = browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)
    if today:
        context.clock.set_system_time(datetime.combine(today, time(12)))
    if storage:
        items = {PREFIX + key: text for key, text in storage.items()} | {"visited": "yes"}
        context.add_init_script(FILL_STORAGE % json.dumps(items))
    return context
