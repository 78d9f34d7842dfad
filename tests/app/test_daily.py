from datetime import date, timedelta
from zlib import crc32

import pytest

from knockout_whist.coach.grading import judge_choices
from knockout_whist.profile import codes
from knockout_whist.profile.game import Game
from knockout_whist.profile.played import Result
from knockout_whist.rules.match import Match
from knockout_whist.studies import pool as pool_module
from knockout_whist.studies.pool import POOL_SIZE, pool, study_of_the_day
from knockout_whist.text.daily import versus
from knockout_whist.thinking import finish
from tests.challenges import to_the_end
from tests.matches import STANDARD
from tests.study_play import StudyVisit, solution, standings
from tests.visit import CHRISTMAS, HAS_LEARNT, SAVE_KEY, SITE, Visit

DAY = timedelta(1)
TODAYS = study_of_the_day(CHRISTMAS.toordinal())


def test_the_daily_deal_and_study_depend_on_the_date_alone():
    def dailies(seed, day):
        visit = Visit(seed=seed, today=date(2028, 2, day))
        return [visit.go(address) for address in ("daily-deal", "daily-study")]

    assert dailies("a", 29) == dailies("b", 29)
    assert all(one != other for one, other in zip(dailies("a", 28), dailies("a", 29), strict=True))


def test_each_dates_study_is_the_released_one_however_the_pool_grows(monkeypatch):
    grown = (*pool(), *pool()[:7])
    monkeypatch.setattr(pool_module, "pool", lambda: grown)
    days = range(CHRISTMAS.toordinal(), CHRISTMAS.toordinal() + POOL_SIZE)
    assert crc32(" ".join(study_of_the_day(day).id for day in days).encode()) == 0x1AF18C38


def test_only_the_daily_deal_is_named_and_counted_as_one():
    assert Visit().go("daily-deal")["progress"] == "Daily deal · Trick 1 of 7"
    visit = Visit(seed="daily 2026-12-25")
    assert visit.send("new_match")["view"]["screen"]["progress"] == "Club · Trick 1 of 7"
    assert visit.settle().fact("Daily streak") == "0 days"
    assert "will not count" in visit.go("daily")["deal"]["buttons"][-1]["detail"]


def test_either_daily_keeps_the_streak_and_a_missed_day_ends_it():
    visit = StudyVisit(at="daily-deal")
    assert visit.play_out()[-1]["prompt"].endswith("Your daily streak is 1 day.")
    visit.today += DAY
    visit.go("daily-study")
    visit.solve_what_is_shown()
    streaks = []
    for _ in range(3):
        streaks.append(visit.fact("Daily streak"))
        visit.today += DAY
    assert (streaks, visit.fact("Best streak")) == (["2 days", "2 days", "0 days"], "2 days")


def test_the_daily_deal_and_the_ordinary_match_each_keep_their_own_save():
    visit = Visit.resuming(Match.new("mine", STANDARD))
    visit.step()
    mine = visit.table
    assert visit.send("go", to="daily-deal")["view"]["question"] is None
    visit.step()
    daily, home = visit.table, visit.go("home")
    assert visit.press(home["lead"])["view"]["screen"] == mine
    visit.agree("new_match")
    assert visit.press(visit.go("daily")["deal"]["buttons"][0])["view"]["screen"] == daily
    assert visit.settle().fact("Daily streak") == "1 day" and SAVE_KEY in visit.storage


def has_moved(visit):
    return visit.match.hand.tricks


def test_yesterdays_deal_can_be_finished_after_todays_has_been_begun():
    visit = Visit(at="daily-deal")
    visit.today += DAY
    _, unfinished = visit.go("daily")["deal"]["buttons"]
    assert visit.send("go", to="daily-deal")["view"]["question"] is None
    visit.press(unfinished)
    assert visit.settle().fact("Daily streak") == "1 day"


def test_each_days_deal_waits_in_a_slot_of_its_own():
    visit, matches = Visit(), {}
    for day in (25, 20, 21, 22):
        assert visit.send("go", to=f"daily-deal/2026-12-{day}")["view"]["question"] is None
        matches[visit.address] = visit.step_until(has_moved).match
    assert [each["label"] for each in visit.go("daily")["deal"]["buttons"]] == [
        "Go on",
        "Finish the deal of 22 Dec 2026",
        "Finish the deal of 21 Dec 2026",
    ]
    assert {address: visit.go(address) and visit.match for address in matches} == matches


def test_a_past_deal_that_was_only_looked_at_does_not_wait():
    visit = Visit(at="daily-deal/2026-12-20")
    visit.go("daily-deal")
    assert not visit.settle().has_a_match_waiting


@pytest.mark.parametrize(("days_later", "counts"), [(1, True), (2, False)])
def test_an_unfinished_deal_says_truly_whether_it_can_still_add_to_the_streak(days_later, counts):
    visit = Visit(at="daily-deal").step_until(has_moved)
    visit.today += days_later * DAY
    daily = visit.go("daily/2026-12-25")
    assert ("does not add" in daily["streak"]) != counts == ("that day counts" in daily["streak"])
    visit.press(daily["deal"]["buttons"][0])
    assert ("does not add" in to_the_end(visit).table["prompt"]) != counts
    assert visit.fact("Best streak") == ("1 day" if counts else "0 days")


