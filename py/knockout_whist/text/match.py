"""The text for a match as a whole: its headings, cuts, summaries and result."""

from collections.abc import Sequence

from knockout_whist.profile.cup import MATCHES_AT_A_TABLE
from knockout_whist.profile.played import PlayedMatch, Whose
from knockout_whist.profile.series import Series
from knockout_whist.rules.cards import RANK_WORDS
from knockout_whist.rules.fate import Fate
from knockout_whist.rules.hand import Hand
from knockout_whist.rules.lineup import FIRST_HAND_SIZE, Lineup
from knockout_whist.rules.match import Ending, Outcome
from knockout_whist.rules.table import Status
from knockout_whist.text.table import ORDINALS, tricks
from knockout_whist.text.words import Voice, capital, counted, sentences, spelled

FATES = {
    Fate.WINNER: "Winner",
    Fate.SAFE: "Safe",
    Fate.RESCUED: "Rescued",
    Fate.IMMUNE: "Immune",
    Fate.DOG: "Dog",
    Fate.OUT: "Out",
}
DOGS_LIFE = "Dog’s life"
CUT_TITLE = "Cut for the call"
CUT_RULE = "The highest card calls trump. Aces are high."
SHOWDOWN = "Showdown! This one trick decides it all."
QUICK_PLAY_OFFER = "Quick play takes one tap a card, and clears the tricks for you."
QUICK_PLAY_IS_ON = "Quick play is on. You can change it in Settings."
CALLED = "Called trump"
STILL_IN = "Still in"
ERASED_ELSEWHERE = "That match has been erased in another tab."
CAUGHT_UP = "Your match has changed in another tab, and this one has caught up."
NO_LONGER_KEPT = "That match is no longer kept in this browser."


def heading(hand: Hand) -> str:
    return f"Hand {hand.lineup.number} of {FIRST_HAND_SIZE}"


def practice_heading(hand: Hand) -> str:
    return f"Practice, hand {hand.lineup.number}"


def progress(played: PlayedMatch, series: Series | None, trick: str) -> str:
    if played.game.day:
        return f"Daily {'replay' if played.whose is Whose.REPLAY else 'deal'} · {trick}"
    usual = "Challenge" if played.challenger else capital(played.game.seating.level or "")
    if series:
        number = series.up_to(played.id).length if played.id else series.length + 1
        usual = f"Match {number} of {MATCHES_AT_A_TABLE}" if series.cup_table else f"Match {number}"
    which = {Whose.REPLAY: "Replay", Whose.RECORD: "Record"}.get(played.whose, usual)
    return f"{which} · {trick}" if which else trick


def dogs_life(lineup: Lineup) -> str:
    if not lineup.rules.dog_life:
        return "Off"
    if lineup.dog_life_left:
        return "Not used yet" if lineup.grants_dog_life else "None in the last hand"
    return "Being used" if Status.DOG in lineup.status else "Used"


def what_it_counted_for(played: PlayedMatch, streak: int) -> str:
    if played.whose is Whose.REPLAY:
        return "This was a replay, so it does not count."
    if played.whose is Whose.RECORD:
        return "This came from a record, so it does not count."
    if played.game.day and not played.keeps_streak:
        return "A past day’s deal does not add to your streak."
    is_running = played.keeps_streak and streak > 0
    return f"Your daily streak is {counted(streak, 'day')}." if is_running else ""


def saved(played: PlayedMatch, series: Series | None) -> str:
    game, usual = played.game, "Cup match" if series and series.cup_table else "match"
    usual = "daily deal" if game.day else usual
    kind = {Whose.REPLAY: "replay", Whose.RECORD: "opened record"}.get(played.whose, usual)
    where = "has reached its end" if played.is_finished else f"is in hand {len(game.match.hands)}"
    return f"Your {kind} {where}"


def cut_round(number: int) -> str:
    return f"Cut {number}"


def cut_won(caller: int, voice: Voice) -> str:
    return voice.says(caller, "have the highest card and will choose trump")


def cut_again(tied: Sequence[int], rank: int, voice: Voice) -> str:
    word = RANK_WORDS[rank]
    card = f"{'an' if word[0] in 'ae' else 'a'} {word}"
    return f"{voice.together(tied)} each cut {card}, so there is another cut."


def summary_title(hand: Hand, yours: Fate | None) -> str:
    number = hand.lineup.number
    titles: dict[Fate | None, str] = {
        None: f"Hand {number} is over",
        Fate.RESCUED: "You are back in the game",
        Fate.DOG: "You get a dog’s life",
    }
    return titles.get(yours, f"You survive hand {number}")


def what_next(following: Lineup, voice: Voice) -> str:
    prize = "deal, call trump and lead" if following.rules.winner_deals else "call trump"
    if not following.contenders:
        call = "With a tie for most tricks, a turned card will set trump."
    elif len(following.contenders) == 1 and following.rules.winner_deals:
        call = f"{voice.together(following.contenders)} will {prize}."
    elif len(following.contenders) == 1:
        call = voice.says(following.contenders[0], "call trump next")
    else:
        tied = voice.together(following.contenders)
        call = f"{tied} tied for most tricks and will cut to {prize}."
    if dogs := [seat for seat in following.active if following.status[seat] is Status.DOG]:
        each = " each" if len(dogs) > 1 else ""
        return f"{call} {voice.together(dogs)} will{each} be a dog, with just one card."
    return call


def result_title(winner: int, voice: Voice) -> str:
    return voice.says(winner, "win the match").removesuffix(".")


def why_won(outcome: Outcome, hand: Hand, voice: Voice) -> str:
    winner = voice.together([outcome.winner])
    if outcome.ending is Ending.ONE_CARD_HAND:
        card = hand.tricks[-1].best
        assert card is not None
        return f"{winner} took the one-card hand with the {card.name}."
    swept = "both tricks" if hand.lineup.size == 2 else f"all {tricks(hand.lineup.size)}"
    return f"{winner} took {swept} in hand {hand.lineup.number}, and nobody else is left in."


def knockout_title(people: int) -> str:
    return {1: "You are out", 2: "You are both out"}.get(people, "You are all out")


def knocked_out(seats: Sequence[int], left: int, voice: Voice) -> str:
    return f"{voice.together(seats)} took no trick, and {spelled(left)} players are still in."


def place(number: int) -> str:
    return ORDINALS[number - 1]


def place_aloud(name: str, place: str) -> str:
    return f"{name}: {place or STILL_IN.lower()}."


def fate_aloud(name: str, taken: str, fate: str) -> str:
    return f"{name}: {', '.join(filter(None, [taken, fate.lower()]))}."


def panel_aloud(title: str, *rest: str) -> str:
    return sentences(f"{title}.", *rest)


def curtain_title(seat: int, voice: Voice) -> str:
    return f"Pass to {voice.names[seat]}"


def curtain(hand: Hand, seat: int, voice: Voice) -> str:
    text = "Everyone else, look away."
    if hand.caller is not None and hand.trump and seat not in dict(hand.plays):
        return f"{voice.names[hand.caller]} called {hand.trump.word}. {text}"
    return text


def curtain_round(trick: int, of_hand: int | None) -> str:
    return f"Trick {trick} of hand {of_hand}" if of_hand else f"Trick {trick}"
