"""Judges every problem with twenty times the usual budget, and counts what blind habits pass."""

from collections import Counter

from knockout_whist.lab.authoring.problems import fault_in
from knockout_whist.lab.parallel import in_parallel
from knockout_whist.studies.books import shipped_folder
from knockout_whist.studies.problems import PROBLEMS_FILE, read_problems


def main():
    problems = read_problems(shipped_folder() / PROBLEMS_FILE)
    faults = list(in_parallel(fault_in, problems, "problem"))
    for problem, fault in zip(problems, faults, strict=True):
        if fault:
            print(f"{problem.seed}: {fault}")
    print(f"{faults.count('')} of {len(problems)} hold")
    print(f"{sum(problem.is_finer_point for problem in problems)} are exceptions")
    passes = Counter(habit for problem in problems for habit in problem.blind_passes)
    for habit, count in passes.most_common():
        print(f"Always {habit} passes {count / len(problems):.0%}")


if __name__ == "__main__":
    main()
