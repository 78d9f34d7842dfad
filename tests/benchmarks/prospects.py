"""The stated chance of winning at each deal, against how often club players then win."""

from collections import defaultdict
from random import Random
from statistics import fmean

from knockout_whist.cpu.learned import learned
from knockout_whist.cpu.prospects import CERTAIN, prospect
from knockout_whist.cpu.rollout import rollout
from knockout_whist.cpu.state import NOBODY
from knockout_whist.lab.training.dealing import any_of, dealt
from knockout_whist.rules.lineup import Lineup
from knockout_whist.rules.table import Rules

MATCHES = 40_000


def forecasts(rules, rng):
    """Each caller's stated chance, by the number of seats left, and whether that caller won."""
    lineup, stated = Lineup.first(rules, 0), []
    while lineup.winner is None:
        caller = any_of(lineup.contenders, rng) if lineup.contenders else None
        if caller is not None:
            chance = prospect(lineup._replace(contenders=(caller,)), caller, learned().prospects)
            stated.append((len(lineup.active), caller, chance / CERTAIN))
        lineup = lineup.called_by(caller)
        taken, _ = rollout(dealt(lineup, caller, rng), learned().policy, NOBODY, 0, rng.random)
        lineup = lineup.after(taken)
    return [(seats, chance, caller == lineup.winner) for seats, caller, chance in stated]


def main():
    for rules in (Rules(), Rules(winner_deals=True)):
        rng, rows = Random("prospects"), defaultdict(list)
        for seats, *row in (each for _ in range(MATCHES) for each in forecasts(rules, rng)):
            rows[seats].append(row)
        for seats, found in sorted(rows.items()):
            stated, won = map(fmean, zip(*found, strict=True))
            print(f"winner deals {rules.winner_deals}, {seats} seats: {stated:.1%} and {won:.1%}")


if __name__ == "__main__":
    main()
