"""A checker for each kind of claim. None of them uses the coach or the sampler.

Each checker's docstring says what a player would do on reading the claim, and the checker plays
that out on the plain rules. `w` is what the player can know, `move` is the move advised, and `c` is
the claim. In a study, a brute force stands in for the solver.
"""

from math import sqrt
from statistics import mean, pvariance

from knockout_whist.coach.claims import Kind
from knockout_whist.cpu.club import club
from knockout_whist.rules.cards import KNOCK
from knockout_whist.rules.deal import deal_from_seed
from knockout_whist.rules.hand import Hand
from knockout_whist.rules.observation import observe
from knockout_whist.rules.replay import positions
from knockout_whist.rules.table import Status
from knockout_whist.studies.defence import reply
from tests.coach.worlds import World

DEALS = 150
"""For a chance, which is false if it is more than four standard errors from what these give."""

FACTS, CHANCES, FATES, HISTORY = {}, {}, {}, {}


def checks(table, *kinds):
    def register(checker):
        table.update(dict.fromkeys(kinds, checker))
        return checker

    return register


def suited(cards, suit):
    return tuple(card for card in cards if card.suit == suit)


def is_trump(w, card):
    return card.suit == w.hand.trump


def status_after(hand, seat):
    return hand.lineup.after(hand.taken).status[seat]


@checks(FACTS, Kind.FORCED)
def forced(w, move, c):
    """Tries every other move, and each is refused."""
    return w.hand.legal == (move,)


@checks(FACTS, Kind.LAST_TO_PLAY)
def last_to_play(w, move, c):
    """Plays the card, and has the trick at once."""
    return w.hand.after(move).taken[w.you] > w.hand.taken[w.you]


@checks(FACTS, Kind.UNBEATABLE)
def unbeatable(w, move, c):
    """Plays the card, and nobody can legally beat it, whatever they hold."""
    return w.is_sure(move)


@checks(FACTS, Kind.TIED_DOWN)
def tied_down(w, move, c):
    """Plays the card, sees that the seat may not use its trump, and takes the trick."""
    (seat,), (trump,), (suit,) = c.seats, c.cards, c.suits
    hand = w.hand.after(move)
    if seat not in w.to_come or trump not in hand.held[seat] or not is_trump(w, trump):
        return False
    while hand.turn != seat:
        hand = hand.after(hand.legal[0])
    return hand.trick.led == suit and trump not in hand.legal and w.is_sure(move)


@checks(FACTS, Kind.WRONG_SUIT)
def wrong_suit(w, move, c):
    """Plays the other card anyway, and sees it lose for being of another suit."""
    is_off_suit = c.suits == (w.hand.trick.led,) and c.other.suit not in c.suits
    return c.other in w.hand.legal and is_off_suit and not w.heads(c.other)


@checks(FACTS, Kind.UNDER)
def under(w, move, c):
    """Plays the other card anyway, and sees the seat's card stay on top."""
    trick = w.hand.trick
    is_on_top = (trick.winner, trick.best) == (*c.seats, *c.cards)
    return is_on_top and c.other in w.hand.legal and not w.heads(c.other)


@checks(FACTS, Kind.CAN_BE_BEATEN)
def can_be_beaten(w, move, c):
    """Plays the other card anyway, sees the study's defence lay that very card on it, and fails."""
    (seat,), (card,) = c.seats, c.cards
    if seat not in w.to_come:
        return False
    hand = w.hand.after(c.other)
    while hand.turn != seat:
        hand = hand.after(reply(hand))
    falls = hand.trick.best == c.other and card.beats(c.other, hand.trump)
    return falls and reply(hand) == card and not w.search.forces(hand.after(card))


@checks(FACTS, Kind.GUARDS)
def guards(w, move, c):
    """Keeps the low card and makes their trick in that suit. Throws it instead, and fails."""
    (top, above), (seat,), suit = c.cards, c.seats, frozenset([c.other.suit])
    is_in_order = top.beats(c.other, None) and above.beats(top, None)
    is_held = top == max(suited(w.mine, top.suit)) and above in w.hand.held[seat]
    keeping = w.hand.after(move)
    is_kept = {top, c.other} <= set(keeping.held[w.you]) and w.search.forces(keeping, suit)
    return is_in_order and is_held and is_kept and w.loses(c.other)


@checks(FACTS, Kind.ONLY_SAFE)
def only_safe(w, move, c):
    """Tries every card, and against the best defence takes a trick only after this one."""
    return all(w.loses(other) == (other != move) for other in w.hand.legal)


