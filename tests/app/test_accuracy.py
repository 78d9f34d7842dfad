"""Each match's accuracy, the mistakes that are kept from it, and what Statistics makes of it."""

import json
from datetime import timedelta
from itertools import permutations
from math import exp
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from knockout_whist import thinking, write_record
from knockout_whist.accuracy import Grade, level_floors
from knockout_whist.coach import judgement
from knockout_whist.coach.grading import judge_choices
from knockout_whist.cpu.trial import Trial
from knockout_whist.profile.ledger import Entry
from knockout_whist.profile.mistakes import MISTAKES_KEPT
from knockout_whist.profile.played import Report, Result, Whose
from knockout_whist.thinking import finish
from tests.matches import first_position
from tests.stored import fixture, restored
from tests.visit import CHRISTMAS, Visit, has_a_choice, ledger_of, mistakes_due, profile_of

DAY = timedelta(1)


def mistakes_in(match):
    return [
        each
        for each in finish(judge_choices(match, 0, ()))
        if each.is_mistake and not each.is_finer_point
    ]


@pytest.fixture
def played():
    """A careless match, and its mistakes."""
    visit = Visit(at="play").settle()
    visit.idle()
    return visit, mistakes_in(visit.match)


def test_choices_are_judged_in_idle_time_so_that_the_result_needs_no_more(monkeypatch):
    thinking._remembered.cache_clear()
    visit = Visit(at="play")
    while not visit.button("share"):
        visit.idle()
        visit.step()
    monkeypatch.delattr(Trial, "extend")
    card = visit.table["scorecard"]
    assert not card["isPending"] and card["accuracy"] < 100


def test_no_command_waits_for_the_judge(monkeypatch):
    monkeypatch.delattr(judgement, "judge")
    thinking._remembered.cache_clear()
    visit = Visit(at="play").settle()
    assert visit.step_until(lambda _: visit.button("share")).table["scorecard"]["isPending"]


def test_the_result_the_review_the_statistics_and_the_command_line_agree(played, command):
    visit, mistakes = played
    card = visit.step_until(lambda _: visit.button("share")).table["scorecard"]
    _, [line] = command("review", text=write_record(visit.match))
    assert line["accuracy"] == card["accuracy"]
    assert line["mistakes"] == sum(e["grade"] != "slip" for e in line["errors"]) > len(mistakes)
    visit.press(visit.button("review"))
    listed, finer = (visit.idle()["findings"][kind] for kind in ("errors", "finer"))
    costliest = max(line["errors"], key=lambda error: error["cost"])
    assert len(line["errors"]) == len(listed) + len(finer)
    assert sum(e["severity"] != "slip" for e in listed) == len(mistakes)
    assert listed[0]["go"]["label"].startswith(
        f"{costliest['grade'].capitalize()} in hand {costliest['hand']}"
    )
    assert visit.idle()["scorecard"] | {"text": ""} == card | {"text": ""}
    assert visit.statistics()["trend"]["scorecard"]["accuracy"] == card["accuracy"]


def test_a_hint_that_is_not_followed_excuses_no_mistake_even_across_a_reload(played):
    plain, mistakes = played
    visit = Visit(at="play")
    visit.step_until(lambda _: has_a_choice(visit) and visit.match.hand == mistakes[0].hand)
    visit.send("hint")
    visit = visit.reloaded()
    for each in (visit, plain):
        each.step_until(lambda it: it.button("share")).idle()
    assert visit.table["scorecard"] == plain.table["scorecard"] | {"text": "1 hint not followed."}
    assert "1 hint" in visit.shared()
    visit.press(visit.button("review"))
    assert sum(e["severity"] != "slip" for e in visit.idle()["findings"]["errors"]) == len(mistakes)
    assert mistakes_due(visit) == len(mistakes)


def test_a_hint_that_is_followed_leaves_its_choice_out():
    visit = Visit(at="play").step_until(has_a_choice)
    visit.follow_hint()
    visit.step_until(lambda _: visit.button("share"))
    assert visit.idle()["scorecard"]["text"] == "1 hinted choice not counted."


