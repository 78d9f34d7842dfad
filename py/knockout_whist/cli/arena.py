"""`arena`: how often one player beats a table of another."""

from argparse import ArgumentParser, Namespace
from functools import partial
from math import ceil, sqrt
from statistics import fmean, stdev

from knockout_whist.cli.options import add_rules, positive, rules_from
from knockout_whist.cli.parallel import in_parallel
from knockout_whist.cli.players import PLAYERS, play_match
from knockout_whist.cli.records import emit
from knockout_whist.rules.match import Match
from knockout_whist.rules.table import Rules

SUMMARY = "measure one player against a table of another, over common deals"

# Below this many deals, their spread says too little about the error.
FEWEST_DEALS = 30
Z_95 = 1.96


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("player", choices=PLAYERS, help="takes each seat in turn, on every deal")
    parser.add_argument("--against", choices=PLAYERS, default="greedy", help="(default: greedy)")
    parser.add_argument(
        "--matches", type=positive, required=True, help="rounded up to a whole number of deals"
    )
    parser.add_argument("--seed", required=True, help="any text; it decides every match")
    add_rules(parser)


def run(options: Namespace) -> int:
    rules = rules_from(options)
    seeds = [f"{options.seed}/{number}" for number in range(ceil(options.matches / rules.players))]
    play = partial(share_won, player=options.player, against=options.against, rules=rules)
    shares = list(in_parallel(play, seeds, "deal"))
    emit(
        {
            "player": options.player,
            "against": options.against,
            "matches": len(seeds) * rules.players,
            "win_percent": round(100 * fmean(shares), 1),
            "interval_95": [round(100 * end, 1) for end in interval(shares, rules.players)],
            "equal_share": round(100 / rules.players, 1),
        }
    )
    return 0


def share_won(seed: str, player: str, against: str, rules: Rules) -> float:
    """The share of matches that `player` wins on one deal, taking each seat in turn."""
    wins = 0
    for seat in range(rules.players):
        table = [player if other == seat else against for other in range(rules.players)]
        match = play_match(Match.new(seed, rules), table, f"cpu/{seed}", until_out=seat)
        wins += match.lineup.winner == seat
    return wins / rules.players


def interval(shares: list[float], seats: int) -> tuple[float, float]:
    """A deal is the unit of sampling, since the matches on one deal are not independent."""
    mean = fmean(shares)
    spread = stdev(shares) if len(shares) >= FEWEST_DEALS else 0.5 / sqrt(seats)
    margin = Z_95 * spread / sqrt(len(shares))
    return max(0, mean - margin), min(1, mean + margin)
