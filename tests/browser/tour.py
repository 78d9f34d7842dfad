"""A way to every screen, for the browsers that the tests do not run in."""

from datetime import date
from typing import NamedTuple

from knockout_whist.app.addresses import Address
from knockout_whist.app.routes import ROUTES
from knockout_whist.course import FinerPoint
from tests.app.test_review import lost_a_trick, reviewing
from tests.app.test_scorepad import at_the_pad
from tests.app.test_sharing import LINKS
from tests.browser import positions
from tests.browser.positions import saved_where
from tests.challenges import finished
from tests.matches import first_position
from tests.series import AHEAD, in_the_cup
from tests.study_play import STUDIES, unlocking
from tests.visit import Visit


class Stop(NamedTuple):
    storage: dict[str, str]
    address: str
    words: str
    """What shows that the screen is the right one, and is ready."""


def tour():
    """At least one stop for each route, by a name that can go in a file's."""
    # These browsers keep the real date.
    today = date.today()
    played = finished(at="daily-deal", today=today)
    past, result, challenge = played.storage, played.address, played.shared().partition("#")[2]
    long_ago = finished(at="daily-deal", today=date(2026, 1, 1)).storage
    under_way = saved_where(positions.last_to_play)
    cup = in_the_cup(1, AHEAD[:1], first_position(positions.following))
    answered = Visit(at="problems", today=today)
    answered.step()
    finished_set, _ = positions.having_answered([FinerPoint.CALL_LOW], misses_the_last=True)
    review = reviewing(lost_a_trick())
    summary, findings = review.address, review.screen["findings"]
    review.press(findings["errors"][0]["go"])
    practice = review.button("practise")["command"]["to"]

    stops = [
        Stop(past | under_way, "home", "Resume"),
        Stop(under_way, "next", "Trick 1 of 7"),
        Stop(past, "daily", "Share"),
        Stop(past, "statistics", "What to work on"),
        Stop({}, "play", "Hand 1 of 7"),
        Stop(under_way, "match", "Trick 1 of 7"),
        Stop(cup, "cup-match/1", "Match 2 of 3"),
        Stop({}, "daily-deal", "Hand 1 of 7"),
        Stop({}, LINKS["deal"].removeprefix("#"), "Hand 1 of 7"),
        Stop(past, result, "Share"),
        Stop({}, "custom", "House rules"),
        Stop(at_the_pad().storage, "scorepad", "7 cards each"),
        Stop(unlocking(STUDIES[1]), "studies", "Last stand"),
        Stop(cup, "cup", "The Pond"),
        Stop(past, "strategy", "Play with the coach"),
        Stop({}, "problems", "Problem 1 of 5"),
        Stop(answered.storage, answered.address, "See it played"),
        Stop(finished_set, "problem", "You got 2 of 3 right"),
        Stop(long_ago, "mistakes", "1 of "),
        Stop(positions.COACHED, "coach", "Play card"),
        Stop({}, challenge, "The accuracy to beat"),
        Stop({}, "lesson/0", "Your aim"),
        Stop(unlocking(STUDIES[-1]), f"study/{STUDIES[-1].id}", STUDIES[-1].title),
        Stop({}, "daily-study", "left"),
        Stop({}, summary, "Luck"),
        Stop({}, practice, "Practice"),
        Stop({}, findings["ending"]["command"]["to"], "left"),
    ]
    screens = [Address.at(stop.address).screen for stop in stops]
    missing = [route.screen for route in ROUTES if route.screen not in screens]
    assert not missing, f"tests/browser/tour.py needs a stop for {missing}"
    return {f"{place:02}-{screens[place]}": stop for place, stop in enumerate(stops)}
