"""What the Cup's rivals say, what is said of them, and the look of their tables."""

import json
import re
from itertools import pairwise
from random import Random

import pytest

from knockout_whist.coach.habits_shown import costly_habit
from knockout_whist.course import COURSE, problems_for
from knockout_whist.cpu.rivals import STYLES, TABLES, Rival
from knockout_whist.lab.players import play_match
from knockout_whist.profile.cup import cup_setup
from knockout_whist.rules.cards import RANK_WORDS, Suit
from knockout_whist.rules.fate import Fate, fate
from knockout_whist.rules.match import Match
from knockout_whist.rules.replay import rewound, turns
from knockout_whist.text import rivals
from knockout_whist.text.words import Voice
from tests.cpu.redealing import redealt
from tests.matches import STANDARD
from tests.problems import solved
from tests.series import AHEAD, BEHIND, at_the_end, in_the_cup
from tests.visit import Visit


def lines_of(rival):
    meeting, dog, out, winning, beaten = rivals.LINES[rival]
    return [meeting, *dog, *out, winning, beaten]


def test_every_line_is_short_is_one_rivals_own_and_names_no_card():
    lines = [line for rival in Rival for line in lines_of(rival)]
    assert len(set(lines)) == len(lines) and max(map(len, lines)) <= 42
    courts = [word for rank, word in RANK_WORDS.items() if rank > 10]
    names = "|".join([*courts, *(suit.word[:-1] for suit in Suit)])
    assert [line for line in lines if re.search(rf"\b({names})s?\b", line.lower())] == []


def test_a_rival_speaks_only_after_a_hand_only_of_its_own_fate_and_never_repeats_the_last_line():
    visit, heard = Visit(in_the_cup(1), at="cup"), []
    for seed in "abcdef":
        visit.seed = seed
        visit.send("series_match", table=1)
        while True:
            table, hand = visit.table, visit.match.hand
            if speech := (table["panel"] or {}).get("speech"):
                lines = rivals.LINES[speech["face"]["rival"]]
                fitting = {Fate.DOG: lines.dog, Fate.OUT: lines.out, Fate.WINNER: [lines.winning]}
                assert hand.is_over and not table["hand"][1:]
                assert "stars" in table["panel"] or (
                    speech["line"] in fitting[fate(hand, speech["face"]["seat"])]
                )
                heard.append(speech["line"])
            assert hand.is_over or not table["promptCard"]
            if visit.button("review"):
                break
            visit.step()
    assert len(set(heard)) >= 6 and all(one != other for one, other in pairwise(heard))


@pytest.mark.parametrize("table", range(1, 5))
def test_what_is_said_of_a_habit_is_true_of_the_cards(table):
    voice, remarks = Voice.of(cup_setup(table).seating), 0
    for number in range(40):
        match = play_match(Match.new(f"{number}", STANDARD), ["club", *TABLES[table - 1]], "cpu")
        for hand in match.hands:
            if habit := costly_habit(hand, voice.levels):
                remarks += 1
                check_remark(rivals.costly_habit(habit, hand.trump, voice), match, hand, voice)
    assert remarks >= 3


def check_remark(told, match, hand, voice):
    seat = voice.names.index(told.split()[0])
    dealt = {card.name: card for card in hand.deal.cards[seat]}
    if found := re.search(r"called (\w+), but held more (\w+)", told):
        called, longer = ([c for c in dealt.values() if c.suit.word == it] for it in found.groups())
        assert (hand.caller, hand.trump.word) == (seat, found[1]) and len(longer) > len(called)
        return
    card = dealt[re.search(r"the (\w+ of \w+)", told)[1]]
    number = int(re.search(r"trick (\d)", told)[1])
    trick = hand.tricks[number - 1]
    assert trick.winner != seat
    if "too soon" in told:
        assert any(card in it.cards and it.winner != seat for it in hand.tricks[: number - 1])
        assert card.beats(trick.best, hand.trump)
        return
    [before] = (
        it.hand
        for it in turns(match)
        if it.hand.lineup == hand.lineup
        and it.hand.trump
        and (it.hand.turn, len(it.hand.tricks)) == (seat, number - 1)
    )
    ends = [before.after(card)]
    while len(ends[0].tricks) < number:
        ends = [each.after(move) for each in ends for move in each.legal]
    assert {each.tricks[-1].winner for each in ends} == {seat}


def test_nothing_that_a_cup_table_shows_during_a_hand_depends_on_a_hidden_card():
    assert all(rival in STYLES for rival in TABLES[0])
    match = play_match(Match.new("honest", STANDARD), ["club", *TABLES[0]], "cpu", until_out=0)
    yours = [it.hand for it in turns(match) if it.hand.turn == 0 and it.hand.trick.plays]
    for hand in yours:
        before = rewound(match, hand)
        one, other = (
            Visit(in_the_cup(1, (), each), at="match").table
            for each in (before, redealt(before, Random(1)))
        )
        assert one == other
    assert len(yours) > 5


@pytest.mark.parametrize(("results", "line"), [(AHEAD, "beaten"), (BEHIND, "winning")])
def test_a_tables_end_is_about_the_table(results, line):
    panel = at_the_end(2, results, won=results is BEHIND).table["panel"]
    first, *_ = rows = panel["standings"]["rows"]
    assert panel["featured"]["seat"] == first["face"]["seat"] and "hand" not in panel["text"]
    assert [row["face"]["reaction"] for row in rows] == [None] * 4
    assert panel["stars"][1]["isEarned"] == ("The Orchard is open." in panel["text"])
    assert panel["speech"]["line"] == getattr(rivals.LINES[panel["speech"]["face"]["rival"]], line)


def test_a_tables_look_can_be_chosen_for_any_match_once_it_has_two_stars():
    visit = Visit(in_the_cup(2), at="cup/1")
    assert visit.screen["tables"][0]["buttons"][-1]["why"]
    visit.send("prefer", choices={"look": "lawn"})
    assert visit.agree("new_match").table["look"] == "usual"
    storage = in_the_cup(2) | solved(id_ for idea in COURSE[0] for id_ in problems_for(idea))
    visit = Visit(storage, at="cup/1")
    visit.press(visit.screen["tables"][0]["buttons"][-1])
    assert json.loads(visit.storage["preferences/v1"])["look"] == visit.go("play")["look"] == "lawn"
    assert visit.send("series_match", table=2)["view"]["screen"]["look"] == "pond"
    visit.press(visit.go("cup/1")["tables"][0]["buttons"][-1])
    assert visit.go("play")["look"] == "usual"
