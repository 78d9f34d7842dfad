"""A series in the page, left by every way that there is between its matches."""

from playwright.sync_api import expect

from tests.browser import positions
from tests.browser.test_looking_back import paste
from tests.matches import deciding_move
from tests.series import AHEAD, in_the_cup
from tests.visit import Visit


def leave_and_come_back(player, older_backup, tally):
    expect(player.text(tally)).to_be_visible()
    player.follow("Review").follow("Result")
    expect(player.text(tally)).to_be_visible()
    player.follow("Home").page.go_back()
    expect(player.text(tally)).to_be_visible()
    expect(player.reload().text(tally)).to_be_visible()
    paste(player, older_backup)
    expect(player.text("There was nothing new to add")).to_be_visible()
    player.follow("Home").follow("Go on with the series")
    expect(player.text(tally)).to_be_visible()
    return player


def test_a_cup_table_goes_on(visit):
    storage = in_the_cup(1, AHEAD[:1], deciding_move(won=True))
    player = visit(storage).hurry().resume().play_to_the_end()
    leave_and_come_back(player, Visit(storage).export(), "After 2 matches")
    player.follow("Play match 3 of 3").press("Give up")
    expect(player.heading("Give up this match?")).to_be_visible()
    expect(player.press("Give up").text("Final score")).to_be_visible()


def test_a_result_leads_to_the_move_that_spoilt_the_series(revisit):
    storage, address = positions.spoilt_series()
    player = revisit(storage, at=address).follow("See why")
    expect(player.button("Try from here")).to_be_enabled()
    expect(player.text(", but ").last).to_be_visible()
