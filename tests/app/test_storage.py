"""Damaged values, and what older releases left behind."""

import json
from datetime import timedelta

import pytest

from knockout_whist.profile import form
from knockout_whist.rules.match import Match
from knockout_whist.rules.record import to_record
from knockout_whist.studies.pool import study_of_the_day
from tests.challenges import finished, to_the_end
from tests.matches import STANDARD, deciding_move
from tests.series import totals
from tests.stored import fixture
from tests.study_play import STUDIES, StudyVisit
from tests.visit import CHRISTMAS, SAVE_KEY, Visit, mistakes_due, profile_of


def changed(storage, key, change):
    value = json.loads(storage[key])
    change(value)
    return storage | {key: json.dumps(value)}


def first_save(match, **extras):
    return {"match/v1": json.dumps(to_record(match) | {"cpu_seed": "cpu"} | extras)}


def figures(visit):
    statistics = visit.statistics()
    return visit.counted()[0], len(statistics["recent"]), visit.fact("Daily streak")


@pytest.mark.parametrize("version", ["v1", "v2", "v2-judged", "v3"])
def test_what_each_release_stored_opens_whole(version):
    visit = StudyVisit(fixture(f"storage-{version}.json"), at="match")
    assert visit.table["heading"] == "Hand 3 of 7"
    assert figures(visit) == (1, 1, "1 day")
    assert visit.press(visit.screen["recent"][0])["view"]["screen"]["kind"] == "review"
    assert visit.idle()["findings"] and "Accuracy" in visit.statistics()["recent"][0]["detail"]
    assert visit.stars()[:3] == [3, 2, 0] and visit.open(STUDIES[20]).hints_left == "1 left"
    assert visit.view["preferences"]["speed"] == "fast"
    assert visit.go("custom")["selected"]["name"] == "Ada"
    assert visit.go("daily")["deal"]["text"].startswith("You went out in hand 2.")
    assert visit.notices == []


@pytest.mark.parametrize("version", ["v1", "v2", "v2-judged", "v3"])
def test_what_each_release_exported_opens_whole(version):
    visit = StudyVisit()
    assert "Left out" not in visit.open_text(json.dumps(fixture(f"progress-{version}.json")))
    assert figures(visit) == (1, 1, "1 day") and visit.stars()[:3] == [3, 2, 0]


@pytest.mark.parametrize("version", ["v2", "v3"])
@pytest.mark.parametrize("kind", ["storage", "progress"])
def test_challenges_replays_hints_and_unfinished_matches_open_whole(kind, version):
    content, today = fixture(f"{kind}-{version}-eventful.json"), CHRISTMAS + timedelta(1)
    visit = Visit(content if kind == "storage" else {}, today=today)
    if kind == "progress":
        assert "Left out" not in visit.open_text(json.dumps(content))
    assert visit.counted() == (4, 0)
    statistics = visit.idle()
    assert [(each["label"], each["detail"]) for each in statistics["recent"]] == [
        ("Out in hand 3, at club level", "25 Dec 2026 · Accuracy 77"),
        ("Unfinished", "25 Dec 2026 · Accuracy 96"),
        ("Replay: out in hand 2", "25 Dec 2026 · Accuracy 98 · Not counted"),
        ("Out in hand 2, at club level", "25 Dec 2026 · Accuracy 94"),
        ("Out in hand 3, at club level", "25 Dec 2026 · Accuracy 69"),
        ("Out in hand 2, at club level", "Daily deal of 25 Dec 2026 · Accuracy 76"),
    ]
    assert statistics["trend"]["scorecard"]["accuracy"] == 79
    assert mistakes_due(visit) == 9 and visit.go("mistakes")["heading"] == "Problem 1 of 5"
    assert visit.go("review/9d520a84-replay")["kind"] == "review"
    visit.go("result/9d520a84")
    assert visit.idle()["panel"]["duel"]["winner"] == "Your friend wins the challenge"
    assert visit.go("match")["heading"] == "Hand 2 of 7"
    visit.go("daily-deal")
    assert visit.match.hand.tricks and to_the_end(visit).table["panel"]["duel"]
    assert visit.notices == []


@pytest.mark.parametrize("version", ["v1", "v2", "v2-eventful", "v3-strategy-and-cup"])
def test_old_keys_are_migrated_once_and_removed_by_the_same_write(version):
    visit = Visit(fixture(f"storage-{version}.json"))
    stores = profile_of(visit.storage).stores
    assert visit.storage.keys() == {
        each.key for store in stores for each in store.values() if not each.is_empty
    }
    assert Visit(dict(visit.storage)).storage == visit.storage


def test_erasing_takes_the_first_releases_progress_too():
    visit = Visit(fixture("storage-v1.json")).agree("erase")
    assert figures(Visit(visit.storage)) == (0, 0, "0 days")
    assert {"history/v1", "studies/v1"}.isdisjoint(visit.storage)


