"""What each seat has at stake, and how a match ends."""

from hypothesis import given, settings

from knockout_whist.rules.match import Match
from knockout_whist.rules.table import Rules
from tests.matches import any_rules, any_seed, deciding_move, first_position, recorded
from tests.visit import Visit


def risk(hand, seat):
    left = hand.lineup.size - len(hand.tricks)
    is_spent = not hand.held[seat] and hand.trick.winner != seat
    if not hand.plays:
        return None
    return (
        "danger"
        if left <= 1 or is_spent
        else "warning"
        if left <= 2 + (hand.lineup.size > 5)
        else None
    )


@given(any_seed, any_rules)
@settings(max_examples=15)
def test_outlooks_and_placings_are_true_of_the_cards(seed, rules):
    visit = Visit.resuming(Match.new(seed, rules))
    while not visit.is_over:
        visit.step()
        hand, number = visit.match.hand, len(visit.match.hands)
        if number != visit.table["handNumber"]:
            # Once you are out, a hand is stored only with its first move.
            continue
        most = max(hand.taken)
        calls = most and number < 7 and not (rules.tie_turns_trump and hand.taken.count(most) > 1)
        for seat, taken in zip(visit.table["seats"], hand.taken, strict=True):
            is_safe = taken or (rules.first_hand_immunity and number == 1)
            due = (
                "call"
                if calls and taken == most
                else "safe"
                if is_safe
                else risk(hand, seat["seat"])
            )
            is_shown = hand.trump and seat["status"] != "out"
            assert (seat["outlook"] and seat["outlook"]["kind"]) == (due if is_shown else None)

    match, lines = visit.match, visit.table["panel"]["sheet"]["lines"]
    taken = [[h.taken[s] for h in match.hands if h.deal.cards[s]] for s in range(rules.players)]
    lasted = [len(hands) + (seat == match.outcome.winner) for seat, hands in enumerate(taken)]
    assert [lasted[line["face"]["seat"]] for line in lines] == sorted(lasted, reverse=True)
    for line in lines:
        own = lasted[line["face"]["seat"]]
        place = str(1 + sum(other > own for other in lasted))
        assert line["place"][:-2] == place
        assert [cell["tricks"] for cell in line["cells"] if cell] == taken[line["face"]["seat"]]


def test_no_dogs_life_is_promised_in_the_one_card_hand():
    match = recorded("one-card-hand-life-unused")
    assert match.hand.lineup.dog_life_left
    assert Visit.resuming(match).table["score"]["note"]["value"] == "None in the last hand"


def test_a_rescue_is_marked_by_the_trick_that_makes_it_and_again_by_the_summary():
    def about_to_be_rescued(match):
        hand = match.hand
        return hand.is_dog(0) and hand.trick.winner == 0 and len(hand.trick.waiting) == 1

    def is_rescued(visit):
        return visit.step()["events"][-1].get("mood") == "rescued"

    visit = Visit.resuming(first_position(about_to_be_rescued))
    assert visit.table["seats"][0]["status"] == "dog"
    assert not any(seat["face"]["reaction"] for seat in visit.table["seats"])
    assert is_rescued(visit) and visit.table["seats"][0]["status"] == "normal"
    assert "amazed" in [seat["face"]["reaction"] for seat in visit.table["seats"]]
    panel = visit.step_until(lambda visit: visit.panel).table["panel"]
    assert (panel["mood"], panel["featured"]["seat"]) == ("rescued", 0)


def test_play_again_and_new_match_keep_a_custom_table():
    rules = Rules(3, dog_life=False)
    table = {"levels": [None, "beginner", "beginner"], "names": ["", "Ada", "Bo"]}
    leaver, stayer = (Visit.resuming(Match.new("3", rules), **table) for _ in range(2))
    assert "stay the same" in leaver.send("new_match")["view"]["question"]["text"]
    leaver.send("confirm")
    stayer.press(stayer.step_until(lambda visit: visit.button("play_again")).table["primary"])
    for visit in (leaver, stayer):
        assert (visit.match.rules, visit.match.seed, len(visit.match.hands)) == (rules, "1", 1)
        assert "Ada" in visit.table["seats"][1]["name"]


def test_the_dogs_life_is_shown_only_once_somebody_is_at_risk():
    visit = Visit.resuming(Match.new("1", Rules()))
    assert visit.table["note"] is None
    visit.step_until(lambda _: visit.table["note"])
    assert "warning" in [(seat["outlook"] or {}).get("kind") for seat in visit.table["seats"]]


def test_the_caller_is_marked_with_the_suit():
    match = first_position(lambda m: m.in_hand and m.hand.caller == 2 and m.hand.trump)
    called = [
        seat["called"] and seat["called"]["id"] for seat in Visit.resuming(match).table["seats"]
    ]
    assert called == [None, None, match.hand.trump, None]


def test_a_win_shows_the_winning_card_and_those_knocked_out_are_sad():
    visit = Visit.resuming(deciding_move(won=True))
    panel, last = visit.play_out()[-1]["panel"], visit.match.hand
    assert panel["card"]["id"] == str(last.tricks[-1].best)
    faces = [line["face"] for line in panel["sheet"]["lines"]]
    assert {f["seat"] for f in faces if f["reaction"] == "sad"} == {*last.lineup.active} - {0}
