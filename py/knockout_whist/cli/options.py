"""Options that several commands share."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable

from knockout_whist.cpu.levels import Level
from knockout_whist.rules.table import HOUSE_RULES, TABLE_SIZES, Rules
from knockout_whist.text.house_rules import SWITCHES

# Each match's seed is held in memory, and this many matches take days to play.
MOST_MATCHES = 10_000_000


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"must be a whole number of at least 1, not {text!r}")
    return int(text)


def up_to(most: int) -> Callable[[str], int]:
    def count(text: str) -> int:
        if positive(text) > most:
            raise ArgumentTypeError(f"must be at most {most:,}, not {text}")
        return int(text)

    return count


def add_file(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file",
        nargs="?",
        default="-",
        help="one record, or JSON Lines (default: JSON Lines on standard input)",
    )


def add_level(parser: ArgumentParser, default: Level, *others: str) -> None:
    levels = [*(level.value for level in Level), *others]
    parser.add_argument("--level", choices=levels, default=default, help="(default: %(default)s)")


def add_rules(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--players",
        type=int,
        choices=TABLE_SIZES,
        default=Rules().players,
        help="seats at the table (default: %(default)s)",
    )
    for name, is_usual in HOUSE_RULES.items():
        flag, meaning = name.replace("_", "-"), SWITCHES[name][1]
        parser.add_argument(
            f"--no-{flag}" if is_usual else f"--{flag}",
            dest=name,
            action="store_false" if is_usual else "store_true",
            help=f"turn off this rule: {meaning}" if is_usual else meaning,
        )


def rules_from(options: Namespace) -> Rules:
    return Rules(*(getattr(options, name) for name in Rules._fields))
