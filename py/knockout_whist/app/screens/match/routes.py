"""The routes that start, resume or reopen a match."""

from knockout_whist.app import addresses
from knockout_whist.app.addresses import Address
from knockout_whist.app.screen import Response, Session
from knockout_whist.app.screens.match.screen import MatchScreen
from knockout_whist.app.screens.match.starting import deal_for, deal_in, offer
from knockout_whist.cpu.levels import Level
from knockout_whist.profile import codes
from knockout_whist.profile.days import day_of
from knockout_whist.profile.game import Game
from knockout_whist.profile.played import PlayedMatch, Whose
from knockout_whist.profile.seating import Setup
from knockout_whist.profile.slots import Slot
from knockout_whist.rules.errors import InputError
from knockout_whist.rules.json_values import Json
from knockout_whist.rules.replay import goes_on_from
from knockout_whist.text import opening
from knockout_whist.text.match import NO_LONGER_KEPT


def new_match(session: Session, setup: Setup | None = None) -> Response:
    return deal_for(session, setup or Setup.standard(Level(session.profile.preferences["level"])))


def play(session: Session, address: Address) -> Response:
    if saved := next(iter(session.profile.saves), None):
        return addresses.of_save(saved)
    series = session.profile.series.get().at(0)
    return deal_in(session, series) if series else new_match(session)


def resume(session: Session, address: Address) -> Response:
    """Open the ordinary match under way, or else the Cup's."""
    saved = next(iter(session.profile.saves), None)
    return MatchScreen(session, saved) if saved and not saved.game.day else addresses.HOME


def cup_match(session: Session, address: Address) -> Response:
    saved = session.profile.saves.get(Slot.at_table(addresses.table_in(address)))
    return MatchScreen(session, saved) if saved else addresses.CUP.of(address.subject)


def daily_deal(session: Session, address: Address) -> Response:
    """Open a daily deal. If dated and played, show the day, unless a number asks for a replay."""
    named = day_of(address.subject) if address.subject else session.today
    if saved := named and session.profile.saves.get(Slot.daily(named)):
        return MatchScreen(session, saved)
    day = addresses.day_in(address, session.today)
    played = PlayedMatch(Game.daily(day), is_late=day < session.today)
    is_over = address.subject and not address.numbers and session.profile.has_played(played.game)
    return addresses.DAILY.on(day) if is_over else offer(session, played)


def shared_deal(session: Session, address: Address) -> Response:
    game = Game.from_record(codes.unpacked(address.subject), session.seeds)
    return _play_on(session, PlayedMatch(game, Whose.RECORD if game.has_begun else Whose.FIRST))


def open_record(session: Session, record: Json) -> Response:
    """Open a record as a match if a person can still win it, and otherwise as a review."""
    game = Game.from_record(record, session.seeds)
    if game.can_be_won:
        return _play_on(session, PlayedMatch(game, Whose.RECORD))
    return addresses.REVIEW.of(codes.packed(codes.record_of(game)))


def result(session: Session, address: Address) -> Response:
    played = past_match(session, address.subject)
    return MatchScreen(session, played) if played.is_finished else addresses.HOME


def past_match(session: Session, id_: str) -> PlayedMatch:
    entry = session.profile.ledger.find(id_)
    if not (played := entry and entry.opened()):
        raise InputError(opening.DAMAGED_MATCH if entry and entry.moves else NO_LONGER_KEPT)
    return played


def _play_on(session: Session, played: PlayedMatch) -> Response:
    game = played.game
    # Opening the same link again resumes the match that it began, instead of giving it up.
    for saved in session.profile.saves:
        if saved.game.setup == game.setup and goes_on_from(saved.game.match, game.match):
            return addresses.of_save(saved)
    if game.has_the_table_of(Game.daily(session.today)) and not game.has_begun:
        return addresses.DAILY_DEAL
    return offer(session, played, is_shared=True)
