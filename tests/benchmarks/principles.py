"""What each principle is worth: how often it decides a choice, and what keeping to it then gains.

The gain is the principles' move's lead, in the chance of winning the match, over the mean of the
moves that the principle rules out. Moves that do the same job count once.
"""

from collections import defaultdict
from statistics import fmean, stdev

from knockout_whist.cpu.club import club
from knockout_whist.cpu.expert import candidates
from knockout_whist.cpu.players import chance_for
from knockout_whist.cpu.principles import Principle, principled, steps
from knockout_whist.cpu.trial import Estimate, Trial
from knockout_whist.lab.parallel import in_parallel
from knockout_whist.rules.match import Match
from knockout_whist.rules.observation import observe
from knockout_whist.thinking import finish
from tests.matches import STANDARD

MATCHES, SAMPLE, DEALS = 4000, 400, 60


def choices_in(seed):
    """Seat 0's choices, each with a principle and the moves that it rules out."""
    match, found = Match.new(seed, STANDARD), []
    while not match.outcome and 0 in match.lineup.active:
        match = match if match.in_hand else match.next_hand()
        seen = observe(match.hand)
        left = seen.legal
        for step in steps(seen) if seen.seat == 0 else ():
            ruled_out = [move for move in left if move not in step.moves]
            sensible = [move for move in ruled_out if move in candidates(seen)]
            found.append((step.principle, seen, sensible or ruled_out))
            left = step.moves
        match = match.after(club(seen) if seen.seat else principled(seen))
    return found


def gain(choice):
    _, seen, ruled_out = choice
    field = [Estimate(move) for move in (principled(seen), *ruled_out)]
    kept, *others = finish(Trial(seen, chance_for(seen, "worth")).extend(field, DEALS * len(field)))
    return 100 * (kept.win - fmean(other.win for other in others))


def main():
    choices = defaultdict(list)
    for found in in_parallel(choices_in, [f"worth/{n}" for n in range(MATCHES)], "match"):
        for choice in found:
            choices[choice[0]].append(choice)
    for principle in Principle:
        gains = list(in_parallel(gain, choices[principle][:SAMPLE], "choice"))
        uses, error = len(choices[principle]) / MATCHES, stdev(gains) / len(gains) ** 0.5
        print(f"{principle}: {uses:.2f} a match, {fmean(gains):.1f} ± {1.96 * error:.1f} points")


if __name__ == "__main__":
    main()
