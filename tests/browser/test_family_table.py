import re

from playwright.sync_api import expect

from knockout_whist.rules.table import Rules
from tests.browser import positions
from tests.browser.chromium import PHONE
from tests.browser.player import RESULT
from tests.matches import first_position
from tests.visit import Visit, saved

MARKUP = "<img src=x><b>&lt;</b>"[:20]


def test_a_seven_seat_family_table_is_laid_on_a_phone_and_remembered(visit):
    player = visit(size=PHONE, has_touch=True).hurry().press("Play together")
    role = player.root.get_by_role
    role("radio", name="7").tap()
    role("radio", name="South-east").tap()
    player.group("Who sits in seat 7").get_by_role("radio", name="Beginner").tap()
    expect(role("radio", name="South-east Beginner")).to_be_checked()
    role("radio", name="No second chance").tap()
    expect(role("checkbox", name="Dog’s life")).not_to_be_checked()
    role("checkbox", name="A tie turns trump").tap()
    role("checkbox", name="The winner deals").tap()
    expect(player.group("Presets").get_by_role("radio", checked=True)).to_have_count(0)
    expect(player.press("Start match").group("South-east")).to_be_visible()
    player.press("Menu", "Help")
    expect(role("dialog")).to_contain_text("This table has no dog’s life", use_inner_text=True)
    expect(role("dialog")).to_contain_text("the dealer leads first", use_inner_text=True)
    expect(role("dialog")).not_to_contain_text("cut the pack", use_inner_text=True)
    assert player.press("Close").step("touch") == "Play card"
    player.reload().press("Menu", "Home", "Play together")
    expect(role("radio", name="7")).to_be_checked()
    expect(role("checkbox", name="Dog’s life")).not_to_be_checked()


def test_nothing_private_is_in_the_page_at_any_curtain(revisit):
    match = first_position(lambda m: m.phase == "between" and m.lineup.size == 2, Rules(2))
    player = revisit(saved(match, levels=[None, None], names=["Ada", "Bo"])).hurry().resume()
    curtains = []
    while not player.heading(RESULT).count():
        player.wait_for_turn()
        if player.heading("Pass to").count():
            hand = player.saved_match().hand
            curtains.append(hand.trump)
            expect(player.heading(f"Pass to {('Ada', 'Bo')[hand.turn]}")).to_be_visible()
            markup = player.root.locator("main, #log").evaluate_all(
                "all => all.map(e => e.innerHTML)"
            )
            public = {
                card for trick in player.saved_match().hands[-2:][0].tricks for card in trick.cards
            }
            for card in {*hand.held[0], *hand.held[1]} - public:
                text = "".join(markup).split('id="screen"')[1].lower()
                assert card.name not in text and f'"{card}"'.lower() not in text
            assert not re.search("chance|as good|, but |your turn", markup[1].lower())
        elif player.button("Hint", disabled=False).count():
            player.press("Hint")
            expect(player.text(re.compile(r"^((Play|Lead|Throw) the|Call) "))).to_be_visible()
        player.step()
    assert len(curtains) > 2 and None in curtains


def test_a_name_full_of_markup_stays_text(visit):
    player = visit().press("Play together")
    name = player.root.get_by_role("textbox", name="Name")
    name.press_sequentially(MARKUP + "!")
    expect(player.root.get_by_role("alert")).to_contain_text("longer than 20 characters")
    expect(player.press("Start match").text("longer than 20 characters")).to_have_count(2)
    expect(player.press("Home", "Play together").heading("House rules")).to_be_visible()
    expect(name).to_have_value(MARKUP + "!")
    name.fill(MARKUP)
    expect(player.text("longer than 20 characters")).to_have_count(0)
    player.press("Start match")
    expect(player.group(MARKUP)).to_contain_text(MARKUP)
    player.press("Score & rules")
    expect(player.root.get_by_role("rowheader", name=MARKUP)).to_be_visible()
    expect(player.root.locator("img")).to_have_count(0)


def test_the_lesson_is_offered_until_it_is_done_and_refuses_a_card_until_it_asks_for_one(revisit):
    player = revisit(size=PHONE)
    player.press("Learn to play").cards().first.click(force=True)
    expect(player.text(re.compile("Your aim is .* Press Continue first"))).to_be_visible()
    asking = Visit(at="lesson").step_until(lambda visit: visit.table["yourTurn"])
    expect(player.go(asking.address).text("hearts are the suit led")).to_be_visible()
    player.press("Four of hearts", "Play card")
    expect(player.group("Trick").get_by_role("img", name="Four of hearts")).to_be_visible()
    expect(player.press("Menu", "Home").button("Learn to play")).to_be_visible()
    last_step = int(positions.end_of_the_lesson().removeprefix("lesson/")) - 1
    player.go(f"lesson/{last_step}").press("Continue")
    expect(player.main_button()).to_contain_text("Garden Cup")
    expect(player.follow("Garden Cup").heading("The Lawn")).to_be_visible()
    expect(player.follow("Home").main_button()).to_contain_text("Learn “Go by length”")
