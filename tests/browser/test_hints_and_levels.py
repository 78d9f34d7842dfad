import json
import re

import pytest
from playwright.sync_api import expect

from knockout_whist import write_record
from tests.benchmarks._in_page import KEEP_WORKER, PageApplication
from tests.browser import positions
from tests.matches import first_position, recorded
from tests.visit import SAVE_KEY, Visit, saved


@pytest.mark.parametrize("wanted", [positions.following, positions.calling, positions.dog_to_play])
def test_a_hint_explains_and_selects_but_does_not_move(revisit, wanted):
    match = first_position(wanted)
    expected = Visit.resuming(match).send("hint")["view"]["screen"]
    player = revisit(saved(match)).resume()
    player.page.keyboard.press("h")
    expect(player.text(expected["prompt"])).to_be_visible()
    selected = player.root.get_by_role("button", pressed=True)
    expect(selected).to_have_count(int(expected["suggested"] != "knock"))
    assert player.saved_match() == match


def test_restart_breaks_into_the_experts_thinking(revisit):
    match = first_position(lambda m: positions.just_out(m) and len(m.lineup.active) == 3)
    player = revisit(saved(match, levels=[None, "expert", "expert", "expert"])).resume()
    player.past_the_last_trick().press("Watch", "Skip to result", "Restart")
    expect(player.heading("Restart this match?")).to_be_visible()
    player.press("Restart")
    expect(player.heading("Hand 1 of 7")).to_be_visible()
    assert json.loads(player.stored(SAVE_KEY))["record"]["levels"][1] == "expert"


def test_a_hint_points_at_what_it_names_and_gives_each_cards_chance_on_request(revisit):
    player = revisit(saved(recorded("dog-need-not-follow"))).resume().press("Hint")
    table = Visit.resuming(recorded("dog-need-not-follow")).send("hint")["view"]["screen"]
    expect(player.text(table["prompt"])).to_be_visible()
    marked = player.root.locator("[data-pointed]")
    named = {*table["pointed"]["seats"], *table["pointed"]["cards"]}
    found = marked.evaluate_all("all => all.map(one => one.dataset.card ?? +one.dataset.seat)")
    assert found and set(found) <= named
    player.press("Chances")
    expect(player.cards(disabled=False).filter(has_text="%")).to_have_count(
        len(recorded("dog-need-not-follow").hand.legal)
    )


def test_the_page_and_cpython_agree_on_every_hint_and_judgement(long_visit):
    player = long_visit(before=KEEP_WORKER)
    expect(player.root.locator("#start")).to_be_hidden()

    def all_that_is_said(application):
        tab, said = Visit(application=application), []
        tab.open_text(write_record(recorded("review-rescued-dog")))
        while not tab.screen["findings"]:
            tab.finish()
        said += [tab.screen["scorecard"], tab.screen["findings"]]
        steps = range(1, len(tab.screen["findings"]["points"]))
        tab.press(tab.screen["replay"])
        said += [tab.send("turn_to", step=step)["view"]["screen"] for step in steps]
        tab.go("play")
        while tab.address == "match":
            for kind in ("hint", "chances") if tab.table["yourTurn"] else ():
                said.append(tab.send(kind)["view"]["screen"])
            tab.step()
        # Two zlibs need not pack a link alike.
        return json.loads(re.sub(r"=[\w-]+", "", json.dumps(said)))

    assert all_that_is_said(PageApplication(player.page)) == all_that_is_said(None)


def test_help_and_an_idea_in_the_cup_each_lead_to_strategy(revisit):
    player = revisit().press("Help", "Strategy")
    expect(player.button("Play with the coach")).to_be_visible()
    player.press("Home", "Garden Cup", "Try for the trick")
    expect(player.heading("Try for the trick")).to_be_visible()
    expect(player.text("Pip the mouse: too shy")).to_be_visible()
    expect(player.press("Garden Cup", "Just play").group("Puddle")).to_be_visible()
