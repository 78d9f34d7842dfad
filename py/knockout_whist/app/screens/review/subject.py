"""The match under review, from one seat: its steps, and its analysis once that has been made."""

from typing import NamedTuple

from knockout_whist.app import addresses
from knockout_whist.app.addresses import Address
from knockout_whist.app.buttons import action
from knockout_whist.app.play.timeline import Moment, Stage, Timeline
from knockout_whist.app.protocol.commands import Share
from knockout_whist.app.protocol.table import Action
from knockout_whist.coach.analysis import (
    Analysis,
    BestMove,
    analyse,
    best_move,
    is_landmark,
    missed_trick,
)
from knockout_whist.profile import codes
from knockout_whist.profile.game import Game
from knockout_whist.profile.played import PlayedMatch, Whose
from knockout_whist.profile.profile import Profile
from knockout_whist.profile.series import Leg
from knockout_whist.rules.hand import Hand
from knockout_whist.rules.replay import Spot
from knockout_whist.rules.table import seat_names
from knockout_whist.text.words import Voice
from knockout_whist.thinking import Thinking, job

# The most open cards that the seats of a large table can show.
_CROWDED_CARDS = 3


class Inquiry(NamedTuple):
    analysis: Analysis
    missed_trick: Hand | None
    best_move: BestMove | None


class Subject:
    def __init__(self, played: PlayedMatch, name: str, seat: int) -> None:
        """`name` is the match's id, or its packed record."""
        self.played, self.game, self.name, self.seat = played, played.game, name, seat
        self.voice = _voice(played, seat)
        self.whose = self.voice.whose(seat)
        self.inquiry = job(_inquire, self.game, seat)
        self.steps = list(filter(self._is_step, Timeline.through(self.game.match).moments))

    def address(
        self, step: int = 0, screen: Address = addresses.REVIEW, seat: int | None = None
    ) -> Address:
        """Return the address of a step. Steps count from 1, and 0 is the summary."""
        seat = self.seat if seat is None else seat
        if seat != first_seat(self.game):
            return screen.of(self.name, step, seat)
        return screen.of(self.name, step) if step else screen.of(self.name)

    def link(self, step: int = 0) -> Share:
        """Return the command that shares this review, which opens at `step` on any device."""
        address = self.address(step)._replace(subject=codes.packed(codes.record_of(self.game)))
        return Share(type="share", text="", fragment=f"#{address}")

    def is_choice(self, moment: Moment) -> bool:
        hand = moment.hand
        is_yours = moment.stage is Stage.PLAY and hand.turn == self.seat
        return is_yours and len(hand.legal) > 1 and hand != self.game.match.hand

    def step_of(self, spot: Spot) -> int:
        """Return the step at `spot`. If a trick and the next lead share it, return the lead's."""
        return max(n for n, at in enumerate(self.steps, start=1) if Spot.of(at.hand) == spot)

    def _is_step(self, moment: Moment) -> bool:
        if moment.stage is not Stage.PLAY:
            return moment.stage is Stage.TRICK
        is_cleared_table = moment.hand.tricks and not moment.hand.trick.plays
        is_shown = is_landmark(moment.hand, self.seat, self.game.match) and not is_cleared_table
        return is_shown or self.is_choice(moment)


def to_the_lapse(profile: Profile, leg: Leg) -> Action | None:
    """Return the button that opens a review at the move which spoilt a clean series, if one did."""
    entry = profile.ledger.find(leg.match)
    if not (leg.lapse and entry and (played := entry.opened())):
        return None
    subject = Subject(played, leg.match, first_seat(played.game))
    return action("see_the_move", subject.address(subject.step_of(leg.lapse.spot)).command)


def first_seat(game: Game) -> int:
    return next(iter(game.seating.people), 0)


def seats_can_show(hand: Hand) -> bool:
    """Whether every hand fits on the table face up."""
    return len(hand.held) <= 4 or hand.tricks_left <= _CROWDED_CARDS


def _voice(played: PlayedMatch, seat: int) -> Voice:
    """A match that was sent to you was played by somebody else, who goes by name."""
    seating = played.game.seating
    voice = Voice.of(seating)
    if played.whose is not Whose.FRIEND:
        return voice._replace(you=seat)
    names = list(voice.names)
    if seat == seating.you and not seating.names[seat]:
        names[seat] = seat_names(len(names), None)[seat]
    return voice._replace(names=tuple(names), you=None)


def _inquire(game: Game, seat: int) -> Thinking[Inquiry]:
    analysis = yield from analyse(game.match, seat, game.hinted)
    missed = yield from missed_trick(game.match, seat)
    best = yield from best_move(analysis)
    return Inquiry(analysis, missed if missed and seats_can_show(missed) else None, best)
