"""Routes each command to its handler. A command that the current screen cannot use is ignored."""

from knockout_whist.app import pasted
from knockout_whist.app.places import Place
from knockout_whist.app.protocol.commands import Command
from knockout_whist.app.routes import is_known
from knockout_whist.app.screen import Outcome, Question, Screen, Session
from knockout_whist.app.screens import backup
from knockout_whist.app.screens.match import routes as match
from knockout_whist.app.screens.match.starting import series_match
from knockout_whist.rules.errors import InputError
from knockout_whist.text.opening import NOT_OURS
from knockout_whist.thinking import Thinking

TIMELY = ("move", "hint", "chances", "continue", "explain", "advance")
"""Commands that answer one particular view, and so are dropped if play has moved on since."""


def dispatch(command: Command, screen: Screen, question: Question | None) -> Thinking[Outcome]:
    """Handle the commands that work on every screen, and pass any other to the current screen."""
    session = screen.session
    match command["type"]:
        case "go":
            return Place.at(command["to"])
        case "arrive":
            place, otherwise = Place.at(command["to"]), command.get("otherwise")
            return Place.at(otherwise) if otherwise and not is_known(place) else place
        case "confirm" if question:
            return question.proceed()
        case "new_match":
            return match.new_match(session, screen.custom_setup)
        case "series_match":
            return series_match(session, command["table"], command.get("afresh", False))
        case "another_study":
            # Imported here, so that the game starts without it.
            from knockout_whist.app.screens.study.routes import another

            return another(session, command["difficulty"])
        case "open":
            return (yield from _open(session, command["text"]))
        case "open_file":
            return (yield from _open(session, pasted.text_of_file(command["text"])))
        case "erase":
            return backup.erase(session)
        case "restart":
            return screen.restart()
    return (yield from screen.act(command))


def _open(session: Session, text: str) -> Thinking[Outcome]:
    parcel = pasted.unwrap(text)
    if isinstance(parcel, pasted.Export):
        return (yield from backup.open_backup(session, parcel.progress))
    if not isinstance(parcel, Place):
        return match.open_record(session, parcel)
    if not is_known(parcel):
        raise InputError(NOT_OURS)
    return parcel
