"""The messages about stored and imported data, and about input that is refused."""

from knockout_whist.profile.merging import Item, Merging, Upset
from knockout_whist.profile.seating import BadNameError
from knockout_whist.profile.storage import Damage, Part
from knockout_whist.rules.errors import InputError
from knockout_whist.text.words import capital, counted, isolated, listed, sentences

CLEARED_ON_QUITTING = "This browser may clear your progress when you leave this site or quit."
CLEARED_AFTER_A_WEEK = (
    "This browser clears your progress after seven days without a visit. A copy on your Home "
    "Screen keeps it, but starts empty."
)
BACKUP_DOES_NOT_FIT = "This browser has no room for that backup, so none of it was restored."
BACK_UP = "Back up"
MATCH_SET_ASIDE = "The fault came back, so the saved match has been set aside."
OLD_MATCH_SHELVED = (
    "An older copy of the game had a different match under way. You can see it under Recent "
    "matches, in Statistics."
)
SCREEN_LEFT = "The fault came back, so the game has left that screen."

_PARTS = {
    Part.SAVE: "saved match",
    Part.MATCHES: "match history",
    Part.DAYS: "days of daily play",
    Part.MISTAKES: "mistakes",
    Part.SERIES: "running scores and Garden Cup",
    Part.PROBLEMS: "answers to problems",
    Part.STUDIES: "study progress",
    Part.PREFERENCES: "settings",
    Part.SCOREPAD: "scorepad",
    Part.SETUP: "custom table",
}
_ITEMS = {
    Item.RESULT: ("result", "results"),
    Item.DAY: ("day of daily play", "days of daily play"),
    Item.STUDY: ("study", "studies"),
    Item.CUP_STAR: ("star in the Garden Cup", "stars in the Garden Cup"),
    Item.SERIES: ("series", "series"),
    Item.SERIES_MATCH: ("match under way", "matches under way"),
    Item.PROBLEM: ("answer to a problem", "answers to problems"),
    Item.PROBLEM_SET: ("set of problems", "sets of problems"),
    Item.CHALLENGE: ("friend’s challenge", "friends’ challenges"),
    Item.REVIEW: ("match to review", "matches to review"),
    Item.MISTAKE: ("mistake to practise", "mistakes to practise"),
    Item.SAVE: ("match under way", "matches under way"),
    Item.SCOREPAD: ("scorepad", "scorepads"),
    Item.SETTING: ("setting", "settings"),
}
_WHY_LEFT_OUT = {
    Item.RESULT: "your own result on the same cards stands",
    Item.STUDY: "your own try stands",
    Item.SERIES: "you have a different score at that table",
    Item.SERIES_MATCH: "its series is not going on here",
    Item.PROBLEM_SET: "you have another going",
    Item.CHALLENGE: "you have another on the same cards",
    Item.SAVE: "you have another going",
    Item.SCOREPAD: "yours has other entries",
    Item.SETTING: "you have chosen differently here",
}
_WHY_DROPPED = {
    Item.REVIEW: "the oldest keep only their results",
    Item.MISTAKE: "there is no room for more",
}
_WHY_ENDED = "already over here"
_UPSETS = {
    Upset.SAVE_HAD_ENDED: "A match that was under way here had already ended in the backup.",
    Upset.SAVE_IS_A_REPLAY: (
        "The backup has a result for cards that you are still playing, so your match is now a "
        "replay and will not count."
    ),
    Upset.SAVE_LOST_ITS_SERIES: (
        "The backup has finished a Cup table, so the match that you were playing there will not "
        "score."
    ),
    Upset.SERIES_WENT_OTHERWISE: (
        "A series went on for longer in the backup, so that score has replaced the one here."
    ),
}


def damage(found: Damage) -> str:
    part = _PARTS[found.part]
    if found.is_total:
        return f"Your {part} could not be read. A copy has been set aside."
    return f"Part of your {part} could not be read. All the rest has been kept."


def restored(merging: Merging, damaged: int) -> str:
    added = [counted(merging.added[item], *_ITEMS[item]) for item in Item if merging.added[item]]
    reasons = [
        *((item, number, _WHY_LEFT_OUT[item]) for item, number in (+merging.left_out).items()),
        *((item, number, _WHY_ENDED) for item, number in (+merging.ended).items()),
        *((item, number, _WHY_DROPPED[item]) for item, number in (+merging.dropped).items()),
    ]
    left_out = [f"{counted(number, *_ITEMS[item])} ({why})" for item, number, why in reasons]
    if damaged:
        left_out.append(f"{counted(damaged, 'entry', 'entries')} that could not be read")
    return sentences(
        f"Added {listed(added)}." if added else "There was nothing new to add.",
        f"Left out {listed(left_out)}." if left_out else "",
        *(_UPSETS[upset] for upset in Upset if upset in merging.upsets),
    )


def refusal(error: InputError) -> str:
    cause = str(error)
    if isinstance(error, BadNameError):
        cause = cause.replace(error.quotation, isolated(error.quotation))
    return f"{capital(cause).removesuffix('.')}."


def bad_command(error: Exception) -> str:
    return f"The game could not follow a command: {error}."
