"""What each command does. One that means nothing on the screen in view does nothing."""

from knockout_whist.app import opening
from knockout_whist.app.places import Place
from knockout_whist.app.play.table import TableScreen
from knockout_whist.app.protocol.commands import Command
from knockout_whist.app.routes import is_known
from knockout_whist.app.screen import Outcome, Question, Screen, Sitting
from knockout_whist.app.screens import keeping
from knockout_whist.app.screens.challenge import ChallengeScreen
from knockout_whist.app.screens.custom import CustomScreen, draft_of
from knockout_whist.app.screens.match import entrances as match
from knockout_whist.app.screens.match.screen import MatchScreen
from knockout_whist.app.screens.match.table import MatchTable
from knockout_whist.app.screens.problems import ProblemScreen
from knockout_whist.app.screens.review.walk import WalkScreen
from knockout_whist.app.screens.study import entrances as study
from knockout_whist.profile.seating import Setup
from knockout_whist.rules.errors import InputError
from knockout_whist.rules.notation import parse_move
from knockout_whist.text.opening import NOT_OURS
from knockout_whist.thinking import Thinking

TIMELY = ("move", "hint", "chances", "continue", "explain", "advance")
"""These answer one view, and are dropped if play has moved on. The rest always mean the same."""


def dispatch(  # noqa: C901 (a flat table)
    command: Command, screen: Screen, question: Question | None
) -> Thinking[Outcome]:
    sitting = screen.sitting
    match command["type"]:
        case "go":
            return Place.at(command["to"])
        case "arrive":
            place, otherwise = Place.at(command["to"]), command.get("otherwise")
            return Place.at(otherwise) if otherwise and not is_known(place) else place
        case "confirm" if question:
            return question.proceed()
        case "new_match" if isinstance(screen, MatchScreen) and screen.game.setup.is_custom:
            return match.deal_for(sitting, screen.game.setup)
        case "new_match":
            return match.new_match(sitting)
        case "start":
            form = command.get("setup")
            setup = Setup.from_json(dict(form)) if form else draft_of(sitting).setup()
            return match.start(sitting, setup)
        case "lay" if isinstance(screen, CustomScreen):
            return screen.lay(command)
        case "same_table" if isinstance(screen, MatchScreen):
            return match.deal_for(sitting, screen.game.setup)
        case "another_study":
            return study.another(sitting, command["difficulty"])
        case "open":
            return _open(sitting, command["text"])
        case "open_file":
            return _open(sitting, opening.text_of_file(command["text"]))
        case "erase":
            return keeping.erase(sitting)
        case "restart":
            return screen.restart()
        case "advance" if screen.pause:
            return (yield from screen.advance())
        case "turn_to" if isinstance(screen, WalkScreen):
            return screen.turn_to(command["step"])
        case "turn_up" if isinstance(screen, WalkScreen):
            return screen.turn_up()
        case "accept" if isinstance(screen, ChallengeScreen):
            return screen.accept()
        case "move" if isinstance(screen, ProblemScreen):
            return (yield from screen.answer(parse_move(command["move"])))
        case "move" if isinstance(screen, TableScreen) and screen.scene.takes_move:
            return screen.play(parse_move(command["move"]))
        case "hint" if isinstance(screen, TableScreen) and screen.scene.your_turn:
            return (yield from screen.hint())
        case "chances" if isinstance(screen, MatchTable) and screen.scene.your_turn:
            return (yield from screen.chances())
        case "continue" if isinstance(screen, TableScreen):
            return (yield from screen.release()) if screen.is_held else screen.carry_on()
        case "skip" if isinstance(screen, TableScreen):
            return (yield from screen.skip())
        case "undo" if isinstance(screen, TableScreen):
            return screen.undo()
        case "explain" if isinstance(screen, TableScreen):
            return screen.explain()
    return []


def _open(sitting: Sitting, text: str) -> Outcome:
    parcel = opening.unwrap(text)
    if isinstance(parcel, opening.Export):
        return keeping.import_progress(sitting, parcel.progress)
    if not isinstance(parcel, Place):
        return match.open_record(sitting, parcel)
    if not is_known(parcel):
        raise InputError(NOT_OURS)
    return parcel
