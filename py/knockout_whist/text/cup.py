"""The text for the Garden Cup: its tables, its rivals and its ending."""

from knockout_whist.course import COURSE, LAST_TABLE, TABLE_OF, Idea
from knockout_whist.cpu.rivals import Rival
from knockout_whist.profile.cup import MATCHES_AT_A_TABLE
from knockout_whist.profile.seating import RIVAL_NAMES
from knockout_whist.profile.series import Conduct, Series
from knockout_whist.rules.series import Tally
from knockout_whist.text.principles import IDEAS
from knockout_whist.text.words import Voice, sentences

RULES = (
    "Each table teaches a few ideas, and then you play three matches there. Finish top, or play "
    "all three cleanly, to open the next table."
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
    Rival.SQUIRREL: "Hoards high cards, and tries with low ones.",
    Rival.FROG: "As a dog, pounces too soon.",
    Rival.BEE: "As a dog, buzzes past the chance to win.",
    Rival.ROBIN: "Shows off by leading trumps too early.",
    Rival.SNAIL: "Too slow to lead strong trumps.",
    Rival.CAT: "Pushes weak trumps onto the table.",
    Rival.HEDGEHOG: "Curls up round a short suit, and will not lead it.",
    Rival.MOLE: "Digs into long suits instead of short ones.",
    Rival.LADYBIRD: "With two cards left, holds a good trump back.",
    Rival.BADGER: "Remembers every card.",
    Rival.FOX: "Thinks every move through.",
    Rival.OWL: "Has seen it all before.",
}
WON = "You win the Garden Cup"
WON_TEXT = "You have topped the last table, and the whole garden has come out to cheer."
GO_ON, SCORING = "Go on with your match", "Your last match here is still being scored."
FINISH_EXTRA = "Finish your extra match"
START_AGAIN, MATCH_WAITING = "Start this table again", "Match waiting"
OUT_OF_REACH = "You are too far behind to top the table this time."
STARS = (
    ("Solve the problems", ""),
    ("Finish top", "Each match scores 3, 2, 1 or 0, by your place."),
    ("Play a clean series", "Take no hints, and make no big mistake against the ideas so far."),
)
WON_THE_MATCH, PLAYED_ON = "You won this match.", "The others played on without you."
JUST_PLAY = "Just play"
USE_LOOK, USUAL_LOOK = "Use this look in other matches", "Stop using this look in other matches"
NEEDS_TWO_STARS = "That needs two stars here."
EARNED, NOT_YET = "Earned", "Not yet"
WITH_THE_COACH, THREE_MATCHES = "Practise here with the coach", "Three matches"
NO_SUCH_TABLE = "That table is not open yet."


def title(table: int) -> str:
    return f"{table}. {TABLE_NAMES[table - 1]}"


def name(rival: Rival) -> str:
    return f"{RIVAL_NAMES[rival]} the {rival}"


def locked(table: int) -> str:
    return f"{TABLE_NAMES[table - 1]} opens after {TABLE_NAMES[table - 2]}."


def play(latest: Series | None, is_passed: bool) -> str:
    if latest and not latest.is_over:
        return f"Play match {latest.length + 1} of {MATCHES_AT_A_TABLE}"
    return "Play this table again" if is_passed or latest else "Take your seat"


def state_of(series: Series) -> str:
    if series.is_complete and series.tally:
        return f"{verdict(series.tally, series.cup_table, Voice.of(series.setup.seating))}."
    return OUT_OF_REACH if series.is_out_of_reach else ""


def at(table: int) -> str:
    return f"At {TABLE_NAMES[table - 1]}"


def at_home(stars: int) -> str:
    return f"{stars} of {len(STARS) * LAST_TABLE} stars"


def learn(idea: Idea) -> str:
    return f"Learn “{IDEAS[idea].title}”"


def place_of(idea: Idea) -> str:
    ideas = list(COURSE[TABLE_OF[idea] - 1])
    return f"{TABLE_NAMES[TABLE_OF[idea] - 1]}, idea {ideas.index(idea) + 1} of {len(ideas)}"


def comes_later(idea: Idea) -> str:
    return f"You will meet this at {TABLE_NAMES[TABLE_OF[idea] - 1]}."


def passed(table: int) -> str:
    return f"You pass {TABLE_NAMES[table - 1]}"


def play_at(table: int) -> str:
    return f"Play at {TABLE_NAMES[table - 1]}"


def problems_star(table: int) -> str:
    return f"You have the star for the problems at {TABLE_NAMES[table - 1]}."


def flaw(rival: Rival) -> str:
    told = INTRODUCTIONS[rival]
    return f"{name(rival)}: {told[0].lower()}{told[1:]}"


def conduct(series: Series, has_other_mistakes: bool = False) -> str:
    """Says whether a series is still clean, and if not, what spoilt it."""
    if not (leg := series.spoilt_by):
        if not series.is_judged:
            return "Checking your play…"
        told = "A clean series!" if series.is_clean else "Your series is still clean."
        return sentences(told, "Only the ideas so far count." if has_other_mistakes else "")
    if leg.conduct is Conduct.UNKNOWN:
        return "This series cannot be clean, as some of its moves were not kept."
    cause = {Conduct.HINTED: "took a hint", Conduct.GIVEN_UP: "gave up"}.get(leg.conduct)
    cause = f"broke “{IDEAS[leg.lapse.principle].title}”" if leg.lapse else cause
    return f"Not a clean series: you {cause} in match {series.legs.index(leg) + 1}."


def verdict(tally: Tally, table: int, voice: Voice) -> str:
    """The heading at the end of a table's last match."""
    if 0 not in tally.leaders:
        verb = "top" if tally.leaders[1:] else "tops"
        return f"{voice.together(tally.leaders)} {verb} the table"
    return WON if table == LAST_TABLE else "You top the table"


def what_follows(series: Series) -> str:
    if series.cup_table == LAST_TABLE:
        return "Finish top here to win the Cup." if series.is_clean and not series.is_topped else ""
    return (
        f"{TABLE_NAMES[series.cup_table]} is open." if series.is_topped or series.is_clean else ""
    )