def test_a_hint_outlasts_a_restart_that_is_no_replay():
    visit = Visit(at="play").step_until(has_a_choice)
    assert not any(seat == 0 for seat, _ in visit.match.hand.plays)
    hinted = visit.send("hint")["view"]["screen"]["suggested"]
    visit.agree("restart").step_until(has_a_choice).send("move", move=hinted)
    assert ", 1 hint\n" in visit.step_until(lambda _: visit.button("share")).shared()


def test_a_hint_on_a_forced_card_is_not_counted():
    visit = Visit.resuming(first_position(lambda m: m.hand.turn == 0 and not m.hand.legal[1:]))
    before = dict(visit.storage)
    visit.send("hint")
    assert visit.storage == before


@pytest.mark.parametrize(
    ("grade", "accuracy"),
    [
        (Grade(), None),
        (Grade(4, choices=1), 100),
        (Grade(4, 30, 9, (1, 0, 0)), 99),
        (Grade(4, 800, 2, (0, 0, 1)), 82),
        (Grade(4, 800, 20, (1, 2, 0)), 82),
        (Grade(2, 1600, 2, (0, 0, 1)), 82),
    ],
)
def test_accuracy_follows_from_the_share_of_a_fair_chance_that_was_lost(grade, accuracy):
    assert grade.accuracy == accuracy


def test_a_stored_match_without_its_moves_gets_its_figure_from_what_it_lost():
    storage = fixture("storage-v2-eventful.json")
    reports = json.loads(storage["reports/v1"])["reports"]
    del storage["recent/v2"]
    visit = Visit(storage)
    figures = {
        entry.id: (entry.report.grade.accuracy, entry.result.players)
        for entry in profile_of(visit.storage).ledger.entries()
        if entry.report and entry.result
    }
    assert figures
    for id_, (figure, players) in figures.items():
        report = reports[id_]
        [(_, costs, *_)] = report["grades"] if isinstance(report, dict) else report[1]
        assert figure == round(100 * exp(-sum(costs) * players / 16_000))


def test_the_first_releases_matches_get_their_accuracy():
    visit = Visit(fixture("storage-v1.json"), at="statistics")
    assert visit.screen["weighing"] == "Weighing 1 earlier match…"
    assert len(visit.idle()["trend"]["points"]) == 1 and not visit.screen["weighing"]


def test_a_replay_has_an_accuracy_that_counts_for_nothing(played):
    visit, _ = played
    before = visit.statistics()
    visit.seed = "1"
    visit.agree("new_match").step_until(lambda _: visit.button("share"))
    assert visit.idle()["scorecard"]["accuracy"]
    assert visit.statistics() | {"recent": None} == before | {"recent": None}


class GivenUp(Grade):
    pass


def with_reports(*grades):
    result = Result(False, 3, 0, "club", 4)
    entries = [
        Entry(
            f"{number:08x}",
            Whose.FIRST,
            740_000,
            result._replace(is_given_up=isinstance(grade, GivenUp)),
            Report((grade,)),
        )
        for number, grade in enumerate(grades)
    ]
    return Visit(ledger_of(entries)).statistics()


POOR, GOOD = Grade(4, 2773, 5, (0, 0, 2)), Grade(4, 420, 5, (1, 1, 0))


def test_statistics_say_how_many_more_matches_a_level_needs_and_then_name_it():
    def title(*grades):
        return with_reports(*grades)["trend"]["scorecard"]["title"]

    assert title(GOOD, Grade()) == "Finish 9 more matches to find your level"
    assert title(*[GOOD] * 9) == "Finish 1 more match to find your level"
    assert title(*[POOR] * 10) == "You play at beginner level"
    card = with_reports(*[GOOD] * 10)["trend"]["scorecard"]
    assert card["title"] == "You play at steady level"
    assert card["text"].endswith(f"Raise it to {level_floors()['club']} to reach club level.")
    assert title(*[Grade(4, choices=5)] * 10) == "You play at expert level"


