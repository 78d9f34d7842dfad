"""A seat's chance of winning the match from the start of a hand, in parts per 10,000."""

from collections.abc import Mapping

from knockout_whist.rules.lineup import Lineup
from knockout_whist.rules.table import Status

CERTAIN = 10_000


def situation(lineup: Lineup, seat: int, caller: int) -> str:
    """The key of the learned table, such as "5 cards 3+1 spent: dog, caller opens"."""
    normal, dogs = (lineup.status.count(status) for status in (Status.NORMAL, Status.DOG))
    role = "caller" if seat == caller else lineup.status[seat].value
    opener = (lineup.called_by(caller) if lineup.contenders else lineup).opener
    opens = "self" if opener == seat else "caller" if opener == caller else "other"
    life = "left" if lineup.dog_life_left else "spent"
    rule = "winner deals, " if lineup.rules.winner_deals and opener == caller else ""
    return f"{rule}{lineup.size} cards {normal}+{dogs} {life}: {role}, {opens} opens"


def prospect(lineup: Lineup, seat: int, table: Mapping[str, int]) -> int:
    if lineup.status[seat] is Status.OUT:
        return 0
    if lineup.winner is not None:
        return CERTAIN
    # A cut is an even chance of the call. A turned trump is counted as one too.
    callers = lineup.contenders or [s for s in lineup.active if lineup.status[s] is Status.NORMAL]
    even = CERTAIN // len(lineup.active)
    return sum(table.get(situation(lineup, seat, c), even) for c in callers) // len(callers)
