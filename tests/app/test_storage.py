"""Damage, newer releases, and what the first release left behind."""

import json

import pytest

from knockout_whist.rules.match import Match
from knockout_whist.rules.record import to_record
from knockout_whist.studies.pool import study_of_the_day
from tests.matches import STANDARD, TESTS, deciding_move, random_match
from tests.study_play import KEY, STUDIES, StudyVisit, solution
from tests.visit import CHRISTMAS, SAVE_KEY, Visit


def fixture(name):
    return json.loads((TESTS / "fixtures" / name).read_text("utf-8"))


def changed(storage, key, change):
    value = json.loads(storage[key])
    change(value)
    return storage | {key: json.dumps(value)}


def first_save(match, **extras):
    return {"match/v1": json.dumps(to_record(match) | {"cpu_seed": "cpu"} | extras)}


def figures(visit):
    statistics = visit.statistics()
    return visit.counted()[0], len(statistics["recent"]), visit.fact("Daily streak")


@pytest.mark.parametrize("name", ["storage-v1.json", "storage-v2.json", "storage-v2-judged.json"])
def test_what_each_release_stored_opens_whole(name):
    visit = StudyVisit(fixture(name), at="match")
    assert visit.table["heading"] == "Hand 3 of 7"
    assert figures(visit) == (1, 1, "1 day")
    assert visit.press(visit.screen["recent"][0])["view"]["screen"]["kind"] == "review"
    assert visit.idle()["findings"] and "Accuracy" in visit.statistics()["recent"][0]["detail"]
    assert visit.stars()[:3] == [3, 2, 0] and visit.open(STUDIES[20]).hints_left == "1 left"
    assert visit.view["preferences"]["speed"] == "fast"
    assert visit.go("custom")["selected"]["name"] == "Ada"
    assert visit.go("daily")["deal"]["text"] == "Out in hand 2."
    assert visit.notices == []


@pytest.mark.parametrize(
    "name", ["progress-v1.json", "progress-v2.json", "progress-v2-judged.json"]
)
def test_what_each_release_exported_opens_whole(name):
    visit = StudyVisit()
    assert "Left out" not in visit.open_text(json.dumps(fixture(name)))
    assert figures(visit) == (1, 1, "1 day") and visit.stars()[:3] == [3, 2, 0]


def test_an_older_copy_keeps_its_own_keys_and_cannot_touch_the_newer_ones():
    old = fixture("storage-v1.json")
    visit = StudyVisit(dict(old), at="match").settle()
    assert {key: visit.storage[key] for key in old} == old
    # It erases its progress, and starts another match while this copy has one going.
    visit.send("new_match")
    mine = visit.match
    del visit.storage["history/v1"], visit.storage["studies/v1"]
    visit.storage.update(first_save(Match.new("theirs", STANDARD)))
    later = visit.reloaded()
    assert (later.match, later.counted()[0], later.stars()[0]) == (mine, 2, 3)


def test_what_an_older_copy_earns_later_is_merged_in_once():
    visit = Visit(fixture("storage-v1.json"), at="match").settle()
    won = {"0badcafe": [True, 5, 0, "expert", 4]}
    visit.storage.update(changed(visit.storage, "history/v1", lambda h: h["results"].update(won)))
    assert visit.counted()[0] == Visit(visit.storage).counted()[0] == 3
    assert visit.go("home")["restart"] is None


def test_erasing_takes_the_first_releases_progress_too():
    visit = Visit(fixture("storage-v1.json")).agree("erase")
    assert figures(Visit(visit.storage)) == (0, 0, "0 days")
    assert {"history/v1", "studies/v1"}.isdisjoint(visit.storage)


