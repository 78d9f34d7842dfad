"""The routes that open a study."""

from knockout_whist.app import addresses
from knockout_whist.app.addresses import Address
from knockout_whist.app.buttons import action
from knockout_whist.app.play import actions
from knockout_whist.app.protocol.commands import AnotherStudy
from knockout_whist.app.protocol.table import Action
from knockout_whist.app.screen import Response, Session
from knockout_whist.app.screens.study.context import BookEntry, StudyContext, entries, next_unsolved
from knockout_whist.app.screens.study.screen import StudyScreen
from knockout_whist.profile.study_progress import daily_key, late_key, solved
from knockout_whist.rules.deal import stream
from knockout_whist.rules.errors import InputError
from knockout_whist.rules.record import from_record
from knockout_whist.studies.pool import Difficulty, PoolStudy, pool, study_of_the_day
from knockout_whist.text import studies as text
from knockout_whist.text.words import capital


def by_id(session: Session, address: Address) -> Response:
    for entry in entries():
        if entry.study.id == address.subject:
            return StudyScreen(session, _from_book(session, entry), address)
    for index, study in enumerate(pool()):
        if study.id == address.subject:
            return StudyScreen(session, _from_pool(study, text.pool_title(index)), address)
    raise InputError(text.NO_SUCH_STUDY)


def daily(session: Session, address: Address) -> Response:
    day = addresses.day_in(address, session.today)
    study = study_of_the_day(day)
    key = daily_key(study.id, day)
    context = _from_pool(study, text.DAILY_TITLE)._replace(
        address=addresses.DAILY_STUDY.on(day),
        back=action("daily", addresses.DAILY.on(day).command),
        onward=lambda: None,
    )
    if day >= session.today or key in session.profile.studies.get():
        return StudyScreen(session, context._replace(key=key, day=day), address)
    return StudyScreen(session, context._replace(key=late_key(study.id, day)), address)


def another(session: Session, difficulty: Difficulty) -> Response:
    if not (studies := left_to_draw(session, difficulty)):
        raise InputError(text.all_solved(difficulty))
    draw = stream(session.seeds[0], "study").random()
    return addresses.STUDY.of(studies[int(draw * len(studies))].id)


def left_to_draw(session: Session, difficulty: Difficulty) -> list[PoolStudy]:
    taken = solved(session.profile.studies.get()) | {study_of_the_day(session.today).id}
    return [study for study in pool() if study.difficulty == difficulty and study.id not in taken]


def _from_book(session: Session, entry: BookEntry) -> StudyContext:
    def onward() -> Action | None:
        """Return a button for the book's next study or, after its last, any unsolved one."""
        rest = entries(entry.book)[entry.page + 1 :]
        upcoming = rest[0] if rest else next_unsolved(session.profile)
        return action("next_study", upcoming.address.command, "c") if upcoming else None

    id_, title, lesson, record = entry.study
    match = from_record(record)
    # A link opens a study that is still locked, but solving it then earns and unlocks nothing.
    if not entry.is_open(session.profile):
        label = text.preview(entry.label)
        return StudyContext(
            entry.address, None, match, title, label, actions.STUDIES, lesson=lesson
        )
    return StudyContext(
        entry.address, id_, match, title, entry.label, actions.STUDIES, onward, lesson
    )


def _from_pool(study: PoolStudy, title: str) -> StudyContext:
    draw = AnotherStudy(type="another_study", difficulty=study.difficulty)
    return StudyContext(
        addresses.STUDY.of(study.id),
        study.id,
        from_record(study.record),
        title,
        capital(study.difficulty),
        back=actions.STUDIES,
        onward=lambda: action("another_study", draw, "c"),
    )
