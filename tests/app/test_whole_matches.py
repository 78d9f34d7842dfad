import pytest

from knockout_whist.rules.match import Match
from tests.matches import STANDARD
from tests.visit import Visit

COMEBACK = {"You get a dog’s life", "You are back in the game", "Cut for the call"}


@pytest.mark.parametrize(("seed", "end"), [("292", "You win the match"), ("11", "You are out")])
def test_a_dog_comes_back_and_the_match_is_played_to_its_result(seed, end):
    visit = Visit.resuming(Match.new(seed, STANDARD))
    titles = [table["panel"]["title"] for table in visit.play_out() if table["panel"]]
    assert set(titles) >= {*COMEBACK, end} and titles[-1].endswith(" the match")
    assert visit.counted() == (1, end == titles[-1])
