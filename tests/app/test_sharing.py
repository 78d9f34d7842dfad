import json
from datetime import date, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from knockout_whist import read_record
from knockout_whist.cpu.levels import Level
from knockout_whist.profile import codes
from knockout_whist.profile.game import Game
from knockout_whist.profile.played import PlayedMatch
from knockout_whist.profile.seating import Seating
from knockout_whist.rules.cards import PACK
from knockout_whist.rules.replay import Spot, turns
from tests.challenges import accepting, deviating, finished
from tests.matches import TESTS, any_rules, any_seed, deciding_move, random_match
from tests.visit import CHRISTMAS, SAVE_KEY, Visit, has_a_choice

LINKS = json.loads((TESTS / "fixtures" / "links-v1.json").read_text())


def test_a_friend_is_told_what_to_beat_plays_the_same_cards_and_sees_both_results():
    sender = finished()
    text, card = sender.shared(), sender.table["scorecard"]
    friend = Visit(seed="other")
    friend.open_text(f"Try this!\n{text}\nGood luck")
    invitation = friend.idle()
    assert invitation["scorecard"]["accuracy"] == card["accuracy"]
    assert f"in hand {len(sender.match.hands)}" in invitation["text"]
    friend.press(invitation["button"])
    assert friend.match.hand.deal == sender.match.hands[0].deal

    friend.step_until(has_a_choice).step()
    options = [card for card in friend.step_until(has_a_choice).table["hand"] if not card["why"]]
    trick = len(friend.match.hand.tricks) + 1
    friend.send("move", move=options[1]["id"])
    friend = friend.reloaded().step_until(lambda visit: visit.button("share"))
    duel = friend.idle()["panel"]["duel"]
    yours, theirs = (option["name"].lower() for option in (options[1], options[0]))
    assert duel["parting"] == (
        f"The first difference was in hand 1, trick {trick}. "
        f"You played the {yours}, and your friend played the {theirs}."
    )
    friend.press(friend.button("review"))
    review = friend.idle()
    assert duel["rows"][1][1:] == [str(each["accuracy"]) for each in (review["scorecard"], card)]
    assert review["duel"] == duel
    lead = review["scorecard"]["accuracy"] - card["accuracy"]
    assert duel["winner"].startswith("You win" if lead > 0 else "Your friend" if lead else "The")
    assert options[1]["id"] in friend.press(review["parting"])["view"]["screen"]["marks"]


def test_nothing_of_the_senders_shows_before_the_end():
    text = finished().shared()
    plain, friend = Visit(at="play"), Visit(seed="other")
    friend.open_text(text)
    assert not any(card.name in json.dumps(friend.idle()).lower() for card in PACK)
    friend.press(friend.screen["button"])
    while not plain.button("share"):
        assert friend.idle() | {"progress": ""} == plain.table | {"progress": ""}
        friend.step(), plain.step()
    assert friend.idle()["panel"]["text"] == "You made all the same choices."


def test_the_figure_to_beat_comes_from_the_moves_and_not_from_the_words():
    sender = finished()
    figure = sender.idle()["scorecard"]["accuracy"]
    friend = Visit()
    friend.open_text(sender.shared().replace(f"Accuracy {figure}", "Accuracy 100"))
    assert friend.idle()["scorecard"]["accuracy"] == figure < 100


@pytest.mark.parametrize(("days_later", "streak"), [(0, 1), (1, 0), (-1, 1), (-9, 0)])
def test_a_challenge_on_a_daily_deal_is_that_days_deal(days_later, streak):
    text = finished(at="daily-deal").shared()
    friend = accepting(text, today=CHRISTMAS + timedelta(days_later)).settle()
    assert friend.fact("Best streak") == ("1 day" if streak else "0 days")


