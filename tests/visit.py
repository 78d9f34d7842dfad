"""The application driven as the bridge drives it, with a dictionary for a browser's storage."""

import json
from datetime import date

from knockout_whist.app.addresses import of_slot
from knockout_whist.app.application import Application
from knockout_whist.profile.mistakes import due
from knockout_whist.profile.profile import Profile
from knockout_whist.rules.record import from_record, to_record

SAVE_KEY, COACHED_KEY = "saves/ordinary/v4", "saves/coached/v4"
SITE = "https://example.org/whist/"
CHRISTMAS = date(2026, 12, 25)

HAS_LEARNT = {"preferences/v1": '{"version": 1, "newcomer": false}'}


def saved(match, **extras):
    """What storage holds with `match` under way."""
    record = to_record(match) | {"seed": match.seed or "later", "cpu_seed": "cpu"} | extras
    save = {"version": 4, "record": record}
    return {SAVE_KEY: json.dumps(save)}


def coached(match):
    """What storage holds with `match` under way with the coach."""
    return {COACHED_KEY: json.dumps(json.loads(saved(match)[SAVE_KEY]) | {"whose": "coached"})}


def match_in(save):
    return from_record(json.loads(save)["record"])


def profile_of(storage):
    return Profile(storage)


def storage_of(profile):
    return {key: profile.storage.text(key) for key in profile.storage.keys("")}


def mistakes_due(visit):
    return len(due(profile_of(visit.storage).mistakes.get(), visit.today.toordinal()))


def has_a_choice(visit):
    return visit.table["yourTurn"] and len(visit.match.hand.legal) > 1


def ledger_of(entries):
    """What storage holds after these matches."""
    profile = Profile()
    profile.ledger.replace_all(entries)
    return storage_of(profile)


