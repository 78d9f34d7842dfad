import contextlib
import functools
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from build import PAGE
from tests.browser.chromium import DESKTOP, chromium, new_context
from tests.browser.player import Player

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser):
    """Opens the game in a fresh profile, and fails the test if the page reports any error."""
    errors = []
    with contextlib.ExitStack() as contexts:

        def open_game(storage=None, url=None, size=DESKTOP, before=None, **options):
            context = contexts.enter_context(new_context(browser, storage, size, **options))
            context.on("weberror", lambda report: errors.append(report.error))
            context.on("console", lambda line: line.type == "error" and errors.append(line.text))
            if before:
                context.add_init_script(before)
            page = context.new_page()
            page.goto(url or PAGE.as_uri())
            return Player(page)

        yield open_game
    assert errors == []


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture
def serve():
    """Serves a folder on loopback, on an origin of its own, and gives its address."""
    with contextlib.ExitStack() as servers:

        def start(folder):
            handler = functools.partial(QuietHandler, directory=folder)
            server = servers.enter_context(ThreadingHTTPServer(("127.0.0.1", 0), handler))
            threading.Thread(target=server.serve_forever, daemon=True).start()
            servers.callback(server.shutdown)
            return f"http://127.0.0.1:{server.server_port}"

        yield start
