"""Every kind of screen and dialog, for the tests that must look at them all.

A scene yields its player at each state. Give each new screen or dialog one `Fullest` state.
"""

from typing import NamedTuple

from playwright.sync_api import expect

from knockout_whist.course import FinerPoint
from knockout_whist.rules.table import Rules
from knockout_whist.studies.pool import pool
from tests.app.test_scorepad import at_the_pad, tap
from tests.browser import positions
from tests.browser.player import RESULT, Player
from tests.browser.positions import saved_where
from tests.matches import first_position
from tests.series import AHEAD, at_the_end, in_the_cup
from tests.study_play import STUDIES, StudyVisit, blunders, solution, standings, unlocking
from tests.visit import saved

WIDEST_STAND, DEEP_DOG = STUDIES[-1], STUDIES[15]
SOME_STARS = {study.id: {"stars": 3 - n % 3} for n, study in enumerate(STUDIES[:7])}
FAMILY = ["Charlotte", "Grandpa Joe", "Aunt Mabel", "Mohammed", "Zoë", "Little Sam", "Ada"]


class Fullest(NamedTuple):
    """The state in which a screen has most to fit. It is checked at every size, others at four."""

    player: Player


def home(visit):
    player = visit(saved_where(positions.following) | standings(SOME_STARS))
    expect(player.button("Resume")).to_be_visible()
    yield Fullest(player)
    yield player.press("Help")
    for name in ("Controls", "Common questions"):
        player.root.get_by_text(name, exact=True).click()
    yield Fullest(player)
    yield Fullest(player.press("Close", "Settings"))
    player.press("Close", "New match")
    expect(player.heading("Start a new match?")).to_be_visible()
    yield Fullest(player)
    player.press("Cancel", "Studies")
    expect(player.heading("Last stand")).to_be_visible()
    yield Fullest(player)


def home_in_the_cup(visit):
    player = visit(in_the_cup(1, AHEAD) | positions.RETURNING)
    expect(player.button("Go on with the series")).to_be_visible()
    yield player
    player = visit(in_the_cup(5) | positions.RETURNING)
    expect(player.button("Learn “Watch who has run out”")).to_be_visible()
    yield Fullest(player)


def first_visit(visit):
    player = visit()
    expect(player.root.locator("#start")).to_be_hidden()
    yield player
    for name in ("Statistics", "Daily play", "Play together"):
        expect(player.press(name).heading(name)).to_be_visible()
        yield player
        player.press("Home")
    expect(player.go("nowhere").root.get_by_role("status")).to_contain_text("no screen")
    yield Fullest(player)


def hinted(player):
    player.press("Hint")
    expect(player.button("Chances")).to_be_visible()
    return player


def tricks(visit):
    player = visit(saved_where(positions.last_to_play)).resume()
    yield hinted(player)
    expect(player.press("Chances").text("Each move shows")).to_be_visible()
    yield Fullest(player)
    player.press("Play card").wait_for_turn()
    yield player
    player = visit(saved_where(positions.after_a_trick)).resume()
    yield player
    yield Fullest(player.press("Last trick"))
    yield player.press("Close", "Score & rules")
    player.press("Close").page.set_viewport_size({"width": 390, "height": 844})
    yield Fullest(player.press("Menu"))


def calls_and_dogs(visit):
    yield hinted(visit(saved_where(positions.calling)).resume())
    yield hinted(visit(saved_where(positions.dog_to_play)).resume())
    yield Fullest(hinted(visit(saved_where(positions.with_a_long_hint)).resume()))
    player = visit(saved_where(positions.recut)).hurry().resume()
    player.wait_for_turn()
    yield Fullest(player)


def endings(visit):
    def ended(wanted):
        return visit(saved_where(wanted)).hurry().resume().past_the_last_trick()

    yield Fullest(ended(positions.made_dog))
    yield ended(positions.rescued)
    yield ended(positions.just_out)
    yield ended(positions.won_quickly)


