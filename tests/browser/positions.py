"""Saved matches that put the page in a chosen position."""

import json
from datetime import date, timedelta
from functools import cache
from itertools import count

from knockout_whist.accuracy import Grade
from knockout_whist.app.play.scene import as_held
from knockout_whist.coach.grading import judge_choices
from knockout_whist.coach.hints import hint
from knockout_whist.course import problems_for
from knockout_whist.cpu.club import club
from knockout_whist.profile import codes
from knockout_whist.profile.ledger import Entry
from knockout_whist.profile.played import Report, Result, Whose
from knockout_whist.profile.series import Conduct
from knockout_whist.rules.cards import KNOCK
from knockout_whist.rules.observation import observe
from knockout_whist.rules.record import to_record
from knockout_whist.rules.table import Rules
from knockout_whist.studies.problems import problem_by_id
from knockout_whist.text.causes import reason_text
from knockout_whist.text.words import Voice
from knockout_whist.thinking import finish
from tests.matches import deciding_move, first_position, random_match, recorded
from tests.series import BEHIND, in_the_cup, play_well
from tests.study_play import StudyVisit
from tests.visit import Visit, coached, ledger_of, profile_of, saved, storage_of

TODAY = date(2027, 3, 4)


COACHED = coached(recorded("why-keep-the-last-trump"))
RETURNING = {"preferences/v1": '{"version": 1, "newcomer": false}'}


def end_of_the_lesson():
    return Visit(at="lesson").step_until(lambda visit: visit.panel == "solved").address


def saved_where(wanted):
    return saved(first_position(wanted))


@cache
def regular():
    """The storage of one who has played the last three days' deals, and their link to today's."""
    storage = {}
    for days_ago in (2, 1, 0):
        visit = StudyVisit(storage, at="daily-deal", today=TODAY - timedelta(days_ago))
        visit.settle().idle()
        if days_ago == 1:
            visit.go("daily-study")
            visit.solve_what_is_shown()
    visit.go("daily")
    return storage, visit.shared().partition("#")[2]


@cache
def judged_win():
    """The storage and the address of a result, which a page would take seconds to judge."""
    visit = Visit(saved_where(won_quickly))
    visit.go("match")
    visit.step_until(lambda _: visit.is_over).idle()
    return visit.storage, visit.address


@cache
def about_to_lose_the_daily():
    """Today's deal one move from its end, having followed a hint at the first choice."""
    visit = Visit(at="daily-deal", today=TODAY)
    visit.step_until(lambda _: visit.table["yourTurn"] and visit.match.hand.legal[1:])
    visit.follow_hint()
    while not visit.address.startswith("result"):
        storage = dict(visit.storage)
        visit.step()
    return storage


def kept_clean(storage):
    """The same storage, with every match so far in the latest series found to be clean."""
    profile = profile_of(storage)
    series = profile.series.get().listed[-1]
    legs = tuple(leg._replace(conduct=Conduct.CLEAN, lapse=None) for leg in series.legs)
    profile.series.put(series._replace(legs=legs))
    return storage_of(profile)


@cache
def spoilt_series():
    """The storage and the address of a result that is both too far behind and no longer clean."""
    storage = kept_clean(in_the_cup(3, BEHIND[:1], deciding_move(won=False)))
    visit = play_well(Visit(storage, at="match"))
    return visit.storage, visit.address


def having_answered(ideas, misses_the_last=False):
    """The storage and the address of the last verdict, after the course's problems on `ideas`."""
    visit = Visit(in_the_cup(5), today=TODAY)
    for idea in ideas:
        for id_ in problems_for(idea):
            problem = problem_by_id(id_)
            is_missed = misses_the_last and id_ == problems_for(ideas[-1])[-1]
            visit.go(f"problems/{idea}")
            visit.send("move", move=str(problem.trap if is_missed else problem.answers[0]))
    return visit.storage, visit.address


def with_every_kind_of_dot():
    """The storage after a match that was finished, one given up and one played on hints."""
    result, grade = Result(False, 3, 0, "club", 4), Grade(4, 420, 5, (1, 1, 0))
    matches = [
        (result, grade),
        (result._replace(is_given_up=True), Grade(4, 2773, 5, (0, 0, 2))),
        (result, grade._replace(hints=9)),
    ]
    return ledger_of(
        [
            Entry(f"{number:08x}", Whose.FIRST, TODAY.toordinal(), result, Report((grade,)))
            for number, (result, grade) in enumerate(matches)
        ]
    )


