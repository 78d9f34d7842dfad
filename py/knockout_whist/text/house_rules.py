"""The rules in words, as they stand at one table."""

from knockout_whist.cpu.levels import Cpu, Level
from knockout_whist.profile.seating import Setup
from knockout_whist.text.words import capital, listed, spelled

SWITCHES = {
    "dog_life": (
        "Dog’s life",
        "The first players to take no trick get one card, and one more chance.",
    ),
    "first_hand_immunity": ("First-hand immunity", "Everyone survives hand 1, even with no trick."),
    "tie_turns_trump": (
        "A tie turns trump",
        "After a tie for most tricks there is no cut: a turned card sets trump.",
    ),
    "winner_deals": (
        "The winner deals",
        "The dealer leads. After hand 1, whoever took most tricks deals, calls trump and leads.",
    ),
}
STANDARD, NO_DOG = "Standard", "No second chance"
REMOVE, FEWEST_SEATS = "Remove", "A table needs at least two seats."
NOT_YOU = "“You” is not a name here, so that seat keeps its usual one."
PRESETS = f"“{NO_DOG}” leaves out the dog’s life. It is simpler, but people go out sooner."


def player(level: Cpu | None) -> str:
    return level.capitalize() if level else "Person"


def seated(level: Cpu | None) -> str:
    return f"{player(level)} CPU" if level else player(level)


def who_plays(people: int) -> str:
    told = {
        0: "With no person at the table, you will watch.",
        1: "Tap a seat, and type a name to put a person there.",
    }
    return told.get(people, f"{capital(spelled(people))} people are playing.")


def rules_in_force(setup: Setup) -> list[str]:
    rules = setup.rules
    levels = [level.value for level in Level if level in setup.seating.levels]
    after_a_tie = "a card is turned again" if rules.tie_turns_trump else "they cut for the call"
    later = " after hand 1" if rules.first_hand_immunity else ""
    return [
        f"{rules.players} players. Hands run from seven cards down to one.",
        "Follow suit if you can. The highest trump takes the trick, or else the highest card of "
        "the suit led.",
        "A turned card sets the first trump. After that, whoever took most tricks calls it. If "
        f"players tie, {after_a_tie}.",
        SWITCHES["winner_deals"][1]
        if rules.winner_deals
        else "The player on the dealer’s left leads, and deals the next hand.",
        *([SWITCHES["first_hand_immunity"][1]] if rules.first_hand_immunity else []),
        f"The dog’s life is on: the first time{later} that any players take no trick, they each "
        "get one card in the next hand. After that, and in the one-card hand, no tricks means out."
        if rules.dog_life
        else f"There is no dog’s life: no tricks means out{later}.",
        *([f"The computer plays at {listed(levels)} level."] if levels else []),
    ]
