"""Which screen each address opens."""

from collections.abc import Callable

from knockout_whist.app import addresses
from knockout_whist.app.addresses import Address
from knockout_whist.app.loading import on_demand
from knockout_whist.app.screen import Response, Session
from knockout_whist.app.screens.home import HomeScreen
from knockout_whist.app.screens.next_step import open_next
from knockout_whist.rules.errors import InputError
from knockout_whist.text.opening import NO_SUCH_ADDRESS

Route = Callable[[Session, Address], Response]


ROUTES: dict[Address, Route] = {
    addresses.HOME: lambda session, _: HomeScreen(session),
    addresses.NEXT: open_next,
    addresses.DAILY: on_demand("daily", "DailyScreen"),
    addresses.STATISTICS: on_demand("statistics", "StatisticsScreen"),
    addresses.PLAY: on_demand("match.routes", "play"),
    addresses.MATCH: on_demand("match.routes", "resume"),
    addresses.CUP_MATCH: on_demand("match.routes", "cup_match"),
    addresses.DAILY_DEAL: on_demand("match.routes", "daily_deal"),
    addresses.DEAL: on_demand("match.routes", "shared_deal"),
    addresses.RESULT: on_demand("match.routes", "result"),
    addresses.CUSTOM: on_demand("custom", "open_custom"),
    addresses.SCOREPAD: on_demand("scorepad", "open_scorepad"),
    addresses.STUDIES: on_demand("shelf", "open_shelf"),
    addresses.CUP: on_demand("cup", "CupScreen"),
    addresses.STRATEGY: on_demand("strategy.routes", "strategy"),
    addresses.PROBLEMS: on_demand("strategy.routes", "problems"),
    addresses.PROBLEM: on_demand("strategy.routes", "answered"),
    addresses.MISTAKES: on_demand("strategy.routes", "mistakes"),
    addresses.COACH: on_demand("coached", "coached_match"),
    addresses.CHALLENGE: on_demand("challenge", "ChallengeScreen"),
    addresses.LESSON: on_demand("lesson.screen", "LessonScreen"),
    addresses.STUDY: on_demand("study.routes", "by_id"),
    addresses.DAILY_STUDY: on_demand("study.routes", "daily"),
    addresses.REVIEW: on_demand("review.routes", "review"),
    addresses.PRACTICE: on_demand("review.routes", "practice"),
    addresses.ENDING: on_demand("review.routes", "ending"),
}


def is_known(address: Address) -> bool:
    return Address(address.screen) in ROUTES


def route(session: Session, address: Address) -> Response:
    if not is_known(address):
        raise InputError(NO_SUCH_ADDRESS)
    return ROUTES[Address(address.screen)](session, address)
