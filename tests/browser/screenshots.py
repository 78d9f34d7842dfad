"""Retakes the pictures in docs/images: `python build.py screenshots`."""

import io
import sys

from PIL import Image

from build import PAGE, ROOT
from knockout_whist.cpu.club import club
from knockout_whist.rules.observation import observe
from tests.browser import positions
from tests.browser.chromium import DESKTOP, chromium, new_context
from tests.browser.player import Player

IMAGES = ROOT / "docs" / "images"
FILM_SIZE = (800, 450)
FRAME_MS = 40
MOST_BYTES = 1_500_000

WIND_ANIMATIONS = """step => document.getAnimations().forEach(animation => {
  animation.currentTime += step;
  if (animation.currentTime >= animation.effect.getComputedTiming().endTime) animation.finish();
})"""


def mid_hand(match):
    hand = match.hand
    courts = sum(10 < card.rank < 14 for card in hand.trick.cards)
    is_last = hand.trick.waiting == (0,) and len(hand.trick.cards) == 3
    return is_last and courts == 2 and len(hand.held[0]) == 6 > len(hand.legal) > 3


def trumped(match):
    """The next trick is led on your left, and the club players leave it for you to trump."""
    hand = match.hand
    if hand.turn != 1 or hand.trick.plays or not hand.tricks or len(hand.held[0]) < 5:
        return False
    if any(map(hand.is_dog, hand.lineup.active)):
        return False
    while hand.turn != 0:
        hand = hand.after(club(observe(hand)))
    has_court = any(10 < card.rank < 14 for card in hand.trick.cards)
    is_open = all(card.suit != hand.trump for card in hand.trick.cards)
    return (
        has_court
        and is_open
        and not hand.taken[0]
        and any(c.suit == hand.trump for c in hand.legal)
    )


class Film:
    """The page's timers and animations are wound by hand, so a slow machine drops no frame."""

    def __init__(self, page):
        self.page, self.frames = page, []
        page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
        tools = page.context.new_cdp_session(page)
        tools.send("Animation.enable")
        tools.send("Animation.setPlaybackRate", {"playbackRate": 0})

    def roll(self, milliseconds):
        for _ in range(milliseconds // FRAME_MS):
            self.page.workers[0].evaluate("new Promise(done => setTimeout(done))")
            self.frames.append(Image.open(io.BytesIO(self.page.screenshot())).convert("RGB"))
            self.page.clock.run_for(FRAME_MS)
            self.page.evaluate(WIND_ANIMATIONS, FRAME_MS)

    def save(self, path):
        # With one palette and no dithering, only what moves has to be stored again.
        fullest = self.frames[len(self.frames) * 2 // 3]
        palette = fullest.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=8)
        first, *rest = (f.quantize(palette=palette, dither=Image.Dither.NONE) for f in self.frames)
        first.save(path, save_all=True, append_images=rest, duration=FRAME_MS, loop=0)
        if path.stat().st_size > MOST_BYTES:
            sys.exit(f"{path} is over {MOST_BYTES:,} bytes.")


def main():
    with chromium() as browser:

        def visit(wanted, size):
            context = new_context(browser, positions.saved_where(wanted), size, positions.TODAY)
            page = context.new_page()
            page.goto(PAGE.as_uri())
            return Player(page).resume().settle()

        # A link pasted into a chat shows this one.
        player = visit(mid_hand, DESKTOP)
        player.cards(disabled=False).first.click()
        player.page.mouse.move(0, 0)
        player.settle().page.screenshot(path=IMAGES / "match.jpg", quality=88)

        player = visit(trumped, FILM_SIZE)
        film, felt = Film(player.page), player.group("Trick")
        felt.dispatch_event("click")
        film.roll(400)
        # It opens once the trick before has been swept away.
        del film.frames[:-1]
        while not player.cards(disabled=False).count():
            film.roll(400)
        film.roll(600)
        trump = player.cards().and_(player.root.locator("[aria-description=Trump]")).last
        for milliseconds in (600, 1800):
            trump.dispatch_event("click")
            film.roll(milliseconds)
        felt.dispatch_event("click")
        film.roll(1200)
        film.save(IMAGES / "trick.gif")


if __name__ == "__main__":
    main()
