"""The course: what each table teaches, its stars, and the main button that leads through it."""

import json

import pytest

from knockout_whist.course import COURSE, TABLE_OF, FinerPoint, problems_for, taught_by
from knockout_whist.cpu.principles import Principle, broken_by, keeps_every_principle
from knockout_whist.cpu.rivals import STYLES, TABLES
from knockout_whist.profile.profile import Profile
from knockout_whist.profile.series import AllSeries, Conduct, Honours
from knockout_whist.rules.observation import observe
from knockout_whist.studies.problems import example_of, problem_by_id
from tests.challenges import to_the_end
from tests.matches import deciding_move
from tests.problems import answer, do_a_set, on_show, solved
from tests.series import BEHIND, cup_series, in_the_cup, play_well
from tests.stored import restored
from tests.visit import HAS_LEARNT, Visit, has_a_choice, profile_of, storage_of


def stars(cup, table):
    return [star["isEarned"] for star in cup["tables"][table - 1]["stars"]]


def at_a_clean_table(table, results):
    profile, series = Profile(), cup_series(table, results)
    legs = tuple(leg._replace(conduct=Conduct.CLEAN) for leg in series.legs)
    profile.series.set(AllSeries((series._replace(legs=legs),), Honours.up_to(table - 1)))
    return Visit(storage_of(profile), at="cup")


def test_four_tables_share_out_the_principles_and_each_flaw_is_one_that_its_table_teaches():
    assert [idea for table in COURSE[:4] for idea in table] == list(Principle)
    assert all(len(table) in (2, 3) for table in COURSE) and list(COURSE[4]) == list(FinerPoint)
    for ideas, rivals in zip(COURSE[:4], TABLES, strict=False):
        assert {STYLES[rival].breaks for rival in rivals} == set(ideas)


@pytest.mark.parametrize("idea", TABLE_OF)
def test_a_problem_of_the_course_needs_nothing_that_has_not_been_taught(idea):
    known = list(TABLE_OF)[: list(TABLE_OF).index(idea) + 1]
    assert example_of(idea).is_finer_point == isinstance(idea, FinerPoint)
    for problem in map(problem_by_id, problems_for(idea)):
        seen = observe(problem.match.hand)
        if isinstance(idea, FinerPoint):
            assert keeps_every_principle(seen, problem.trap)
            continue
        assert broken_by(seen, problem.trap).principle is idea
        wrong = [move for move in seen.legal if move not in problem.answers]
        assert all(broken_by(seen, move).principle in known for move in wrong)


def test_the_main_button_leads_from_a_first_visit_to_the_second_table():
    visit, labels = Visit(), []

    def press(button):
        labels.append(button["label"])
        visit.press(button)

    press(visit.screen["lead"])
    assert visit.reloaded().go("home")["lead"]["label"] == "Learn to play"
    press(visit.step_until(lambda it: it.panel == "solved").table["primary"])
    for _ in COURSE[0]:
        assert visit.reloaded().go("home")["lead"] == visit.screen["onward"]
        press(visit.screen["onward"])
        visit.press(visit.screen["practise"])
        do_a_set(visit)
    assert "star" in visit.screen["star"]
    press(visit.screen["onward"])
    assert stars(visit.screen, 1) == [True, False, False]
    press(visit.screen["onward"])
    told = []
    for seed in "bcd":
        told.append(play_well(visit).table["panel"]["text"])
        visit.seed = seed
        visit.press(visit.table["primary"])
    assert all(each.endswith("Your series is still clean.") for each in told[:2])
    assert told[2].endswith("A clean series! The Pond is open.")
    assert [*labels, visit.screen["onward"]["label"]] == [
        "Learn to play",
        "Garden Cup",
        "Learn “Go by length”",
        "Learn “Try for the trick”",
        "Learn “Spend little”",
        "Play at The Lawn",
        "Take your seat",
        "Learn “Pick your moment”",
    ]


def test_a_missed_problem_is_offered_again_but_holds_nobody_up():
    visit = Visit(at="problems/longest_suit")
    missed = answer(visit, is_right=False)
    assert visit.go("home")["lead"]["detail"] == "2 problems left"
    visit.go("next")
    do_a_set(visit)
    assert Visit(visit.storage).screen["lead"]["label"] == "Learn “Try for the trick”"
    visit.press(visit.screen["onward"])
    assert do_a_set(visit) == [missed] and visit.go("cup")["tables"][0]["ideas"][0]["solved"]
    assert visit.go("strategy")["questions"][0]["steps"][0]["record"] == "3 solved"


def test_a_clean_series_opens_the_next_table_however_bad_the_cards():
    visit = at_a_clean_table(2, BEHIND)
    assert visit.screen["onward"]["label"] == "Play match 3 of 3"
    visit.press(visit.screen["onward"])
    panel = play_well(visit).table["panel"]
    assert (panel["title"], panel["featured"]["seat"]) == ("You pass The Pond", 0)
    visit.press(visit.table["primary"])
    assert stars(visit.screen, 2) == [False, False, True] and visit.screen["tables"][2]["isOpen"]
    other = Visit()
    other.open_text(visit.export())
    assert other.go("home")["cup"] == "2 of 15 stars"


