import re

import pytest
from playwright.sync_api import expect

from build import PAGE
from tests.app.test_sharing import LINKS
from tests.browser import positions
from tests.browser.player import Player
from tests.browser.positions import saved_where
from tests.visit import Visit

SHARE_SHEET = "async ({ text }) => { window.shared = text }"
CANCELLED_SHEET = "async () => { throw new DOMException('', 'AbortError') }"


def having_won(revisit, **options):
    storage, address = positions.judged_win()
    player = revisit(storage, at=address, **options)
    expect(player.button("Share")).to_be_enabled()
    return player


def shared_from_a_phone(visit, url):
    """The player who has won a match at `url`, and the text that their share sheet was given."""
    storage, address = positions.judged_win()
    player = visit(storage, url=f"{url}#{address}", has_touch=True, is_mobile=True)
    player.patch("navigator.share", SHARE_SHEET).press("Share")
    return player, player.page.evaluate("shared")


def paste(player, text):
    player.press("Settings").root.get_by_role("textbox", name="Text to open").fill(text)
    return player.press("Open")


def test_from_a_result_through_its_review_to_practice_and_a_problem(revisit):
    player = revisit(saved_where(positions.won_quickly), size=(320, 568)).resume().press("Continue")
    accuracy = player.root.get_by_role("img", name=re.compile(r"^Accuracy \d+$"))
    figure = accuracy.get_attribute("aria-label")
    player.press("Review").text("The figures").click()
    chart = player.root.get_by_role("img", name="The chance of winning")
    expect(accuracy).to_have_attribute("aria-label", figure)
    chart.click(position={"x": chart.bounding_box()["width"] - 2, "y": 20})
    expect(player.text("100% to win")).to_be_visible()
    player.root.get_by_role("button", name=re.compile("^Hand .*with an error")).first.click()
    expect(player.text(", but ").last).to_be_in_viewport()
    expect(player.press("Chances").text("Each move shows")).to_be_visible()
    faces = player.group("West").get_by_role("img", name=" of ")
    expect(faces).to_have_count(0)
    player.root.get_by_role("switch", name="Show hands").check()
    expect(faces.first).to_be_visible()
    expect(player.press("Try from here").heading("Practice")).to_be_visible()
    player.step()
    player.press("Menu", "Home", "Statistics")
    expect(player.root.get_by_role("row", name="Club 1 1 (100%) 25%")).to_be_visible()
    expect(accuracy).to_have_attribute("aria-label", figure)
    expect(player.root.get_by_role("textbox")).to_have_count(0)
    player.press("Practise").answer().press("See it played", "Next problem")
    expect(player.heading("Problem 2 of 5")).to_be_visible()


def test_the_share_sheet_gets_a_challenge_that_a_friend_can_paste_whole(visit, revisit, serve):
    _, text = shared_from_a_phone(visit, serve(PAGE.parent))
    figure, link = re.search(r"Accuracy \d+", text)[0], text.splitlines()[-1]
    assert link.startswith("http://")
    expect(paste(revisit(), text).root.get_by_role("img", name=figure)).to_be_visible()
    friend = revisit(at=link.partition("#")[2])
    expect(friend.root.get_by_role("img", name=figure)).to_be_visible()
    expect(friend.press("Play the same cards").text("Challenge · Trick 1")).to_be_visible()


def test_a_share_sheet_that_comes_to_nothing_leaves_a_way_to_copy(revisit):
    player = having_won(revisit, has_touch=True).patch("navigator.share", CANCELLED_SHEET)
    expect(player.press("Share", "Copy").root.get_by_role("status")).to_contain_text("Copied")
    assert "\n#challenge=" in player.page.evaluate("navigator.clipboard.readText()")


def test_a_desktop_copies_though_it_has_a_share_sheet_and_if_that_fails_shows_the_text(revisit):
    player = having_won(revisit).patch("navigator.share", SHARE_SHEET)
    page, notice = player.page, player.root.get_by_role("status")
    player.press("Share")
    expect(notice).to_contain_text("Copied")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied.startswith("Knockout Whist") and "\n#challenge=" in copied
    player.patch("navigator.clipboard", "undefined").patch("document.execCommand", "() => false")
    player.follow("Review").press("Share", "Send your result")
    expect(player.root.get_by_role("textbox")).to_have_value(copied)


