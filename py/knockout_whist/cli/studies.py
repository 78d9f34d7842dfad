"""`studies`: generate, check and show studies."""

import json
import sys
from argparse import ArgumentParser, Namespace
from itertools import groupby
from pathlib import Path

from knockout_whist.app.words import counted
from knockout_whist.cli.options import positive
from knockout_whist.cli.parallel import in_parallel
from knockout_whist.cli.records import match_in
from knockout_whist.rules.document import decode
from knockout_whist.rules.errors import IllegalError, located
from knockout_whist.rules.match import Match
from knockout_whist.rules.notation import join
from knockout_whist.studies.authoring.appraisal import Appraisal, appraise
from knockout_whist.studies.authoring.check import book_problems, problems
from knockout_whist.studies.authoring.measures import safe_moves
from knockout_whist.studies.authoring.mining import mine
from knockout_whist.studies.authoring.picking import Shortlist, draft
from knockout_whist.studies.books import BOOKS, YOU, read_book, shipped_folder

SUMMARY = "generate, check and show open-hand studies"


def configure(parser: ArgumentParser) -> None:
    parser.set_defaults(task=check, folder=shipped_folder())
    tasks = parser.add_subparsers()

    checking = tasks.add_parser("check", help="check both books (the default)")
    checking.add_argument("folder", type=Path, nargs="?", default=shipped_folder())

    showing = tasks.add_parser("show", help="print studies with their measures and main lines")
    showing.add_argument("files", type=Path, nargs="+")
    showing.set_defaults(task=show)

    mining = tasks.add_parser("generate", help="mine positions and draft both books")
    mining.add_argument("out", type=Path, help="a new folder for the drafts")
    mining.add_argument("--seed", required=True, help="any text; it decides every match")
    mining.add_argument("--matches", type=positive, default=8000, help="(default: %(default)s)")
    mining.add_argument("--reject", nargs="+", default=[], metavar="ID", help="drafts to pass over")
    mining.set_defaults(task=generate)


def run(options: Namespace) -> int:
    status: int = options.task(options)
    return status


def check(options: Namespace) -> int:
    books = {name: read_book(options.folder / name) for name in BOOKS}
    found = list(problems(books))
    print("\n".join(found) or f"All {sum(map(len, books.values()))} studies meet every condition.")
    return 1 if found else 0


def show(options: Namespace) -> int:
    for path in options.files:
        with located(path.name):
            data = decode(path.read_bytes())
            description = _described(appraise(match_in(data)))
        wording = [f"{key}: {data[key]}" for key in ("id", "title", "lesson") if data.get(key)]
        print(path.name, *wording, *description, sep="\n  ")
    return 0


def generate(options: Namespace) -> int:
    if options.out.exists() and any(options.out.iterdir()):
        raise IllegalError(f"{options.out} is not empty, and drafts never replace files")
    shortlist = Shortlist(options.reject)
    seeds = [f"{options.seed}/{number}" for number in range(options.matches)]
    for positions in in_parallel(_mined, seeds, "match"):
        for match in positions:
            shortlist.offer(match)

    status = 0
    for book in BOOKS:
        picks = shortlist.pick(book)
        folder = options.out / book
        folder.mkdir(parents=True)
        for number, pick in enumerate(picks, start=1):
            text = json.dumps(draft(pick)._asdict(), indent=2)
            (folder / f"{number:02}-draft.json").write_text(f"{text}\n")
        print(f"{len(picks)} drafts are in {folder}")
        for problem in book_problems(book, picks):
            print(f"{book}: {problem} (try more --matches)", file=sys.stderr)
            status = 1
    return status


def _mined(seed: str) -> list[Match]:
    return list(mine(seed))


def _described(study: Appraisal) -> list[str]:
    hand = study.match.hand
    names = hand.lineup.names
    tricks, cards, decisions = study.size
    lines = [
        f"{tricks} tricks, {cards} cards, {counted(decisions, 'decision')}; trump {hand.trump}",
        *(
            f"{names[seat]}{' (dog)' * hand.is_dog(seat)}: {join(cards)}"
            for seat, cards in enumerate(hand.held)
            if cards
        ),
        f"themes: {'; '.join(sorted(study.themes))}",
        f"fails: {'; '.join(sorted(study.traps))}",
    ]
    for number, group in groupby(study.line, key=lambda step: len(step[0].tricks) + 1):
        steps = list(group)
        plays = [f"({names[seat]} {move})" for seat, move in steps[0][0].trick.plays]
        for now, move in steps:
            only = now.turn == YOU and len(safe_moves(now)) < len(now.legal)
            plays.append(f"{names[now.trick.waiting[0]]} {move}{'!' * only}")
        lines.append(f"trick {number}: {', '.join(plays)}")
    return lines
