"""Routes each command to its handler. A command that the current screen cannot use is ignored."""

from knockout_whist.app.addresses import Address
from knockout_whist.app.protocol.commands import Command
from knockout_whist.app.recovery import recover
from knockout_whist.app.routes import is_known
from knockout_whist.app.screen import Question, Response, Screen, Session
from knockout_whist.rules.errors import InputError
from knockout_whist.text.opening import NOT_OURS
from knockout_whist.thinking import Thinking

TIMELY = ("move", "hint", "chances", "continue", "explain", "advance")
"""Commands that answer one particular view, and so are dropped if play has moved on since."""
ASIDES = ("prefer", "sync", "back_up")
"""Commands that leave the screen, any question and any work in hand as they are."""
ARRIVALS = ("arrive", "recover")
"""Commands that open an address which is already in the browser's history."""


def dispatch(command: Command, screen: Screen, question: Question | None) -> Thinking[Response]:
    """Handle the commands that work on every screen, and pass any other to the current screen."""
    session = screen.session
    match command["type"]:
        case "go":
            return Address.at(command["to"])
        case "arrive":
            address, otherwise = Address.at(command["to"]), command.get("otherwise")
            return Address.at(otherwise) if otherwise and not is_known(address) else address
        case "recover":
            return recover(session.profile, Address.at(command["at"]))
        case "prefer":
            session.profile.prefer(command["choices"])
            return []
        case "sync":
            return []
        case "confirm" if question:
            return question.proceed()
        case "restart":
            return screen.restart()
    return (yield from _dispatch_to_modules(command, screen))


def _dispatch_to_modules(command: Command, screen: Screen) -> Thinking[Response]:
    """Handle the commands whose modules are left out of the start-up."""
    session = screen.session
    match command["type"]:
        case "new_match":
            from knockout_whist.app.screens.match.routes import new_match

            return new_match(session, screen.custom_setup)
        case "series_match":
            from knockout_whist.app.screens.match.starting import series_match

            return series_match(session, command["table"], command.get("afresh", False))
        case "another_study":
            from knockout_whist.app.screens.study.routes import another

            return another(session, command["difficulty"])
        case "back_up" | "erase":
            from knockout_whist.app.screens.backup import backup, erase

            return erase(session) if command["type"] == "erase" else [backup(session.profile)]
        case "open" | "open_file":
            return (yield from _open(session, command["text"], command["type"] == "open_file"))
    return (yield from screen.act(command))


def _open(session: Session, text: str, is_file: bool) -> Thinking[Response]:
    from knockout_whist.app import pasted
    from knockout_whist.app.screens.backup import open_backup
    from knockout_whist.app.screens.match.routes import open_record

    parcel = pasted.unwrap(pasted.text_of_file(text) if is_file else text)
    if isinstance(parcel, pasted.Export):
        return (yield from open_backup(session, parcel.progress))
    if not isinstance(parcel, Address):
        return open_record(session, parcel)
    if not is_known(parcel):
        raise InputError(NOT_OURS)
    return parcel
