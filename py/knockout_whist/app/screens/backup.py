"""Backing up, restoring and erasing all that is kept. Each can be asked for on any screen."""

from knockout_whist.app import addresses
from knockout_whist.app.protocol.commands import Save
from knockout_whist.app.protocol.events import BackupFile, Happening, Restored
from knockout_whist.app.screen import Question, Response, Screen, Session
from knockout_whist.app.screens.statistics import StatisticsScreen
from knockout_whist.profile.backup import restore, to_json
from knockout_whist.profile.migration.migrate import profile_in
from knockout_whist.profile.profile import Profile
from knockout_whist.rules.errors import InputError, NewerFormatError
from knockout_whist.rules.json_values import Json, encode
from knockout_whist.text import opening, questions, storage
from knockout_whist.text import statistics as text
from knockout_whist.thinking import Thinking


def backup(profile: Profile) -> BackupFile:
    everything = encode({"progress": to_json(profile)})
    save = Save(type="save", text=everything, file="knockout-whist-progress.json")
    return BackupFile(kind="backup", save=save)


def open_backup(session: Session, progress: Json) -> Thinking[Response]:
    """Merge in a backup. It is read in full first, yielding so that the engine stays responsive."""
    try:
        profile, other = session.profile, profile_in(progress, session.today)
    except InputError as error:
        is_newer = isinstance(error, NewerFormatError)
        raise InputError(opening.NEWER_EXPORT if is_newer else opening.DAMAGED_EXPORT) from None
    for store in (*other.stores, *profile.stores):
        for stored in store.values():
            stored.get()
            yield
    lost = sum(each.entries_lost for each in other.storage.damage)

    def proceed() -> Screen:
        told = Happening(kind="report", say=storage.restored(restore(profile, other), lost))
        restored = Restored(kind="restored", ifFull=storage.BACKUP_DOES_NOT_FIT)
        return StatisticsScreen(session, addresses.STATISTICS, [told, restored])

    with profile.storage.trial():
        dropped = +restore(profile, other).dropped
    yield
    return Question(questions.restore(dropped), proceed) if dropped else proceed()


def erase(session: Session) -> Question:
    def proceed() -> Screen:
        session.profile.erase()
        told = Happening(kind="report", say=text.ERASED)
        return StatisticsScreen(session, addresses.STATISTICS, [told])

    return Question(questions.ERASE, proceed)
