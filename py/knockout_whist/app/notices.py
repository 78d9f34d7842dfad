"""Messages that stand above the game until they are dismissed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from knockout_whist.app.protocol.commands import Lifetime
from knockout_whist.profile.profile import Profile
from knockout_whist.text import storage as text

if TYPE_CHECKING:
    from knockout_whist.app.protocol.replies import Notice


def plain(say: str, is_passing: bool = False) -> Notice:
    return {"text": say, "offer": None, "isPassing": is_passing}


def warning_of_loss(profile: Profile, lifetime: Lifetime) -> list[Notice]:
    """Warn, once only, if the browser will clear its storage and there is progress to lose."""
    if lifetime == "lasting" or profile.preferences["warned"] or not profile.has_earned:
        return []
    profile.prefer({"warned": True})
    say = text.CLEARED_ON_QUITTING if lifetime == "until_quit" else text.CLEARED_AFTER_A_WEEK
    return [{**plain(say), "offer": {"label": text.BACK_UP, "command": {"type": "back_up"}}}]
