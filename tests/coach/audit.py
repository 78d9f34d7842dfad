"""Every claim that the coach makes of a study or of a match, beside what its checker says."""

from random import Random

from knockout_whist.coach.explain_failure import explain_failure, lesson
from knockout_whist.coach.hints import hint
from knockout_whist.coach.open_hints import open_hint
from knockout_whist.cpu.club import club
from knockout_whist.rules.match import Match
from knockout_whist.rules.observation import observe
from knockout_whist.rules.table import HOUSE_RULES, TABLE_SIZES, Rules, seat_names
from knockout_whist.studies.defence import reply
from knockout_whist.text import studies as text
from knockout_whist.text.causes import reason_text
from knockout_whist.text.reasons import open_hint_text
from knockout_whist.text.words import Voice
from knockout_whist.thinking import finish
from tests.coach.checkers import HISTORY, holds
from tests.coach.reading import faults_in
from tests.coach.worlds import Search, World


def audit_study(start):  # noqa: C901 (its parts share one search)
    """Yields each claim, its words and whether it holds: for the hint at every turn that can be
    reached with the guarantee intact, for every first mistake, and for every solution."""
    search, voice = Search(0), Voice(start.lineup.names)

    def to_your_turn(line):
        while line[-1].turn != 0 and not is_decided(line[-1]):
            line = [*line, line[-1].after(reply(line[-1]))]
        return line

    def is_decided(hand):
        return hand.taken[0] or (hand.is_shut_out(0) and not hand.trick.plays)

    def advised(hand, advice):
        for claim in advice.claims:
            yield (
                claim,
                open_hint_text(advice, voice),
                holds(claim, World(hand, search), advice.move),
            )

    def lost(line):
        while not is_decided(line[-1]):
            line = to_your_turn([*line, line[-1].after(line[-1].legal[0])])
        for found in explain_failure(line, 0):
            for claim in found.claims:
                yield (
                    claim,
                    text.finding(found, voice),
                    HISTORY[claim.kind](found.hand, search, claim),
                )

    def explore(line):
        hand = line[-1]
        if hand.taken[0]:
            learned = lesson(line, 0)
            for claim in filter(None, (learned.idea, learned.won)):
                yield claim, text.lesson(learned, voice), HISTORY[claim.kind](hand, search, claim)
            for choice in learned.choices:
                yield from advised(*choice)
            return
        advice = open_hint(hand)
        assert search.forces(hand.after(advice.move))
        yield from advised(hand, advice)
        for after in map(hand.after, hand.legal):
            yield from (explore if search.forces(after) else lost)(to_your_turn([*line, after]))

    return explore([start])


def match_positions(seed):
    """Every turn of a match at some table, played at club level with a slip in ten."""
    rng = Random(seed)
    players = rng.choice(TABLE_SIZES)
    rules = Rules(players, *(rng.random() < (0.7 if on else 0.3) for on in HOUSE_RULES.values()))
    match = Match.new(str(seed), rules)
    while not match.outcome:
        match = match if match.in_hand else match.next_hand()
        yield match.hand
        slips = rng.random() < 0.1
        match = match.after(rng.choice(match.hand.legal) if slips else club(observe(match.hand)))


def audit_reason(hand, reason, weighs_chances):
    """The reason's words, and whatever is false in them or in its claim."""
    world, seen = World(hand), observe(hand)
    voice = Voice(seat_names(len(hand.held), hand.turn), hand.turn)
    told = [reason_text(reason, seen, voice, explains_call) for explains_call in (False, True)]
    false = [fault for words in told for fault in faults_in(words, reason, world)]
    if reason.claim and not holds(reason.claim, world, reason.move, weighs_chances):
        false.append(reason.claim)
    return told[0], false


def audit_hint(hand, weighs_chances):
    reason = finish(hint(observe(hand))).reason
    return reason, *audit_reason(hand, reason, weighs_chances)
