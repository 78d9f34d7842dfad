import json

import pytest

from knockout_whist.app.studies.progress import KEY
from tests.matches import TESTS
from tests.study_play import STUDIES, StudyVisit, blunders, solution, unlocking

FIRST, SECOND, STAND = STUDIES[0], STUDIES[1], STUDIES[20]
DEEP = STUDIES[19]


@pytest.mark.parametrize("study", STUDIES, ids=lambda study: study.title)
def test_each_study_can_be_failed_explained_and_then_solved_by_hints(study):
    visit = StudyVisit(unlocking(study)).open(study).play(blunders(study))
    assert visit.table["panel"]["kind"] == "failed"
    visit.send("explain")
    assert visit.table["seats"][0]["mark"] == "Mistake"
    visit.send("restart_study")
    visit.send("hint")
    visit.play([visit.table["suggested"]])
    assert visit.table["panel"] is None or visit.table["panel"]["stars"] == 2


@pytest.mark.parametrize(("restarts", "stars"), [(0, 3), (1, 2), (2, 2), (3, 1)])
def test_stars_count_the_help_taken(restarts, stars):
    visit = StudyVisit().open(FIRST)
    for _ in range(restarts):
        visit.play(blunders(FIRST)).send("restart_study")
    assert visit.play(solution(FIRST)).table["panel"]["stars"] == stars


@pytest.mark.parametrize("kind", ["undo", "restart_study"])
def test_going_back_is_not_lost_when_a_reply_crosses_it(kind):
    visit = StudyVisit(unlocking(DEEP)).open(DEEP)
    start = visit.table["seats"]
    seen = visit.send("knock")["view"]["number"]
    visit.step()
    assert visit.send(kind, view=seen)["view"]["table"]["seats"] == start


def test_the_best_score_is_kept_and_a_replay_counts_afresh():
    visit = StudyVisit().open(FIRST).play(solution(FIRST))
    visit.open(FIRST).send("hint")
    assert visit.play(solution(FIRST)).table["panel"]["stars"] == 2
    assert visit.stars()[0] == 3
    assert visit.open(FIRST).hints_left == "2 left"


def test_nothing_returns_a_hint_and_asking_again_is_free():
    visit = StudyVisit(unlocking(DEEP)).open(DEEP)
    for kind in ("undo", "restart_study"):
        visit.send("hint")
        visit.send("hint")
        visit.play(solution(DEEP)[:1]).send(kind)
        assert visit.hints_left == "1 left"
    assert StudyVisit(visit.storage).open(DEEP).hints_left == "1 left"


def test_undo_takes_back_your_move_and_every_reply():
    visit = StudyVisit(unlocking(DEEP)).open(DEEP).play(solution(DEEP)[:1])
    before = visit.table
    visit.play(solution(DEEP)[1:2]).send("undo")
    assert visit.table == before


def test_a_reload_is_no_free_undo():
    visit = StudyVisit().open(FIRST).play(blunders(FIRST))
    assert StudyVisit(visit.storage).open(FIRST).table["panel"]["kind"] == "failed"


def test_a_study_is_locked_until_the_one_before_is_passed():
    visit = StudyVisit().open(SECOND)
    assert visit.view["screen"] == "home"
    assert visit.open(FIRST).play(solution(FIRST)).open(SECOND).table["heading"] == SECOND.title


def test_two_tabs_never_lose_each_others_better_score():
    one, other = StudyVisit(), StudyVisit()
    one.open(FIRST).play(solution(FIRST))
    other.open(FIRST).send("hint")
    other.play(solution(FIRST)).open(STAND).play(solution(STAND))
    # The worst case: the other tab writes without having seen what the first stored.
    one.storage.update(other.storage)
    one.send("sync")
    stars = StudyVisit(one.storage).stars()
    assert (stars[0], stars[20]) == (3, 3)


@pytest.mark.parametrize(
    "damage",
    [lambda text: text[:-20], lambda text: text.replace('"moves":', '"moves":0,"x":', 1)],
)
def test_damaged_progress_is_set_aside_and_what_is_readable_is_kept(damage):
    visit = StudyVisit().open(FIRST).play(solution(FIRST)).open(STAND).play(solution(STAND))
    damaged = damage(visit.storage[KEY])
    later = StudyVisit({KEY: damaged})
    assert later.stars() == visit.stars()
    assert later.storage[f"{KEY}/damaged-1"] == damaged


def test_progress_from_a_newer_release_is_left_untouched():
    visit = StudyVisit({KEY: '{"version": 2}'}).open(FIRST).play(solution(FIRST))
    assert visit.stars()[0] == 3
    assert visit.storage == {KEY: '{"version": 2}'}


def test_progress_stored_by_the_first_release_opens_whole():
    visit = StudyVisit(json.loads((TESTS / "fixtures" / "storage-v1.json").read_text()))
    assert visit.stars()[:3] == [3, 2, 0]
    assert visit.open(STAND).hints_left == "1 left"