@checks(FACTS, Kind.LOSES)
def loses(w, move, c):
    """Plays the other card anyway, and against the best defence takes no trick."""
    return w.loses(c.other)


@checks(FACTS, Kind.ALL_SAFE)
def all_safe(w, move, c):
    """Makes any move at all, and can still take a trick against any defence."""
    return not any(map(w.loses, w.hand.legal))


@checks(FACTS, Kind.TRICK_FROM)
def trick_from(w, move, c):
    """Keeps the ringed cards, throws the others, and takes their first trick with a ringed one."""
    can_win = {card for card in w.mine if card.suit in c.suits and (card != move or w.heads(card))}
    return set(c.cards) == can_win and w.search.forces(w.hand.after(move), frozenset(c.suits))


@checks(FACTS, Kind.TRICK_WITHIN)
def trick_within(w, move, c):
    """Knocks, and takes one of that many tricks after this one, against any defence."""
    return w.search.forces(w.hand.after(move), until=len(w.hand.tricks) + 1 + c.numbers[0])


@checks(FACTS, Kind.CARD_WINS)
def card_is_certain(w, move, c):
    """Sees a card that wins "for sure" beat all that is out, and one that "never" does lose."""
    (card,), (ours, theirs) = c.cards, c.numbers
    is_top_trump = is_trump(w, card) and not any(each.beats(card, None) for each in w.unseen)
    is_sure = w.is_sure(card) if card == move else is_top_trump and move is not KNOCK
    is_too_late = c.other is KNOCK and w.hand.tricks_left == 1
    is_hopeless = is_too_late or (card == c.other and not w.heads(card))
    return card in w.mine and (ours == 100) == is_sure and (theirs == 0) == is_hopeless


@checks(FACTS, Kind.VOID, Kind.VOID_BEHIND)
def void(w, move, c):
    """Looks back, and finds a trick in which the seat failed to follow that suit."""
    is_placed = c.kind is Kind.VOID or c.seats[0] in w.to_come
    return c.suits[0] not in w.suits[c.seats[0]] and c.seats[0] in w.others and is_placed


@checks(FACTS, Kind.CALLER, Kind.CALLER_BEHIND)
def caller(w, move, c):
    """Finds the tag of the call on that seat, and sees whether it has yet to play."""
    is_placed = c.kind is Kind.CALLER or c.seats[0] in w.to_come
    return c.seats == (w.hand.caller,) != (w.you,) and is_placed


@checks(FACTS, Kind.HIGHER_OUT)
def higher_out(w, move, c):
    """Counts the higher cards of the suit that they have not seen."""
    higher = [each for each in suited(w.unseen, c.cards[0].suit) if each.rank > c.cards[0].rank]
    return c.numbers == (len(higher),) and len(higher) > 0


@checks(FACTS, Kind.TRUMPS_GONE)
def trumps_gone(w, move, c):
    """Finds that everyone else with a card has failed to follow a trump."""
    return list(c.seats) == w.others and all(w.hand.trump not in w.suits[s] for s in c.seats)


# Each of these is given the trick that your card lost, and the trump suit.


@checks(FATES, Kind.IS_TRUMPED)
def is_trumped(trick, trump, card):
    """Sees the card top its suit, and a trump take the trick."""
    return card == max(suited(trick.cards, trick.led)) and trick.best.suit == trump != card.suit


@checks(FATES, Kind.IS_OVERTRUMPED)
def is_overtrumped(trick, trump, card):
    """Sees the card trump another suit, and lose to a higher trump."""
    return card.suit == trick.best.suit == trump != trick.led


@checks(FATES, Kind.IS_DRAWN)
def is_drawn(trick, trump, card):
    """Sees someone else lead a trump, and the card fall to a higher one."""
    return card.suit == trick.led == trump and trick.cards[0] != card


@checks(FATES, Kind.IS_THROWN)
def is_thrown(trick, trump, card):
    """Sees the card go on a trick of another suit, which it cannot trump."""
    return card.suit not in (trick.led, trump)


@checks(FATES, Kind.IS_BEATEN)
def is_beaten(trick, trump, card):
    """Sees the card led or follow suit, and a higher card of that suit played."""
    return card.suit == trick.led and card != max(suited(trick.cards, trick.led))


def named_fates(w, move, claims, deals=DEALS):
    """For each deal on which only `move` lets the card win, whether it meets a named fate."""
    [card], other = claims[0].cards, claims[0].other

    def trick_of(hand):
        return next((trick for trick in hand.tricks if card in trick.cards), None)

    return [
        trick is not None and any(FATES[c.kind](trick, worse.trump, card) for c in claims)
        for better, worse in zip(*w.endings([move, other], deals), strict=True)
        if card_wins(better, w.you, claims[0]) and not card_wins(worse, w.you, claims[0])
        for trick in [trick_of(worse)]
    ]


