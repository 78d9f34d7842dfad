"""The solver's question, answered by trying everything under the game's own rules."""


def guaranteed(hand, hero, memo):
    if hand.taken[hero] or hand.is_over:
        return hand.taken[hero] > 0
    trick = hand.trick
    key = (
        hand.held,
        hand.trump,
        hand.tricks_left,
        trick.waiting,
        trick.led,
        trick.best,
        trick.winner,
    )
    if key not in memo:
        outcomes = (guaranteed(hand.after(move), hero, memo) for move in hand.legal)
        memo[key] = any(outcomes) if hand.turn == hero else all(outcomes)
    return memo[key]


def verdicts(hand, hero=None):
    memo = {}
    seat = hand.turn if hero is None else hero
    return {move: guaranteed(hand.after(move), seat, memo) for move in hand.legal}