def test_a_link_asks_before_replacing_a_match_and_a_damaged_one_is_explained(visit):
    player = visit(saved_where(positions.following), url="about:blank")
    # The fixture's cards were one day's daily deal, which on that day would ask nothing.
    player.page.clock.set_fixed_time("2027-03-01T12:00:00Z")
    player.page.goto(PAGE.as_uri() + LINKS["deal"])
    expect(player.heading("Play this shared deal?")).to_be_visible()
    player.press("Cancel").page.goto(PAGE.as_uri() + LINKS["review"][:-30])
    expect(player.root.get_by_role("status")).to_contain_text("The link is damaged")
    expect(player.press("Resume").heading("Hand 1 of 7")).to_be_visible()
    expect(player.root.get_by_role("status")).not_to_contain_text("The link is damaged")


def test_progress_moves_between_profiles_by_file_or_text_and_can_be_erased(revisit, tmp_path):
    player = having_won(revisit).press("Settings")
    with player.page.expect_download() as download:
        player.press("Save a backup")
    download.value.save_as(file := tmp_path / "progress.json")

    other = revisit().press("Settings")
    other.root.get_by_label("Restore a backup").set_input_files(file)
    expect(other.heading("Recent matches")).to_be_visible()
    expect(other.button("Won in hand")).to_contain_text("Accuracy")
    other.press("Settings", "Erase all progress")
    expect(other.heading("Erase all progress?")).to_be_visible()
    expect(other.press("Erase").heading("No matches yet")).to_be_visible()
    expect(paste(other, file.read_text()[:20]).root.get_by_role("alert")).to_contain_text(
        "cut short"
    )
    expect(paste(other.press("Close"), file.read_text()).text("Added 1 result")).to_be_visible()
    expect(other.root.get_by_role("dialog")).to_have_count(0)


@pytest.mark.parametrize("sandbox", ["allow-scripts", "allow-scripts allow-same-origin"])
def test_in_a_frame_a_link_is_copied_as_text_that_opens_anywhere(visit, serve, tmp_path, sandbox):
    address = f"{serve(PAGE.parent)}/{LINKS['review']}"
    (tmp_path / "index.html").write_text(
        f"""<!doctype html><link rel="icon" href="data:,"><textarea></textarea>
        <iframe sandbox="{sandbox}" src="{address}" width="900" height="600"></iframe>"""
    )
    page = visit(url=serve(tmp_path), noisy=True).page
    player, field = Player(page, page.frame_locator("iframe")), page.get_by_role("textbox")
    player.press("Share", "Send this review")
    expect(player.root.get_by_role("status")).to_contain_text("Copied")
    field.press("ControlOrMeta+v")
    expect(field).to_have_value(re.compile("\n#review="))
    assert Visit().send("open", text=field.input_value())["view"]["screen"]["kind"] == "review"
    player.press("Share", "Save the record")
    expect(player.root.get_by_role("status")).to_contain_text("this site blocks downloads")
    expect(player.press("Copy instead").root.get_by_role("status")).to_contain_text("Copied")
    field.clear(), field.press("ControlOrMeta+v")
    expect(field).to_have_value(re.compile('^{"format":1'))


def test_the_daily_study_follows_the_players_own_date(visit):
    def study_at(moment, player):
        player.page.clock.set_fixed_time(moment)
        player.start_afresh({}, "home").press("Daily play", "Solve the study")
        expect(player.cards().first).to_be_visible()
        return player.card_names()

    tokyo = study_at("2027-03-01T20:00:00Z", visit(timezone_id="Asia/Tokyo"))
    chicago = visit(timezone_id="America/Chicago")
    assert tokyo == study_at("2027-03-03T03:00:00Z", chicago)
    assert tokyo != study_at("2027-03-01T20:00:00Z", chicago)
