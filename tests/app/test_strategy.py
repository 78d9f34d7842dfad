"""Strategy, the principles' pages, and sets of problems."""

import json
import re
from collections import Counter
from datetime import timedelta

import pytest

from knockout_whist.accuracy import Grade
from knockout_whist.coach.causes import principle_between
from knockout_whist.coach.grading import judge_choices
from knockout_whist.coach.judgement import compare, judge
from knockout_whist.coach.problem_sets import SetBuilder
from knockout_whist.course import TABLE_OF, problems_for
from knockout_whist.cpu.principles import Principle, broken_by, principled
from knockout_whist.profile import form
from knockout_whist.profile.habits import Habit
from knockout_whist.profile.ledger import Entry, Moves
from knockout_whist.profile.played import Report, Result, Whose
from knockout_whist.rules.observation import observe
from knockout_whist.studies.problems import (
    example_of,
    problem_by_id,
    problems_on,
)
from knockout_whist.thinking import finish
from tests.problems import EVERY_PROBLEM, answer, do_a_set, on_show, solved
from tests.stored import restored
from tests.visit import Visit, ledger_of, mistakes_due, profile_of

DAY = timedelta(1)


@pytest.fixture
def played():
    """A careless match, and its mistakes."""
    visit = Visit(seed="4", at="play").settle()
    visit.idle()
    return visit, [
        each
        for each in finish(judge_choices(visit.match, 0, ()))
        if each.is_mistake and not each.is_finer_point
    ]


def with_habits(*habits):
    report, moves = Report((Grade(4, 500, 5),), None, habits), Moves("", "", None, False, "")
    return ledger_of(
        [Entry("0" * 8, Whose.FIRST, 1, Result(False, 3, 0, "club", 4), report, moves)]
    )


def records(strategy):
    steps = (step for question in strategy["questions"] for step in question["steps"])
    return {step["command"]["to"].split("/")[1]: (step["record"], step["tag"]) for step in steps}


def test_strategy_shows_how_well_each_principle_was_kept_and_statistics_names_the_worst():
    habits = Habit(Principle.PLAY_LOW, 9, 1, 200), Habit(Principle.SAVE_TRUMPS, 1, 3, 900)
    visit = Visit(with_habits(*habits), at="strategy")
    rows = records(visit.screen)
    assert rows["save_trumps"] == ("Kept 1 of 4", "Costs you most")
    assert (rows["play_low"], rows["play_high"]) == (("Kept 9 of 10", ""), ("", ""))
    weakness = visit.statistics()["weakness"]
    assert weakness["text"].startswith("You lead your trumps too early.")
    assert visit.press(weakness["buttons"][0])["view"]["address"] == "strategy/save_trumps"


def test_giving_up_does_not_improve_how_well_a_principle_is_kept():
    before, after = (
        [record for record, _ in records(restored(name).go("strategy")).values()]
        for name in ("before-giving-up", "after-giving-up-20")
    )
    assert "Kept 0 of 7" in before
    assert [it.partition(" of ")[0] or "Kept 0" for it in after] == [
        it.partition(" of ")[0] or "Kept 0" for it in before
    ]


def test_a_matchs_habits_are_the_errors_that_its_review_tags(played):
    visit, _ = played
    judged = finish(judge_choices(visit.match, 0, ()))
    habits = form.habits(profile_of(visit.storage).ledger).values()
    tagged = Counter(each.judgement.broken for each in judged if each.judgement.broken)
    assert tagged and {h.principle: h.broken for h in habits if h.broken} == tagged
    assert any(habit.kept for habit in habits)


@pytest.mark.parametrize("principle", TABLE_OF)
def test_an_ideas_example_is_legal_play_that_ends_as_it_says(principle):
    example, problem = Visit(at=f"strategy/{principle}").idle()["example"], example_of(principle)
    hand = problem.match.hand
    laid = len(hand.trick.plays)
    plays = [play for each in example["rounds"] for play in each["plays"]][laid:]
    hand = hand if hand.trump else hand.after(problem.answers[0])
    for play in plays:
        move = play["card"]["id"] if play["card"] else "knock"
        hand = hand.after(next(each for each in hand.legal if str(each) == move))
    assert hand.is_over and f"You end with {hand.taken[0]} trick" in example["outcome"]
    [card] = finish(
        compare(observe(problem.match.hand), problem.answers[0], problem.trap)
    ).how.fate.cards
    assert ", but " in example["reason"] and card in [trick.best for trick in hand.tricks]


