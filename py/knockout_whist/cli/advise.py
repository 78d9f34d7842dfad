"""`advise`: what a CPU player would do."""

from argparse import ArgumentParser, Namespace

from knockout_whist.cli.options import add_file, add_level
from knockout_whist.cli.records import answer_each
from knockout_whist.coach.aims import survival
from knockout_whist.coach.hints import SEED, hint
from knockout_whist.cpu.levels import Level
from knockout_whist.cpu.principles import broken_by, steps
from knockout_whist.lab.players import move_by
from knockout_whist.rules.json_values import Json
from knockout_whist.rules.match import Match
from knockout_whist.rules.observation import observe
from knockout_whist.rules.table import seat_names
from knockout_whist.text.causes import reason_text
from knockout_whist.text.words import Voice
from knockout_whist.thinking import finish

SUMMARY = "print a CPU player's move for the seat to move, from what that seat can see"


def configure(parser: ArgumentParser) -> None:
    add_file(parser)
    add_level(parser, Level.EXPERT, "principles")
    parser.add_argument("--seed", default=SEED, help="for the player's random numbers (default: 0)")


def run(options: Namespace) -> int:
    def answer(match: Match) -> Json:
        seen = observe(match.hand_in_play)
        if options.level != Level.EXPERT:
            move = move_by(options.level, seen, options.seed)
            first = None if broken_by(seen, move) else next(steps(seen), None)
            return {"move": str(move), "principle": first and first.principle}
        voice = Voice(seat_names(match.rules.players, seen.seat), seen.seat)
        reason, estimate = finish(hint(seen, options.seed))
        return {
            "move": str(reason.move),
            "reason": reason_text(reason, seen, voice),
            "principle": reason.principle,
            "survival": round(survival(seen).chance(seen, estimate), 2),
            "win": round(estimate.win, 2),
        }

    return answer_each(options.file, answer)
