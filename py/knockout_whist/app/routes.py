"""Which screen each address opens."""

from collections.abc import Callable
from importlib import import_module

from knockout_whist.app import places
from knockout_whist.app.places import Place
from knockout_whist.app.screen import Outcome, Session
from knockout_whist.app.screens.daily import DailyScreen
from knockout_whist.app.screens.home import HomeScreen
from knockout_whist.app.screens.match import routes as match
from knockout_whist.app.screens.statistics import StatisticsScreen
from knockout_whist.rules.errors import InputError
from knockout_whist.text.opening import NO_SUCH_PLACE

Route = Callable[[Session, Place], Outcome]


def _on_demand(module: str, name: str) -> Route:
    """Return a route whose module is loaded at its first use, so that the game starts sooner."""

    def load_and_open(session: Session, place: Place) -> Outcome:
        found: Route = getattr(import_module(f"knockout_whist.app.screens.{module}"), name)
        return found(session, place)

    return load_and_open


ROUTES: dict[Place, Route] = {
    places.HOME: lambda session, _: HomeScreen(session),
    places.DAILY: DailyScreen,
    places.STATISTICS: StatisticsScreen,
    places.PLAY: match.play,
    places.MATCH: match.resume,
    places.CUP_MATCH: match.cup_match,
    places.DAILY_DEAL: match.daily_deal,
    places.DEAL: match.shared_deal,
    places.RESULT: match.result,
    places.CUSTOM: _on_demand("custom", "open_custom"),
    places.STUDIES: _on_demand("shelf", "open_shelf"),
    places.CUP: _on_demand("cup", "CupScreen"),
    places.STRATEGY: _on_demand("strategy.routes", "strategy"),
    places.PROBLEMS: _on_demand("strategy.routes", "problems"),
    places.PROBLEM: _on_demand("strategy.routes", "answered"),
    places.MISTAKES: _on_demand("strategy.routes", "mistakes"),
    places.COACH: _on_demand("coached", "coached_match"),
    places.CHALLENGE: _on_demand("challenge", "ChallengeScreen"),
    places.LESSON: _on_demand("lesson.screen", "LessonScreen"),
    places.STUDY: _on_demand("study.routes", "by_id"),
    places.DAILY_STUDY: _on_demand("study.routes", "daily"),
    places.REVIEW: _on_demand("review.routes", "review"),
    places.PRACTICE: _on_demand("review.routes", "practice"),
    places.ENDING: _on_demand("review.routes", "ending"),
}


def is_known(place: Place) -> bool:
    return Place(place.screen) in ROUTES


def route(session: Session, place: Place) -> Outcome:
    if not is_known(place):
        raise InputError(NO_SUCH_PLACE)
    return ROUTES[Place(place.screen)](session, place)
