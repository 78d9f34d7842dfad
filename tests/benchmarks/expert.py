"""The expert's speed, natively and in the page, on the same positions."""

import time
from unittest import mock

from knockout_whist.cpu import trial
from knockout_whist.cpu.expert import candidates
from knockout_whist.rules.observation import observe
from tests.benchmarks._in_page import application_in_page, spread
from tests.matches import STANDARD, random_play
from tests.visit import Visit, saved


def choices(rules, matches):
    """Your turns in the middle of a trick or at an opening lead, with something to think about."""
    return [
        match
        for seed in range(matches)
        for match in random_play(str(seed), rules)
        if match.phase == "play" and match.hand.turn == 0
        if match.hand.trick.plays or not match.hand.tricks
        if len(candidates(observe(match.hand))) > 1
    ]


def count_rollouts(positions):
    """The rollouts that the expert makes over these positions."""
    with mock.patch.object(trial, "rollout", wraps=trial.rollout) as counted:
        think_about(positions, Visit())
    return counted.call_count


def think_about(positions, visit):
    """A hint is the expert's move and then its odds, with nothing worked out ahead."""
    seconds = 0
    for match in positions:
        visit.storage.update(saved(match))
        visit.send("home")
        visit.send("resume")
        start = time.perf_counter()
        visit.send("hint")
        seconds += time.perf_counter() - start
    return seconds


def main():
    for rules in (STANDARD, STANDARD._replace(players=7)):
        positions = choices(rules, 12)
        rollouts = count_rollouts(positions)
        native = rollouts / think_about(positions, Visit())
        with application_in_page() as application:
            think_about(positions, Visit(application=application))
        times = application.times["hint"]
        print(f"{rules.players} seats, a hint in the page: {spread(times)}")
        in_page = 1000 * rollouts / sum(times)
        print(f"  rollouts a second: {native:,.0f} natively, {in_page:,.0f} in the page")


if __name__ == "__main__":
    main()
