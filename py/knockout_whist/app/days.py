"""Days as numbers. The page gives the player's own calendar date, so no time zone comes into it."""

from datetime import date

from knockout_whist.rules.document import Json

_MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec"


def today(command: Json) -> int:
    return date(*command["today"]).toordinal()


def daily_seed(day: int) -> str:
    return f"daily {date.fromordinal(day).isoformat()}"


def day_dealt(seed: str | None) -> int | None:
    """The day whose daily deal has this seed, if any."""
    try:
        day = date.fromisoformat((seed or "").removeprefix("daily ")).toordinal()
    except ValueError:
        return None
    return day if seed == daily_seed(day) else None


def written(day: int) -> str:
    when = date.fromordinal(min(max(day, 1), date.max.toordinal()))
    return f"{when.day} {_MONTHS.split()[when.month - 1]} {when.year}"
