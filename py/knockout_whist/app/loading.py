"""Loads the screens' modules when they are first needed, so that Home appears sooner."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from knockout_whist.thinking import Thinking

# In the order in which they import each other, so that no one step is long.
_THE_TABLE = (
    "app.judging",
    "app.play.table",
    "app.screens.match.routes",
    "app.screens.match.ending",
)


def on_demand(module: str, name: str) -> Callable[..., Any]:
    """Return a function from a module of `screens`, which is loaded when it is first called."""
    return lambda *given: getattr(import_module(f"{__package__}.screens.{module}"), name)(*given)


def load_the_table() -> Thinking[None]:
    for module in _THE_TABLE:
        yield
        import_module(f"knockout_whist.{module}")