def studies(visit):
    widest = visit(unlocking(WIDEST_STAND)).open_study(WIDEST_STAND)
    yield Fullest(widest.press("Hint"))
    yield widest.hurry().play_study(solution(WIDEST_STAND))
    player = visit(unlocking(DEEP_DOG)).open_study(DEEP_DOG)
    yield player.press("Hint")
    yield Fullest(player.hurry().play_study(blunders(DEEP_DOG)))
    yield player.press("Show why")
    # These have the longest lessons.
    for study in (pool()[89], pool()[275]):
        solved = StudyVisit().open(study).play(solution(study))
        player = visit(solved.storage, at=solved.address)
        expect(player.heading("Solved")).to_be_visible()
        yield Fullest(player)


def other_tables(visit):
    for players in (2, 3, 5, 6, 7):
        rules = Rules(players)
        names = ["", "Great-aunt Wilhelmina"[:20], *[""] * (players - 2)]
        player = visit(saved(first_position(positions.full_trick, rules), names=names)).resume()
        player.wait_for_turn()
        yield Fullest(player) if players == 7 else player


def seven_seats(visit):
    rules = Rules(7)
    yield Fullest(visit(saved(first_position(positions.calling, rules))).resume())
    yield visit(saved(first_position(positions.dog_deals_on_the_left, rules))).resume()
    won = first_position(positions.went_the_distance, rules)
    yield Fullest(visit(saved(won, levels=[None] * 7, names=FAMILY)).resume().past_the_last_trick())
    player = visit(saved(won, names=FAMILY)).resume().past_the_last_trick()
    expect(player.heading(RESULT)).to_be_visible()
    yield player
    yield Fullest(player.press("Score & rules"))
    begun = first_position(positions.after_a_trick, rules)
    player = visit(saved(begun, levels=[None] * 7, names=FAMILY)).resume()
    yield Fullest(player)
    yield player.press("Show my cards")
    player.press("Home", "Play together")
    player.root.get_by_role("radio", name="7").check()
    player.root.get_by_role("textbox", name="Name").fill("Sam")
    player.root.get_by_role("radio", name="North-east").check()
    expect(player.group("Who sits in seat 5")).to_be_visible()
    player.root.get_by_role("textbox", name="Name").fill("Sam")
    expect(player.text("Two seats are called")).to_be_visible()
    yield Fullest(player)
    player.root.get_by_role("textbox", name="Name").clear()
    player.press("Help", "Learn by playing")
    expect(player.text("Your aim")).to_be_visible()
    yield player
    player.go("lesson/7")
    expect(player.text("The highest card")).to_be_visible()
    yield Fullest(player)


def looking_back(visit):
    storage, _ = positions.regular()
    player = visit(storage)
    expect(player.text("streak")).to_be_visible()
    yield player
    player.press("Daily play")
    expect(player.button("Share")).to_be_visible()
    yield Fullest(player)
    expect(player.press("Home", "Statistics").heading("What to work on")).to_be_visible()
    yield Fullest(player)
    yield Fullest(player.follow("Home").follow("Strategy"))
    expect(player.press("Practise").heading("Problem 1 of 5")).to_be_visible()
    yield player
    yield player.answer()
    yield player.hurry().watch_the_play()
    player = visit(positions.with_every_kind_of_dot(), at="statistics")
    expect(player.root.locator(".trend .given_up")).to_be_visible()
    expect(player.root.locator(".trend .hinted")).to_be_visible()
    yield player


def strategy(visit):
    player = visit(at="strategy/watch_voids")
    expect(player.text(", but ")).to_be_visible()
    yield Fullest(player)
    player = visit(positions.COACHED, at="coach").press("Eight of hearts", "Play card")
    expect(player.button("Take it back")).to_be_visible()
    yield Fullest(player)
    expect(player.go(positions.end_of_the_lesson()).heading("You know the game")).to_be_visible()
    yield player


