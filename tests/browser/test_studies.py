import re

from playwright.sync_api import expect

from knockout_whist.rules.cards import KNOCK
from tests.study_play import STUDIES, StudyVisit, blunders, solution, unlocking

FIRST, DEEP_DOG, DEEP_STAND = STUDIES[0], STUDIES[19], STUDIES[-1]


def opened(revisit, study):
    return revisit(unlocking(study)).open_study(study).hurry()


def test_a_locked_study_says_why_and_a_solved_one_shows_its_lesson_and_stars(revisit):
    player = revisit().press("Studies")
    player.button("Dog’s life 2:", disabled=True).click(force=True)
    expect(player.text("Solve study 1 to unlock")).to_be_visible()
    player.press(f"Next: {FIRST.title}").hurry().play_study(solution(FIRST))
    expect(player.text(FIRST.lesson)).to_be_visible()
    expect(player.text("3 stars")).to_be_visible()
    expect(player.press("Studies").text("1 of 20 solved, 3 of 60 stars")).to_be_visible()
    expect(player.button(f"Dog’s life 1: {FIRST.title}, 3 stars")).to_be_visible()


def test_every_hand_is_face_up(revisit):
    player = opened(revisit, DEEP_STAND)
    for name, cards in zip(
        ("West", "North", "East"), DEEP_STAND.match().hand.held[1:], strict=True
    ):
        expect(player.group(name).get_by_role("img", name=" of ")).to_have_count(len(cards))
    expect(player.text("6 tricks left")).to_be_visible()


def test_a_failure_is_explained_and_can_be_undone(revisit):
    player = opened(revisit, DEEP_DOG).play_study(blunders(DEEP_DOG))
    expect(player.heading("No trick this time")).to_be_visible()
    player.press("Show why")
    expect(player.group("Trick")).to_contain_text("Mistake")
    player.press("Continue").wait_for(player.text("You have no card left"))
    player.page.keyboard.press("Control+z")
    expect(player.cards(disabled=False)).to_have_count(1)


def test_undo_refunds_no_hint_and_a_third_is_refused(revisit):
    assert solution(DEEP_DOG)[:2] == [KNOCK, KNOCK]
    player = opened(revisit, DEEP_DOG).press("Hint")
    expect(player.text(re.compile("^Knock: "))).to_be_visible()
    player.play_study([KNOCK]).page.keyboard.press("u")
    expect(player.button("Undo")).to_be_disabled()
    expect(player.button("Hint")).to_contain_text("1 left")
    player.play_study([KNOCK]).page.keyboard.press("h")
    expect(player.button("Hint")).to_contain_text("0 left")
    player.play_study([KNOCK]).button("Hint", disabled=True).click(force=True)
    expect(player.text("You have no hints left")).to_be_visible()


def test_a_hint_admits_when_no_rescue_is_guaranteed(revisit):
    def leaves_a_choice(study):
        table = StudyVisit(unlocking(study)).open(study).play(blunders(study)[:1]).table
        return sum(not card["why"] for card in table["hand"]) > 1

    study = next(filter(leaves_a_choice, reversed(STUDIES)))
    player = opened(revisit, study).play_study(blunders(study)[:1]).press("Hint")
    expect(player.text("You cannot be sure of a trick")).to_be_visible()
    expect(player.button("Hint")).to_contain_text("1 left")
