"""What a restore does to a series, and to a match under way."""

import pytest

from knockout_whist.profile.series import PAST_SERIES_KEPT, AllSeries, SeriesId
from tests.challenges import accepting, deviating, finished, to_the_end
from tests.matches import deciding_move
from tests.series import AHEAD, BEHIND, cup_series, in_the_cup, play_well, totals
from tests.stored import restore, restored
from tests.visit import Visit, has_a_choice, profile_of, storage_of


def first_table(visit):
    standings = visit.go("cup")["tables"][0]["standings"]
    return standings["label"], totals(standings)["You"]


def test_of_two_series_at_one_table_mine_stands_and_the_message_says_so():
    visit = restored("cup-mine-after-2")
    told = restore(visit, "cup-other-device-gave-up")
    assert "Left out 1 series (you have a different score at that table)" in told
    assert first_table(visit) == ("After 2 matches", 4)


@pytest.mark.parametrize("order", [1, -1])
def test_of_two_copies_of_one_series_the_longer_stands(order):
    visit = restored(*["cup-after-match1", "cup-after-match2"][::order])
    assert first_table(visit) == first_table(restored("cup-after-match2"))
    assert first_table(visit)[0] == "After 2 matches"


@pytest.mark.parametrize("order", [1, -1])
def test_a_match_that_has_ended_on_either_side_is_no_longer_under_way(order):
    visit = restored(*["cup-under-way", "cup-same-match-won"][::order])
    assert list(profile_of(visit.storage).saves) == []
    assert first_table(visit) == ("After 1 match", 3) and visit.counted() == (1, 1)


def test_a_lost_match_cannot_be_played_again_for_points():
    visit = Visit(in_the_cup(1, (), deciding_move(won=False)))
    other = play_well(Visit(dict(visit.storage), at="match"))
    assert "had already ended in the backup" in visit.open_text(other.export())
    assert visit.go("cup")["onward"]["label"] == "Play match 2 of 3"


def test_a_daily_deal_that_went_otherwise_in_the_backup_becomes_a_replay_and_says_so():
    visit = Visit(at="daily-deal").step_until(has_a_choice)
    visit.step()
    assert "your match is now a replay" in visit.open_text(
        deviating(Visit(at="daily-deal")).export()
    )
    assert visit.go("daily-deal")["progress"].startswith("Daily replay")


def test_a_series_whose_next_match_is_dealt_but_not_begun_is_not_replaced():
    visit = finished()
    visit.seed = "2"
    visit.press(visit.table["primary"])
    other = Visit(seed="3", at="play").step_until(lambda it: it.match.hand.tricks)
    assert "Left out 1 match under way" in visit.open_text(other.export())
    assert visit.go("match")["progress"].startswith("Match 2 · ")


def test_a_seat_that_was_only_just_taken_gives_way_to_a_series():
    visit = Visit()
    visit.send("series_match", table=1)
    assert "Left out" not in restore(visit, "cup-mine-after-2")
    assert visit.go("cup")["onward"]["label"] == "Play match 3 of 3"


def test_a_series_that_is_left_out_leaves_its_match_under_way_out_too():
    visit = restored("cup-mine-after-2")
    assert "1 match under way" in restore(visit, "cup-under-way").partition("Left out")[2]
    assert visit.go("cup")["onward"]["label"] == "Play match 3 of 3"


def test_a_longer_copy_that_went_otherwise_says_that_it_has_replaced_the_score():
    start = in_the_cup(1, AHEAD[:1])
    mine, theirs = Visit(dict(start), seed="mine"), Visit(dict(start))
    for visit, seed in ((mine, "a"), (theirs, "b"), (theirs, "c")):
        visit.seed = seed
        visit.send("series_match", table=1)
        visit.agree("give_up")
    assert "that score has replaced the one here" in mine.open_text(theirs.export())
    assert first_table(mine) == ("Final score", 3)


def test_a_second_restore_brings_a_challenge_that_was_added_since_the_first():
    source, copy = to_the_end(Visit(at="daily-deal")), Visit()
    address = source.address
    copy.open_text(source.export())
    source = accepting(deviating(Visit(at="daily-deal")).shared(), storage=source.storage)
    assert copy.open_text(source.export()) == "Added 1 friend’s challenge."
    copy.go(address)
    assert copy.idle()["panel"]["duel"]["winner"]


def test_a_topped_table_outlasts_the_series_that_topped_it():
    profile = profile_of({})
    profile.series.set(AllSeries((cup_series(1, (*AHEAD, AHEAD[0])),)))
    for number in range(PAST_SERIES_KEPT):
        lost = cup_series(2, (*BEHIND, BEHIND[0]))
        profile.series.put(lost._replace(id=SeriesId(2, str(number))))
    assert len(profile.series.get().listed) == PAST_SERIES_KEPT
    assert Visit(storage_of(profile)).screen["cup"] == "1 of 15 stars"


def test_a_longer_copy_that_was_ended_elsewhere_does_not_end_the_series_here():
    mine, theirs = restored("family-series"), restored("family-series", seed="next")
    theirs.send("series_match", table=0)
    theirs.settle().agree("new_match")
    mine.open_text(theirs.export())
    assert profile_of(mine.storage).series.get().at(0).length == 4


def test_a_match_whose_table_was_finished_in_the_backup_is_said_not_to_score():
    mine = Visit(in_the_cup(1, AHEAD, deciding_move(won=True)))
    theirs = Visit(in_the_cup(1, (*AHEAD, AHEAD[0])))
    assert "playing there will not score" in mine.open_text(theirs.export())
    assert mine.go("cup")["onward"]["label"] == "Finish your extra match"
