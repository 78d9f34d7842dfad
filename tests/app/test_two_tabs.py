"""Two tabs on one storage."""

import json
from collections import Counter
from datetime import timedelta
from functools import cache

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from knockout_whist.rules.match import Match
from tests.challenges import deviating, finished
from tests.matches import STANDARD, any_seed, deciding_move
from tests.study_play import KEY, STUDIES, StudyVisit, solution
from tests.visit import CHRISTMAS, SAVE_KEY, Visit, profile_of, saved


def your_turn(visit):
    return visit.table["yourTurn"]


def test_a_stale_tab_catches_up_and_says_so_and_its_card_is_not_played():
    stale = Visit.resuming(Match.new("1", STANDARD)).step_until(your_turn)
    fresh = stale.reloaded().step_until(lambda v: len(v.match.hands) == 2 and your_turn(v))
    save = fresh.storage[SAVE_KEY]
    stale.step()
    assert (stale.storage[SAVE_KEY], stale.table["heading"]) == (save, "Hand 2 of 7")
    assert stale.notices == ["Your match has changed in another tab, and this one has caught up."]


def test_a_tab_that_has_caught_up_leaves_the_cpu_moves_to_the_other_until_it_is_asked():
    one = Visit.resuming(Match.new("1", STANDARD)._replace(dealer=3).restarted())
    other = one.reloaded()
    one.step()
    assert one.view["wait"] and other.send("sync")["view"]["wait"] is None
    other.press(other.table["primary"])
    assert len(other.match.hand.plays) == 2 and other.view["wait"]


def test_a_match_settled_in_one_tab_is_not_counted_or_reported_by_the_other():
    one = Visit.resuming(deciding_move(won=True))
    other = one.reloaded()
    one.step(), other.step()
    assert (other.is_over, other.results, other.counted()) == (True, [], (1, 1))


def test_a_settling_move_that_was_never_stored_is_taken_back():
    visit = Visit.resuming(deciding_move(won=True))
    before = dict(visit.storage)
    visit.step()
    visit.storage.clear()
    visit.storage.update(before)
    assert visit.send("sync")["view"]["address"] == "match"
    assert visit.settle().counted() == (1, 1)


def test_an_answer_does_not_give_up_a_match_begun_since_the_question():
    asked = Visit(saved(Match.new("old", STANDARD)), at="match")
    asked.send("restart")
    other = Visit(asked.storage, seed="new").agree("new_match")
    assert asked.send("confirm")["view"]["question"] is None
    assert other.match.seed == "new" and asked.notices


def test_a_study_in_two_tabs_shares_its_hints_and_loses_no_stars():
    study = STUDIES[0]
    one = StudyVisit().open(study)
    other = one.reloaded()
    one.send("hint")
    other.send("move", move=str(solution(study)[0]))
    assert other.hints_left == "1 left" and other.notices
    one.play(solution(study))
    other.open(STUDIES[20]).play(solution(STUDIES[20]))
    stars = one.stars()
    assert (stars[0], stars[20]) == (2, 3)


def offered(view):
    """Every command that the view has a button for, other than a move."""
    if isinstance(view, dict):
        is_for_the_engine = view.get("command", {}).get("type") not in (None, "share", "save")
        if is_for_the_engine and not view.get("why") and "needs" not in view:
            yield view["command"]
        view = list(view.values())
    if isinstance(view, list):
        for part in view:
            yield from offered(part)


TAB = st.integers(0, 1)
PICK = st.integers(0, 40)
PLACES = ["home", "play", "daily", "daily-deal", "daily-study", "studies", "statistics"]


@cache
def challenge(address):
    return finished("a friend’s", at=address).shared()


@cache
def another_browsers_backup():
    """It has a daily deal and a match that are over, and one under way."""
    visit = finished("elsewhere", storage=deviating(Visit(at="daily-deal")).storage)
    visit.seed = "a friend’s"
    return visit.agree("new_match").step_until(lambda it: it.match.hand.tricks).export()


def has_moved(match):
    return any(seat == 0 for seat, _ in match.hands[0].plays)


def counted_in(storage):
    """Whether each counted match was won, by its first deal."""
    entries = (entry for entry in profile_of(storage).ledger.entries() if entry.counted)
    return [(entry.opened().game.match.hands[0].deal, entry.counted.won) for entry in entries]