def fates_hold(w, move, claims):
    """The fates are false if they are three standard errors short of half of the deals."""
    met = named_fates(w, move, claims)
    return 2 * sum(met) >= len(met) - 3 * sqrt(len(met))


# Each of these says what one finished hand is worth.


@checks(CHANCES, Kind.CARD_WINS)
def card_wins(hand, you, c):
    """Makes the move in many such deals, and counts how often the card takes a trick."""
    return any((trick.winner, trick.best) == (you, *c.cards) for trick in hand.tricks)


@checks(CHANCES, Kind.SURVIVAL)
def survival(hand, you, c):
    """Makes the move in many such deals, plays on soundly, and counts the hands survived."""
    return status_after(hand, you) is Status.NORMAL


@checks(CHANCES, Kind.CALL)
def call(hand, you, c):
    """Makes the move in many such deals, and counts how often they choose the next trump."""
    contenders = hand.lineup.after(hand.taken).contenders
    return 1 / len(contenders) if you in contenders else 0


@checks(CHANCES, Kind.OPPONENT_OUT, Kind.OPPONENT_DOG)
def downfall(hand, you, c):
    """Makes the move in many such deals, and counts how often the opponent meets that fate."""
    promised = Status.OUT if c.kind is Kind.OPPONENT_OUT else Status.DOG
    return status_after(hand, *c.seats) is promised


@checks(CHANCES, Kind.VICTORY, Kind.AS_GOOD)
def victory(hand, you, c):
    """Makes the move in many such deals, and counts the matches that they go on to win."""
    # Two moves on one deal end with much the same cards played, and so meet the same later deals.
    seed, lineup = str(sorted(card for _, card in hand.plays if card is not KNOCK)), hand.lineup
    while (lineup := lineup.after(hand.taken)).winner is None and you in lineup.active:
        hand = Hand.dealt(lineup, deal_from_seed(seed, lineup))
        while not hand.is_over:
            hand = hand.after(club(observe(hand)))
        lineup = hand.lineup
    return lineup.winner == you


def is_near(stated, samples, is_exact=False):
    if is_exact:
        return set(samples) == {stated}
    error = sqrt(pvariance(samples) * (1 / DEALS + 1 / 400))
    return abs(stated - mean(samples)) <= 4 * error + 0.03


def chance_holds(w, move, c):
    moves = [move, c.other] if c.other else [move]
    worths = [
        [float(CHANCES[c.kind](hand, w.you, c)) for hand in hands]
        for hands in w.endings(moves, DEALS)
    ]
    if c.kind is Kind.AS_GOOD:
        return is_near(0, [ours - theirs for ours, theirs in zip(*worths, strict=True)])
    return all(
        is_near(n / 100, each, n in (0, 100)) for n, each in zip(c.numbers, worths, strict=True)
    )


def holds(claim, world, move, weighs_chances=True):
    """Of a claim that is made for `move`."""
    is_fact = claim.kind not in FACTS or FACTS[claim.kind](world, move, claim)
    is_chance = claim.kind in CHANCES and weighs_chances
    assert claim.kind in FACTS or claim.kind in CHANCES
    return bool(is_fact) and (not is_chance or chance_holds(world, move, claim))


# Each of these is given the hand as far as the move or the trick that the claim speaks of.


@checks(HISTORY, Kind.TAKEN)
def taken(hand, search, c):
    """Looks at the trick, and finds the named card winning it, over their own if they laid one."""
    trick = hand.tricks[-1]
    yours = dict(trick.plays).get(search.you, KNOCK)
    is_over_yours = c.cards[0].beats(yours, hand.trump) if yours is not KNOCK else True
    is_named = (c.other or KNOCK) == yours
    return (trick.winner, trick.best) == (*c.seats, *c.cards) and is_named and is_over_yours


@checks(HISTORY, Kind.THROWN)
def thrown(hand, search, c):
    """Looks at the trick, and finds that their card is neither a trump nor of the suit led."""
    trick = hand.tricks[-1]
    is_plain = c.suits == (trick.led,) and c.other.suit not in (trick.led, hand.trump)
    return (search.you, c.other) in trick.plays and is_plain


@checks(HISTORY, Kind.KEY_REPLY)
def key_reply(hand, search, c):
    """Takes the reply back, and finds another after which they can force a trick."""
    line, plays = positions(hand), hand.tricks[-1].plays
    before = line[-1 - len(plays) + plays.index((*c.seats, c.other))]
    verdicts = {move: search.forces(before.after(move)) for move in before.legal}
    return not verdicts[c.other] and any(verdicts.values())