def test_a_result_that_the_first_release_missed_is_counted_once():
    match = deciding_move(won=True)
    visit = Visit(first_save(match.after(match.hand.legal[0])))
    assert visit.counted() == Visit(visit.storage).counted() == (1, 1)
    assert visit.screen["recent"][0]["label"].startswith("Won in hand")
    assert not Visit(visit.agree("erase").storage, at="match").has_a_match_waiting


def test_the_first_releases_daily_deal_and_study_go_on_as_todays():
    study = study_of_the_day(CHRISTMAS.toordinal())
    daily = first_save(Match.new("daily 2026-12-25", STANDARD), cpu_seed="daily players")
    begun = {"version": 1, "studies": {study.id: {"stars": 0, "hints": [""]}}}
    visit = StudyVisit(daily | {"studies/v1": json.dumps(begun)}, at="daily-study")
    assert visit.hints_left == "1 left"
    visit.press(visit.go("home")["lead"])
    assert visit.settle().fact("Daily streak") == "1 day"


def test_a_replay_that_the_first_release_kept_in_place_of_a_loss_is_named_as_one():
    def contradict(history):
        history["results"]["33a8a43a"][1] = 1

    visit = Visit(changed(fixture("storage-v1.json"), "history/v1", contradict))
    assert visit.statistics()["recent"][0]["label"].startswith("Replay: out in hand 2")


@pytest.mark.parametrize(
    ("key", "damage"),
    [
        ("history/v1", lambda h: h["results"].update(abcdef12=[True, 5, 0, "wizard", 4])),
        ("history/v1", lambda h: h["days"].append(None)),
        ("history/v1", lambda h: h["recent"].update(abcdef12=[None, "", "{}"])),
        ("history/v2", lambda h: h["results"].update(abcdef12=[True, 5, 0, "wizard", 4])),
        ("history/v2", lambda h: h["days"].extend([None, 10**9])),
        ("recent/v2", lambda r: r["matches"].update(abcdef12={"day": None})),
        ("matches/0/v3", lambda m: m["matches"].append(["abcdef12", "nobody’s", 740_000, None])),
        ("matches/0/v3", lambda m: m["matches"].append([])),
        ("days/v3", lambda d: d["days"].extend([None, 10**9])),
        ("studies/v2", lambda s: s["studies"][STUDIES[0].id].update(moves=7)),
        ("studies/v2", lambda s: s["studies"].update(other=7)),
        ("preferences/v1", lambda p: p.update(muted=1)),
        (
            "reports/v1",
            lambda r: r["reports"].update(abcdef12=[740_000, [[-1, [2] * 4, 1, 0, 0]], None]),
        ),
        ("mistakes/v1", lambda m: m["problems"].update(abcdef1200={"task": "juggling"})),
    ],
    ids=range(14),
)
def test_one_bad_entry_costs_that_entry_alone(key, damage):
    stored = (fixture(f"storage-{version}.json") for version in ("v3", "v2-judged", "v1"))
    storage = changed(next(each for each in stored if key in each), key, damage)
    visit = StudyVisit(dict(storage))
    assert (figures(visit), visit.stars()[:2]) == ((1, 1, "1 day"), [3, 2])
    assert visit.view["preferences"]["speed"] == "fast"
    [notice] = visit.notices
    assert notice.endswith("could not be read. All the rest has been kept.")
    assert visit.storage[f"{key}/damaged"] == storage[key]
    assert figures(later := Visit(visit.storage)) == (1, 1, "1 day") and later.notices == []


@pytest.mark.parametrize("rubbish", ["", "{", "null", "[1]", "\ud800"], ids=ascii)
@pytest.mark.parametrize(
    ("key", "what"),
    [(SAVE_KEY, "saved match"), ("match/v1", "saved match"), ("preferences/v1", "settings")],
)
def test_what_cannot_be_read_is_set_aside_and_told_in_a_players_words(key, what, rubbish):
    visit = Visit({key: rubbish})
    assert not visit.has_a_match_waiting and visit.storage[f"{key}/damaged"] == rubbish
    assert visit.notices == [f"Your {what} could not be read. A copy has been set aside."]
    assert Visit(visit.storage).notices == []


@pytest.mark.parametrize("seed", ["庭" * 11_000, "庭" * 21_500, "x" * 65_000], ids=len)
def test_whatever_opens_can_be_saved_read_again_exported_and_sent(seed):
    record = to_record(Match.new(seed, STANDARD))
    visit = Visit()
    visit.send("open", text=json.dumps(record, ensure_ascii=False))
    visit = visit.reloaded()
    assert (visit.match.seed, visit.notices) == (seed, [])
    friend = Visit()
    friend.open_text(visit.export())
    friend.go("match")
    review = friend.press(friend.play_out()[-1]["actions"][0])["view"]["screen"]
    link, record = (offer["command"] for offer in review["shares"][-2:])
    for text in (link["fragment"], record["text"]):
        assert Visit().send("open", text=text)["view"]["screen"]["kind"] == "review"
    challenge = finished(seed).shared()
    assert len(challenge.splitlines()[-1]) < 2000
    assert Visit().send("open", text=challenge)["view"]["screen"]["title"] == "Challenge"


