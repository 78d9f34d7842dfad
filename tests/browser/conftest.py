import contextlib

import pytest
from playwright.sync_api import expect

from build import PAGE
from tests.browser.chromium import DESKTOP, PHONE, chromium, launched, new_context
from tests.browser.player import PATIENCE_MS, Player
from tests.browser.positions import TODAY
from tests.browser.serving import served
from tests.browser.tapper import Tapper, listening

expect.set_options(timeout=PATIENCE_MS)

UNSEEN = (
    # Building an address bar that nobody sees would take a second of every visit.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup",
    # No test looks at pixels. With no memory for them, pages are laid out and never painted.
    "--force-gpu-mem-available-mb=0",
    # Otherwise each frame logs a warning about that memory.
    "--log-level=3",
)
# Animations are drawn in software here, so only the tests of motion have them.
USUAL = {"reduced_motion": "reduce", "today": TODAY}
USUAL_MEDIA = {"reduced_motion": "reduce", "color_scheme": "light", "forced_colors": "none"}
CLIPBOARD = ["clipboard-read", "clipboard-write"]
# Between tests, a page that stays open must neither play on nor keep its audio running.
AT_REST = {"preferences/v1": '{"version": 1, "muted": true}'}


def pytest_collection_modifyitems(items):
    """Puts together the tests that share a page, so that few workers have to start it."""
    items.sort(key=lambda item: [name in item.fixturenames for name in ("tapper", "revisit")])


@pytest.fixture(scope="session")
def browser():
    """It does not optimise WebAssembly, which a short visit would throw away unused."""
    with chromium("--js-flags=--liftoff-only", *UNSEEN) as browser:
        yield browser


@pytest.fixture(scope="session")
def optimising_browser(browser):
    return launched(browser.browser_type, *UNSEEN)


def opened(context, errors, url=None, before=None, noisy=False):
    context.on("weberror", lambda report: errors.append(report.error))
    # Where a test breaks something on purpose, the browser itself may complain.
    if not noisy:
        context.on("console", lambda log: log.type == "error" and errors.append(log.text))
    if before:
        context.add_init_script(before)
    page = context.new_page()
    page.goto(url or PAGE.as_uri())
    # With an address or a script of its own, a test may mean to act before the engine has started.
    return Player(page) if url or before else Player(page).started()


def visits(browser):
    errors = []
    with contextlib.ExitStack() as contexts:

        def open_game(storage=None, url=None, size=DESKTOP, before=None, noisy=False, **options):
            context = new_context(browser, storage, size, **USUAL | options)
            return opened(contexts.enter_context(context), errors, url, before, noisy)

        yield open_game
    assert errors == []


@pytest.fixture
def visit(browser):
    """Opens the game in a fresh profile, and fails the test if the page reports any error."""
    yield from visits(browser)


@pytest.fixture
def long_visit(optimising_browser):
    """The same, for a test that gives the engine much to do."""
    yield from visits(optimising_browser)


@pytest.fixture(scope="session")
def open_pages():
    """By whether they have a touch screen, each with the errors that it has reported."""
    return {}


@pytest.fixture
def revisit(optimising_browser, open_pages):
    """As `visit`, in a page that stays open from test to test, since starting one takes seconds.

    A call takes the page from any earlier one, and undoes any `Player.patch`.
    """
    used = set()

    def open_game(storage=None, size=DESKTOP, has_touch=False, at="home", **media):
        if has_touch not in open_pages:
            device = {"has_touch": has_touch, "is_mobile": has_touch, "permissions": CLIPBOARD}
            context = new_context(optimising_browser, **device, **USUAL)
            open_pages[has_touch] = opened(context, errors := []).page, errors
        used.add(has_touch)
        page, _ = open_pages[has_touch]
        page.emulate_media(**USUAL_MEDIA | media)
        page.set_viewport_size({"width": size[0], "height": size[1]})
        return Player(page).start_afresh(storage or {}, at)

    yield open_game
    reported = []
    for has_touch in used:
        page, errors = open_pages[has_touch]
        for tab in page.context.pages[1:]:
            tab.close()
        Player(page).start_afresh(AT_REST, "home")
        reported += errors
        errors.clear()
    assert reported == []


@pytest.fixture(scope="session")
def stopped_page(optimising_browser):
    context = new_context(optimising_browser, size=PHONE, has_touch=True, **USUAL)
    return Tapper(listening(opened(context, errors := []))), errors


@pytest.fixture
def tapper(stopped_page):
    """A `Tapper`, in a page that stays open from test to test."""
    tapper, errors = stopped_page
    tapper.go({}, "home")
    tapper.page.evaluate("asked = []")
    yield tapper
    tapper.arrive(AT_REST, "home")
    reported = errors.copy()
    errors.clear()
    assert reported == []


@pytest.fixture
def serve():
    with contextlib.ExitStack() as servers:
        yield lambda *where: servers.enter_context(served(*where))