@checks(HISTORY, Kind.GAVE_UP)
def gave_up(hand, search, c):
    """Plays on from the move and always fails. Undoes it, and can force a trick."""
    is_yours = hand.plays[-1] == (search.you, c.other)
    return is_yours and search.forces(positions(hand)[-2]) and not search.forces(hand)


@checks(HISTORY, Kind.WOULD_HAVE_WON)
def would_have_won(hand, search, c):
    """Undoes the knock, plays the card, and takes the trick."""
    return hand.plays[-1].move is KNOCK and World(positions(hand)[-2], search).is_sure(*c.cards)


@checks(HISTORY, Kind.NO_CARD_LEFT)
def no_card_left(hand, search, c):
    """Looks at their hand, and finds it empty."""
    return not hand.held[search.you]


@checks(HISTORY, Kind.NO_TRICK_LEFT)
def no_trick_left(hand, search, c):
    """Waits for another trick, and none comes."""
    return hand.is_over


@checks(HISTORY, Kind.WON)
def won(hand, search, c):
    """Looks at the last trick, and finds who led it, the suit, and their own winning card."""
    trick = hand.tricks[-1]
    was_led = (*c.seats, trick.cards[0]) in trick.plays and c.suits == (trick.cards[0].suit,)
    return (trick.winner, trick.best) == (search.you, *c.cards) and was_led


# Each of these is given the hand as far as the trick that solved the study.


def would_have_beaten(hand, seat, danger):
    """Gives the seat its card back for the last trick, and sees it legally beat the winner."""
    trick = hand.tricks[-1]
    laid = [move for by, move in trick.plays if by == seat and move is not KNOCK]
    following = suited([danger, *laid, *hand.held[seat]], trick.led)
    is_legal = hand.is_dog(seat) or danger in following or not following
    return is_legal and danger.beats(trick.best, hand.trump)


@checks(HISTORY, Kind.DOG_DRAWN, Kind.DRAWN, Kind.OUTWAITED)
def danger_gone(hand, search, c):
    """Finds the danger in an earlier trick, on their own card if they made the seat spend it."""
    play = (*c.seats, *c.cards)
    before = next(
        one for one in positions(hand) if len(one.plays) == hand.plays.index(play) and one.trump
    )
    was_made = before.trick.winner == search.you and play[1].beats(before.trick.best, hand.trump)
    is_as_told = c.kind is Kind.OUTWAITED or (
        was_made and hand.is_dog(*c.seats) == (c.kind is Kind.DOG_DRAWN)
    )
    is_earlier = play not in hand.tricks[-1].plays and c.other == hand.tricks[-1].best
    return is_as_told and is_earlier and would_have_beaten(hand, *play)


@checks(HISTORY, Kind.MADE_VOID)
def made_void(hand, search, c):
    """Finds that they had played that suit before, and now trumped it."""
    trick, yours = hand.tricks[-1], hand.deal.cards[search.you]
    return c.suits == (trick.led,) != (trick.best.suit,) and bool(suited(yours, trick.led))


@checks(HISTORY, Kind.FORCED_LEAD)
def forced_lead(hand, search, c):
    """Takes the lead back, and finds no other suit in the leader's hand."""
    lead = hand.tricks[-1].cards[0]
    suits = {card.suit for card in (lead, *hand.held[c.seats[0]])}
    return (*c.seats, lead) in hand.tricks[-1].plays and suits == set(c.suits)


@checks(HISTORY, Kind.HAD_TO_FOLLOW)
def had_to_follow(hand, search, c):
    """Finds a trump in the seat's hand that would have won, but that it could not legally play."""
    (seat,), (card,) = c.seats, c.cards
    is_winner = card in hand.held[seat] and card.beats(hand.tricks[-1].best, hand.trump)
    return is_winner and card.suit == hand.trump and not would_have_beaten(hand, seat, card)


@checks(HISTORY, Kind.PLAYED_AFTER)
def played_after(hand, search, c):
    """Finds the seat's turn before their own, and the higher card still in its hand."""
    (seat,), (card,), trick = c.seats, c.cards, hand.tricks[-1]
    order = [by for by, _ in trick.plays]
    is_held = card in hand.held[seat] and card.beats(trick.best, hand.trump)
    is_usable = (seat, trick.cards[0]) in trick.plays or would_have_beaten(hand, seat, card)
    return order.index(seat) < order.index(search.you) and is_held and is_usable
