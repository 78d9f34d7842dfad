"""Scoring a series' matches that ended for the people in them, by playing them out in idle time."""

from knockout_whist.cpu.players import think
from knockout_whist.profile.game import Game
from knockout_whist.profile.profile import Profile
from knockout_whist.profile.series import Leg
from knockout_whist.rules.observation import observe
from knockout_whist.thinking import Thinking, job


def backlog(profile: Profile) -> list[str]:
    """The ids of the matches that have no places yet, latest series first."""
    listed = reversed(profile.series.get().listed)
    return [leg.match for series in listed for leg in series.legs if not leg.places]


def store_places(profile: Profile, id_: str) -> Thinking[None]:
    entry = profile.ledger.find(id_)
    if played := entry and entry.opened():
        played = played._replace(game=(yield from job(_played_out, played.game).resume()))
    # Another tab may have scored or erased the series in the meantime.
    series = profile.series.get().holding(id_)
    if not series or Leg(id_) not in series.legs:
        return
    # A match whose moves have been damaged cannot be scored, so the series goes on without it.
    without = series._replace(legs=tuple(leg for leg in series.legs if leg.match != id_))
    profile.series.put(series.with_leg(played.leg) if played else without)


def _played_out(game: Game) -> Thinking[Game]:
    match = game.match
    while not (match.outcome or game.can_be_won):
        match = match if match.in_hand else match.next_hand()
        seen = observe(match.hand)
        # These are the very moves that Watch shows. A person who cannot win has one card at most.
        level = game.seating.levels[seen.seat]
        move = (yield from job(think, level, seen, game.cpu_seed).resume()) if level else None
        match = match.after(move or seen.legal[0])
        yield
    return game._replace(match=match)