def average_of(*grades):
    return with_reports(*grades)["trend"]["scorecard"]["accuracy"]


def test_a_match_is_marked_and_left_out_if_over_a_third_of_its_choices_followed_a_hint():
    a_third, more = (Grade(4, choices=10, hints=hints) for hints in (5, 6))
    assert (average_of(GOOD, a_third), average_of(GOOD, more)) == (95, 90)
    trend = restored("one-hinted-match").screen["trend"]
    assert trend["points"] == [{"match": 86, "kind": "hinted", "average": None}]
    assert (trend["scorecard"]["accuracy"], trend["scorecard"]["title"]) == (None, "No average yet")


def test_a_match_that_was_given_up_counts_only_when_it_is_below_the_mean_in_any_order():
    grades = (GOOD, GivenUp(*POOR), GivenUp(4, choices=1))
    assert {average_of(*order) for order in permutations(grades)} == {70}
    kinds = [point["kind"] for point in with_reports(*grades)["trend"]["points"]]
    assert kinds == ["finished", "given_up", "given_up"]
    assert average_of(GivenUp(*POOR), *[GOOD] * 20) == 88
    assert average_of(GivenUp(*POOR), *[GOOD] * 21) == 90


@given(
    st.lists(
        st.tuples(st.sampled_from([Grade, Grade, GivenUp]), st.integers(0, 9000), st.booleans()),
        min_size=1,
        max_size=90,
    )
)
def test_the_average_lies_among_its_dots_and_never_above_that_of_the_finished_matches(rows):
    grades = [kind(4, dropped, 4, hints=9 * is_hinted) for kind, dropped, is_hinted in rows]
    trend = with_reports(*grades)["trend"]
    dots, figure = [point["match"] for point in trend["points"]], trend["scorecard"]["accuracy"]
    finished = [it.accuracy for it in grades if type(it) is Grade and not it.hints][-20:]
    assert trend["points"][-1]["average"] == figure
    assert figure <= round(fmean(finished)) if finished else figure is None
    for point in trend["points"]:
        assert point["average"] is None or min(dots) <= point["average"] <= max(dots)


def test_statistics_follow_the_last_twenty():
    figures = with_reports(*[POOR] * 5, Grade(), *[GOOD] * 20)
    trend = figures["trend"]
    assert [point["match"] for point in trend["points"]] == [50] * 5 + [90] * 20
    assert trend["scorecard"]["accuracy"] == trend["points"][-1]["average"] == 90


def test_an_import_leaves_the_accuracy_of_your_own_attempt(played):
    visit, _ = played
    other = Visit(at="play").step_until(has_a_choice)
    other.send("hint")
    other.settle().idle()
    before = visit.statistics()["trend"]
    visit.open_text(other.export())
    assert visit.idle()["trend"] == before


def test_new_mistakes_push_out_the_oldest_whatever_the_clock_says(played):
    visit, mistakes = played
    stored = json.loads(visit.storage["mistakes/v1"])
    ahead = stored["problems"]["0"] | {"day": CHRISTMAS.toordinal() + 365}
    stored["problems"] = {n: ahead | {"record": f"old {n}"} for n in range(MISTAKES_KEPT)}
    later = Visit({"mistakes/v1": json.dumps(stored)}, at="play").settle()
    later.idle()
    kept = [
        each["record"] for each in json.loads(later.storage["mistakes/v1"])["problems"].values()
    ]
    assert kept[: -len(mistakes)] == [f"old {n}" for n in range(len(mistakes), MISTAKES_KEPT)]
    assert len(kept) == MISTAKES_KEPT


def test_judging_rests_while_the_tab_is_hidden():
    visit = Visit(fixture("storage-v1.json"), at="statistics")
    visit.is_hidden = True
    visit.send("sync")
    assert visit.idle()["weighing"]
    visit.is_hidden = False
    visit.send("sync")
    assert not visit.idle()["weighing"]
