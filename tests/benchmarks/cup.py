"""How often a player tops each table or plays it cleanly, and whether each rival's habit is true.

Matches are independent, so each series is three of them drawn at random from those played.
"""

from collections import Counter
from functools import reduce
from random import Random

from knockout_whist.app.scoring import conduct_in
from knockout_whist.cpu.principles import broken_by, steps
from knockout_whist.cpu.rivals import STYLES, TABLES
from knockout_whist.lab.parallel import in_parallel
from knockout_whist.lab.players import play_match
from knockout_whist.profile.cup import cup_setup
from knockout_whist.profile.game import Game
from knockout_whist.profile.played import PlayedMatch
from knockout_whist.profile.series import Conduct
from knockout_whist.rules.match import Match
from knockout_whist.rules.observation import observe
from knockout_whist.rules.replay import turns
from knockout_whist.rules.series import Tally, places_in
from knockout_whist.thinking import finish
from tests.matches import STANDARD

MATCHES, AGAINST_EXPERTS, SERIES = 900, 200, 20_000
JUDGED = 120


def habits_shown(match, players):
    """For each habit at the table, the rivals' chances to show it and the times that they did."""
    counts = Counter()
    for hand, move in turns(match):
        seen = observe(hand)
        broken = broken_by(seen, move)
        for step in steps(seen):
            for rival in set(players) & STYLES.keys():
                if STYLES[rival].breaks is step.principle and STYLES[rival].is_tempted(seen, step):
                    whose = "own" if players[seen.seat] == rival else "others"
                    counts[rival, whose, "chances"] += seen.seat != 0
                    counts[rival, whose, "shown"] += seen.seat != 0 and step == broken
            if step == broken:
                break
    return counts


def one_match(job):
    players, number = job
    match = play_match(Match.new(f"cup/{number}", STANDARD), players, f"cup cpu/{number}")
    return places_in(match), habits_shown(match, players) if number < 300 else Counter()


def is_clean(job):
    player, table, number = job
    players = (player, *TABLES[table - 1])
    match = Match.new(f"cup/{number}", STANDARD)
    match = play_match(match, players, f"cup cpu/{number}", until_out=0)
    played = PlayedMatch(Game(match, cup_setup(table).seating, "cpu"))
    return finish(conduct_in(played, table))[0] is Conduct.CLEAN


def share_topped(places):
    rng = Random(1)
    tallies = (reduce(Tally.after, rng.choices(places, k=3), Tally()) for _ in range(SERIES))
    return sum(0 in tally.leaders for tally in tallies) / SERIES


def main():
    for number, table in enumerate(TABLES, start=1):
        matches, counts = MATCHES if table[0] in STYLES else AGAINST_EXPERTS, Counter()
        for player in ("principles", "beginner"):
            jobs = [((player, *table), n) for n in range(matches)]
            places, habits = zip(*in_parallel(one_match, jobs, "match"), strict=True)
            counts += sum(habits, Counter())
            print(f"Table {number}, {matches} matches: {player} tops {share_topped(places):.0%}")
        for player in ("principles", "greedy", "beginner") if table[0] in STYLES else ():
            jobs = [(player, number, n) for n in range(JUDGED)]
            share = sum(in_parallel(is_clean, jobs, "match")) / JUDGED
            print(f"  {player} plays {share:.0%} of matches cleanly, and {share**3:.0%} of series")
        for rival in filter(STYLES.get, table):
            own, others = (
                counts[rival, whose, "shown"] / counts[rival, whose, "chances"]
                for whose in ("own", "others")
            )
            print(f"  {rival} shows its habit {own:.0%} of the time, its neighbours {others:.0%}")


if __name__ == "__main__":
    main()
