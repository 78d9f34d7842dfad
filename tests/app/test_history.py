import json

from knockout_whist.app import history
from knockout_whist.app.history import History, Result
from knockout_whist.app.match.game import Game
from knockout_whist.app.match.seating import Seating
from knockout_whist.app.storage import Storage
from knockout_whist.cpu.levels import Level
from knockout_whist.rules.record import from_record
from knockout_whist.rules.table import Rules
from knockout_whist.studies.authoring.measures import main_line
from knockout_whist.studies.pool import pool
from tests.matches import TESTS, first_position, random_match
from tests.study_play import STUDIES, StudyVisit, solution


def finished_a_match(visit, seed):
    visit.seed = seed
    visit.send("new_match", confirmed=True)
    visit.play_out()
    return visit


def solve_what_is_shown(visit):
    shown = {card["id"] for card in visit.table["hand"] + visit.table["seats"][1]["open"]}
    hands = (from_record(study.record).hand for study in pool())
    hand = next(h for h in hands if set(map(str, h.held[0] + h.held[1])) == shown)
    return visit.play([move for now, move in main_line(hand) if now.turn == 0])


def test_a_restarted_deal_counts_once():
    visit = finished_a_match(StudyVisit(), "1")
    visit.send("restart", confirmed=True)
    visit.play_out()
    figures = finished_a_match(visit, "2").statistics()
    [row] = figures["levels"]
    assert (row["level"], row["matches"], row["byChance"]) == ("Club", 2, "25%")
    assert len(figures["recent"]) == sum(end["count"] for end in figures["reach"]) == 2
    assert visit.press(figures["recent"][0])["view"]["screen"] == "review"


def test_leaving_once_you_are_out_still_counts():
    visit = StudyVisit.resuming(
        first_position(lambda m: m.phase == "between" and m.lineup.status[0] == "out")
    )
    visit.step()
    assert visit.statistics()["levels"][0]["wins"] == "0 (0%)"


def test_the_daily_deal_and_study_depend_on_the_date_alone():
    def dailies(seed, day):
        visit = StudyVisit(seed=seed)
        visit.today = [2028, 2, day]
        return [visit.send(kind)["view"]["table"] for kind in ("daily_deal", "daily_study")]

    assert dailies("a", 29) == dailies("b", 29)
    assert all(one != other for one, other in zip(dailies("a", 28), dailies("a", 29), strict=True))


def test_the_table_names_the_daily_deal_and_no_other():
    def progress(seed, kind):
        return StudyVisit(seed=seed).send(kind)["view"]["table"]["progress"]

    assert progress("a", "daily_deal") == "Daily deal · Trick 1 of 7"
    for seed in ("a", "daily bread", "2026-12-25"):
        assert progress(seed, "new_match") == "Trick 1 of 7"


def test_either_daily_keeps_the_streak_and_a_missed_day_ends_it():
    visit = StudyVisit()
    visit.today = [2026, 12, 31]
    visit.send("daily_deal")
    assert visit.play_out()[-1]["prompt"] == "Your daily streak is 1 day."
    visit.today = [2027, 1, 1]
    visit.send("daily_study")
    solve_what_is_shown(visit)
    streaks = []
    for day in (1, 2, 3):
        visit.today = [2027, 1, day]
        streaks.append(visit.statistics()["facts"][1]["value"])
    assert streaks == ["2 days", "2 days", "0 days"]


def test_another_study_is_an_unsolved_one_of_the_chosen_difficulty():
    visit = StudyVisit()
    first = visit.send("another_study", difficulty="hard")["view"]["table"]
    assert first["progress"].startswith("Hard")
    second = visit.press(solve_what_is_shown(visit).table["primary"])["view"]["table"]
    assert second["heading"] != first["heading"]
    assert visit.send("daily")["view"]["daily"]["more"][2]["detail"] == "121 left"


def test_importing_merges_keeps_the_better_and_can_be_repeated():
    one = finished_a_match(StudyVisit(), "1").open(STUDIES[0]).play(solution(STUDIES[0]))
    other = finished_a_match(finished_a_match(StudyVisit(), "1"), "2").open(STUDIES[0])
    other.send("hint")
    export = other.play(solution(STUDIES[0])).statistics()["offer"]["text"]
    for _ in range(2):
        figures = one.send("open", text=export)["view"]["statistics"]
        assert (figures["levels"][0]["matches"], one.stars()[0]) == (2, 3)


def test_erasing_asks_first_and_another_tab_does_not_bring_it_back():
    visit = finished_a_match(StudyVisit(), "1").open(STUDIES[0]).play(solution(STUDIES[0]))
    other_tab = StudyVisit(visit.storage)
    question = visit.send("erase")["view"]["question"]
    assert history.KEY in visit.storage
    visit.press(question)
    other_tab.send("sync")
    assert list(visit.storage) == ["preferences/v1"]


def test_a_full_history_is_bounded_and_can_still_be_read_and_exported():
    seating = Seating((None, *[Level.BEGINNER] * 6), tuple(f"{n}{'李' * 19}" for n in range(7)))
    played = History({f"{n:08x}": Result(False, 7, 2, "beginner", 7) for n in range(5000)}, {})
    for seed in range(25):
        match = random_match(str(seed), Rules(7, first_hand_immunity=True))
        played = played.with_game(Game(match, seating, "x" * 24), 739_000)
    storage = Storage()
    played.with_days(range(730_000, 739_000)).store(storage)
    figures = StudyVisit(storage.take_changes()).statistics()
    assert (len(figures["recent"]), figures["levels"][0]["matches"]) == (20, history.RESULTS_KEPT)
    assert StudyVisit().send("open", text=figures["offer"]["text"])["view"]["statistics"]["recent"]


def test_history_and_an_export_from_the_first_release_open_whole():
    fixtures = TESTS / "fixtures"
    stored = StudyVisit(json.loads((fixtures / "storage-v1.json").read_text()))
    imported = StudyVisit()
    imported.send("open", text=(fixtures / "progress-v1.json").read_text())
    assert stored.statistics() == imported.statistics()
    assert stored.statistics()["levels"][0]["matches"] == 1
    assert stored.view["preferences"]["speed"] == "fast"
    assert stored.send("custom")["view"]["setup"]["seats"][1]["name"] == "Ada"


def test_huge_records_push_older_ones_out_and_never_block_a_result():
    visit = StudyVisit()
    for seed in "abcd":
        finished_a_match(visit, seed * 60_000)
    figures = StudyVisit(visit.storage).statistics()
    assert (figures["levels"][0]["matches"], len(figures["recent"])) == (4, 3)
