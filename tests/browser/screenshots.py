"""Retakes the pictures in docs/images: `python build.py screenshots`."""

from build import PAGE, ROOT
from tests.browser import positions
from tests.browser.chromium import DESKTOP, chromium, new_context
from tests.browser.player import Player

IMAGES = ROOT / "docs" / "images"


def mid_hand(match):
    hand = match.hand
    return hand.trick.waiting == (0,) and len(hand.held[0]) == 6 > len(hand.legal) > 1


def main():
    with chromium() as browser:
        page = new_context(browser, positions.saved_where(mid_hand), DESKTOP).new_page()
        page.goto(PAGE.as_uri())
        Player(page).resume().cards(disabled=False).first.click()
        page.screenshot(path=IMAGES / "match.png", animations="disabled")


if __name__ == "__main__":
    main()
