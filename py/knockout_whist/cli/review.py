"""`review`: how well one seat played, and where its chance of winning went."""

from argparse import ArgumentParser, Namespace

from knockout_whist.cli.options import add_file
from knockout_whist.cli.records import answer_records
from knockout_whist.coach.analysis import analyse
from knockout_whist.cpu.prospects import CERTAIN
from knockout_whist.profile.seating import Seating
from knockout_whist.rules.errors import IllegalError
from knockout_whist.rules.json_values import Json
from knockout_whist.rules.record import from_record, hinted_in
from knockout_whist.rules.table import TABLE_SIZES
from knockout_whist.thinking import finish

SUMMARY = "print a seat's accuracy, and what its cards, its play and the fall of the cards each did"


def configure(parser: ArgumentParser) -> None:
    add_file(parser)
    parser.add_argument(
        "--seat",
        type=int,
        choices=range(TABLE_SIZES[-1]),
        metavar="N",
        help="counting from 0 (default: the record's first person, or else 0)",
    )


def run(options: Namespace) -> int:
    def answer(record: Json) -> Json:
        match, seat = from_record(record), options.seat
        players = match.rules.players
        if seat is None:
            seat = next(iter(Seating.from_record(record, players).people), 0)
        if seat >= players:
            raise IllegalError(f"there is no seat {seat}: this table has seats 0 to {players - 1}")
        if not match.hands:
            raise IllegalError("no hand has been dealt")
        analysis = finish(analyse(match, seat, hinted_in(record)))
        grade = analysis.grade
        return {
            "accuracy": grade.accuracy,
            "dropped": grade.dropped / CERTAIN,
            "choices": grade.choices,
            "mistakes": grade.mistakes,
            "hints": grade.hints,
            "accounts": {key: part / CERTAIN for key, part in analysis.accounts._asdict().items()},
        }

    return answer_records(options.file, answer)
