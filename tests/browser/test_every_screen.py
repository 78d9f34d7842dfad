import functools
from pathlib import Path

import pytest

from build import WEB
from tests.browser.chromium import DESKTOP, PHONE, SIZES
from tests.browser.scenes import SCENES

LAYOUT_FAULTS = (Path(__file__).parent / "layout_faults.js").read_text()
AXE = (WEB / "node_modules" / "axe-core" / "axe.min.js").read_text(encoding="utf-8")
AXE_FAULTS = """async () => {
  const { violations } = await axe.run({ rules: { "target-size": { enabled: true } } });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}"""


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})


@pytest.mark.parametrize("scene", SCENES)
def test_everything_fits_at_every_size_and_axe_finds_nothing_in_either_theme(visit, scene):
    faults = []
    for step, player in enumerate(scene(functools.partial(visit, reduced_motion="reduce"))):
        page = player.page
        for size in SIZES:
            resize(page, size)
            faults += [f"{step} {size} {fault}" for fault in page.evaluate(LAYOUT_FAULTS)]
        if page.evaluate("!window.axe"):
            page.evaluate(AXE)
        for theme, size in (("light", PHONE), ("dark", DESKTOP)):
            resize(page, size)
            page.emulate_media(color_scheme=theme)
            faults += [f"{step} {theme} {fault}" for fault in page.evaluate(AXE_FAULTS)]
    assert not faults, "\n".join(faults)
