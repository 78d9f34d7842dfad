"""The ways into a match."""

from knockout_whist.app import links, places
from knockout_whist.app.places import Place
from knockout_whist.app.screen import Outcome, Question, Sitting
from knockout_whist.app.screens.match.screen import MatchScreen, begin, displaced_by
from knockout_whist.cpu.levels import Level
from knockout_whist.profile.days import day_of
from knockout_whist.profile.game import Game, Occasion
from knockout_whist.profile.seating import Setup
from knockout_whist.rules.errors import InputError
from knockout_whist.rules.json_values import Json
from knockout_whist.rules.replay import goes_on_from
from knockout_whist.text import opening, questions
from knockout_whist.text.match import NO_LONGER_KEPT


def new_match(sitting: Sitting) -> Outcome:
    return deal_for(sitting, Setup.standard(Level(sitting.profile.preferences["level"])))


def start(sitting: Sitting, setup: Setup) -> Outcome:
    outcome = deal_for(sitting, setup)
    sitting.profile.setup.set(setup)
    return outcome


def deal_for(sitting: Sitting, setup: Setup) -> Outcome:
    facing = setup._replace(seating=setup.seating.facing_its_player())
    return offer(sitting, Game.new(sitting.seeds, facing))


def play(sitting: Sitting, place: Place) -> Outcome:
    saves = sitting.profile.saves
    return places.of_save(saves[0]) if saves else new_match(sitting)


def resume(sitting: Sitting, place: Place) -> Outcome:
    game = sitting.profile.match.get()
    return MatchScreen(sitting, game) if game else places.HOME


def daily_deal(sitting: Sitting, place: Place) -> Outcome:
    """With a date, a deal that has been played leads to its result unless a number asks again."""
    saved = sitting.profile.daily_match.get()
    if saved and saved.day == (day_of(place.subject) if place.subject else sitting.today):
        return MatchScreen(sitting, saved)
    day = places.day_in(place, sitting.today)
    game = Game.daily(day)._replace(is_late=day < sitting.today)
    is_over = place.subject and not place.numbers and sitting.profile.has_played(game)
    return places.DAILY.on(day) if is_over else offer(sitting, game)


def shared_deal(sitting: Sitting, place: Place) -> Outcome:
    return _challenge(sitting, Game.from_record(links.unpacked(place.subject), sitting.seeds))


def open_record(sitting: Sitting, record: Json) -> Outcome:
    """One that a person can still win opens as a match, and any other as a review."""
    game = Game.from_record(record, sitting.seeds)
    return _challenge(sitting, game) if game.is_at_stake else _review(game)


def _review(game: Game) -> Place:
    return places.REVIEW.of(links.packed(links.record_of(game)))


def result(sitting: Sitting, place: Place) -> Outcome:
    game = past_game(sitting, place.subject)
    # A first attempt that was given up has no result to show.
    return places.HOME if game.is_at_stake else MatchScreen(sitting, game, is_settled=True)


def past_game(sitting: Sitting, id_: str) -> Game:
    try:
        game = sitting.profile.past_game(id_)
    except InputError:
        raise InputError(opening.DAMAGED_MATCH) from None
    if not game:
        raise InputError(NO_LONGER_KEPT)
    return game


def _challenge(sitting: Sitting, game: Game) -> Outcome:
    # The same link again goes back to the match that it began, and does not spoil it.
    for saved in sitting.profile.saves:
        if saved.setup == game.setup and goes_on_from(saved.match, game.match):
            return places.of_save(saved)
    if game.has_the_table_of(Game.daily(sitting.today)) and not game.has_begun:
        return places.DAILY_DEAL
    return offer(sitting, game._replace(occasion=Occasion.CHALLENGE))


def offer(sitting: Sitting, game: Game) -> Outcome:
    if displaced := displaced_by(sitting, game):
        return Question(questions.begin(game, displaced), lambda: begin(sitting, game))
    return begin(sitting, game)