def test_a_set_is_five_problems_that_survives_a_reload_and_ends_with_its_score():
    visit = Visit(at="problems")
    first = answer(visit, is_right=False)
    visit = visit.reloaded()
    assert visit.table["prompt"].startswith("Not that.")
    assert visit.go("problems")["heading"] == "Problem 2 of 5"
    assert Visit(visit.storage).screen["strategy"] == "Problems ready"
    assert len({first, *do_a_set(visit)}) == 5
    report = visit.reloaded().screen
    assert report["score"] == "You got 4 of 5 right."
    assert [row["right"] for row in report["problems"]] == [False, *[True] * 4]
    visit.press(report["problems"][0])
    assert on_show(visit)[3] == first
    assert not visit.go("home")["strategy"]


def test_every_verdict_has_an_address_and_a_reload_on_the_last_keeps_the_score():
    visit, verdicts = Visit(), {}
    for _ in range(5):
        visit.go("problems")
        visit.step()
        verdicts[visit.address] = visit.table["prompt"]
    visit = visit.reloaded()
    assert {address: visit.go(address)["prompt"] for address in verdicts} == verdicts
    rights = sum(prompt.startswith("Right") for prompt in verdicts.values())
    assert f"{rights} of 5" in visit.press(visit.table["primary"])["view"]["screen"]["score"]


@pytest.mark.parametrize("answered", [1, 5])
def test_a_stale_tab_neither_rewrites_an_answer_nor_reopens_a_finished_set(answered):
    stale = Visit(at="problems")
    fresh = stale.reloaded()
    for _ in range(answered):
        fresh.go("problems")
        answer(fresh, is_right=True)
    before = dict(fresh.storage)
    stale.send("move", move=str(on_show(stale)[2]))
    assert stale.storage == before and "another tab" in stale.notices[0]
    assert stale.address == ("problems" if answered == 1 else "strategy")


def test_starting_another_set_asks_first():
    visit = Visit(at="problems")
    answer(visit, is_right=True)
    before = dict(visit.storage)
    assert "4 problems left" in visit.send("go", to="problems/play_low")["view"]["question"]["text"]
    assert visit.storage == before
    assert visit.send("confirm")["view"]["address"] == "problems/play_low"


def test_play_goes_on_after_an_answer_and_a_second_try_earns_no_credit():
    visit = Visit(at="problems/save_trumps")
    problem, before = answer(visit, is_right=False), dict(visit.storage)
    assert "Save your trumps" in visit.table["prompt"]
    visit.step_until(lambda _: visit.view["wait"] is None)
    assert not visit.table["hand"] and re.match(
        "You took .*would have got you", visit.table["prompt"]
    )
    visit.press(visit.button("try_again"))
    assert answer(visit, is_right=True) == problem and visit.storage == before
    assert visit.go("strategy/save_trumps")["practise"]["label"] == "Try three problems"


def test_no_answer_to_any_problem_is_told_a_principle_that_does_not_fit_it():
    for problem in EVERY_PROBLEM:
        seen, answer = observe(problem.match.hand), problem.answers[0]
        assert problem.is_finer_point == (principled(seen) not in problem.answers)
        pair = (problem.trap, answer) if problem.is_finer_point else (answer, problem.trap)
        assert principle_between(seen, *pair) is problem.principle
        assert problem.principle is not Principle.LAST_TWO or len(seen.cards) == 2
        for move in seen.legal:
            is_right, broken = move in problem.answers, broken_by(seen, move)
            named = principle_between(seen, *((move, problem.trap) if is_right else (answer, move)))
            assert not named or (broken is not None and broken.principle is named) != is_right


def test_the_example_of_a_short_suit_shows_that_suit_being_trumped():
    rounds = Visit(at="strategy/short_suit").screen["example"]["rounds"]
    suit = rounds[0]["plays"][0]["card"]["id"][1]
    assert any(
        play["name"] == "You" and play["card"]["trump"] and play["mark"]
        for each in rounds[1:]
        for play in each["plays"]
        if each["plays"][0]["card"]["id"][1] == suit
    )


def test_any_move_that_is_as_good_passes():
    problems = problems_on(Principle.SHORT_SUIT)
    place, problem = next((n, each) for n, each in enumerate(problems) if each.answers[1:])
    storage = solved([*problems_for(Principle.SHORT_SUIT), *(it.seed for it in problems[:place])])
    for move in problem.match.hand.legal:
        table = Visit(dict(storage), at="problems/short_suit").send("move", move=str(move))
        assert table["view"]["screen"]["prompt"].startswith("Right") == (move in problem.answers)


@pytest.mark.parametrize("worst", [(), *((each,) for each in Principle), tuple(Principle)[-4:]])
def test_sets_favour_what_costs_most_and_no_blind_habit_passes_half_of_one(worst):
    answers, favoured = {}, 0
    for _ in range(4):
        builder = SetBuilder(answers)
        builder.fill_for({each: Habit(each, 0, 1, 100) for each in worst}, Principle)
        problems = [problem_by_id(id_.shipped) for id_ in builder.problems]
        assert len({each.seed for each in problems} - answers.keys()) == 5
        assert max(Counter(h for each in problems for h in each.blind_passes).values()) <= 2
        favoured += sum(each.principle in worst for each in problems)
        answers = answers | {each.seed: True for each in problems}
    assert favoured >= (8 if worst else 0)


