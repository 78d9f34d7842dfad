"""What stands in the middle of the table between hands: the cut, the summary, the result."""

from itertools import pairwise

from knockout_whist.app.table_view import card_view
from knockout_whist.app.words import Voice, counted
from knockout_whist.rules.cards import RANK_WORDS, Card
from knockout_whist.rules.deal import highest
from knockout_whist.rules.document import Json
from knockout_whist.rules.hand import Hand
from knockout_whist.rules.lineup import Lineup
from knockout_whist.rules.match import Ending, Match, Outcome
from knockout_whist.rules.table import Status


def summary_panel(match: Match, voice: Voice) -> Json:
    """Who survived the hand just ended; or, if it was the last, who won and why."""
    hand, following = match.hand, match.lineup
    rows = [
        {
            "name": voice.names[seat],
            "tricks": counted(hand.taken[seat], "trick"),
            "status": following.status[seat],
            "fate": fate(hand, seat),
        }
        for seat in sorted(hand.lineup.active)
    ]
    if outcome := match.outcome:
        rows += _out_earlier(match, voice)
        title = voice.says(outcome.winner, "win the match").removesuffix(".")
        text = _why_won(outcome, hand, voice)
        mood = "won" if voice.you in (outcome.winner, None) else "out"
        panel = {"kind": "result", "title": title, "text": text, "winner": outcome.winner}
    else:
        title, mood = _summary_title(hand, following, voice)
        panel = {"kind": "summary", "title": title, "text": _what_next(following, voice)}
    return panel | {"rows": rows, "mood": mood}


def fate(hand: Hand, seat: int) -> str:
    """What became of a seat in a finished hand."""
    following = hand.lineup.after(hand.taken)
    if seat == following.winner:
        return "Winner"
    if following.status[seat] is Status.NORMAL:
        return "Rescued" if hand.is_dog(seat) else "Safe" if hand.taken[seat] else "Immune"
    return "Dog" if following.status[seat] is Status.DOG else "Out"


def cut_cards(hand: Hand) -> list[tuple[int, int, Card]]:
    """The round, seat and card of each cut, in the order in which they are turned."""
    turned = []
    tied = hand.lineup.contenders
    for number, cut in enumerate(hand.deal.cuts):
        turned += [(number, seat, card) for seat, card in zip(tied, cut, strict=True)]
        tied = highest(tied, cut)
    return turned


def cut_panel(hand: Hand, shown: int, voice: Voice) -> Json:
    """The cut with its first `shown` cards turned. A recut appears once it is known to be due."""
    turned = cut_cards(hand)
    finished = shown == len(turned)
    current = turned[min(shown, len(turned) - 1)][0]
    rounds: list[list[Json]] = [[] for _ in range(current + 1)]
    for place, (number, seat, card) in enumerate(turned):
        if number <= current:
            won = finished and number == current and seat == hand.caller
            face = card_view(card, None) if place < shown else None
            rounds[number].append({"name": voice.names[seat], "card": face, "mark": "Calls" * won})
    if finished and hand.caller is not None:
        text = voice.says(hand.caller, "have the highest card and will choose trump")
    elif current:
        rank = max(card.rank for card in hand.deal.cuts[current - 1])
        tied = [seat for number, seat, _ in turned if number == current]
        text = f"{voice.together(tied)} each cut {_one(rank)}, so there is another cut."
    else:
        text = "The highest card calls trump. Aces are high."
    rows = [{"label": f"Cut {n}", "plays": plays} for n, plays in enumerate(rounds, start=1)]
    return {"kind": "cut", "title": "Cut for the call", "text": text, "rounds": rows}


def _out_earlier(match: Match, voice: Voice) -> list[Json]:
    """Rows for the seats that missed the last hand, the longest survivor first."""
    return [
        {"name": name, "tricks": "", "status": Status.OUT, "fate": f"Out in hand {number}"}
        for number, (hand, following) in reversed(list(enumerate(pairwise(match.hands), start=1)))
        for seat, name in enumerate(voice.names)
        if seat in hand.lineup.active and seat not in following.lineup.active
    ]


def _one(rank: int) -> str:
    word = RANK_WORDS[rank]
    return f"{'an' if word[0] in 'ae' else 'a'} {word}"


def _summary_title(hand: Hand, following: Lineup, voice: Voice) -> tuple[str, str]:
    """The title, and its mood."""
    number, you = hand.lineup.number, voice.you
    if you is None or you not in hand.lineup.active:
        return f"Hand {number} is over", ""
    if following.status[you] is Status.NORMAL:
        title = "You are back in the game" if hand.is_dog(you) else f"You survive hand {number}"
        return title, "safe"
    is_dog = following.status[you] is Status.DOG
    return ("You get a dog’s life", "dog") if is_dog else ("You are out", "out")


def _what_next(following: Lineup, voice: Voice) -> str:
    sentences = []
    if not following.contenders:
        sentences.append("With a tie for most tricks, a turned card will set trump.")
    elif len(following.contenders) == 1:
        sentences.append(voice.says(following.contenders[0], "call trump next"))
    else:
        tied = voice.together(following.contenders)
        sentences.append(f"{tied} tied for most tricks and will cut to call trump.")
    if dogs := [seat for seat in following.active if following.status[seat] is Status.DOG]:
        each = " each" if len(dogs) > 1 else ""
        sentences.append(f"{voice.together(dogs)} will{each} be a dog, with one card to win by.")
    return " ".join(sentences)


def _why_won(outcome: Outcome, hand: Hand, voice: Voice) -> str:
    winner = voice.together([outcome.winner])
    if outcome.ending is Ending.ONE_CARD_HAND:
        card = hand.tricks[-1].best
        assert card is not None
        return f"{winner} took the one-card hand with the {card.name}."
    size = hand.lineup.size
    swept = "both tricks" if size == 2 else f"all {counted(size, 'trick')}"
    return f"{winner} took {swept} in hand {hand.lineup.number}, and nobody else is left in."
