"""What releases have stored and exported."""

import json

from tests.matches import TESTS
from tests.visit import Visit


def fixture(name):
    return json.loads((TESTS / "fixtures" / name).read_text("utf-8"))


def restore(visit, name):
    """Restores one of the third release's backups, and returns what is said of it."""
    told = visit.open_text(json.dumps(fixture(f"v3/{name}.json")))
    visit.idle()
    return told


def restored(*names, **options):
    visit = Visit(**options)
    for name in names:
        restore(visit, name)
    return visit