class Visit:
    lifetime = "lasting"
    is_hidden = False

    def __init__(self, storage=None, seed="1", application=None, at="", today=CHRISTMAS):
        self.application = application or Application()
        self.storage = {} if storage is None else storage
        self.seed = seed
        self.today = today
        self.view = {"number": 0}
        self.events = []
        self.notices = []
        self._seen = {}
        self._stored = Profile()
        self.send("arrive", to=at)

    @classmethod
    def resuming(cls, match, **extras):
        return cls(saved(match, **extras), at="match")

    def reloaded(self):
        return type(self)(self.storage, self.seed, at=self.address, today=self.today)

    @property
    def address(self):
        return self.view["address"]

    @property
    def screen(self):
        return self.view["screen"]

    @property
    def table(self):
        assert self.screen["kind"] == "table"
        return self.screen

    @property
    def panel(self):
        """The kind of the panel on the table, if there is one."""
        return (self.table["panel"] or {}).get("kind")

    @property
    def is_over(self):
        return self.panel == "result"

    @property
    def results(self):
        """Those that a host has been told of."""
        return [event["result"] for event in self.events if event["kind"] == "settled"]

    @property
    def match(self):
        """The match on the table, hidden cards and all, as storage has it."""
        screen, _, subject = self.address.partition("/")
        # One profile is kept, since it reads a value again only when that has changed.
        profile = self._stored
        profile.storage.refresh(dict.fromkeys(profile.storage.keys("")) | self.storage)
        if screen == "result":
            return profile.ledger.find(subject).opened().game.match
        slot = next(it for it in profile.saves.slots() if str(of_slot(it)) == self.address)
        return profile.saves.get(slot).game.match

    def message(self, kind, view=None, unsaved=None, **details):
        keys = {*self.storage, *self._seen}
        changed = {k: self.storage.get(k) for k in keys if self.storage.get(k) != self._seen.get(k)}
        self._seen = dict(self.storage)
        browser = {
            "view": self.view["number"] if view is None else view,
            "today": self.today.isoformat(),
            "seeds": [self.seed, "cpu"],
            "lifetime": self.lifetime,
            "isHidden": self.is_hidden,
            "stored": changed,
            "unsaved": unsaved or {},
        }
        return json.dumps({"command": {"type": kind, **details}, "browser": browser})

    def send(self, kind, **details):
        """The reply, or None if the command was dropped."""
        return self.finish(self.application.receive(self.message(kind, **details)))

    def finish(self, text=""):
        while text == "":
            text = self.application.step()
        if text is None:
            return None
        reply = json.loads(text)
        erasures = [(key, self.storage.get(key), None) for key in reply["erased"]]
        for key, before, after in erasures + reply["writes"]:
            assert self.storage.get(key) == before, "the page would have refused this write"
            for copy in (self.storage, self._seen):
                copy.pop(key, None)
                copy.update({} if after is None else {key: after})
        self.view = reply["view"]
        self.events += reply["events"]
        self.notices += [notice["text"] for notice in reply["notices"]]
        return reply

    def go(self, address):
        return self.send("go", to=address)["view"]["screen"]

    def press(self, action, **details):
        command = action["command"] | details
        return self.send(command.pop("type"), **command)

    def button(self, id_):
        buttons = [self.table["primary"], *self.table["actions"]]
        return next((button for button in buttons if button["id"] == id_), None)

    def agree(self, kind, **details):
        """Send a command, and say yes to any question that it raises."""
        self.send(kind, **details)
        if self.view["question"]:
            self.send("confirm")
        return self

    def start(self, levels, names=None, **rules):
        return self.seat(levels, names, **rules).agree("start")

    def seat(self, levels, names=None, **rules):
        """Lay a table in Play together."""
        self.go("custom")
        self.send("edit_setup", rules={"players": len(levels), **rules})
        for seat, level in enumerate(levels):
            self.send("edit_setup", seat=seat, level=level, name=names[seat] if names else "")
        return self

    def step(self):
        """Let play go on, choosing the first suit or playable card where there is a choice."""
        table = self.table
        if self.view["wait"] is not None:
            return self.send("advance")
        if "needs" not in table["primary"]:
            return self.press(self.button("watch") or self.button("play_on") or table["primary"])
        options = table["suits"] or [card for card in table["hand"] if not card["why"]]
        taught = table["callout"] and table["callout"]["about"]
        return self.send("move", move=taught or options[0]["id"])

    def step_until(self, is_reached):
        while not is_reached(self):
            self.step()
        return self

    def follow_hint(self):
        return self.send("move", move=self.send("hint")["view"]["screen"]["suggested"])

    def settle(self):
        """Play up to the move that settles the match, and no further."""
        return self.step_until(lambda visit: visit.address.startswith("result"))

    def play_out(self):
        """Every table from here to the result."""
        tables = [self.table]
        while not self.is_over:
            tables.append(self.step()["view"]["screen"])
        return tables

    def idle(self):
        """The screen, once the engine has done all that it does when left alone."""
        while self.finish():
            pass
        return self.screen

    def statistics(self):
        return self.go("statistics")

    def fact(self, label):
        return next(fact["value"] for fact in self.statistics()["facts"] if fact["label"] == label)

    def counted(self):
        """The matches and the wins under Statistics."""
        figures = self.statistics()
        wins = sum(int(end["value"]) for end in figures["reach"] if end["label"] == "Won")
        return sum(row["matches"] for row in figures["levels"]), wins

    @property
    def has_a_match_waiting(self):
        return self.go("home")["lead"]["label"] == "Resume"

    def export(self):
        return self.send("back_up")["events"][0]["save"]["text"]

    def shared(self):
        """The text and the link of the Share button on this screen."""
        screen = self.idle()
        if screen["kind"] == "review":
            command = screen["shares"][0]["command"]
        else:
            command = (screen.get("share") or self.button("share"))["command"]
        return f"{command['text']}\n{SITE}{command['fragment']}"

    def open_text(self, text):
        """What is said of it."""
        events = self.send("open", text=text)["events"]
        return " ".join(event.get("say", "") for event in events).strip()
