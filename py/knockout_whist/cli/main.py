"""Reads the command line and runs one command."""

import os
import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from importlib.metadata import version

from knockout_whist.cli import advise, arena, play, replay, review, simulate, solve, studies, train
from knockout_whist.rules.errors import InputError

COMMANDS = {
    "play": play,
    "replay": replay,
    "solve": solve,
    "advise": advise,
    "review": review,
    "simulate": simulate,
    "arena": arena,
    "studies": studies,
    "train": train,
}


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        status: int = COMMANDS[options.command].run(options)
        sys.stdout.flush()
    except OSError as error:
        if error.filename is None:
            # The output is what failed, and Python would complain again on its last flush.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return 0
        place = "" if error.filename is None else f"{error.filename}: "
        print(f"knockout-whist: {place}{error.strerror}", file=sys.stderr)
        return 2
    except InputError as error:
        print(f"knockout-whist: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return status


def _parser() -> ArgumentParser:
    parser = ArgumentParser(prog="knockout-whist", description="Tools for Knockout Whist.")
    parser.add_argument("--version", action="version", version=version("knockout-whist"))
    commands = parser.add_subparsers(dest="command", required=True)
    for name, command in COMMANDS.items():
        summary = command.SUMMARY
        command.configure(commands.add_parser(name, help=summary, description=summary))
    return parser