def test_a_set_begins_with_your_mistakes_and_a_fresh_problem_replaces_one_of_two_moves(played):
    visit, mistakes = played
    assert visit.go("home")["strategy"] == "Problems ready"
    visit.go("problems")
    problems = do_a_set(visit, True, mistakes)
    assert len(problems) == 5 and {len(each.hand.legal) == 2 for each in mistakes} == {False, True}
    for mistake, problem in zip(mistakes, problems, strict=False):
        assert (problem is not None) == (len(mistake.hand.legal) == 2)
        assert not problem or mistake.judgement.broken in (problem.principle, None)


def test_a_mistake_comes_back_after_one_day_four_and_ten_and_the_day_after_a_miss(played):
    visit, mistakes = played
    for is_right, gap in ((True, 1), (True, 4), (False, 1), (True, 10), (True, 1000)):
        assert mistakes_due(visit) == len(mistakes)
        while visit.go("mistakes")["kind"] == "table":
            do_a_set(visit, is_right, mistakes)
        visit.today += (gap - 1) * DAY
        assert mistakes_due(visit) == 0
        visit.today += DAY
    assert mistakes_due(visit) == 0 and "None of your mistakes" in visit.events[-1]["say"]


def test_a_set_under_way_does_not_hide_the_mistakes_that_are_due(played):
    visit, mistakes = played
    visit.go("problems/play_low")
    answer(visit, is_right=True)
    strategy = visit.go("strategy")
    assert strategy["practise"]["detail"] == "2 problems left"
    assert strategy["mistakes"]["detail"].startswith(f"{len(mistakes)} mistakes")


def test_a_hint_names_the_principle_and_costs_the_credit_even_after_a_reload():
    visit = Visit(at="problems/play_low")
    assert visit.press(visit.button("hint"))["view"]["screen"]["prompt"].startswith(
        "“Spend little”"
    )
    visit = visit.reloaded()
    answer(visit, is_right=True)
    visit.press(visit.table["primary"])
    do_a_set(visit)
    assert [row["right"] for row in visit.screen["problems"]] == [False, True, True]


def test_any_move_that_the_judge_does_not_fault_passes_for_your_own_mistake(played):
    visit, mistakes = played
    visit.go("mistakes")
    while on_show(visit, mistakes)[3]:
        answer(visit, True)
        visit.press(visit.table["primary"])
    hand = on_show(visit, mistakes)[0]
    for move in hand.legal:
        table = Visit(dict(visit.storage), at="mistakes").send("move", move=str(move))["view"]
        is_faulted = finish(judge(observe(hand), move)).better is not None
        assert table["screen"]["prompt"].startswith("Not that") == is_faulted


def test_each_kind_of_mistake_has_its_own_address(played):
    visit, mistakes = played
    calls = [each for each in mistakes if each.hand.trump is None]
    as_a_dog = [each for each in mistakes if each.hand.is_dog(0)]
    for kind, expected in (("calling", calls), ("dog", as_a_dog), ("leading", [])):
        shown = visit.go(f"mistakes/{kind}")
        assert shown.get("heading") == (f"Problem 1 of {len(expected)}" if expected else None)
    assert calls and as_a_dog and visit.screen["news"] == "None of your mistakes is due today."


def test_it_all_travels_in_a_backup_and_what_was_learnt_stays_learnt(played):
    visit, mistakes = played
    early, other = visit.export(), Visit()
    assert f"{len(mistakes)} mistakes to practise" in other.open_text(early)
    assert other.go("strategy") == visit.go("strategy")
    for _ in range(2):
        other.go("mistakes")
        learnt = len(do_a_set(other, True, mistakes))
        other.today += DAY
    assert other.open_text(early) == "There was nothing new to add."
    assert "to problems" in visit.open_text(other.export())
    visit.today = other.today
    assert mistakes_due(visit) == len(mistakes) - learnt
    assert visit.storage["problems/v2"] == other.storage["problems/v2"]
    assert "problems/v2" not in visit.agree("erase").storage


def test_a_set_whose_mistake_has_gone_gives_way_to_a_new_one():
    under_way = ["problems", [["", "0badcafe"], ["", "0badf00d"]], [True]]
    storage = {"problems/v1": json.dumps({"version": 1, "answers": {}, "set": under_way})}
    assert Visit(storage, at="problems").table["heading"] == "Problem 1 of 5"
