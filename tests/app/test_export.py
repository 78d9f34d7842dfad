import json

from knockout_whist.profile.ledger import REVIEWS_KEPT, Entry
from knockout_whist.profile.played import Report, Result, Whose
from knockout_whist.rules.match import Match
from tests.app.test_results import finished_a_match
from tests.challenges import deviating, finished, to_the_end
from tests.matches import STANDARD, deciding_move
from tests.stored import fixture
from tests.study_play import STUDIES, StudyVisit, solution, standings
from tests.visit import Visit, ledger_of, profile_of


def history_of(deals, days=(), moves=None):
    results = {f"{deal:08x}": Result(deal % 4 == 0, 7, 0, "club", 4) for deal in deals}
    entries = [
        Entry(id_, Whose.FIRST, 740_000, it, Report(()), moves) for id_, it in results.items()
    ]
    return ledger_of(entries) | {"days/v3": json.dumps({"version": 3, "days": list(days)})}


def reviews_of(deals):
    [entry] = profile_of(Visit(fixture("storage-v3.json")).storage).ledger.entries()
    return history_of(deals, moves=entry.moves)


def test_an_export_carries_everything_to_a_new_browser():
    visit = StudyVisit(fixture("storage-v1.json"), at="daily-deal")
    visit.step()
    other = StudyVisit()
    assert other.open_text(visit.export()) == (
        "Added 1 result, 1 day of daily play, 3 studies, 1 match to review, 2 matches under way "
        "and 2 settings."
    )
    for address in ("home", "match", "daily-deal", "custom", "studies", "statistics"):
        assert other.go(address) == visit.go(address)
    assert other.view["preferences"] == visit.view["preferences"]
    assert other.open_text(visit.export()) == "There was nothing new to add."


def test_importing_merges_and_keeps_the_better_stars():
    one = finished_a_match(StudyVisit(), "1").open(STUDIES[0]).play(solution(STUDIES[0]))
    other = finished_a_match(finished_a_match(StudyVisit(), "1"), "2").open(STUDIES[0])
    other.send("hint")
    one.open_text(other.play(solution(STUDIES[0])).export())
    other.open_text(one.export())
    assert [(visit.counted()[0], visit.stars()[0]) for visit in (one, other)] == [(2, 3)] * 2


def test_no_total_is_lost_to_a_cap():
    solved = standings({f"study-{n}": {"stars": 1} for n in range(1200)})
    visit = StudyVisit(history_of(range(1500), range(730_000, 733_000)) | solved)
    assert visit.open_text(Visit(history_of(range(1450, 1600))).export()) == "Added 100 results."
    finished_a_match(visit, "1").open(STUDIES[0]).play(solution(STUDIES[0]))
    later = Visit()
    later.open_text(Visit(visit.storage).export())
    assert later.counted()[0] == 1601
    assert (later.fact("Best streak"), later.fact("Studies solved")) == ("3,000 days", "1201")


def test_an_import_never_turns_a_loss_into_a_win_and_says_what_it_left_out():
    visit = Visit.resuming(deciding_move(won=False)).settle()
    visit.send("prefer", choices={"speed": "slow"})
    export = json.loads(visit.export())
    stored = export["progress"]["stored"]
    [[_, _, _, result, *_]] = stored["matches/0/v4"]["matches"]
    result[0] = True
    stored["days/v3"] = {"days": [None]}
    stored["preferences/v1"]["speed"] = "fast"
    assert visit.open_text(json.dumps(export)) == (
        "Added 1 match to review. Left out 1 result (your own result on the same cards "
        "stands), 1 setting (you have chosen differently here) and 1 entry that could not be read."
    )
    assert (visit.counted(), visit.view["preferences"]["speed"]) == ((1, 0), "slow")


def test_an_imported_match_never_replaces_another_nor_undoes_a_move_or_a_result():
    visit = Visit.resuming(Match.new("1", STANDARD))
    early = visit.export()
    visit.go("match")
    visit.step()
    later = visit.export()
    assert visit.open_text(early) == "There was nothing new to add."
    visit.go("match")
    match = visit.step_until(lambda _: visit.match.hand.tricks).match
    assert "Left out 1 match under way" in visit.open_text(Visit(seed="2", at="play").export())
    assert visit.go("match") and visit.match == match

    other = Visit()
    other.open_text(early), other.open_text(later), other.go("match")
    assert other.match.hand.plays
    assert "Left out 1 match under way" in other.settle().open_text(early)


def test_a_deal_that_was_never_touched_gives_way_to_a_match_under_way():
    other = Visit(seed="2", at="play").step_until(lambda it: it.match.hand.tricks)
    match, visit = other.match, Visit(at="play")
    assert visit.open_text(other.export()) == "Added 1 match under way."
    assert visit.go("match") and visit.match == match


def test_a_restore_keeps_every_review_of_both_browsers():
    visit = Visit(reviews_of(range(12)))
    told = visit.open_text(Visit(reviews_of(range(20, 34))).export())
    assert told == "Added 14 results and 14 matches to review."
    assert len(visit.press(visit.screen["earlier"])["view"]["screen"]["recent"]) == 26


def test_a_restore_that_would_drop_reviews_asks_first_and_drops_no_result():
    visit = Visit(reviews_of(range(400)))
    before = dict(visit.storage)
    visit.open_text(Visit(reviews_of(range(1000, 1300))).export())
    assert "The oldest 150 matches" in visit.view["question"]["text"]
    assert visit.storage == before
    visit.send("confirm")
    assert len(profile_of(visit.storage).ledger.reviewable()) == 550 > REVIEWS_KEPT
    assert visit.counted()[0] == 700


def test_playing_on_keeps_the_latest_reviews_and_every_result():
    visit = finished(storage=reviews_of(range(550)))
    assert len(profile_of(visit.storage).ledger.reviewable()) == REVIEWS_KEPT + 1
    assert visit.counted()[0] == 551


def test_different_mistakes_in_the_same_deal_are_both_kept():
    one, other = to_the_end(Visit(at="daily-deal")), deviating(Visit(at="daily-deal"))
    own, theirs = ({*profile_of(each.storage).mistakes.get()} for each in (one, other))
    one.open_text(other.export())
    assert {*profile_of(one.storage).mistakes.get()} == own | theirs
    assert own - theirs and theirs - own
