import json

import pytest

from knockout_whist.app.match.game import SAVE_KEY
from tests.matches import TESTS
from tests.visit import Visit


def test_a_match_saved_by_the_first_release_resumes():
    visit = Visit(json.loads((TESTS / "fixtures" / "storage-v1.json").read_text()))
    visit.send("resume")
    assert visit.table["heading"] == "Hand 3 of 7"
    assert visit.notices == []


@pytest.mark.parametrize("rubbish", ["", "{", "null", '{"format": 1}', "\ud800"], ids=ascii)
def test_a_damaged_save_is_set_aside(rubbish):
    visit = Visit({SAVE_KEY: rubbish})
    assert visit.view["home"]["saved"] is None
    assert visit.storage == {f"{SAVE_KEY}/damaged-1": rubbish}
    assert "could not be read" in visit.notices[0]


def test_a_second_damaged_save_does_not_replace_the_first():
    storage = Visit({SAVE_KEY: "one"}).storage | {SAVE_KEY: "two"}
    assert sorted(Visit(storage).storage.values()) == ["one", "two"]


def test_a_save_from_a_newer_release_is_left_alone():
    visit = Visit({SAVE_KEY: '{"format": 2}'})
    visit.send("new_match")
    visit.step()
    assert visit.storage[SAVE_KEY] == '{"format": 2}'
    assert "newer version" in visit.notices[0]
