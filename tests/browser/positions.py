"""Saved matches that put the page in a chosen position."""

from knockout_whist.rules.cards import KNOCK
from knockout_whist.rules.match import Match
from tests.matches import STANDARD, first_position
from tests.visit import Visit, saved


def saved_where(wanted):
    return saved(first_position(wanted))


def following(match):
    """Your turn early in hand 1, with a choice of cards and some that you may not play."""
    hand = match.hand
    return hand.turn == 0 and len(hand.held[0]) == 7 > len(hand.legal) > 1


def last_to_play(match):
    return following(match) and match.hand.trick.waiting == (0,)


def leading(match):
    return match.hand.turn == 0 and len(match.hands) == 1 and not match.hand.plays


def calling(match):
    return match.hand.turn == 0 and not match.hand.trump and not match.hand.deal.cuts


def dog_to_play(match):
    return match.hand.turn == 0 and KNOCK in match.hand.legal and match.hand.trick.led


def recut(match):
    return len(match.hand.deal.cuts) == 2 and 0 in match.lineup.active


def just_out(match):
    return match.phase == "between" and 0 in set(match.hand.lineup.active) - {*match.lineup.active}


def match_that_shows(*headings):
    """A fresh match in which always choosing the first option leads through these panels."""
    for seed in range(5000):
        match = Match.new(str(seed), STANDARD)
        tables = Visit.resuming(match).play_out()
        if {table["panel"]["title"] for table in tables if table["panel"]}.issuperset(headings):
            return saved(match)
    raise LookupError(headings)


def won(match):
    return match.outcome and match.outcome.winner == 0


def made_dog(match):
    return match.phase == "between" and match.lineup.status[0] == "dog"


def after_a_trick(match):
    return match.hand.turn == 0 and len(match.hand.tricks) == 1 and match.hand.trick.plays


def full_trick(match):
    return len(match.hand.tricks) == 2 and not match.hand.trick.plays
