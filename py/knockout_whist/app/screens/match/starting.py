"""Beginning a match, after asking if that would end another, or a series."""

from collections.abc import Callable

from knockout_whist.app import addresses
from knockout_whist.app.screen import Question, Response, Session
from knockout_whist.profile.cup import cup_setup
from knockout_whist.profile.game import Game
from knockout_whist.profile.played import PlayedMatch
from knockout_whist.profile.seating import Setup
from knockout_whist.profile.series import Series, SeriesId
from knockout_whist.rules.errors import InputError
from knockout_whist.text import questions
from knockout_whist.text.cup import NO_SUCH_TABLE


def deal_for(session: Session, setup: Setup) -> Response:
    seated = setup._replace(seating=setup.seating.facing_its_player())
    return offer(session, PlayedMatch(Game.new(session.seeds, seated)))


def deal_in(session: Session, series: Series) -> Response:
    """Deal a series' next match, or go to it if it has been dealt."""
    if saved := session.profile.saves.next_in(series):
        return addresses.of_save(saved)
    return offer(session, PlayedMatch(Game.new(session.seeds, series.setup)), series)


def series_match(session: Session, table: int, is_afresh: bool) -> Response:
    """Go on with the series at a table. At one of the Cup's, begin one if need be."""
    every = session.profile.series.get()
    series = every.at(table)
    if series and not (is_afresh and series.is_lost):
        return deal_in(session, series)
    if not table:
        return addresses.HOME
    if table not in every.open_tables:
        raise InputError(NO_SUCH_TABLE)
    game = Game.new(session.seeds, cup_setup(table))
    return offer(session, PlayedMatch(game), Series(SeriesId(table, game.deal_id), game.setup))


def offer(
    session: Session, played: PlayedMatch, series: Series | None = None, is_shared: bool = False
) -> Response:
    displaced, begin = session.profile.displaced_by(played, series), _begin(session, played, series)
    # A Cup series ends only when the player starts its table again, which needs no question.
    if displaced.match or (displaced.series and not displaced.series.cup_table):
        return Question(questions.begin(played.game, displaced, is_shared), begin)
    return begin()


def ask_to_restart(session: Session, played: PlayedMatch) -> Question:
    wording = questions.restart(played, session.profile.displaced_by(played.restarted()))
    return Question(wording, _begin(session, played.restarted()))


def _begin(
    session: Session, played: PlayedMatch, series: Series | None = None
) -> Callable[[], Response]:
    def proceed() -> Response:
        profile, today = session.profile, session.today
        profile.prefer({"newcomer": False})
        begun = profile.begin(played, today, series)
        if not begun.is_finished:
            return addresses.of_save(begun)
        # With no person in it, the match is settled at once, and then watched from its first deal.
        return addresses.RESULT.of(profile.settle(begun, today).id)

    return proceed
