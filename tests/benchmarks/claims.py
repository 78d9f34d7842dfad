"""Checks every claim in all the studies and in 20,000 match positions, and counts kinds of hint."""

from collections import Counter
from itertools import chain, count, islice

from knockout_whist.lab.parallel import in_parallel
from knockout_whist.rules.record import from_record
from knockout_whist.studies.pool import pool
from tests.coach.audit import audit_hint, audit_study, match_positions
from tests.coach.checkers import CHANCES
from tests.study_play import STUDIES

POSITIONS, BATCH = 20_000, 100
"""Playing a chance out on the plain rules is slow, so one position in each batch has that done."""


def in_study(record):
    tally = Counter()
    for claim, words, is_true in audit_study(from_record(record).hand):
        tally.update(["study claims"] if is_true else ["study claims", "false"])
        if not is_true:
            print("False:", claim, words)
    return tally


def in_matches(hands):
    tally = Counter()
    for place, hand in enumerate(hands):
        reason, words, false = audit_hint(hand, weighs_chances=place == 0)
        is_weighed = place == 0 and reason.claim is not None and reason.claim.kind in CHANCES
        tally.update({"hints": 1, "false": len(false), "weighed": is_weighed})
        if false:
            print("False:", false, words)
        if len(hand.legal) > 1:
            tally["choices"] += 1
            tally[reason.claim.kind.name if reason.claim else "no claim"] += 1
            tally["with a principle"] += reason.principle is not None
            tally["says how"] += reason.how is not None
    return tally


def main():
    records = [study.record for study in (*STUDIES, *pool())]
    print(dict(sum(in_parallel(in_study, records, "study"), Counter())), flush=True)
    hands = list(islice(chain.from_iterable(map(match_positions, count())), POSITIONS))
    batches = [hands[start : start + BATCH] for start in range(0, POSITIONS, BATCH)]
    tally = sum(in_parallel(in_matches, batches, "batch"), Counter())
    print(dict(tally))
    print(f"{tally['false']} false")


if __name__ == "__main__":
    main()
