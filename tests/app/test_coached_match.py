"""The table at which the coach stops a mistake."""

import json

from knockout_whist.accuracy import LEAST_MISTAKE
from knockout_whist.coach.judgement import judge
from knockout_whist.cpu.principles import keeps_every_principle
from knockout_whist.rules.observation import observe
from knockout_whist.thinking import finish
from tests.app.test_review import reviewing
from tests.matches import recorded
from tests.visit import COACHED_KEY, SAVE_KEY, Visit, coached, match_in


def about_to_waste_a_trump():
    return Visit(coached(recorded("why-keep-the-last-trump")), at="coach")


def test_a_mistake_is_stopped_before_the_reply_and_can_be_taken_back():
    visit = about_to_waste_a_trump()
    before, stored = visit.table, dict(visit.storage)
    visit.send("move", move="8H")
    assert visit.table["prompt"].startswith("Wait. Lead the five of clubs")
    assert ", but " in visit.table["prompt"] and visit.table["marks"].keys() == {"8H", "5C"}
    assert visit.table["progress"] == "“Save your trumps”"
    assert visit.view["wait"] is None
    assert match_in(visit.storage[COACHED_KEY]) == match_in(stored[COACHED_KEY])
    assert visit.press(visit.button("take_back"))["view"]["screen"] == before
    visit.send("move", move="5C")
    assert visit.view["wait"] and match_in(visit.storage[COACHED_KEY]).hand.plays[-1].seat == 0


def test_a_mistake_can_be_played_all_the_same():
    visit = about_to_waste_a_trump()
    visit.send("move", move="8H")
    visit.press(visit.button("play_on"))
    assert str(match_in(visit.storage[COACHED_KEY]).hand.moves[-1]) == "8H"


def test_the_coach_stops_mistakes_alone_and_the_match_counts_for_nothing():
    visit, stops = Visit(at="coach"), 0
    while not visit.button("play_again"):
        hand, was_your_turn = match_in(visit.storage[COACHED_KEY]).hand, visit.table["yourTurn"]
        visit.step()
        if is_stopped := bool(visit.button("play_on")):
            visit.press(visit.button("play_on"))
        if was_your_turn and hand.legal[1:]:
            move = (
                match_in(visit.storage[COACHED_KEY])
                .hands[hand.lineup.number - 1]
                .moves[len(hand.moves)]
            )
            is_mistake = finish(judge(observe(hand), move)).cost >= LEAST_MISTAKE
            assert is_stopped == (is_mistake and not keeps_every_principle(observe(hand), move))
        stops += is_stopped
    visit.idle()
    assert stops and visit.results == [] and visit.storage.keys() == {COACHED_KEY, "preferences/v1"}
    assert "The one to work on is" in visit.table["prompt"]
    assert visit.reloaded().table == visit.table


def test_it_leaves_the_match_under_way_alone_and_travels_in_a_backup():
    visit, other = Visit(at="play"), Visit()
    ordinary = visit.storage[SAVE_KEY]
    visit.go("coach")
    visit.step_until(lambda _: visit.table["lastTrick"])
    assert visit.storage[SAVE_KEY] == ordinary
    assert "2 matches under way" in other.open_text(visit.export())
    assert other.go("strategy")["coach"]["detail"] == "Go on with hand 1"
    assert json.loads(other.storage[COACHED_KEY]) == json.loads(visit.storage[COACHED_KEY])


def test_restart_asks_first():
    visit = about_to_waste_a_trump()
    before = dict(visit.storage)
    assert visit.send("restart")["view"]["question"]["title"] == "Restart this match?"
    assert visit.storage == before
    assert visit.send("confirm")["view"]["screen"]["heading"] == "Practice, hand 1"
    assert visit.counted() == (0, 0)


def test_an_untouched_one_gives_way_to_a_backups():
    visit, other = Visit(at="coach"), about_to_waste_a_trump()
    assert visit.open_text(other.export()) == "Added 1 match under way."
    assert visit.go("coach") == other.table


def test_a_tab_that_is_behind_catches_up():
    left = about_to_waste_a_trump()
    Visit(left.storage, at="coach").send("move", move="5C")
    left.send("move", move="8H")
    assert [card["id"] for card in left.table["hand"]] == ["8H"] and "another tab" in left.notices[
        0
    ]


def test_try_from_here_has_the_coach_too_and_an_ordinary_match_does_not():
    match = recorded("why-keep-the-last-trump")
    ordinary = Visit.resuming(match)
    ordinary.send("move", move="8H")
    ordinary.send("undo")
    assert len(ordinary.table["hand"]) == 1
    visit = reviewing(ordinary.settle().match)
    errors = visit.idle()["findings"]["errors"]
    visit.press(next(error for error in errors if "five of clubs" in error["reason"])["go"])
    visit.press(visit.button("practise"))
    assert visit.send("move", move="8H")["view"]["screen"]["primary"]["id"] == "take_back"