def test_a_save_that_keeps_crashing_the_engine_is_set_aside_and_no_other():
    visit = Visit(at="play")
    visit.go("daily-deal")
    visit.send("recover", at="statistics")
    assert (
        len(profile_of(visit.storage).saves.slots()) == 2 and "left that screen" in visit.notices[0]
    )
    visit.send("recover", at="match")
    assert visit.screen["lead"]["detail"] == "Your daily deal is in hand 1"
    assert f"{SAVE_KEY}/damaged" in visit.storage


def test_a_kept_match_that_was_damaged_says_so_when_it_is_opened():
    def spoil(page):
        moves = page["matches"][0][-1]
        moves[0] = moves[0][:20]

    visit = Visit(changed(fixture("storage-v3.json"), "matches/0/v3", spoil), at="review/33a8a43a")
    assert visit.events[-1]["say"] == "That match was damaged in storage, and cannot be opened."


def test_problems_a_coached_match_and_the_cup_open_whole():
    visit = Visit(fixture("storage-v3-strategy-and-cup.json"), at="problems")
    assert (
        visit.table["heading"] == "Problem 2 of 5"
        and visit.go("coach")["heading"] == "Practice, hand 4"
    )
    assert any(step["record"] for it in visit.go("strategy")["questions"] for step in it["steps"])
    assert visit.go("match")["progress"].startswith("Match 2 of 3")
    first, second, *_ = visit.go("cup")["tables"]
    assert first["stars"][1]["isEarned"] and second["standings"]["label"] == "After 1 match"
    assert totals(second["standings"]) == {"You": 1, "Hazel": 2, "Reed": 1, "Buzz": 3}
    assert visit.notices == []


def test_a_tally_whose_matches_were_erased_goes_on_from_its_total():
    storage = fixture("storage-v3-strategy-and-cup.json")
    del storage["matches/0/v3"]
    table = Visit(storage, at="match").table
    assert table["progress"].startswith("Match 2 of 3")
    assert totals(table["score"]["standings"])["Buzz"] == 3


def test_a_tally_that_does_not_fit_its_table_costs_only_itself():
    storage = fixture("storage-v3-strategy-and-cup.json")
    visit = Visit(changed(storage, "match/v3", lambda it: it["tally"][1].pop()), at="match")
    assert "Part of your saved match" in visit.notices[0]
    assert visit.table["progress"].startswith("Match 1 of 3")


def test_a_series_that_does_not_fit_its_table_costs_only_itself():
    storage = Visit(fixture("storage-v3-strategy-and-cup.json")).storage
    visit = Visit(changed(storage, "series/v1", lambda it: it["series"][0][2][0][1].pop()))
    assert "Part of your running scores" in visit.notices[0]
    assert visit.go("cup")["tables"][0]["stars"][1]["isEarned"] and visit.go("match")["hand"]


@pytest.mark.parametrize("version", ["v1", "v2", "v3"])
def test_an_old_match_whose_slot_is_taken_goes_into_the_ledger_and_counts_for_nothing(version):
    current = Visit(seed="2", at="play").step_until(lambda it: it.match.hand.tricks)
    key = f"match/{version}"
    visit = Visit(current.storage | {key: fixture(f"storage-{version}.json")[key]}, at="match")
    assert visit.match == current.match and "Recent matches" in visit.notices[0]
    [row] = visit.statistics()["recent"]
    assert row["label"] == "Unfinished" and visit.counted() == (0, 0)
    assert visit.press(row)["view"]["screen"]["kind"] == "review"


def test_habits_and_a_set_on_a_principle_that_has_gone_pass_to_the_one_that_took_it_in():
    stored = fixture("v3/cup-same-match-won.json")["progress"]["stored"]
    under_way = ["problems/sure_trump", [["yew-8-1", ""], ["yew-3-2", ""]], [True]]
    stored["problems/v1"] = {"version": 1, "answers": {"yew-8-1": True}, "set": under_way}
    visit = Visit({key: json.dumps(value) for key, value in stored.items()}, at="strategy")
    assert form.habits(profile_of(visit.storage).ledger)["draw_trumps"].kept == 3
    assert visit.press(visit.screen["practise"])["view"]["address"] == "problems/draw_trumps"
    assert visit.table["heading"] == "Problem 2 of 2" and visit.notices == []


@pytest.mark.parametrize("kind", ["storage", "progress"])
def test_the_fourth_format_opens_whole(kind):
    content = fixture(f"{kind}-v4.json")
    visit = Visit(content if kind == "storage" else None)
    if kind == "progress":
        assert "Left out" not in visit.open_text(json.dumps(content))
    lawn, pond, *_ = visit.go("cup")["tables"]
    assert [star["isEarned"] for star in lawn["stars"]] == [False, True, True]
    assert lawn["ideas"][0]["solved"] and "“Go by length” in match 1" in pond["conduct"]
    assert visit.go("cup-match/2")["progress"] == "Match 2 of 3 · Trick 2 of 7"
    assert "Zoë" in visit.go("scorepad")["lines"][-1]
    assert visit.go("strategy")["practise"]["detail"].startswith("2 mistakes")
    assert visit.counted() == (4, 3) and visit.notices == []
