"""The club player: the lookup policy, with no search."""

from knockout_whist.cpu import policy
from knockout_whist.cpu.bits import bits_for
from knockout_whist.cpu.learned import learned
from knockout_whist.cpu.state import State
from knockout_whist.rules.cards import KNOCK, Move
from knockout_whist.rules.observation import Observation


def club(seen: Observation) -> Move:
    if seen.trump is None:
        return policy.call(seen.cards)
    bit = policy.choose(State.seen_as(seen, seen.trump), learned().policy)
    return next((card for card in seen.cards if bits_for(seen.trump)[card] == bit), KNOCK)
