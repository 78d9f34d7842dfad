"""Answering problems through the application."""

import json

from knockout_whist.studies.books import shipped_folder
from knockout_whist.studies.problems import PROBLEMS_FILE, read_problems
from knockout_whist.text.principles import PRINCIPLES

EVERY_PROBLEM = read_problems(shipped_folder() / PROBLEMS_FILE)


def solved(ids):
    """What storage holds once those problems have been solved."""
    return {"problems/v2": json.dumps({"version": 2, "answers": dict.fromkeys(ids, True)})}


def on_show(visit, mistakes=()):
    """The position on the table, a right and a wrong move, and the problem if it is one."""
    held = {card["id"] for card in visit.table["hand"]}
    laid = {seat["played"]["id"] for seat in visit.table["seats"] if seat["played"]}
    for each in mistakes:
        if set(map(str, each.hand.held[0])) == held:
            return each.hand, each.judgement.better.move, each.move, None
    [problem] = (
        problem
        for problem in EVERY_PROBLEM
        if set(map(str, problem.answers)) <= held | {"knock", *"CDHS"}
        and set(map(str, problem.match.hand.held[0])) == held
        and set(map(str, problem.match.hand.trick.cards)) == laid
        and problem.match.hand.lineup.number == visit.table["handNumber"]
        and [*map(len, problem.match.hand.held)] == [s["cards"] for s in visit.table["seats"]]
        and problem.match.hand.trump == (visit.table["trump"] or {}).get("id")
    )
    return problem.match.hand, problem.answers[0], problem.trap, problem


def answer(visit, is_right, mistakes=()):
    hand, right, wrong, problem = on_show(visit, mistakes)
    shown = json.dumps(visit.table, ensure_ascii=False).lower()
    assert not any(card.name in shown for cards in hand.held[1:] for card in cards)
    assert not any(wording.title.lower() in shown for wording in PRINCIPLES.values())
    prompt = visit.send("move", move=str(right if is_right else wrong))["view"]["screen"]["prompt"]
    assert prompt.startswith("Right" if is_right else "Not that.")
    assert visit.table["isRight"] == is_right and visit.table["showMe"]
    visit.press(visit.button("play_out"))
    return problem


def do_a_set(visit, is_right=True, mistakes=()):
    problems = []
    while visit.screen["kind"] == "table":
        problems.append(answer(visit, is_right, mistakes))
        visit.press(visit.table["primary"])
    return problems
