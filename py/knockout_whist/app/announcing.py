"""The events that any screen can send."""

from knockout_whist.app.protocol.events import Event, Happening, Mood

CONCEAL = Happening(kind="conceal", say="")


def news(say: str, mood: Mood | None = None, seat: int | None = None) -> Event:
    return Happening(kind="news", say=say, mood=mood, seat=seat)


def refusal(say: str) -> Event:
    return Happening(kind="refusal", say=say)
