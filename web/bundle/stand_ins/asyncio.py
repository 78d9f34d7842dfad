"""Pyodide's core imports this while starting, for awaitables that the engine never makes."""

from typing import NoReturn


def _no_event_loop(*_: object) -> NoReturn:
    raise RuntimeError("this build of Pyodide has no event loop")


ensure_future = get_event_loop = _no_event_loop