def test_the_trophy_needs_a_win_at_the_last_table():
    visit = at_a_clean_table(5, (*BEHIND, BEHIND[0]))
    assert stars(visit.screen, 5) == [False, False, True] and not visit.screen["trophy"]


def test_a_hint_or_giving_up_spoils_a_series():
    hinted, given_up = (Visit(in_the_cup(1), at="cup") for _ in range(2))
    for visit in (hinted, given_up):
        visit.send("series_match", table=1)
    hinted.step_until(has_a_choice).follow_hint()
    assert play_well(hinted).table["panel"]["text"].endswith("you took a hint in match 1.")
    assert given_up.agree("give_up").idle()["tables"][0]["conduct"].endswith("gave up in match 1.")


def test_a_lapse_is_a_mistake_against_what_has_been_taught_and_leads_to_the_move():
    found = set()
    for seed, play in (("1", play_well), ("2", to_the_end), ("3", to_the_end)):
        visit = Visit(at="cup", seed=seed)
        visit.send("series_match", table=1)
        play(visit)
        told, to_the_move = visit.table["panel"]["text"], visit.button("see_the_move")
        visit.press(visit.button("review"))
        lapses = {
            error["go"]["command"]["to"]: error["principle"]["label"]
            for error in visit.idle()["findings"]["errors"]
            if error["severity"] != "slip"
            and error["principle"]
            and error["principle"]["command"]["to"].split("/")[1] in taught_by(1)
        }
        assert ("still clean" in told) == (not lapses) == (not to_the_move)
        if lapses:
            assert f"“{lapses[to_the_move['command']['to']]}”" in told
            assert visit.go("cup")["tables"][0]["lapse"] == to_the_move
        found.add(bool(lapses))
    assert found == {True, False}


def test_tables_that_were_topped_in_an_earlier_release_keep_that_star_and_stay_open():
    cup = Visit({"cup/v1": '{"version": 1, "topped": 3}'}, at="cup").screen
    assert [stars(cup, table)[1] for table in range(1, 6)] == [True, True, True, False, False]
    assert [table["isOpen"] for table in cup["tables"]] == [True, True, True, True, False]


def test_a_match_under_way_comes_before_the_course():
    visit = Visit(in_the_cup(1, (), deciding_move(won=True)) | HAS_LEARNT, at="next")
    assert visit.address == "cup-match/1"


def test_practice_draws_only_on_what_has_been_taught():
    visit = Visit(solved(problems_for(Principle.PLAY_LOW)), at="problems")
    assert {problem.principle for problem in do_a_set(visit)} == {Principle.PLAY_LOW}
    visit = Visit(in_the_cup(3), at="problems")
    assert {problem.principle for problem in do_a_set(visit)} == set(taught_by(2))
    visit = Visit(in_the_cup(5) | solved(problems_for(FinerPoint.WATCH_VOIDS)), at="problems")
    assert sum(problem.is_finer_point for problem in do_a_set(visit)) == 1


def test_a_set_repeats_no_problem_while_there_are_new_ones():
    visit = restored("problems-repeat")
    before = profile_of(visit.storage).problems.get().answers
    visit.agree("go", to="problems")
    assert {problem.seed for problem in do_a_set(visit)}.isdisjoint(before)


@pytest.mark.parametrize(("table", "is_stopped"), [(1, False), (4, True)])
def test_the_coach_sits_at_any_open_table_and_stops_only_what_has_been_taught(table, is_stopped):
    visit = Visit(in_the_cup(table), at="cup")
    assert "not open" in visit.send("go", to="coach/5")["events"][0]["say"]
    visit.press(visit.screen["tables"][table - 1]["buttons"][-2])
    assert [seat["face"]["rival"] for seat in visit.table["seats"]] == [None, *TABLES[table - 1]]
    problem = problem_by_id(problems_for(Principle.SAVE_TRUMPS)[0])
    profile = profile_of(visit.storage)
    [slot] = profile.saves.slots()
    played = profile.saves.get(slot)
    profile.saves.put(played._replace(game=played.game._replace(match=problem.match)))
    visit = Visit(visit.storage | storage_of(profile), at=f"coach/{table}")
    assert on_show(visit)[3] == problem
    visit.send("move", move=str(problem.trap))
    assert bool(visit.button("take_back")) == is_stopped


def test_finer_points_come_back_as_practice_only_from_the_last_table_on():
    def kept(table):
        visit = Visit(in_the_cup(table), seed="3", at="play")
        return json.loads(play_well(visit).storage.get("mistakes/v1", "{}")).get("problems")

    assert not kept(4) and kept(5)
