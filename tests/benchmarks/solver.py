"""The solver beside a memoised brute force, and on whole seven-card hands."""

import resource
import statistics
import time

from knockout_whist.rules.match import Match
from knockout_whist.solver.search import Solver
from tests.matches import STANDARD, random_play
from tests.solver import brute_force

ENDINGS = 300
OPENINGS = 1000


def timed(solve, hands):
    answers, seconds = [], []
    for hand in hands:
        start = time.process_time()
        answers.append(solve(hand))
        seconds.append(time.process_time() - start)
    return answers, seconds


def solve(hand):
    return Solver().verdicts(hand)


def five_trick_ending(seed):
    """The first turn with five tricks to go of a seat that has yet to take one."""
    hands = (match.hand for match in random_play(seed) if match.phase == "play")
    return next(hand for hand in hands if hand.tricks_left == 5 and not hand.taken[hand.turn])


def main():
    openings = [Match.new(f"opening {n}", STANDARD).hand for n in range(OPENINGS)]
    answers, seconds = timed(solve, openings)
    settled = [None not in a.values() and s < 1 for a, s in zip(answers, seconds, strict=True)]
    print(f"{OPENINGS} seven-card openings, every move: {statistics.mean(settled):.1%} within 1 s")
    print(f"  median {statistics.median(seconds) * 1000:.0f} ms, slowest {max(seconds):.1f} s")
    print(f"  peak memory {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")

    endings = [five_trick_ending(f"ending {n}") for n in range(ENDINGS)]
    answers, fast = timed(solve, endings)
    expected, slow = timed(brute_force.verdicts, endings)
    assert answers == expected
    print(f"{ENDINGS} five-trick endings: {sum(slow) / sum(fast):.0f} times as fast as brute force")
    print(f"  {sum(fast):.2f} s against {sum(slow):.1f} s")


if __name__ == "__main__":
    main()
