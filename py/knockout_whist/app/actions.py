"""The buttons that a view offers, each with the command that it sends back."""

from knockout_whist.rules.document import Json

_ADDED_BY_THE_BRIDGE = ("view", "seeds", "stored", "today")


def action(label: str, command: str, key: str = "", **details: object) -> Json:
    return {"label": label, "command": {"type": command}, "key": key, **details}


def question(title: str, text: str, label: str, command: Json) -> Json:
    """Asks before something that cannot be undone. Agreeing sends `command` again, confirmed."""
    again = {key: value for key, value in command.items() if key not in _ADDED_BY_THE_BRIDGE}
    return {"title": title, "text": text, "label": label, "command": again | {"confirmed": True}}


def hint(your_turn: bool) -> Json:
    return action("Hint", "hint", "h", why="" if your_turn else "A hint has to wait for your turn.")


CONTINUE = action("Continue", "continue", "c")
NEXT_HAND = action("Next hand", "continue", "c")
NEW_MATCH = action("New match", "new_match")
PLAY_CARD = action("Play card", "move", "p", needs="Select a card first.")
CONFIRM_TRUMP = action("Confirm trump", "move", "p", needs="Select a suit first.")
KNOCK_OR_WAIT = action("Knock / wait", "knock", "k")
