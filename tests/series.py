"""Series of matches, played through the application."""

from knockout_whist.cpu.principles import principled
from knockout_whist.profile.cup import cup_setup
from knockout_whist.profile.game import Game
from knockout_whist.profile.played import PlayedMatch
from knockout_whist.profile.profile import Profile
from knockout_whist.profile.series import AllSeries, Honours, Leg, Series, SeriesId
from knockout_whist.rules.observation import observe
from tests.matches import deciding_move
from tests.visit import CHRISTMAS, Visit, storage_of

# The places in a series' first two matches.
AHEAD, BEHIND = ((1, 4, 3, 2), (1, 2, 3, 4)), ((4, 1, 3, 2), (4, 1, 2, 3))


def play_well(visit):
    """Follows the principles to the panel on which your own match ends."""
    while not visit.button("review"):
        if visit.table["yourTurn"]:
            visit.send("move", move=str(principled(observe(visit.match.hand))))
        else:
            visit.step()
    visit.idle()
    return visit


def cup_series(table, results):
    legs = tuple(Leg(f"0000000{number}", places) for number, places in enumerate(results))
    return Series(SeriesId(table, "00000000"), cup_setup(table), legs)


def in_the_cup(table, results=(), match=None):
    """What storage holds at a Cup table, after those results and perhaps with a match under way."""
    profile, series = Profile(), cup_series(table, results)
    profile.series.set(AllSeries((series,) if results else (), Honours.up_to(table - 1)))
    if match:
        played = PlayedMatch(Game(match, series.setup.seating, "cpu"))
        profile.begin(played, CHRISTMAS.toordinal(), series)
    return storage_of(profile)


def at_the_end(table, results, won):
    return play_well(Visit(in_the_cup(table, results, deciding_move(won)), at="match"))


def totals(standings):
    return {row["name"]: int(row["points"]) for row in standings["rows"]}
