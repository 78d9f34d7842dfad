"""Playing a hand out at speed. This loop is where the expert spends its time."""

from collections.abc import Callable

from knockout_whist.cpu.bits import BEATERS, SUIT, each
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
    state: State, policy: bytes, hero: int, noise: float, random: Callable[[], float]
) -> tuple[int, ...]:
    """The tricks each seat ends with. All but `hero` move at random with probability `noise`."""
    hands, taken, dogs, caller, left, waiting, gone, led, best, winner = state
    hands, taken = hands.copy(), taken.copy()
    rounds = ROUNDS[len(hands)]
    to_come = len(waiting)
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
            legal = hand & led or hand
            winners = legal & BEATERS[best]
            if dogs[seat]:
                if seat != hero and random() < noise:
                    if random() < 0.5:
                        continue
                elif left > 1 and (
                    not winners or policy[dog_picture(hand, led, gone, left, to_come)]
                ):
                    continue
                card = hand
            elif not legal & legal - 1:
                card = legal
            elif seat != hero and random() < noise:
                card = each(legal)[int(random() * legal.bit_count())]
            elif not winners:
                card = legal & -legal
            elif led:
                safe = taken[seat] > 0
                picture = follow_picture(hand, winners, led, gone, left, to_come, safe, role)
                card = follow(policy[picture], legal, winners, to_come)
            else:
                picture = lead_picture(hand, gone, left, to_come, taken[seat] > 0, seat == caller)
                card = lead(policy[picture], hand)
            hands[seat] = hand ^ card
            gone |= card
            if card & winners:
                best, winner = card.bit_length(), seat
                led = led or SUIT[best]
        taken[winner] += 1
        left -= 1
        waiting, led, best = rounds[winner], 0, 0
        to_come = len(hands) - hands.count(0)
    return tuple(taken)
