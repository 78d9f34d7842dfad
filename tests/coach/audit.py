"""Every claim that the coach makes of a study or of a match, beside what its checker says."""

from random import Random

from knockout_whist.coach.explain_failure import explain_failure, lesson
from knockout_whist.coach.hints import hint
from knockout_whist.coach.open_hints import open_hint
from knockout_whist.cpu.club import club
from knockout_whist.rules.cards import KNOCK, Card
from knockout_whist.rules.match import Match
from knockout_whist.rules.observation import observe
from knockout_whist.rules.table import HOUSE_RULES, TABLE_SIZES, Rules, seat_names
from knockout_whist.studies.defence import reply
from knockout_whist.text import studies as text
from knockout_whist.text.causes import reason_text
from knockout_whist.text.reasons import open_hint_text
from knockout_whist.text.words import Voice
from knockout_whist.thinking import finish
from tests.coach.checkers import FATES, HISTORY, fates_hold, holds
from tests.coach.reading import faults_in
from tests.coach.worlds import Search, World

NO_SUIT = Card("", 0)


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
    words = reason_text(reason, seen, voice)
    fates = [claim for claim in reason.claims if claim.kind in FATES]
    false = faults_in(words, reason, world) + [
        claim
        for claim in reason.claims
        if claim not in fates and not holds(claim, world, reason.move, weighs_chances)
    ]
    if fates and weighs_chances and not fates_hold(world, reason.move, fates):
        false += fates
    if reason.supposition:
        false += faults_in_supposition(reason, world)
    return words, false


def faults_in_supposition(reason, w):
    """Gives the others the cards that they are shown to play, and plays both lines by the rules."""
    other, *lines = reason.supposition
    shown = {(s, m) for line in lines for t in line for s, m in t.plays if m is not KNOCK}
    shown = {(seat, card) for seat, card in shown - set(w.hand.trick.plays) if seat != w.you}
    held = [tuple(card for by, card in shown if by == seat) for seat in range(len(w.hand.held))]
    if len(dict(map(reversed, shown))) < len(shown) or not all(
        w.may_hold(seat, cards) for seat, cards in enumerate(held) if cards
    ):
        return ["the supposed cards"]
    # A seat's other cards are not shown, so it is given some that belong to no suit.
    padded = [
        (*cards, *[NO_SUIT] * (len(w.hand.held[s]) - len(cards))) for s, cards in enumerate(held)
    ]
    padded[w.you], faults = w.mine, []
    for move, line in zip((reason.move, other), lines, strict=True):
        hand = w.hand._replace(held=tuple(padded))
        later = [each for trick in line for _, each in trick.plays][len(hand.trick.plays) :]
        for each in later if hand.trump else [move, *later]:
            hand = hand.after(each)
        if hand.tricks[len(w.hand.tricks) :] != line or (w.hand.trump and later[0] != move):
            faults.append("the supposed play")
        if reason.how:
            [card], trick = reason.how.fate.cards, line[-1]
            is_lost = trick.best != card and FATES[reason.how.fate.kind](trick, hand.trump, card)
            faults += [] if (is_lost if move == other else trick.best == card) else ["the fate"]
    return faults


def audit_hint(hand, weighs_chances):
    reason = finish(hint(observe(hand))).reason
    return reason, *audit_reason(hand, reason, weighs_chances)
