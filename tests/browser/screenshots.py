"""Retakes the pictures in docs/images: `python build.py screenshots`."""

from build import PAGE, ROOT
from tests.browser import positions
from tests.browser.chromium import DESKTOP, PHONE, chromium, new_context
from tests.browser.player import Player
from tests.study_play import STUDIES, unlocking

IMAGES = ROOT / "docs" / "images"


def mid_hand(match):
    hand = match.hand
    courts = sum(10 < card.rank < 14 for card in hand.trick.cards)
    is_last = hand.trick.waiting == (0,) and len(hand.trick.cards) == 3
    return is_last and courts == 2 and len(hand.held[0]) == 6 > len(hand.legal) > 3


def save(player, name):
    player.page.mouse.move(0, 0)
    player.settle().page.screenshot(path=IMAGES / f"{name}.jpg", quality=88)


def main():
    with chromium() as browser:

        def visit(storage, size, **options):
            page = new_context(browser, storage, size, **options).new_page()
            page.goto(PAGE.as_uri())
            return Player(page)

        player = visit(positions.saved_where(mid_hand), DESKTOP).resume()
        player.cards(disabled=False).first.click()
        save(player, "match")

        study = STUDIES[-9]
        player = visit(unlocking(study), PHONE, color_scheme="dark").open_study(study).press("Hint")
        player.cards(pressed=True).wait_for()
        save(player, "study")


if __name__ == "__main__":
    main()
