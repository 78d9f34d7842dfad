"""Backing up, restoring and erasing all that is kept. Each can be asked for on any screen."""

from knockout_whist.app.protocol.commands import Save
from knockout_whist.app.protocol.events import Backup
from knockout_whist.app.screen import Question, Sitting
from knockout_whist.app.screens.statistics import StatisticsScreen
from knockout_whist.profile.belongings import export, take_in
from knockout_whist.profile.migration import erase_first_release, read_any_export
from knockout_whist.profile.profile import Profile
from knockout_whist.profile.storage import Losses
from knockout_whist.rules.errors import InputError, NewerFormatError
from knockout_whist.rules.json_values import Json, encode
from knockout_whist.text import keeping, opening, questions
from knockout_whist.text import statistics as text


def backup(profile: Profile) -> Backup:
    everything = encode({"progress": export(profile)})
    save = Save(type="save", text=everything, file="knockout-whist-progress.json")
    return Backup(kind="backup", save=save)


def import_progress(sitting: Sitting, progress: Json) -> StatisticsScreen:
    """All of it is read before any of it is kept."""
    losses = Losses()
    try:
        belongings = read_any_export(progress, sitting.for_migration, losses)
    except InputError as error:
        is_newer = isinstance(error, NewerFormatError)
        raise InputError(opening.NEWER_EXPORT if is_newer else opening.DAMAGED_EXPORT) from None
    intake = take_in(sitting.profile, belongings)
    return StatisticsScreen(sitting, report=keeping.imported(intake, losses.count))


def erase(sitting: Sitting) -> Question:
    def proceed() -> StatisticsScreen:
        sitting.profile.erase()
        erase_first_release(sitting.profile)
        return StatisticsScreen(sitting, report=text.ERASED)

    return Question(questions.ERASE, proceed)
