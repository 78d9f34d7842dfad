import json

from knockout_whist.rules.record import to_record
from tests.matches import random_match, vectors

VECTORS = vectors("solve.jsonl")[:12]
TEXT = "\n".join(json.dumps(vector["record"]) for vector in VECTORS)


def test_solve_answers_each_record(command):
    assert command("solve", text=TEXT) == (0, [vector["expect"] for vector in VECTORS])


def test_solve_says_null_when_the_nodes_run_out(command):
    status, answers = command("solve", "--nodes=1", text=TEXT)
    assert status == 0
    assert any(None in answer["moves"].values() for answer in answers)


def test_a_finished_match_has_nothing_to_solve(command):
    text = json.dumps(to_record(random_match("1")))
    assert command("solve", text=text) == (1, [{"error": "nobody is to move: the match is over"}])
