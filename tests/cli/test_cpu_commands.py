import json

import pytest

from knockout_whist.cli.main import main
from knockout_whist.cpu.learned import learned
from knockout_whist.cpu.levels import Level
from knockout_whist.cpu.policy import PICTURES
from tests.matches import vectors

VECTORS = vectors("solve.jsonl")[:6]
LINES = [json.dumps(vector["record"]) for vector in VECTORS]


@pytest.mark.parametrize("level", Level)
def test_advice_is_legal_and_does_not_depend_on_what_came_before(command, level):
    status, answers = command("advise", "--level", level, "--seed=4", text="\n".join(LINES))
    _, backwards = command("advise", "--level", level, "--seed=4", text="\n".join(LINES[::-1]))
    assert (status, answers) == (0, backwards[::-1])
    assert all(a["move"] in v["expect"]["moves"] for a, v in zip(answers, VECTORS, strict=True))


def test_a_player_against_itself_wins_exactly_its_share(command):
    _, [result] = command("arena", "greedy", "--matches=149", "--seed=1", "--players=5")
    assert (result["matches"], result["win_percent"], result["interval_95"]) == (150, 20, [20, 20])


def test_ismcts_plays_whole_matches_and_beats_random(command):
    _, [result] = command(
        "arena",
        "ismcts",
        "--against=random",
        "--matches=4",
        "--seed=1",
        "--players=2",
        "--no-dog-life",
    )
    assert result["win_percent"] > 50


def test_training_is_seeded_and_writes_tables_like_those_shipped(tmp_path):
    for name in "ab":
        assert main(["train", str(tmp_path / name), "--seed=1", "--rounds=1", "--matches=60"]) == 0
    tables = learned(tmp_path / "a")
    assert tables == learned(tmp_path / "b")
    assert len(tables.policy) == PICTURES > tables.policy.count(0)
    assert set(tables.prospects) <= set(learned().prospects)
