"""Playing a hand out at speed. This loop is where the expert spends its time."""

from collections.abc import Callable

from knockout_whist.cpu.bits import BEATERS, CARD, EVERY_CARD, SUIT, each
from knockout_whist.cpu.policy import (
    CALLER_DONE,
    CALLER_SELF,
    CALLER_TO_COME,
    dog_picture,
    follow,
    follow_picture,
    lead,
    lead_picture,
)
from knockout_whist.cpu.state import ROUNDS, State


def rollout(  # noqa: C901 (State.after and policy.choose, unrolled for speed)
    state: State,
    policy: bytes,
    hero: int,
    noise: float,
    random: Callable[[], float],
    log: list[int] | None = None,
) -> tuple[tuple[int, ...], int]:
    """Returns each seat's final tricks, and the set of cards that won one from here on.

    All but `hero` move at random with probability `noise`. After each trick, `log` is given the
    cards that are still live.
    """
    hands, taken, dogs, caller, left, waiting, live, led, best, winner = state
    hands, taken = hands.copy(), taken.copy()
    rounds = ROUNDS[len(hands)]
    to_come, beaters, winning_cards = len(waiting), BEATERS[best], 0
    while left:
        role = CALLER_TO_COME if caller in waiting else CALLER_DONE
        for seat in waiting:
            hand = hands[seat]
            if not hand:
                continue
            to_come -= 1
            if seat == caller:
                role = CALLER_SELF
            elif role == CALLER_SELF:
                role = CALLER_DONE
            if dogs[seat]:
                if seat != hero and random() < noise:
                    if random() < 0.5:
                        continue
                elif left > 1 and (
                    not hand & beaters or policy[dog_picture(hand, led, live, left, to_come)]
                ):
                    continue
                card = hand
            elif left == 1:
                card = hand
            elif (choices := (legal := hand & led or hand).bit_count()) == 1:
                card = legal
            elif seat != hero and random() < noise:
                card = each(legal)[int(random() * choices)]
            elif not led:
                picture = lead_picture(hand, live, left, to_come, taken[seat] > 0, seat == caller)
                card = lead(policy[picture], hand)
            elif winners := legal & beaters:
                safe = taken[seat] > 0
                picture = follow_picture(hand, winners, led, live, left, to_come, safe, role)
                card = follow(policy[picture], legal, winners, to_come)
            else:
                card = legal & -legal
            hands[seat] = hand ^ card
            live ^= card
            if card & beaters:
                best, winner = card.bit_length(), seat
                led, beaters = led or SUIT[best], BEATERS[best]
        if log is not None:
            log.append(live)
        taken[winner] += 1
        winning_cards |= CARD[best]
        left -= 1
        waiting, led, beaters = rounds[winner], 0, EVERY_CARD
        to_come = len(hands) - hands.count(0)
    return tuple(taken), winning_cards