def review_of(players):
    record = json.dumps(to_record(random_match("3", Rules(players))))
    return f"review{codes.packed(record)}"


def short_review():
    """The address of a review with few choices to judge, of which one is an error."""
    return f"review{codes.packed(json.dumps(to_record(first_position(has_erred))))}"


def has_erred(match):
    hand = match.hand
    if len(match.hands) > 1 or len(hand.tricks) != 2 or hand.trick.plays:
        return False
    return any(each.is_error for each in finish(judge_choices(match, 0, ())))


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


def dog_deals_on_the_left(match):
    lineup = match.hand.lineup
    is_west = lineup.names[lineup.dealer] == "West"
    return match.hand.turn == 0 and is_west and lineup.status[lineup.dealer] == "dog"


def with_a_long_hint(match):
    hand = match.hand
    if hand.turn != 0 or len(hand.legal) < 2 or len(match.hands) < 3:
        return False
    if hand.tricks and not hand.trick.plays:
        return False
    seen = observe(hand)
    return len(reason_text(finish(hint(seen)).reason, seen, Voice(hand.lineup.names))) > 210


def recut(match):
    return len(match.hand.deal.cuts) == 2 and 0 in match.lineup.active


def just_out(match):
    return match.phase == "between" and 0 in set(match.hand.lineup.active) - {*match.lineup.active}


def won(match):
    return match.outcome and match.outcome.winner == 0


def won_quickly(match):
    """With few choices to judge, of which two or more are mistakes."""
    if not won(match) or len(match.hands) > 3:
        return False
    return sum(each.is_mistake for each in finish(judge_choices(match, 0, ()))) > 1


def made_dog(match):
    return match.phase == "between" and match.lineup.status[0] == "dog"


def went_the_distance(match):
    return won(match) and len(match.hands) >= 6


def rescued(match):
    return match.phase == "between" and match.hand.is_dog(0) and match.hand.taken[0]


def after_a_trick(match):
    return match.hand.turn == 0 and len(match.hand.tricks) == 1 and match.hand.trick.plays


def has_won_the_first_trick(match):
    hand = match.hand
    return len(match.hands) == len(hand.tricks) == 1 and hand.turn == 0 and not hand.trick.plays


def two_tricks_left(match):
    hand = match.hand
    return len(match.hands) == 1 and hand.turn == 0 and len(hand.tricks) == 5 and hand.trick.plays


def full_trick(match):
    return len(match.hand.tricks) == 2 and not match.hand.trick.plays


def last_hand_begins(match):
    """Three cards each, and the match ends with this hand if you always choose the first."""
    hand = match.hand
    if hand.turn != 0 or hand.plays or not hand.trump or len(hand.held[0]) != 3:
        return False
    return _hand_played(match).outcome and 1 in hand.lineup.active


def last_hand_is_won(match):
    return last_hand_begins(match) and won(_hand_played(match))


def last_call(match):
    """A hand has ended. You call the next, of two cards, and lose the match in it."""
    lineup = match.lineup
    if match.phase != "between" or (lineup.size, lineup.contenders) != (2, (0,)):
        return False
    outcome = _hand_played(match.next_hand()).outcome
    return outcome and outcome.winner != 0


def _hand_played(match):
    while match.in_hand:
        hand = match.hand
        match = match.after(club(observe(hand)) if hand.turn else _first_option(hand))
    return match


def _first_option(hand):
    return next(move for move in (*as_held(hand, 0), *hand.legal) if move in hand.legal)


def a_rival_speaks_and_is_spoken_of():
    """Storage and an address, at the last trick of a hand whose summary has both."""
    for seed in map(str, count()):
        visit = Visit(in_the_cup(1), seed=seed, at="cup")
        visit.send("series_match", table=1)
        while not visit.button("review"):
            if visit.table["promptCard"] and visit.table["panel"]["speech"]:
                return visit.storage, visit.address
            visit.step()
    raise AssertionError
