"""`simulate`: play whole matches between CPU players."""

from argparse import ArgumentParser, Namespace

from knockout_whist.cli.options import add_rules, positive, rules_from
from knockout_whist.cli.records import emit
from knockout_whist.cpu.baselines import greedy
from knockout_whist.rules.match import Match
from knockout_whist.rules.observation import observe
from knockout_whist.rules.record import to_record

SUMMARY = "play matches between CPU players and print their records"


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--matches", type=positive, required=True, help="how many to play")
    parser.add_argument("--seed", required=True, help="any text; it decides every match")
    add_rules(parser)


def run(options: Namespace) -> int:
    for number in range(1, options.matches + 1):
        match = Match.new(f"{options.seed}/{number}", rules_from(options))
        while not match.outcome:
            match = match.after(greedy(observe(match.hand))) if match.in_hand else match.next_hand()
        emit(to_record(match))
    return 0