def test_a_challenge_on_cards_already_begun_or_played_joins_that_attempt():
    text = finished(at="daily-deal").shared()
    begun = Visit(at="daily-deal").step_until(lambda visit: visit.match.hand.tricks)
    friend = accepting(text, storage=begun.storage)
    assert friend.match.hand.tricks and friend.play_out()[-1]["panel"]["duel"]
    friend = accepting(text, storage=deviating(Visit(at="daily-deal")).storage)
    assert friend.idle()["panel"]["duel"] and friend.counted()[0] == 1


@given(any_seed, any_rules, st.booleans())
@settings(max_examples=25)
def test_any_attempt_survives_its_link_which_has_no_name_and_is_short(seed, rules, is_seeded):
    match = random_match(seed, rules)
    hinted = frozenset(Spot.of(turn.hand) for turn in turns(match) if turn.hand.turn == 0)
    seating = Seating.against(Level.EXPERT, rules.players)
    game = Game(match if is_seeded else match._replace(seed="x"), seating, "cpu", hinted=hinted)
    named = seating._replace(names=("Ada", *seating.names[1:]))
    code = PlayedMatch(game._replace(seating=named)).challenge
    assert PlayedMatch.of_friend(code).game == game
    assert len(code) < (600 if is_seeded else 1700)


@pytest.mark.parametrize(
    "change",
    [
        {"picks": "9"},
        {"picks": "x"},
        {"picks": ""},
        {"picks": "0" * 999},
        {"day": 1},
        {"hinted": [1]},
    ],
    ids=range(6),
)
def test_a_challenge_that_makes_no_sense_is_called_damaged(change):
    data = codes.unpacked(finished(at="daily-deal").shared().partition("#challenge")[2]) | change
    link = f"#challenge{codes.packed(json.dumps(data))}"
    assert Visit().open_text(link) == "The link is damaged or cut short."


def test_a_family_result_leads_to_the_same_cards_and_names_nobody():
    sender = Visit.resuming(
        deciding_move(won=True), levels=[None, None, "club", "club"], names=["Ada", "", "", ""]
    )
    sender.play_out()
    assert "Ada" in str(sender.idle()["panel"]["standings"]) and "Ada" not in sender.shared()
    friend = Visit()
    friend.open_text(sender.shared())
    assert friend.match.hand.deal == sender.match.hands[0].deal


def test_a_review_can_be_sent_as_a_link_or_as_a_record():
    visit = finished()
    visit.press(visit.button("review"))
    link, record = (offer["command"] for offer in visit.idle()["shares"][-2:])
    for text in (link["fragment"], record["text"]):
        friend = Visit(seed="other")
        friend.open_text(text)
        assert friend.idle()["scorecard"] == visit.screen["scorecard"]


def test_links_from_each_release_still_open():
    visit = Visit()
    table = visit.send("open", text=LINKS["deal"])["view"]["screen"]
    assert [card["id"] for card in table["hand"]] == LINKS["hand"]
    visit.send("open", text=LINKS["review"])
    record = read_record(visit.screen["shares"][-1]["command"]["text"])
    assert sum(1 + len(hand.tricks) for hand in record.hands) == LINKS["steps"]
    for link, told in json.loads((TESTS / "fixtures" / "challenges-v1.json").read_text()).items():
        visit.open_text(link)
        assert told in visit.screen["text"]


def test_a_link_asks_before_it_replaces_a_match():
    visit = Visit(today=date(2027, 1, 1))
    visit.send("new_match")
    save = visit.storage[SAVE_KEY]
    question = visit.send("open", text=LINKS["deal"])["view"]["question"]
    assert (question["title"], visit.storage[SAVE_KEY]) == ("Play this shared deal?", save)
    visit.send("confirm")
    assert visit.storage[SAVE_KEY] != save


def test_the_same_link_again_goes_back_to_the_match_that_it_began():
    visit = Visit(at=LINKS["deal"][1:], today=date(2027, 1, 1))
    table = visit.step_until(lambda _: visit.match.hand.tricks).table
    view = visit.send("open", text=LINKS["deal"])["view"]
    assert (view["question"], view["screen"]) == (None, table)