def problems(visit):
    # This idea has the longest name, and its last problem the longest verdict.
    idea = FinerPoint.WATCH_VOIDS
    storage, address = positions.having_answered([idea], misses_the_last=True)
    player = visit(storage, at=address)
    expect(player.text("Not that.")).to_be_visible()
    yield Fullest(player)
    expect(player.press("Show me").heading("Show me")).to_be_visible()
    yield Fullest(player)
    expect(player.press("Close", "Done").heading("You got 2 of 3 right")).to_be_visible()
    yield player
    player.follow("Try the one that you missed").press("Hint")
    expect(player.text("“Watch who has run out”:")).to_be_visible()
    yield player
    storage, _ = positions.having_answered([FinerPoint.DRAW_FIRST, FinerPoint.CALL_LOW, idea])
    player = visit(storage, at="problem")
    expect(player.text("You have the star")).to_be_visible()
    yield Fullest(player)


def cup(visit):
    def result(storage, address, words):
        player = visit(storage, at=address)
        expect(player.text(words)).to_be_visible()
        expect(player.root.get_by_role("cell", name="…")).to_have_count(0)
        return player

    player = result(*positions.spoilt_series(), "Not a clean series")
    yield Fullest(player)
    expect(player.go("cup").heading("The Orchard")).to_be_visible()
    expect(player.text("too far behind")).to_be_visible()
    expect(player.button("See why")).to_be_visible()
    yield Fullest(player)
    for table, heading in ((4, "The Old Oak"), (5, "You win the Garden Cup")):
        ended = at_the_end(table, AHEAD, won=True)
        player = result(positions.kept_clean(ended.storage), ended.address, "A clean series!")
        yield player
        expect(player.follow("Garden Cup").text(heading).first).to_be_visible()
        yield Fullest(player) if table == 5 else player


def rivals(visit):
    storage, address = positions.a_rival_speaks_and_is_spoken_of()
    player = visit(storage, at=address).past_the_last_trick()
    expect(player.root.locator(".speech")).to_be_visible()
    yield Fullest(player)
    for table in (2, 3, 4, 5):
        yield visit(in_the_cup(table, (), first_position(positions.full_trick)), at="match")


def scorepad(visit):
    pad = at_the_pad(FAMILY)
    tap(pad, *FAMILY[:3], "Done", "It was a tie", *FAMILY[3:6], "Done")
    player = visit(pad.storage, at="scorepad").press("Spades")
    expect(player.button("Spades", pressed=True)).to_be_visible()
    yield Fullest(player)
    tap(pad, *FAMILY[:6], "Done")
    player = visit(pad.storage, at="scorepad")
    expect(player.text("wins!")).to_be_visible()
    yield player


def reviews(visit):
    for players in (4, 7):
        player = visit(at=positions.review_of(players))
        expect(player.heading("Luck")).to_be_visible()
        player.text("The figures").click()
        player.text("Show me").first.click()
        yield Fullest(player) if players == 7 else player
        yield player.open_the_costliest_error()
        player.root.get_by_role("switch").check()
        expect(player.root.locator(".open:visible, .holdings").first).to_be_visible()
        yield Fullest(player) if players == 7 else player


def challenges(visit):
    _, link = positions.regular()
    player = visit(positions.about_to_lose_the_daily(), at=link)
    expect(player.text("The accuracy to beat")).to_be_visible()
    yield Fullest(player)
    player.press("Play the same cards").hurry().play_to_the_end()
    expect(player.root.get_by_role("cell", name="…")).to_have_count(0)
    yield Fullest(player)
    expect(player.press("Review").heading("Luck")).to_be_visible()
    yield player
    expect(player.press("Share").button("Send your result")).to_be_visible()
    yield Fullest(player)
    player = visit(positions.about_to_lose_the_daily()).resume()
    expect(player.hurry().play_to_the_end().heading("expert")).to_be_visible()
    yield player


SCENES = [
    looking_back,
    reviews,
    cup,
    rivals,
    scorepad,
    strategy,
    problems,
    challenges,
    other_tables,
    seven_seats,
    home,
    home_in_the_cup,
    first_visit,
    tricks,
    calls_and_dogs,
    endings,
    studies,
]
