"""Links, records and exports as people really paste and save them."""

import base64
import json
import zlib

import pytest

from knockout_whist.profile import codes
from knockout_whist.profile.game import Game
from knockout_whist.rules.record import to_record
from tests.app.test_sharing import LINKS
from tests.matches import TESTS, random_match
from tests.visit import SITE, Visit

RECORD = to_record(random_match("1")) | {"names": ["Zoë", "", "", ""]}
TEXT = json.dumps(RECORD, ensure_ascii=False, indent=1)


def link_to(data):
    code = base64.urlsafe_b64encode(zlib.compress(data, 9)).decode()
    return f"#review={code.rstrip('=')}"


DEEP_BACKUP = '{"progress":' + "[" * 5000 + "]" * 5000 + "}"
DEEP_LINK = link_to(b'{"a":' + b"[" * 20_000)


def opened(kind, **details):
    visit = Visit()
    reply = visit.send(kind, **details)
    assert visit.screen["kind"] == "review", reply["events"]
    return visit.screen


def as_file(data):
    return base64.b64encode(data).decode()


@pytest.fixture(scope="module")
def games():
    return [Game.from_record(to_record(random_match(str(n))), "ab") for n in range(120)]


def test_a_new_link_ends_in_a_letter_or_digit_and_an_old_one_may_lose_its_underscore(games):
    awkward = 0
    for game in games:
        new, old = codes.packed(codes.record_of(game)), link_to(codes.record_of(game).encode())[7:]
        awkward += not old[-1].isalnum()
        assert new[-1].isalnum()
        assert codes.unpacked(new) == codes.unpacked(old.rstrip("_")) == game.to_record()
    assert awkward


@pytest.mark.parametrize("after", [" Thanks", ">", "%E2%80%9D", "%20", ").", " a/b"])
def test_nothing_after_a_link_spoils_it_whatever_its_length(after):
    for length in range(12):
        address = link_to(json.dumps(RECORD | {"seed": "abcdefghijkl"[:length]}).encode())[1:]
        assert opened("go", to=address + after) == opened("go", to=address)


@pytest.mark.parametrize(
    "paste",
    [
        lambda link: f"Try this: {link}",
        lambda link: f"> {link}",
        lambda link: f"[25/12/2026, 18:04] Sam: deal #2, {link} Thanks",
        lambda link: f"\u00a0{link}",
        lambda link: f"<{link}>",
        lambda link: f"“{link}”",
        lambda link: f"[the match]({link})",
        lambda link: link.replace("#", "%23"),
        lambda link: link.replace("=", "%3D"),
        lambda link: f"{link[:70]}%20{link[70:]}",
        lambda link: f"> {link[:70]}\r\n> {link[70:]}. ",
        lambda link: link.removeprefix(f"{SITE}#"),
    ],
    ids=range(12),
)
def test_a_link_is_found_in_what_is_pasted(paste):
    clean = opened("open", text=LINKS["review"])
    link = SITE + LINKS["review"][LINKS["review"].index("#") :]
    assert opened("open", text=paste(link)) == clean


@pytest.mark.parametrize(
    "text",
    [
        f"{TEXT}\n-- \nSent from my phone",
        f"Here it is:\n```json\n{TEXT}\n```",
        TEXT.replace('"', "“"),
        TEXT.replace(" ", "\u00a0"),
        json.dumps({"title": "A study", "record": RECORD}),
    ],
    ids=["signature", "fenced", "smart quotes", "no-break spaces", "wrapped"],
)
def test_a_record_is_found_in_what_is_pasted(text):
    assert opened("open", text=text) == opened("open", text=TEXT)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_in_any_form_of_unicode_keeps_its_names(encoding):
    screen = opened("open_file", text=as_file(TEXT.encode(encoding)))
    assert screen == opened("open", text=TEXT)
    assert json.loads(screen["shares"][-1]["command"]["text"])["names"][0] == "Zoë"


def test_a_windows_1252_file_is_refused_rather_than_garbled():
    reply = Visit().send("open_file", text=as_file(TEXT.encode("cp1252")))
    assert "not UTF-8" in reply["events"][0]["say"]


def test_progress_far_over_a_records_limit_is_imported():
    played = Visit(at="play").settle()
    fresh = Visit()
    fresh.open_text(played.export().replace("{", "{" + " " * 300_000, 1))
    assert fresh.counted() == played.counted() != (0, 0)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "There is nothing to open"),
        (LINKS["review"][:-20], "The link is damaged or cut short"),
        ("#deal=ü", "The link is damaged or cut short"),
        (link_to(b" " * 10**7), "over the limit of 64 KB"),
        ("x" * 6_000_000, "a backup may have 5 MB, and a record 64 KB"),
        (json.dumps({"format": 1, "padding": "x" * 70_000}), "over the limit of 64 KB"),
        (link_to(json.dumps(RECORD | {"dealer": 9}).encode()), "'dealer' must"),
        ('{"progress": {"version": 5}}', "comes from a newer version"),
        ('{"progress": {}}', "That backup is damaged"),
        ("hello", "not one of this game’s links"),
        ("hello #whist", "not one of this game’s links"),
        ('{"name": "x"}', "not one of this game’s links"),
        ('{"progress": {"vers', "That text is cut short"),
        (TEXT.replace('"dealer":', '"dealer"'), "has been changed on its way here"),
        (f"{TEXT}\n{TEXT}", "more than one record"),
        (DEEP_LINK, "over the limit of 32 deep"),
        (DEEP_BACKUP, "over the limit of 32 deep"),
        (DEEP_BACKUP.replace('"', "“"), "over the limit of 32 deep"),
    ],
    ids=range(18),
)
def test_bad_text_gets_its_true_cause_and_loses_nothing(text, message):
    visit = Visit()
    visit.send("new_match")
    before = dict(visit.storage)
    assert message in visit.open_text(text)
    assert (visit.address, visit.storage) == ("match", before)


@pytest.mark.parametrize("name", ["record-quoted", "backup-wrapped-76"])
def test_text_that_a_mail_program_has_altered_says_so_and_asks_for_the_file(name):
    visit = Visit()
    told = visit.open_text((TESTS / "records" / f"{name}.txt").read_text("utf-8"))
    assert told.startswith("That text has been changed on its way") and "as a file" in told
    assert visit.storage == {}