def test_a_deal_that_was_given_up_shows_no_accuracy():
    visit = Visit(at="daily-deal").step_until(has_moved).agree("restart")
    visit.go("daily")
    deal = visit.idle()["deal"]
    assert (deal["text"], deal["scorecard"]) == ("Gave up in hand 1.", None)


def test_a_press_on_todays_buttons_after_midnight_gets_the_new_day():
    visit = Visit(at="daily")
    deal = visit.screen["deal"]["buttons"][0]
    visit.today += DAY
    assert visit.press(deal)["view"]["address"] == "daily-deal/2026-12-26"
    assert visit.settle().fact("Daily streak") == "1 day"


def test_the_deal_of_a_friend_who_is_a_day_ahead_counts():
    sender = Visit(at="daily-deal", today=CHRISTMAS + DAY).settle()
    sender.go("daily")
    visit = Visit()
    visit.open_text(sender.shared())
    visit.press(visit.idle()["button"])
    assert visit.play_out()[-1]["prompt"].endswith("Your daily streak is 1 day.")
    visit.today += DAY
    assert visit.go("home")["daily"] == "Study waiting · 1-day streak"


def test_the_study_of_a_friend_who_is_a_day_ahead_counts():
    visit = StudyVisit(today=date(2027, 5, 6))
    visit.open_text(f"Knockout Whist daily, 7 May 2027\nStudy ⭐⭐⭐\n{SITE}#daily/2027-05-07\n")
    assert visit.screen["title"] == "Tomorrow, 7 May 2027"
    visit.press(visit.screen["study"]["button"])
    assert visit.solve_what_is_shown().fact("Daily streak") == "1 day"


def test_a_replay_of_the_daily_deal_keeps_no_streak():
    visit = Visit(at="daily-deal").step_until(lambda v: v.match.hand.tricks).agree("restart")
    assert visit.table["progress"].startswith("Daily replay")
    assert visit.settle().fact("Daily streak") == "0 days"


def test_a_link_to_todays_deal_is_todays_deal():
    link = f"#deal{codes.packed(codes.record_of(Game.daily(CHRISTMAS.toordinal())))}"
    assert Visit(at=link[1:]).settle().fact("Daily streak") == "1 day"
    later = Visit(at=link[1:], today=CHRISTMAS + DAY)
    assert later.settle().fact("Daily streak") == "0 days"


def test_a_study_solved_before_its_day_is_still_to_solve_on_that_day():
    visit = StudyVisit(today=CHRISTMAS - 9 * DAY).open(TODAYS).play(solution(TODAYS))
    visit.today = CHRISTMAS
    assert visit.go("daily")["study"]["stars"] == 0
    visit.go("daily-study")
    daily = visit.play(solution(TODAYS)).go("daily")
    assert daily["study"]["text"] == "Solved, with 3 stars."
    assert (daily["streak"], visit.fact("Studies solved")) == ("Your streak is 1 day.", "1")


def test_another_study_is_never_todays():
    others = [study for study in pool() if study.difficulty == TODAYS.difficulty]
    visit = Visit(standings({study.id: {"stars": 1} for study in others if study != TODAYS}))
    [refusal] = visit.send("another_study", difficulty=TODAYS.difficulty)["events"]
    assert refusal["say"] == f"No {TODAYS.difficulty} study is left to draw."


def test_another_study_is_an_unsolved_one_of_the_chosen_difficulty():
    visit = StudyVisit()
    left = int(visit.go("studies")["more"][2]["detail"].split()[0])
    first = visit.send("another_study", difficulty="hard")["view"]["screen"]
    assert first["progress"].startswith("Hard")
    second = visit.press(visit.solve_what_is_shown().table["primary"])["view"]["screen"]
    assert second["heading"] != first["heading"]
    assert visit.go("studies")["more"][2]["detail"] == f"{left - 1} left"


def test_a_pool_study_under_way_is_found_again_by_a_reload_or_from_the_studies():
    study = next(study for study in pool() if study.difficulty == "hard" and study != TODAYS)
    visit = StudyVisit().open(study).play(solution(study)[:1])
    later = StudyVisit(visit.storage)
    [unfinished] = later.go("studies")["unfinished"]
    assert later.press(unfinished)["view"]["screen"] == visit.reloaded().table == visit.table


def test_daily_play_follows_the_date():
    visit = Visit(at="daily")
    visit.today += DAY
    assert visit.send("sync")["view"]["screen"]["title"] == "Today, 26 Dec 2026"


def test_home_says_what_is_waiting_and_leads_a_returning_player_to_it():
    visit = StudyVisit({"cup/v1": '{"version": 1, "topped": 5}', **HAS_LEARNT})
    assert (visit.screen["daily"], visit.screen["lead"]["label"]) == (
        "Study waiting",
        "Today’s deal",
    )
    visit.go("daily-study")
    home = visit.solve_what_is_shown().go("home")
    assert home["daily"] == "1-day streak"
    visit.press(home["lead"])
    home = visit.settle().go("home")
    assert (home["daily"], home["lead"]["label"]) == ("Done for today · 1-day streak", "Practise")


