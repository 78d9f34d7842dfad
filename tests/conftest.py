import gc
import json
from functools import cache

import pytest
from hypothesis import settings

from knockout_whist import thinking
from knockout_whist.cli.main import main

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")
# The engine makes millions of tuples and few cycles, so frequent collections only waste time.
gc.set_threshold(100_000)
# Many tests play the same matches, so the engine keeps every job here and judges each choice once.
thinking._remembered = cache(thinking._remembered.__wrapped__)


@pytest.fixture
def command(capsys, tmp_path):
    """Runs the command line, with `text` as its file, and gives the status and the JSON lines."""

    def run(*arguments, text=None):
        file = tmp_path / "records.json"
        if text is not None:
            file.write_bytes(text.encode())
        status = main([*arguments, *([] if text is None else [str(file)])])
        return status, [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return run
