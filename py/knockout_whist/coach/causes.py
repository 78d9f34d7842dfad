"""Why one move is better than another, found by playing both out on the same deals."""

from math import fsum, sqrt
from typing import NamedTuple

from knockout_whist.coach.aims import Aim, open_aims, victory
from knockout_whist.coach.claims import Claim, Kind
from knockout_whist.coach.how import How, Supposition, how_it_loses, nobody_can_trump, supposition
from knockout_whist.cpu.principles import Principle, broken_by
from knockout_whist.cpu.trial import Estimate
from knockout_whist.rules.cards import Move
from knockout_whist.rules.observation import Observation

# An aim is told only if its chance rises by this much, and by this many standard errors.
_WORTH_TELLING, _BEYOND_CHANCE = 0.02, 2.5
# The share of the gap that a cause must account for. It is well over half, to allow for noise.
_MOST_OF_THE_GAP = 0.7
# The least share for which a card's fate is told, when the figures are for something else.
_PART_OF_THE_GAP = 0.4
# A card that neither move plays may only gain in passing, so its gain counts for less.
_BYSTANDER = 0.5
# Two percentages are given only if the higher is this much, and they are this far apart.
_LEAST_CHANCE, _LEAST_GAP = 10, 5
_CARDS_FOLLOWED = 3


class Reason(NamedTuple):
    """The case for a move with hidden hands."""

    move: Move
    claim: Claim | None
    """What the move changes, compared with the other move that the claim names."""
    cause: Aim | None = None
    """The aim whose chances the claim gives."""
    principle: Principle | None = None
    """The principle that the move keeps and the other breaks, if there is one."""
    how: How | None = None
    supposition: Supposition | None = None

    @property
    def claims(self) -> list[Claim]:
        return [*([self.claim] if self.claim else []), *(self.how.claims if self.how else [])]


class Effect(NamedTuple):
    aim: Aim
    gain: float
    """How much likelier the better move makes the aim."""
    error: float
    share: float
    """The share of the gap in winning chances that arises on deals where the aim's fate differs."""


def explain(seen: Observation, best: Estimate, other: Estimate) -> Reason:
    """Returns the reason for `best`, which must have done better than `other`."""
    held = [card for card in seen.cards if seen.trump or card.suit == best.move]
    cards = _clear_effects(seen, [Aim(Kind.CARD_WINS, seen.seat, c) for c in held], best, other)
    aims = _clear_effects(seen, open_aims(seen), best, other)

    def weight(effect: Effect) -> tuple[bool, float]:
        is_played = effect.aim.card in (best.move, other.move)
        gain = effect.gain * min(effect.share, 1) * (1 if is_played else _BYSTANDER)
        return effect.share >= (_PART_OF_THE_GAP if is_played else _MOST_OF_THE_GAP), gain

    cards.sort(key=weight, reverse=True)
    aims.sort(key=lambda effect: -effect.share)
    card, how, deals = _card_with_a_fate(seen, cards, best, other)
    # A call changes what every card is worth, so no one card's chance is its measure.
    ranked = [card, *aims] if seen.trump else [*aims, card]
    causes = [
        effect for effect in ranked if effect and _is_worth_figures(effect, seen, best, other)
    ]
    enough = [effect for effect in causes if effect.share >= _MOST_OF_THE_GAP]
    effect = next(iter(enough), None) or max(causes, key=lambda each: each.share, default=None)
    cause = effect.aim if effect else card.aim if card else victory(seen)
    deals = deals or _deals_where_it_tells(cause, seen, best, other)
    return Reason(
        best.move,
        cause.claim(seen, best, other) if effect else None,
        cause,
        principle_between(seen, best.move, other.move),
        how,
        supposition(seen, best, other, deals, how),
    )


def principle_between(seen: Observation, move: Move, other: Move) -> Principle | None:
    """Returns the principle that `other` breaks, provided that `move` keeps it."""
    broken = broken_by(seen, other)
    return broken.principle if broken and move in broken.moves else None


def _card_with_a_fate(
    seen: Observation, cards: list[Effect], best: Estimate, other: Estimate
) -> tuple[Effect | None, How | None, list[int]]:
    """Returns the first card that mostly loses in one way, that way, and the deals that show it."""
    for effect in cards[:_CARDS_FOLLOWED]:
        assert effect.aim.card
        deals = _deals_where_it_tells(effect.aim, seen, best, other)
        if effect.share >= _PART_OF_THE_GAP and (
            found := how_it_loses(seen, effect.aim.card, other, deals)
        ):
            how, deals = found
            if effect.aim.card == best.move and not seen.trick.led and not how.fact:
                is_plain = effect.aim.card.suit != seen.trump
                how = how._replace(fact=nobody_can_trump(seen) if is_plain else None)
            return effect, how, deals
    return next(iter(cards), None), None, []


def _deals_where_it_tells(
    aim: Aim, seen: Observation, best: Estimate, other: Estimate
) -> list[int]:
    pairs = zip(aim.outcomes(seen, best), aim.outcomes(seen, other), strict=True)
    return [deal for deal, (ours, theirs) in enumerate(pairs) if ours > theirs]


def _is_worth_figures(effect: Effect, seen: Observation, best: Estimate, other: Estimate) -> bool:
    ours, theirs = effect.aim.claim(seen, best, other).numbers
    return ours >= _LEAST_CHANCE and ours - theirs >= _LEAST_GAP


def effect_on(aim: Aim, seen: Observation, best: Estimate, other: Estimate) -> Effect:
    deals = len(best.prospects)
    outcomes = aim.outcomes(seen, best), aim.outcomes(seen, other)
    changes = [
        (ours - theirs, our_prospect - their_prospect)
        for ours, theirs, our_prospect, their_prospect in zip(
            *outcomes, best.prospects, other.prospects, strict=True
        )
        if ours != theirs
    ]
    gain = fsum(change for change, _ in changes) / deals
    variance = max(0, fsum(change * change for change, _ in changes) / deals - gain * gain)
    whole_gap = max(1, sum(best.prospects) - sum(other.prospects))
    return Effect(aim, gain, sqrt(variance / deals), sum(gap for _, gap in changes) / whole_gap)


def _clear_effects(
    seen: Observation, aims: list[Aim], best: Estimate, other: Estimate
) -> list[Effect]:
    effects = (effect_on(aim, seen, best, other) for aim in aims)
    return [e for e in effects if e.gain >= max(_WORTH_TELLING, _BEYOND_CHANCE * e.error)]
