"""The events of a table: what passes between one moment and the next."""

from knockout_whist.app.play.timeline import Moment, Stage
from knockout_whist.app.protocol.events import Event, Happening
from knockout_whist.rules.cards import Card, Suit
from knockout_whist.rules.fate import Fate, fate
from knockout_whist.rules.hand import Hand
from knockout_whist.text import table as text
from knockout_whist.text.words import Voice


def dealt(hand: Hand, voice: Voice) -> Event:
    return Happening(kind="deal", say=text.deal(hand, voice), seat=hand.lineup.dealer)


def passage(before: Moment, after: Moment, voice: Voice) -> list[Event]:
    if before.stage is Stage.PLAY:
        return [_moved(before, after.hand, voice), *_knockouts(after.hand)]
    if before.stage is Stage.TRICK:
        return [Happening(kind="sweep", say="", seat=before.hand.tricks[-1].winner)]
    if after.stage is Stage.PLAY:
        return [dealt(after.hand, voice)]
    if not after.cuts_shown:
        return []
    seat, card = [turned for cut in after.hand.cut for turned in cut.items()][after.cuts_shown - 1]
    return [Happening(kind="cut", say=text.cut(seat, card, voice))]


def _knockouts(hand: Hand) -> list[Event]:
    """A beat for the seats that the last trick has put out. The summary puts it into words."""
    out = [seat for seat in hand.lineup.active if hand.is_over and fate(hand, seat) is Fate.OUT]
    return [Happening(kind="knockout", say="", seat=seat) for seat in out]


def _moved(before: Moment, after: Hand, voice: Voice) -> Event:
    seat, move = before.hand.turn, after.moves[-1]
    assert seat is not None
    say = text.move_made(before.hand, seat, move, voice)
    if isinstance(move, Card):
        return Happening(
            kind="turn" if before.is_showdown else "play", say=say, seat=seat, card=str(move)
        )
    return Happening(kind="call" if isinstance(move, Suit) else "knock", say=say, seat=seat)
