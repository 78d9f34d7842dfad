"""The messages for a link, record or backup that cannot be opened."""

from json import JSONDecodeError

NOTHING_TO_OPEN = "There is nothing to open: paste a link or a record, or choose a file."
NOT_OURS = "That is not one of this game’s links, records or backups."
CUT_SHORT = "That text is cut short: its end is missing."
SEVERAL = "That text holds more than one record. Open them one at a time."
DAMAGED_MATCH = "That match was damaged in storage, and cannot be opened."
DAMAGED_EXPORT = "That backup is damaged, and nothing in it could be read."
NEWER_EXPORT = "That backup comes from a newer version of the game. Open it there."
NOT_YET = "That day has not come yet. Daily play has today’s."
NO_SUCH_ADDRESS = "The game has no screen at that address."


def too_long(record_limit: int, export_limit: int) -> str:
    return (
        f"That is over the limit: a backup may have {export_limit // 1024**2} MB, and a "
        f"record {record_limit // 1024} KB."
    )


def altered(error: JSONDecodeError) -> str:
    near = " ".join(error.doc[max(0, error.pos - 12) : error.pos + 12].split())
    return (
        f"That text has been changed on its way here, and cannot be read at “{near}”. Send it as a "
        "file instead."
    )
