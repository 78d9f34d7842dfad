"""Whether accuracy tells players apart, and how often a far harder look overturns a mistake."""

from statistics import fmean

from knockout_whist.accuracy import FORM_MATCHES, MATCHES_FOR_A_LEVEL, level_floors
from knockout_whist.coach.grading import grade, judge_choices
from knockout_whist.coach.judgement import judge
from knockout_whist.lab.parallel import in_parallel
from knockout_whist.lab.players import play_match
from knockout_whist.rules.match import Match
from knockout_whist.rules.observation import observe
from knockout_whist.thinking import finish
from tests.matches import STANDARD

LADDER = ("beginner", "greedy", "club", "expert")
RUNS = 20
APPEALED_MATCHES = 25
APPEAL_EFFORT = 20


def graded(job):
    """Each player meets deals of its own, as two people would."""
    player, number = job
    match = Match.new(f"accuracy {player} {number}", STANDARD)
    match = play_match(match, [player, "club", "club", "club"], "cpu", until_out=0)
    judged = finish(judge_choices(match, 0, ()))
    appeals = [
        finish(judge(observe(each.hand), each.move, APPEAL_EFFORT)).better is None
        for each in judged
        if each.is_mistake and number < APPEALED_MATCHES
    ]
    return grade(judged, STANDARD.players), appeals


def in_runs(grades, length):
    runs = (grades[start : start + length] for start in range(0, len(grades), length))
    return [kept for run in runs if (kept := [each for each in run if each.accuracy is not None])]


def mean_accuracy(grades):
    return fmean(each.accuracy for each in grades)


def main():
    matches = RUNS * FORM_MATCHES
    jobs = [(player, number) for number in range(matches) for player in LADDER]
    found = list(in_parallel(graded, jobs, "match"))
    runs = []
    for place, player in enumerate(LADDER):
        grades = [each for each, _ in found[place :: len(LADDER)]]
        [counted] = in_runs(grades, matches)
        runs.append([mean_accuracy(run) for run in in_runs(grades, FORM_MATCHES)])
        slips, mistakes, blunders = map(fmean, zip(*(each.errors for each in grades), strict=True))
        print(
            f"{player}: accuracy {mean_accuracy(counted):.1f},",
            f"runs from {min(runs[-1]):.1f} to {max(runs[-1]):.1f},",
            f"{slips:.2f} slips, {mistakes:.2f} mistakes and {blunders:.2f} blunders a match,",
            f"no figure in {1 - len(counted) / matches:.0%}",
        )
        for length in (MATCHES_FOR_A_LEVEL, FORM_MATCHES):
            forms = [round(mean_accuracy(run)) for run in in_runs(grades, length)]
            floors = list(level_floors().values())
            named = fmean(sum(each >= floor for floor in floors) == place + 1 for each in forms)
            print(f"  the level after {length} is the player's own in {named:.0%}")
    ordered = sum(list(run) == sorted(run) for run in zip(*runs, strict=True))
    print(f"in order in {ordered} of {RUNS} runs of {FORM_MATCHES} matches")
    appeals = [is_overturned for _, each in found for is_overturned in each]
    print(
        f"{sum(appeals)} of {len(appeals)} mistakes overturned at {APPEAL_EFFORT} times the effort"
    )


if __name__ == "__main__":
    main()
