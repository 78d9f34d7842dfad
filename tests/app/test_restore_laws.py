"""The laws in profile/merging.py, over seeded random histories on two devices."""

from datetime import timedelta
from functools import cache
from random import Random
from typing import NamedTuple

import pytest

from knockout_whist.profile.profile import Profile
from knockout_whist.rules.replay import picks_of
from tests.challenges import finished
from tests.study_play import STUDIES
from tests.visit import Visit, profile_of

SCREENS = (
    *("home", "cup", "statistics", "daily", "strategy", "studies", "custom", "match"),
    *("cup-match/1", "daily-deal", "coach", "problem/1", "scorepad", f"study/{STUDIES[0].id}"),
)


def match_facts(played):
    picks = picks_of(played.game.match)
    return {(played.game.deal_id, picks[:length]) for length in range(len(picks) + 1)}


def row_facts(entry):
    challenger = entry.moves and entry.moves.challenger
    return {(entry.deal_id, entry.counted), (entry.deal_id, entry.result, challenger or None)} | {
        (entry.deal_id, entry.result, None),
        (entry.deal_id, None),
    }


def series_facts(every):
    lengths = {(series.id, n) for series in every.listed for n in range(series.length)}
    return lengths | {(kind, it) for kind, tables in enumerate(every.honours) for it in tables}


def problem_facts(progress):
    rights = {(id_, True) for id_, is_right in progress.answers.items() if is_right}
    return {*progress.answers, *rights}


def pad_facts(pad):
    entries = tuple(pad.entries())
    return {(pad.id, entries[:length]) for length in range(len(entries) + 1)}


class Rule(NamedTuple):
    facts: object
    """From a stored value to a set that only grows as the player goes on."""
    noun: str = ""
    """What the message must mention if any of the backup's facts is not taken."""
    is_earned: bool = True


# A new store fails these tests until it is listed here, and some action below fills it.
RULES = {
    "matches": Rule(lambda page: set().union(*map(row_facts, page)), "on the same cards"),
    "series": Rule(series_facts, "series"),
    "let-go": Rule(set),
    "saves": Rule(lambda it: set() if it.is_finished else match_facts(it), "under way", False),
    "days": Rule(set),
    "mistakes": Rule(lambda all_: {(m.key, n) for m in all_ for n in range(m.rights + 1)}),
    "problems": Rule(problem_facts),
    "studies": Rule(
        lambda all_: {(key, n) for key, it in all_.items() for n in range(it.stars + 1)}
    ),
    "preferences": Rule(lambda chosen: set(chosen.items()), "setting"),
    "setup": Rule(lambda setup: {setup}, "setting"),
    "scorepad": Rule(pad_facts, "scorepad"),
}


def facts(storage):
    return {
        store.name: set().union(
            *(RULES[store.name].facts(each.get()) for each in store.values() if not each.is_empty)
        )
        for store in profile_of(storage).stores
    }


@cache
def challenge():
    return finished(at="daily-deal").shared()


class Device:
    def __init__(self, rng):
        self.rng, self.visit, self.backups = rng, Visit(), []

    def do(self, kind, **details):
        self.visit.seed = str(self.rng.randrange(10, 22))
        self.visit.agree(kind, **details)

    def play(self):
        visit = self.visit
        for _ in range(self.rng.choice([0, 9, 300, 300])):
            if visit.screen["kind"] != "table" or not visit.view["playing"]:
                break
            visit.step()

    def open(self, address):
        self.do("go", to=address)
        self.play()

    def new_match(self):
        self.do(self.rng.choice(["new_match", "restart"]))
        self.play()

    def go_on(self):
        """Presses the main button on Home, and then any that deals a series' next match."""
        self.do("go", to="next")
        if self.visit.address.startswith("result"):
            self.do("series_match", table=0)
        self.play()

    def play_again(self):
        self.open("play")
        self.do("same_table")
        self.play()

    def cup(self):
        self.do("series_match", table=1, afresh=True)
        self.play()
        self.do("give_up")

    def cup_match(self):
        self.do("series_match", table=1)
        self.play()

    def family(self):
        self.visit.seed = str(self.rng.randrange(10, 22))
        self.visit.start([None, None], ["Ada", self.rng.choice(["Bo", "Cy"])])
        self.play()

    def scorepad(self):
        if self.visit.go("scorepad")["kind"] == "scorepad" and self.rng.random() < 0.3:
            self.do("finish")
        self.visit.seed = str(self.rng.random())
        self.visit.seat([None] * 3, ["Ada", "Bo", "Cy"])
        self.visit.send("start_scorepad")
        for _ in range(self.rng.randrange(4)):
            match = profile_of(self.visit.storage).scorepad.get().match
            if match.answers and self.rng.random() < 0.8:
                self.do("answer", seats=self.rng.choice(match.answers))
            else:
                self.do("undo")

    def daily(self):
        self.open(self.rng.choice(["daily-deal", "daily-deal/2026-12-20"]))

    def take_up_a_challenge(self):
        self.visit.open_text(challenge())
        if self.visit.screen["button"]["command"]["type"] == "accept":
            self.do("accept")
            self.play()

    def coach(self):
        self.do("go", to=self.rng.choice(["coach", "coach/new"]))
        for _ in range(self.rng.choice([0, 6])):
            self.visit.step()

    def study(self):
        self.do("go", to=f"study/{STUDIES[0].id}")
        for _ in range(self.rng.randrange(8)):
            self.rng.choice([self.visit.step, self.visit.step, lambda: self.do("undo")])()
            if self.visit.screen["kind"] != "table":
                break

    def problems(self):
        address = self.rng.choice(["problems", "problems/play_low"])
        for _ in range(self.rng.choice([1, 5])):
            self.do("go", to=address)
            self.visit.step()

    def settings(self):
        name, values = self.rng.choice([("speed", ["slow", "fast"]), ("muted", [True, False])])
        self.do("prefer", choices={name: self.rng.choice(values)})

    def keep_the_streak(self):
        self.visit.today += timedelta(1)
        self.do("go", to="daily-deal")
        self.visit.settle()

    def be_judged(self):
        """A match that is the same in every history, since judging is slow."""
        self.visit.seed = "4"
        self.visit.agree("new_match").settle().go("home")
        while not profile_of(self.visit.storage).ledger.reviewable()[0].report:
            self.visit.finish()

    ACTIONS = (
        *(new_match, go_on, go_on, play_again, cup, cup_match, cup_match, family, daily),
        *(take_up_a_challenge, coach, study, problems, settings, keep_the_streak, be_judged),
        *(scorepad, scorepad),
    )


