"""The application driven as the bridge drives it, with a dictionary for a browser's storage."""

import json

from knockout_whist.app.application import Application
from knockout_whist.app.match.game import SAVE_KEY
from knockout_whist.rules.record import to_record


def saved(match, **extras):
    """What storage holds with `match` under way."""
    return {SAVE_KEY: json.dumps(to_record(match) | {"cpu_seed": "cpu"} | extras)}


class Visit:
    def __init__(self, storage=None, seed="1", application=None):
        self.application = application or Application()
        self.storage = {} if storage is None else storage
        self.seed = seed
        self.today = [2026, 12, 25]
        self.view = {"number": 0}
        self.events = []
        self.notices = []
        self._seen = {}
        self.send("home")

    @classmethod
    def resuming(cls, match, **extras):
        visit = cls(saved(match, **extras))
        visit.send("resume")
        return visit

    @property
    def table(self):
        return self.view["table"]

    @property
    def is_over(self):
        return (self.table["panel"] or {}).get("kind") == "result"

    def command(self, kind, **details):
        keys = {*self.storage, *self._seen}
        changed = {k: self.storage.get(k) for k in keys if self.storage.get(k) != self._seen.get(k)}
        self._seen = dict(self.storage)
        command = {"type": kind, "view": self.view["number"], "seeds": [self.seed, "cpu"]}
        command["today"] = self.today
        return json.dumps(command | {"stored": changed} | details)

    def send(self, kind, **details):
        """The reply, or None if the command was dropped."""
        text = self.application.receive(self.command(kind, **details))
        while text == "":
            text = self.application.step()
        if text is None:
            return None
        reply = json.loads(text)
        for key, value in reply["store"].items():
            for copy in (self.storage, self._seen):
                copy.pop(key, None)
                copy.update({} if value is None else {key: value})
        self.view = reply["view"]
        self.events += reply["events"]
        self.notices += reply["notices"]
        return reply

    def press(self, action, **details):
        command = dict(action["command"])
        return self.send(command.pop("type"), **command, **details)

    def step(self):
        """Let play go on, choosing the first suit or playable card where there is a choice."""
        table = self.table
        if table["auto"]:
            return self.send("advance")
        options = table["suits"] or [card for card in table["hand"] if not card["why"]]
        taught = (table.get("callout") or {}).get("about")
        choice = next((option for option in options if option["id"] == taught), None)
        return self.press(table["primary"], move=(choice or options[0])["id"] if options else None)

    def reviewed(self):
        """The review on the screen, once its analysis has run."""
        while not self.view["review"]["findings"]:
            self.send("advance")
        return self.view["review"]

    def statistics(self):
        return self.send("statistics")["view"]["statistics"]

    def play_out(self):
        """Every table from here to the result."""
        tables = [self.table]
        while not self.is_over:
            tables.append(self.step()["view"]["table"])
        return tables
