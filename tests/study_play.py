"""Playing studies through the application."""

import json

from knockout_whist.app.studies.progress import KEY
from knockout_whist.studies.authoring.measures import main_line, play_out, safe_moves
from knockout_whist.studies.books import BOOKS, shipped
from tests.visit import Visit

STUDIES = [study for book in BOOKS for study in shipped(book)]


def unlocking(study):
    """Storage in which the study before this one has been passed."""
    before = STUDIES[STUDIES.index(study) - 1]
    return {KEY: json.dumps({"version": 1, "studies": {before.id: {"stars": 1}}})}


def solution(study):
    return [move for hand, move in main_line(study.match().hand) if hand.turn == 0]


def blunders(study):
    """Your moves in a line that goes wrong at once."""

    def wrong(hand):
        return min(hand.legal, key=lambda move: move in safe_moves(hand))

    return [move for hand, move in play_out(study.match().hand, wrong) if hand.turn == 0]


class StudyVisit(Visit):
    def open(self, study):
        self.send("open_study", id=study.id)
        return self

    def play(self, moves):
        for move in moves:
            self.send("move", move=str(move))
            while not self.table["yourTurn"] and not self.table["panel"]:
                self.step()
        return self

    @property
    def hints_left(self):
        return next(a["detail"] for a in self.table["actions"] if a["label"] == "Hint")

    def stars(self):
        books = self.send("studies")["view"]["books"]
        return [tile["stars"] for book in books for tile in book["studies"]]
