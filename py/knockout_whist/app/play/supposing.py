"""What `Show me` shows: two moves, each played out on one supposed deal."""

from knockout_whist.app.play.table_view import round_view
from knockout_whist.app.protocol.table import ShowMe, SupposedLine
from knockout_whist.coach.causes import Reason
from knockout_whist.rules.cards import Move, Suit
from knockout_whist.rules.observation import Observation
from knockout_whist.rules.trick import Trick
from knockout_whist.text import supposing as text
from knockout_whist.text.table import trick_number
from knockout_whist.text.words import Voice


def show_me(reason: Reason | None, seen: Observation, voice: Voice) -> ShowMe | None:
    if not (reason and reason.supposition):
        return None
    other, after_move, after_other = reason.supposition
    card = reason.how.fate.cards[0] if reason.how else None

    def line(move: Move, tricks: tuple[Trick, ...]) -> SupposedLine:
        trump, size = seen.trump or Suit(str(move)), seen.lineup.size
        return SupposedLine(
            title=text.title(move, seen, voice),
            rounds=[
                round_view(trick_number(number, size), trick, trump, voice)
                for number, trick in enumerate(tricks, start=len(seen.tricks) + 1)
            ],
            outcome=text.outcome(card, tricks, trump, seen.seat, voice),
        )

    return ShowMe(note=text.NOTE, lines=[line(reason.move, after_move), line(other, after_other)])