class TwoTabs(RuleBasedStateMachine):
    """The model knows a match by its first deal, and watches the saves and what a host is told."""

    @initialize(seed=any_seed)
    def open_both(self, seed):
        self.storage = {}
        self.tabs = [Visit(self.storage, f"{seed}/{tab}", at="play") for tab in range(2)]
        self.first_attempts, self.order, self.backups = {}, [], [another_browsers_backup()]
        self.stars, self.days, self.seeds = {}, set(), 0

    def under_way(self):
        matches = (saved.game.match for saved in profile_of(self.storage).saves)
        return {match.hands[0].deal for match in matches if has_moved(match)}

    def send(self, tab, command):
        visit, self.seeds = self.tabs[tab], self.seeds + 1
        visit.seed = f"{visit.seed.partition('.')[0]}.{self.seeds}"
        may_give_up = command["type"] not in ("move", "advance", "continue")
        before = self.under_way() if may_give_up else set()
        reply = visit.press({"command": command})
        for event in reply["events"] if reply else ():
            if event["kind"] == "settled" and event["result"]["kind"] == "match":
                won, match = event["result"]["won"], visit.match
                assert (0 in match.lineup.active and not match.in_hand) == won
                self.first_attempts.setdefault(match.hands[0].deal, won)
        for given_up in before - self.under_way() if before else ():
            assert command["type"] == "confirm", "a match was given up unasked"
            self.first_attempts.setdefault(given_up, False)
        return reply

    def agree(self, tab, command):
        self.send(tab, command)
        if self.tabs[tab].view["question"]:
            self.send(tab, {"type": "confirm"})

    @rule(tab=TAB, steps=st.sampled_from([1, 5, 40, 200]), pick=PICK)
    def play(self, tab, steps, pick):
        visit = self.tabs[tab]
        for _ in range(steps):
            table = visit.screen
            if table["kind"] != "table" or visit.view["question"] or not visit.view["playing"]:
                return
            if visit.view["wait"] is not None:
                self.send(tab, {"type": "advance"})
            elif "needs" in table["primary"]:
                options = table["suits"] or [card for card in table["hand"] if not card["why"]]
                moves = [option["id"] for option in options]
                moves += ["knock" for action in table["actions"] if action["id"] == "knock"]
                self.send(tab, {"type": "move", "move": moves[pick % len(moves)]})
            else:
                self.send(tab, table["primary"]["command"])

    @rule(tab=TAB, pick=PICK, agrees=st.booleans())
    def press_a_button(self, tab, pick, agrees):
        commands = [*offered(self.tabs[tab].screen), {"type": "new_match"}]
        self.send(tab, commands[pick % len(commands)])
        if self.tabs[tab].view["question"]:
            self.send(tab, {"type": "confirm" if agrees else "dismiss"})

    @rule(tab=TAB, address=st.sampled_from([*PLACES, f"study/{STUDIES[0].id}"]))
    def go(self, tab, address):
        self.send(tab, {"type": "go", "to": address})

    @rule(tab=TAB, address=st.sampled_from(["daily-deal", f"study/{STUDIES[0].id}"]), pick=PICK)
    def play_through(self, tab, address, pick):
        """So that stars and days are earned often enough to be put at risk."""
        self.go(tab, address)
        self.play(tab, 200 if pick else 1, pick)

    @rule(tab=TAB)
    def reload(self, tab):
        self.tabs[tab] = self.tabs[tab].reloaded()
        self.send(tab, {"type": "sync"})

    @rule(tab=TAB, kind=st.sampled_from(["new_match", "restart"]), steps=st.sampled_from([1, 12]))
    def give_up(self, tab, kind, steps):
        self.go(tab, "play")
        self.play(tab, steps, 0)
        self.agree(tab, {"type": kind})

    @rule(tab=TAB, address=st.sampled_from(["play", "daily-deal"]), pick=PICK)
    def take_up_a_challenge(self, tab, address, pick):
        self.send(tab, {"type": "open", "text": challenge(address)})
        if self.tabs[tab].screen["kind"] == "poster":
            self.agree(tab, self.tabs[tab].screen["button"]["command"])
            self.play(tab, 200 if pick % 2 else 12, pick)

    @rule(tab=TAB)
    def back_up(self, tab):
        self.send(tab, {"type": "sync"})
        self.backups.append(self.tabs[tab].export())

    @rule(tab=TAB, pick=PICK)
    def restore(self, tab, pick):
        backup = self.backups[pick % len(self.backups)]
        self.send(tab, {"type": "sync"})
        self.send(tab, {"type": "open", "text": backup})
        stored = json.loads(backup)["progress"]["stored"]
        for deal, won in counted_in({key: json.dumps(value) for key, value in stored.items()}):
            self.first_attempts.setdefault(deal, won)

    @rule(days=st.sampled_from([1, 1, -1, 3, -3, 365, -365]))
    def change_the_date(self, days):
        for visit in self.tabs:
            visit.today += timedelta(days)

    @invariant()
    def each_deals_first_attempt_is_counted_once_and_no_other(self):
        assert Counter(counted_in(self.storage)) == Counter(self.first_attempts.items())
        onlooker = Visit(dict(self.storage), today=CHRISTMAS)
        assert onlooker.counted() == (len(self.first_attempts), sum(self.first_attempts.values()))
        assert onlooker.notices == []

    @invariant()
    def every_match_keeps_its_moves_and_its_place_in_the_order(self):
        order = [entry.id for entry in profile_of(self.storage).ledger.reviewable()]
        assert [id_ for id_ in order if id_ in self.order] == self.order
        self.order = order

    @invariant()
    def stars_and_days_never_go_down(self):
        studies = json.loads(self.storage.get(KEY, "{}")).get("studies", {})
        stars = {key: standing["stars"] for key, standing in studies.items()}
        days = set(json.loads(self.storage.get("days/v3", "{}")).get("days", []))
        assert days >= self.days and all(stars[key] >= had for key, had in self.stars.items())
        self.stars, self.days = stars, days


TestTwoTabs = TwoTabs.TestCase
# Shrinking whole matches takes minutes.
TestTwoTabs.settings = settings(max_examples=25, stateful_step_count=30, phases=[Phase.generate])
