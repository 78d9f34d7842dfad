"""The text for the Garden Cup: its tables, its rivals and its ending."""

from knockout_whist.cpu.rivals import TABLES, Rival
from knockout_whist.profile.cup import MATCHES_AT_A_TABLE
from knockout_whist.profile.seating import RIVAL_NAMES
from knockout_whist.profile.series import Series
from knockout_whist.rules.series import Tally
from knockout_whist.text.words import Voice

RULES = (
    "Play three matches at a table, and finish top to open the next. Each match scores 3, 2, 1 or "
    "0 by your place. If you miss, just try again."
)
TABLE_NAMES = ("The Lawn", "The Pond", "The Orchard", "The Hedge", "The Old Oak")
ABOUT_TABLES = (
    "These three are new to the game, and make slips of every kind.",
    "These three know a little, but are often careless.",
    "These three can play, though their minds wander.",
    "These three seldom slip. Each has one weak spot.",
    "The best players in the garden. They have no weak spot.",
)
INTRODUCTIONS = {
    Rival.MOUSE: "Too shy to try for a trick.",
    Rival.DUCK: "Nearly always calls the wrong suit.",
    Rival.RABBIT: "Throws good cards away.",
    Rival.SQUIRREL: "Hoards trumps that could take the trick.",
    Rival.FROG: "As a dog, pounces too soon.",
    Rival.BEE: "In a hurry to lead trumps.",
    Rival.ROBIN: "Shows off by leading trumps too early.",
    Rival.SNAIL: "Creeps in with low cards.",
    Rival.CAT: "Naps on a trump that nothing can beat.",
    Rival.HEDGEHOG: "Curls up instead of leading strong trumps.",
    Rival.MOLE: "Digs into long suits instead of short ones.",
    Rival.LADYBIRD: "With two cards left, holds a good trump back.",
    Rival.BADGER: "Remembers every card.",
    Rival.FOX: "Thinks every move through.",
    Rival.OWL: "Has seen it all before.",
}
WON = "You win the Garden Cup"
WON_TEXT = "You have topped all five tables, and the whole garden has come out to cheer."
GO_ON, SCORING = "Go on with your match", "Your last match here is still being scored."
FINISH_EXTRA = "Finish your extra match"
START_AGAIN, MATCH_WAITING = "Start this table again", "Match waiting"
OUT_OF_REACH = "You are too far behind to top the table this time."
NO_SUCH_TABLE = "That table is not open yet."


def title(table: int) -> str:
    return f"{table}. {TABLE_NAMES[table - 1]}"


def name(rival: Rival) -> str:
    return f"{RIVAL_NAMES[rival]} the {rival}"


def locked(table: int) -> str:
    return f"Finish first at {TABLE_NAMES[table - 2]} to open it."


def play(latest: Series | None, is_topped: bool) -> str:
    if latest and not latest.is_over:
        return f"Play match {latest.length + 1} of {MATCHES_AT_A_TABLE}"
    return "Play this table again" if is_topped or latest else "Take your seat"


def state_of(series: Series) -> str:
    if series.is_complete and series.tally:
        return f"{verdict(series.tally, series.cup_table, Voice.of(series.setup.seating))}."
    return OUT_OF_REACH if series.is_out_of_reach else ""


def at(table: int) -> str:
    return f"At {TABLE_NAMES[table - 1]}"


def at_home(topped: int) -> str:
    return "Champion" if topped == len(TABLES) else f"Table {topped + 1} of {len(TABLES)}"


def verdict(tally: Tally, table: int, voice: Voice) -> str:
    """The heading at the end of a table's last match."""
    if 0 not in tally.leaders:
        verb = "top" if tally.leaders[1:] else "tops"
        return f"{voice.together(tally.leaders)} {verb} the table"
    return WON if table == len(TABLES) else "You top the table"


def what_follows(is_topped: bool, table: int) -> str:
    return f"{TABLE_NAMES[table]} is open." if is_topped and table < len(TABLES) else ""
