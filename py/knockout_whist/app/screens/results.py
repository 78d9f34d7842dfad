"""A played match as several screens show it: its scorecard, its challenge, and what to share."""

from knockout_whist.accuracy import Grade
from knockout_whist.app import addresses
from knockout_whist.app.buttons import action, disabled
from knockout_whist.app.protocol.commands import Share
from knockout_whist.app.protocol.table import Action, Duel, Scorecard
from knockout_whist.cpu.levels import Level
from knockout_whist.profile import codes
from knockout_whist.profile.month import month_score
from knockout_whist.profile.played import PlayedMatch
from knockout_whist.profile.profile import Profile
from knockout_whist.profile.seating import Seating
from knockout_whist.profile.study_progress import stars_on
from knockout_whist.text import accuracy, sharing
from knockout_whist.text.words import sentences


def scorecard(graded: Grade | None, *more: str) -> Scorecard:
    if not graded:
        text = sentences(*more)
        return Scorecard(accuracy=None, title=accuracy.WEIGHING, text=text, isPending=True)
    title, text = accuracy.errors(graded), sentences(accuracy.details(graded), *more)
    return Scorecard(accuracy=graded.accuracy, title=title, text=text, isPending=False)


def duel(played: PlayedMatch) -> Duel | None:
    """Return a challenge's comparison, or None unless there is one and your match is over."""
    if not (played.challenger and played.is_finished):
        return None
    labels = (sharing.RESULT, accuracy.ACCURACY, sharing.ERRORS, sharing.HINTS)
    rows = zip(labels, sharing.column(played), sharing.column(played.challenger), strict=True)
    return Duel(
        sides=sharing.sides(played, played.challenger),
        rows=list(map(list, rows)),
        winner=sharing.VERDICTS[played.verdict],
        parting=sharing.how_it_went(played, played.challenger),
    )


def share(profile: Profile, played: PlayedMatch) -> Action | None:
    """Return the Share button: a challenge for a lone player, or the same deal for a group."""
    if not played.can_be_shared:
        return None
    game = played.game
    stars = stars_on(profile.studies.get(), game.day) if game.day else 0
    month = month_score(profile.ledger, game.day) if game.day else None
    text = sharing.lines(game.day or played.ended, played, stars, month)
    if game.seating.you is None:
        alone = Seating.against(Level.CLUB, game.match.rules.players)
        record = codes.record_of(game.restarted()._replace(seating=alone))
        return share_button(text, addresses.DEAL.of(codes.packed(record)))
    button = share_button(text, addresses.CHALLENGE.of(played.challenge))
    return disabled(button, "" if played.grade else accuracy.WEIGHING)


def share_button(text: str, address: addresses.Address) -> Action:
    return action("share", Share(type="share", text=text, fragment=f"#{address}"))