@pytest.mark.parametrize("is_resumed", [True, False])
def test_a_result_that_the_first_release_missed_is_counted_once(is_resumed):
    match = deciding_move(won=True)
    visit = Visit(first_save(match.after(match.hand.legal[0])))
    assert Visit(visit.storage).counted() == (1, 1)
    if is_resumed:
        visit.press(visit.screen["lead"])
        assert (
            visit.play_out()[-1]["panel"]["mood"] == "won"
            and len(visit.statistics()["recent"]) == 1
        )
    assert visit.counted() == (1, 1)
    assert Visit(visit.agree("erase").storage, at="match").screen["lead"] is None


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
        ("studies/v2", lambda s: s["studies"][STUDIES[0].id].update(moves=7)),
        ("studies/v2", lambda s: s["studies"].update(other=[])),
        ("preferences/v1", lambda p: p.update(muted=1)),
        (
            "reports/v1",
            lambda r: r["reports"].update(abcdef12=[740_000, [[1, [2] * 4, 1, 0, 0]], None]),
        ),
        ("mistakes/v1", lambda m: m["problems"].update(abcdef1200={"task": "juggling"})),
    ],
    ids=range(11),
)
def test_one_bad_entry_costs_that_entry_alone(key, damage):
    storage = changed(
        fixture(f"storage-v{1 if key == 'history/v1' else '2-judged'}.json"), key, damage
    )
    visit = StudyVisit(dict(storage))
    assert (figures(visit), visit.stars()[:2]) == ((1, 1, "1 day"), [3, 2])
    assert visit.view["preferences"]["speed"] == "fast"
    [notice] = visit.notices
    assert notice.endswith("could not be read. All the rest has been kept.")
    assert visit.storage[f"{key}/damaged-1"] == storage[key]
    assert figures(later := Visit(visit.storage)) == (1, 1, "1 day") and later.notices == []


@pytest.mark.parametrize("rubbish", ["", "{", "null", '{"format": 1}', "\ud800"], ids=ascii)
@pytest.mark.parametrize(
    ("key", "what"),
    [(SAVE_KEY, "saved match"), ("match/v1", "saved match"), ("preferences/v1", "settings")],
)
def test_what_cannot_be_read_is_set_aside_and_told_in_a_players_words(key, what, rubbish):
    visit = Visit({key: rubbish})
    assert (visit.screen["lead"], visit.storage[f"{key}/damaged-1"]) == (None, rubbish)
    assert visit.notices == [f"Your {what} could not be read. A copy has been set aside."]
    assert Visit(visit.storage).notices == []


def test_a_second_damaged_save_does_not_replace_the_first():
    storage = Visit({SAVE_KEY: "one"}).storage | {SAVE_KEY: "two"}
    assert sorted(Visit(storage).storage.values()) == ["one", "two"]


def test_stars_are_salvaged_from_text_that_was_cut_off():
    visit = StudyVisit().open(STUDIES[0]).play(solution(STUDIES[0]))
    visit.open(STUDIES[20]).play(solution(STUDIES[20]))
    assert StudyVisit({KEY: visit.storage[KEY][:-20]}).stars() == visit.stars()


def test_what_a_newer_release_stored_is_left_alone():
    newer = dict.fromkeys([SAVE_KEY, KEY], '{"version": 3}')
    visit = StudyVisit(dict(newer), at="play")
    visit.step()
    assert visit.open(STUDIES[0]).play(solution(STUDIES[0])).stars()[0] == 3
    assert {key: visit.agree("erase").storage[key] for key in newer} == newer
    assert all("newer version" in notice for notice in visit.notices) and len(visit.notices) == 2


@pytest.mark.parametrize("seed", ["庭" * 11_000, "庭" * 21_500, "x" * 65_000], ids=len)
def test_whatever_opens_can_be_saved_read_again_exported_and_shared(seed):
    record = to_record(Match.new(seed, STANDARD))
    visit = Visit()
    visit.send("open", text=json.dumps(record, ensure_ascii=False))
    visit = visit.reloaded()
    assert (visit.match.seed, visit.notices) == (seed, [])
    friend = Visit()
    friend.open_text(visit.export())
    friend.go("match")
    review = friend.press(friend.play_out()[-1]["actions"][0])["view"]["screen"]
    link, record = (offer["command"] for offer in review["offers"])
    challenge = friend.shared()
    assert len(challenge.splitlines()[-1]) < 2000
    for text in (link["fragment"], record["text"], challenge):
        assert Visit().send("open", text=text)["view"]["screen"]["kind"] != "home"


def test_a_save_that_keeps_crashing_the_engine_is_set_aside_and_no_other():
    visit = Visit(at="play")
    visit.go("daily-deal")
    visit.send("recover", at="statistics")
    assert (
        len(visit.storage.keys() & {SAVE_KEY, "daily/v2"}) == 2
        and "left that screen" in visit.notices[0]
    )
    visit.send("recover", at="match")
    assert visit.screen["lead"]["detail"] == "Your daily deal is in hand 1"
    assert f"{SAVE_KEY}/damaged-1" in visit.storage


def test_a_kept_match_that_was_damaged_says_so_when_it_is_opened():
    def spoil(recent):
        recent["matches"]["33a8a43a"]["save"] = json.dumps(to_record(random_match("1")))

    visit = Visit(changed(fixture("storage-v2.json"), "recent/v2", spoil), at="review/33a8a43a")
    assert visit.events[-1]["say"] == "That match was damaged in storage, and cannot be opened."
