"""What the coach makes of a player who keeps the principles, and what it shows of a reason."""

import re
from random import Random

from knockout_whist.app.addresses import COACH
from knockout_whist.app.play.actions import STRATEGY
from knockout_whist.app.screen import Session
from knockout_whist.app.screens.coached import PracticeScreen
from knockout_whist.cpu.levels import Level
from knockout_whist.profile.game import Game
from knockout_whist.profile.seating import Seating
from knockout_whist.rules.notation import parse_move
from knockout_whist.thinking import finish
from tests.cpu.redealing import redealt
from tests.matches import recorded
from tests.series import play_well
from tests.visit import Visit, coached, mistakes_due


def test_the_coach_does_not_stop_a_move_that_keeps_every_principle():
    visit = Visit(coached(recorded("how-overtrumped")), at="coach")
    visit.send("move", move="3D")
    assert not visit.button("take_back") and len(visit.table["hand"]) == 2


def test_a_good_pupil_sees_finer_points_and_a_best_move_and_has_nothing_to_practise():
    visit = play_well(Visit(seed="pupil", at="play"))
    card = visit.table["scorecard"]
    assert card["accuracy"] < 100 and re.fullmatch(r"\d finer points?", card["title"])
    visit.press(visit.button("review"))
    findings = visit.idle()["findings"]
    assert findings["errors"] == [] and mistakes_due(visit) == 0
    lost = 0
    for point in findings["finer"]:
        assert point["go"]["label"].startswith("Finer point") and not point["principle"]
        lost += int(re.sub(r"\D", "", point["cost"]) or 0)
    assert lost == 100 - card["accuracy"]
    assert findings["best"]["go"]["label"].startswith("Your best move")
    assert sorted(m["kind"] for m in findings["best"]["picture"]["marks"].values()) == [
        "played",
        "tempting",
    ]


def test_show_me_plays_out_both_moves_and_no_hidden_card_sways_it():
    match, tables = recorded("why-keep-the-last-trump"), []
    for each in (match, redealt(match, Random(1))):
        game = Game(each, Seating.against(Level.CLUB, 4), "")
        screen = PracticeScreen(Session(), game, COACH, STRATEGY)
        finish(screen.play(parse_move("8H")))
        tables.append(screen.view())
    assert tables[0] == tables[1]
    shown = tables[0]["showMe"]
    assert shown["note"].startswith("Suppose")
    assert [(line["title"], line["outcome"]) for line in shown["lines"]] == [
        ("If you lead the five of clubs", "Your eight of hearts wins."),
        ("If you lead the eight of hearts", "Your eight of hearts is beaten."),
    ]


def test_seats_show_their_voids_with_the_coach_and_in_a_match_only_by_a_setting():
    def voids(visit):
        return [[suit["id"] for suit in seat["voids"]] for seat in visit.table["seats"]]

    match = recorded("how-overtrumped")
    visit = Visit.resuming(match)
    assert voids(visit) == [[]] * 4
    visit.send("prefer", choices={"voids": True})
    assert (
        voids(visit) == [[], ["C"], ["H"], ["C", "D"]] == voids(Visit(coached(match), at="coach"))
    )
