"""The routes that start, resume or reopen a match."""

from knockout_whist.app import places
from knockout_whist.app.places import Place
from knockout_whist.app.screen import Outcome, Session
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


def new_match(session: Session, setup: Setup | None = None) -> Outcome:
    return deal_for(session, setup or Setup.standard(Level(session.profile.preferences["level"])))


def play(session: Session, place: Place) -> Outcome:
    if saved := next(iter(session.profile.saves), None):
        return places.of_save(saved)
    series = session.profile.series.get().at(0)
    return deal_in(session, series) if series else new_match(session)


def resume(session: Session, place: Place) -> Outcome:
    """Open the ordinary match under way, or else the Cup's."""
    saved = next(iter(session.profile.saves), None)
    return MatchScreen(session, saved) if saved and not saved.game.day else places.HOME


def cup_match(session: Session, place: Place) -> Outcome:
    saved = session.profile.saves.get(Slot.at_table(places.table_in(place)))
    return MatchScreen(session, saved) if saved else places.CUP.of(place.subject)


def daily_deal(session: Session, place: Place) -> Outcome:
    """Open a daily deal. If dated and played, show the day, unless a number asks for a replay."""
    named = day_of(place.subject) if place.subject else session.today
    if saved := named and session.profile.saves.get(Slot.daily(named)):
        return MatchScreen(session, saved)
    day = places.day_in(place, session.today)
    played = PlayedMatch(Game.daily(day), is_late=day < session.today)
    is_over = place.subject and not place.numbers and session.profile.has_played(played.game)
    return places.DAILY.on(day) if is_over else offer(session, played)


def shared_deal(session: Session, place: Place) -> Outcome:
    game = Game.from_record(codes.unpacked(place.subject), session.seeds)
    return _play_on(session, PlayedMatch(game, Whose.RECORD if game.has_begun else Whose.FIRST))


def open_record(session: Session, record: Json) -> Outcome:
    """Open a record as a match if a person can still win it, and otherwise as a review."""
    game = Game.from_record(record, session.seeds)
    if game.can_be_won:
        return _play_on(session, PlayedMatch(game, Whose.RECORD))
    return places.REVIEW.of(codes.packed(codes.record_of(game)))


def result(session: Session, place: Place) -> Outcome:
    played = past_match(session, place.subject)
    return MatchScreen(session, played) if played.is_finished else places.HOME


def past_match(session: Session, id_: str) -> PlayedMatch:
    entry = session.profile.ledger.find(id_)
    if not (played := entry and entry.opened()):
        raise InputError(opening.DAMAGED_MATCH if entry and entry.moves else NO_LONGER_KEPT)
    return played


def _play_on(session: Session, played: PlayedMatch) -> Outcome:
    game = played.game
    # Opening the same link again resumes the match that it began, instead of giving it up.
    for saved in session.profile.saves:
        if saved.game.setup == game.setup and goes_on_from(saved.game.match, game.match):
            return places.of_save(saved)
    if game.has_the_table_of(Game.daily(session.today)) and not game.has_begun:
        return places.DAILY_DEAL
    return offer(session, played, is_shared=True)