@pytest.mark.parametrize("days_ago", [1, 9])
def test_a_missed_day_is_played_from_the_calendar_and_mends_no_streak(days_ago):
    visit = StudyVisit(at="daily")
    if days_ago > 6:
        visit.press(visit.screen["earlier"])
    day = visit.screen["week"][-1 - days_ago % 7]
    assert day["date"] == 25 - days_ago
    visit.press(visit.press(day)["view"]["screen"]["study"]["button"])
    visit = visit.reloaded().solve_what_is_shown()
    visit.press(visit.press(day)["view"]["screen"]["deal"]["buttons"][0])
    assert visit.screen == Visit(at="daily-deal", today=CHRISTMAS - days_ago * DAY).screen
    assert "does not add to your streak" in visit.reloaded().play_out()[-1]["prompt"]
    [shown] = (each for each in visit.press(day)["view"]["screen"]["week"] if each["chosen"])
    assert (shown["deal"], shown["study"], shown["counts"]) == (True, True, False)
    assert (visit.fact("Best streak"), visit.counted()[0]) == ("0 days", 1)
    assert visit.screen["recent"][0]["detail"].startswith(f"Daily deal of {day['date']} Dec")


def test_the_pictures_are_of_the_days_own_cards():
    visit = Visit(at="daily")
    deal, study = visit.screen["deal"], visit.screen["study"]
    assert [c["id"] for c in deal["cards"]] == [c["id"] for c in visit.go("daily-deal")["hand"]]
    seats = [seat["open"] for seat in visit.go("daily-study")["seats"]]
    assert [hand["cards"] for hand in study["hands"] if hand["cards"]] == [*filter(None, seats)]


def test_following_every_hint_earns_no_accuracy_and_fares_as_the_expert_is_said_to():
    visit, hints = Visit(at="daily-deal"), 0
    while not visit.address.startswith("result"):
        if visit.table["yourTurn"]:
            hints += len(visit.match.hand.legal) > 1
            visit.follow_hint()
        else:
            visit.step()
    [result] = visit.results
    visit.go("daily")
    card = visit.idle()["deal"]["scorecard"]
    assert card["accuracy"] is None and card["text"].startswith(f"{hints} hinted choices")
    assert card["title"] == "Played on hints"
    fared = f"{'won' if result['won'] else 'went out'} in hand {result['hands']}."
    deal = visit.screen["deal"]
    assert deal["text"] == f"You {fared} With your cards, the expert {fared}"
    assert deal["versus"] == "You win, like the expert" and "I matched the expert" in visit.shared()


@pytest.mark.parametrize(
    ("yours", "experts", "title"),
    [
        ((False, 4), (False, 2), "You outlasted the expert"),
        ((False, 7), (True, 3), "The expert outlasted you"),
        ((True, 3), (False, 7), "You win, and outlast the expert"),
        ((False, 3), (False, 3), "You matched the expert"),
    ],
)
def test_a_win_outlasts_any_loss_and_a_later_loss_an_earlier(yours, experts, title):
    assert versus(*(Result(*each, 0, "club", 4) for each in (yours, experts))) == title


def test_the_first_attempt_stands_whatever_a_replay_does():
    visit = Visit(at="daily-deal").settle()
    visit.go("daily")
    first = visit.idle()
    assert visit.press(first["deal"]["buttons"][1])["view"]["screen"]["progress"].startswith(
        "Daily replay"
    )
    visit.step_until(lambda _: visit.table["yourTurn"]).send("hint")
    visit.settle().go("daily")
    assert visit.idle() == first


def test_what_is_shared_has_a_mark_for_each_hand_and_spoils_nothing():
    visit = StudyVisit(at="daily")
    assert visit.screen["share"]["why"]
    visit.go("daily-study")
    visit.solve_what_is_shown().go("daily")
    assert visit.shared().splitlines()[1:] == ["Study ⭐⭐⭐", f"{SITE}#daily/2026-12-25"]
    visit.go("daily-deal")
    match = visit.settle().match
    assert to_the_end(visit).table["panel"]["title"] == "The expert outlasted you"
    visit.go("daily")
    title, boast, marks, figures, stars, month, link = visit.shared().splitlines()
    assert month == "December: me 0, the expert 1"
    assert (title, stars) == ("Knockout Whist daily, 25 Dec 2026", "Study ⭐⭐⭐")
    judged, expected = finish(judge_choices(match, 0, ())), ""
    for hand in match.hands:
        costs = [each.judgement.cost for each in judged if each.hand.deal == hand.deal]
        expected += "🟩🟨🟧🟥"[sum(max(costs, default=0) >= least for least in (30, 150, 600))]
        expected += "" if hand.taken[0] else "🍂" if hand is match.hand else "🐶"
    assert (boast, marks) == ("The expert outlasted me", expected)
    assert figures == f"Accuracy {visit.screen['deal']['scorecard']['accuracy']}, no hints"
    assert link.startswith(f"{SITE}#challenge=") and len(link) < 200
