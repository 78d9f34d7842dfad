"""The routes to a review, its practice and its ending, whose addresses differ only in name."""

from knockout_whist.app import addresses
from knockout_whist.app.addresses import Address
from knockout_whist.app.buttons import action
from knockout_whist.app.screen import Response, Session
from knockout_whist.app.screens.coached import PracticeScreen
from knockout_whist.app.screens.match.routes import past_match
from knockout_whist.app.screens.review.subject import Subject, first_seat, seats_can_show
from knockout_whist.app.screens.review.summary import SummaryScreen
from knockout_whist.app.screens.review.walk import WalkScreen
from knockout_whist.app.screens.study.context import StudyContext
from knockout_whist.app.screens.study.screen import StudyScreen
from knockout_whist.coach.analysis import missed_trick
from knockout_whist.profile import codes
from knockout_whist.profile.game import Game
from knockout_whist.profile.played import PlayedMatch, Whose
from knockout_whist.rules.replay import is_same_line, rewound, turned
from knockout_whist.text.studies import ENDING_LABEL, ENDING_TITLE
from knockout_whist.thinking import finish


def review(session: Session, address: Address) -> SummaryScreen | WalkScreen:
    """Open a review. The numbers of `address` are the step and the seat, and both are optional."""
    if address.subject.startswith(codes.PACKED):
        game = Game.from_record(codes.unpacked(address.subject), session.seeds)
        # The code is packed again, so that stray text after the link stays out of the address.
        name = codes.packed(codes.record_of(game))
        played = PlayedMatch(game, Whose.RECORD if _is_yours(session, game) else Whose.FRIEND)
    else:
        played, name = past_match(session, address.subject), address.subject
    step, seat, *_ = *address.numbers, -1, -1
    seat = seat if seat in played.game.seating.people else first_seat(played.game)
    subject = Subject(played, name, seat)
    return WalkScreen(session, subject, step) if step > 0 else SummaryScreen(session, subject)


def _is_yours(session: Session, game: Game) -> bool:
    attempts = (entry.opened() for entry in session.profile.ledger.attempts(game.deal_id))
    return any(is_same_line(it.game.match, game.match) for it in attempts if it)


def practice(session: Session, address: Address) -> Response:
    source = review(session, address)
    if not (isinstance(source, WalkScreen) and source.can_be_tried):
        return source
    game = source.subject.game._replace(match=source.now.match)
    trying = source.address._replace(screen=addresses.PRACTICE.screen)
    return PracticeScreen(session, game, trying, action("review", source.address.command))


def ending(session: Session, address: Address) -> Response:
    """Open the position where a certain trick was missed, as a study that stores no stars."""
    source = review(session, address)
    subject, match = source.subject, source.subject.game.match
    inquiry = subject.inquiry.result
    hand = inquiry.missed_trick if inquiry else finish(missed_trick(match, subject.seat))
    if not hand or not seats_can_show(hand):
        return source
    start, back = (
        turned(rewound(match, hand), subject.seat),
        action("review", source.address.command),
    )
    own = subject.address(screen=addresses.ENDING)
    context = StudyContext(own, None, start, ENDING_TITLE, ENDING_LABEL, back)
    link = own._replace(subject=codes.packed(codes.record_of(subject.game)))
    return StudyScreen(session, context._replace(shared_as=link), address)
