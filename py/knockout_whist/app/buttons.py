"""Buttons, as any screen makes them. It imports no view, so that Home can use it at the start."""

from __future__ import annotations

from typing import TYPE_CHECKING

from knockout_whist.text.buttons import LABELS, Button

if TYPE_CHECKING:
    from knockout_whist.app.protocol.commands import Command, Share
    from knockout_whist.app.protocol.table import Action


def action(id_: Button, command: Command | Share, key: str = "") -> Action:
    return {"id": id_, "label": LABELS[id_], "command": command, "key": key}


def disabled(button: Action, why: str) -> Action:
    """Return the button disabled for the reason `why`. An empty reason leaves it enabled."""
    return {**button, "why": why}
