"""Plays in Firefox and WebKit: from a file, in a sandboxed iframe, and on the hosted site."""

import shutil
import sys
import tempfile
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import (
    ElementClickInterceptedException,
    StaleElementReferenceException,
    TimeoutException,
)
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

from build import CACHE, PAGE
from knockout_whist.text.storage import CLEARED_AFTER_A_WEEK
from tests.browser.chromium import PHONE, PREFIX
from tests.browser.player import START_AFRESH
from tests.browser.releases import IS_STORED, copy_of_site
from tests.browser.serving import served
from tests.browser.tour import tour

PICTURES = CACHE / "smoke"
USABLE = "[not(@aria-disabled='true')]"
FALLBACKS = "performance.getEntriesByName('engine-ready')[0].detail.fallbacks"
WORDS_ON_SHOW = "return document.querySelector('main')?.innerText ?? ''"
# WebKit's screenshot is of the last frame that it painted, which may be a few behind.
IS_STILL = """return (async () => {
  for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
  return document.getAnimations().every((one) => one.playState === "finished");
})()"""
WASM_GC_HELPERS = ["JsvError_Check", "trampoline_call"]

# WebKit's driver has no log to read, so the page keeps its own, which outlasts a reload.
WATCH = """<script>{
  const note = (text) => {
    const noted = new Set(JSON.parse(sessionStorage.noted ?? "[]")).add(text);
    sessionStorage.noted = JSON.stringify([...noted]);
  };
  addEventListener("error", (event) => note(event.message ?? "A file failed to load."), true);
  addEventListener("unhandledrejection", ({ reason }) => note(`${reason}`));
  const real = console.error;
  console.error = (...parts) => (note(parts.join(" ")), real(...parts));
  new MutationObserver(() => {
    for (const one of document.querySelectorAll("#notice p, #fault[open]")) note(one.innerText);
  }).observe(document, { childList: true, subtree: true, attributeFilter: ["open"] });
}</script>"""

# Neither browser's window can be as narrow as a phone.
PHONE_FRAME = f"""<!doctype html><link rel="icon" href="data:,"><body style="margin: 0">
<iframe src="whist/?screen=play" width="{PHONE[0]}" height="{PHONE[1]}" style="border: 0">
</iframe>"""


def program(name):
    return shutil.which(name) or sys.exit(f"{name} is not on PATH: see docs/deploy.md")


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox") or program("firefox-esr")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(max(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(program("WebKitWebDriver")))


def until(driver, condition):
    too_soon = [StaleElementReferenceException, ElementClickInterceptedException]
    return WebDriverWait(driver, 180, 0.1, ignored_exceptions=too_soon).until(condition)


def shown(driver, path):
    return [found for found in driver.find_elements(By.XPATH, path) if found.is_displayed()]


def press(driver, *labels):
    for label in labels:
        path = f"//button{USABLE}[starts-with(normalize-space(), '{label}')]"
        until(driver, lambda _, path=path: any(b.click() or True for b in shown(driver, path)))


def play_until(driver, ending, picture):
    """Plays the first card that it may, and presses on, until `ending` is on the screen."""
    plays = 0

    def step(_):
        nonlocal plays
        if found := shown(driver, ending):
            return found
        for card in shown(driver, f"//button[@data-option][@aria-pressed='false']{USABLE}")[:1]:
            card.click()
            if (plays := plays + 1) <= 2:
                driver.save_screenshot(picture)
        press_on = "[contains(., 'Play card') or contains(., 'Continue')]"
        for button in shown(driver, f"//button{USABLE}{press_on}"):
            button.click()
        return None

    until(driver, step)


