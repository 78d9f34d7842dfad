"""The routes to Strategy, to an idea's page and to a set of problems."""

from collections.abc import Callable

from knockout_whist.app import addresses
from knockout_whist.app.addresses import Address
from knockout_whist.app.screen import Question, Response, Screen, Session
from knockout_whist.app.screens.strategy.overview import StrategyScreen
from knockout_whist.app.screens.strategy.posing import pose
from knockout_whist.app.screens.strategy.principle import PrincipleScreen
from knockout_whist.app.screens.strategy.problem import ProblemScreen
from knockout_whist.app.screens.strategy.set_report import SetReportScreen
from knockout_whist.coach.problem_sets import SET_SIZE, SetBuilder
from knockout_whist.course import IDEAS, FinerPoint, Idea, problems_for
from knockout_whist.cpu.principles import Task
from knockout_whist.profile import form
from knockout_whist.profile.course_progress import taught, unsolved
from knockout_whist.profile.mistakes import Mistake, due
from knockout_whist.profile.problem_progress import ProblemSet
from knockout_whist.rules.errors import InputError
from knockout_whist.text import problems as text
from knockout_whist.text import questions
from knockout_whist.text.opening import NO_SUCH_ADDRESS


def strategy(session: Session, address: Address) -> Screen:
    return PrincipleScreen(session, _idea(address)) if address.subject else StrategyScreen(session)


def problems(session: Session, address: Address) -> Response:
    """Open a mixed set, or one on the idea in the address, with the course's problems first."""
    profile = session.profile

    def fill(builder: SetBuilder) -> None:
        if not address.subject:
            builder.add_mistakes(_due(session, None))
            builder.fill_for(form.habits(profile.ledger), taught(profile))
        elif (left := unsolved(profile, idea := _idea(address))) or isinstance(idea, FinerPoint):
            builder.fill_with(left or problems_for(idea))
        else:
            builder.fill_from(idea)

    return _open(session, address, fill)


def mistakes(session: Session, address: Address) -> Response:
    """Open a set of your own mistakes alone, limited to the task in the address, if any."""
    if address.subject not in ("", *Task):
        raise InputError(NO_SUCH_ADDRESS)
    task = Task(address.subject) if address.subject else None
    return _open(session, address, lambda builder: builder.add_mistakes(_due(session, task)))


def answered(session: Session, address: Address) -> Response:
    """Open the end of the latest set, or a problem of it, at the verdict on any move given."""
    chosen = session.profile.problems.get().latest
    if chosen and chosen.problems and chosen.is_finished and not address.subject:
        return SetReportScreen(session, chosen)
    numbers = [str(number + 1) for number in range(len(chosen.marks) if chosen else 0)]
    if not (chosen and address.subject in numbers):
        return addresses.STRATEGY
    number = numbers.index(address.subject)
    if not _can_be_asked(session, chosen, number):
        return addresses.STRATEGY
    return ProblemScreen(session, chosen, number, *address.numbers[:1])


def _open(session: Session, address: Address, fill: Callable[[SetBuilder], None]) -> Response:
    progress, fragment = session.profile.problems.get(), str(address.of(address.subject))
    begun = progress.under_way
    if begun and not _can_be_asked(session, begun, len(begun.marks)):
        begun = None
    if begun and begun.address == fragment:
        return ProblemScreen(session, begun, len(begun.marks))
    fill(builder := SetBuilder(progress.answers))
    if not builder.problems:
        return StrategyScreen(session, text.NONE_DUE)
    if not begun:
        return ProblemScreen(session, ProblemSet(fragment, builder.problems, day=session.today), 0)

    def proceed() -> Address:
        session.profile.keep_set(None)
        return address

    return Question(questions.another_set(begun), proceed)


def _can_be_asked(session: Session, chosen: ProblemSet, number: int) -> bool:
    try:
        return number < len(chosen.problems) and bool(
            pose(chosen.problems[number], session.profile)
        )
    except InputError:
        return False


def _due(session: Session, task: Task | None) -> list[Mistake]:
    """Return the first mistakes that are due. Any that cannot be read is dropped."""
    stored, sound = session.profile.mistakes, []
    for mistake in due(stored.get(), session.today, task):
        try:
            mistake.position()
            sound.append(mistake)
        except InputError:
            stored.set([each for each in stored.get() if each != mistake])
        if len(sound) == SET_SIZE:
            break
    return sound


def _idea(address: Address) -> Idea:
    if address.subject not in IDEAS:
        raise InputError(NO_SUCH_ADDRESS)
    return IDEAS[address.subject]