class Restore(NamedTuple):
    before: dict
    source: dict
    backup: str
    told: str
    after: dict
    own_backups: list


def restored_into(storage, backup):
    visit = Visit(dict(storage))
    told = visit.open_text(backup)
    assert not visit.view["question"] and not visit.notices
    return visit, told


def history(seed):
    """Each device does everything once, in any order. Returns the restores between them."""
    rng, restores = Random(seed), []
    one, two = Device(rng), Device(rng)
    steps = [(action, *pair) for action in Device.ACTIONS for pair in ((one, two), (two, one))]
    rng.shuffle(steps)
    for number, (action, mine, other) in enumerate(steps, start=1):
        action(mine)
        mine.backups.append(mine.visit.export())
        if rng.random() < 0.2 or number == len(steps):
            before, backup = dict(mine.visit.storage), other.visit.export()
            told = mine.visit.open_text(backup)
            source, after = dict(other.visit.storage), dict(mine.visit.storage)
            restores.append(Restore(before, source, backup, told, after, list(mine.backups)))
    return restores


def restoring_twice_is_the_same_as_once(restore):
    visit, told = restored_into(restore.after, restore.backup)
    assert visit.storage == restore.after and told.startswith("There was nothing new")


def your_own_older_backup_changes_nothing(restore):
    for storage in (restore.before, restore.after):
        visit = Visit(dict(storage))
        for backup in restore.own_backups:
            visit.open_text(backup)
            assert visit.storage == storage


def nothing_earned_goes_down_and_no_series_gets_shorter(restore):
    before, after = facts(restore.before), facts(restore.after)
    for name, rule in RULES.items():
        assert before[name] <= after[name] or not rule.is_earned, name


def whatever_is_not_taken_is_named(restore):
    offered, after = facts(restore.source), facts(restore.after)
    left_out = restore.told.partition("Left out ")[2]
    for name, rule in RULES.items():
        assert offered[name] <= after[name] or (rule.noun and rule.noun in left_out), name


def an_empty_browser_shows_the_same_screens_as_the_source(restore):
    (copy, told), source = restored_into({}, restore.backup), Visit(dict(restore.source))
    assert "Left out" not in told and copy.view["preferences"] == source.view["preferences"]
    results = [f"result/{entry.id}" for entry in profile_of(restore.source).ledger.entries()]
    for address in (*SCREENS, *results):
        assert copy.go(address) == source.go(address), address


@pytest.mark.parametrize("seed", range(6))
def test_every_store_keeps_the_laws_of_a_restore(seed):
    assert [store.name for store in Profile().stores] == list(RULES)
    restores = history(seed)
    assert [name for name, found in facts(restores[-1].after).items() if not found] == []
    for restore in restores:
        restoring_twice_is_the_same_as_once(restore)
        nothing_earned_goes_down_and_no_series_gets_shorter(restore)
        whatever_is_not_taken_is_named(restore)
    for restore in restores[-2:]:
        your_own_older_backup_changes_nothing(restore)
        an_empty_browser_shows_the_same_screens_as_the_source(restore)