def visit(driver, name):
    until(driver, lambda _: shown(driver, "//h1[.='Hand 1 of 7']"))
    fallbacks = sorted(driver.execute_script(f"return {FALLBACKS}"))
    assert fallbacks == (WASM_GC_HELPERS if name.startswith("webkit") else []), fallbacks
    menu = ["Menu"] if len(shown(driver, "//button[@data-opens='menu']")) else []
    press(driver, *menu, "Settings")
    driver.find_element(By.CSS_SELECTOR, "input[value=fast]").click()
    driver.find_element(By.CSS_SELECTOR, "#settings [data-closes]").click()
    play_until(driver, "//h2[@id='panel-title']", PICTURES / f"{name}-hand.png")
    press(driver, *menu, "Home", "Studies", "Next: The garden gate")
    play_until(driver, "//h2[.='Solved']", PICTURES / f"{name}-study.png")
    version = driver.capabilities["browserVersion"]
    print(f"{name} {version}: played a hand and a study, with fallbacks for {fallbacks}")


def watched_site(folder):
    index = copy_of_site(folder) / "index.html"
    page, charset = index.read_bytes(), b'<meta charset="utf-8">'
    assert charset in page
    index.write_bytes(page.replace(charset, charset + WATCH.encode(), 1))
    (folder / "phone.html").write_text(PHONE_FRAME)
    return folder


def check_for_faults(driver, where):
    noted = driver.execute_script("return JSON.parse(sessionStorage.noted ?? '[]')")
    faults = [text for text in noted if text != CLEARED_AFTER_A_WEEK]
    assert not faults, f"{where}: {faults}"


def wait_for_words(driver, words, where):
    def is_shown(_):
        check_for_faults(driver, where)
        return words in driver.execute_script(WORDS_ON_SHOW)

    try:
        until(driver, is_shown)
    except TimeoutException:
        sys.exit(f"{where}: never showed {words!r}")


def visit_every_screen(driver, name, stops):
    for screen, (storage, address, words) in stops.items():
        where, items = f"{name}-{screen}", {PREFIX + key: text for key, text in storage.items()}
        driver.execute_script(f"return ({START_AFRESH})(arguments)", items, address)
        wait_for_words(driver, words, where)
        until(driver, lambda _: driver.execute_script(IS_STILL))
        driver.save_screenshot(PICTURES / f"{where}.png")
        check_for_faults(driver, where)
    print(f"{name}: visited {len(stops)} screens at {PHONE[0]}x{PHONE[1]}")


def follow_a_shared_link(driver, name, site):
    """Outside the frame, since a framed game registers no service worker."""
    driver.get(f"{site}/whist/")
    is_stored = f"return ({IS_STORED})('Knockout Whist')"
    until(driver, lambda _: driver.execute_script(is_stored))
    driver.get(f"{site}/whist/go.html?mute=1#strategy")
    wait_for_words(driver, "Play with the coach", f"{name}-link")
    assert driver.current_url == f"{site}/whist/?mute=1#strategy", driver.current_url
    assert driver.execute_script("return Boolean(navigator.serviceWorker.controller)")
    assert shown(driver, "//button[@title='Mute'][@aria-pressed='true']")
    print(f"{name}: under the service worker, go.html kept its query and fragment")


def visit_the_site(driver, name, stops):
    with tempfile.TemporaryDirectory() as folder, served(watched_site(Path(folder))) as site:
        driver.set_window_size(600, 1000)
        driver.get(f"{site}/phone.html")
        driver.switch_to.frame(0)
        assert tuple(driver.execute_script("return [innerWidth, innerHeight]")) == PHONE
        wait_for_words(driver, "Hand 1 of 7", name)
        visit(driver, f"{name}-played")
        visit_every_screen(driver, name, stops)
        # So that only the service worker can answer for it.
        Path(folder, "whist", "go.html").unlink()
        follow_a_shared_link(driver, name, site)


def main():
    stops = tour()
    PICTURES.mkdir(parents=True, exist_ok=True)
    for start in (firefox, webkit):
        with start() as driver, served(PAGE.parent) as address:
            driver.set_window_size(1280, 800)
            driver.get(f"{PAGE.as_uri()}?screen=play")
            visit(driver, f"{start.__name__}-file")
            driver.get(f"{address}/embed-example.html")
            driver.switch_to.frame(0)
            visit(driver, f"{start.__name__}-sandbox")
            visit_the_site(driver, f"{start.__name__}-site", stops)
    print(f"The screenshots are in {PICTURES}")


if __name__ == "__main__":
    main()
