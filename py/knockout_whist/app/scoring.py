"""What a series learns of its matches in idle time: the places, and whether each was clean."""

from knockout_whist.accuracy import LEAST_MISTAKE
from knockout_whist.coach.judgement import judge
from knockout_whist.course import taught_by
from knockout_whist.cpu.players import think
from knockout_whist.cpu.principles import broken_by, keeps_every_principle
from knockout_whist.profile.game import Game
from knockout_whist.profile.played import PlayedMatch
from knockout_whist.profile.profile import Profile
from knockout_whist.profile.series import Conduct, Lapse
from knockout_whist.rules.observation import observe
from knockout_whist.rules.replay import Spot, turns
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
    leg = series and series.leg_of(id_)
    if not (series and leg) or leg.places:
        return
    # A match whose moves have been damaged cannot be scored, so the series goes on without it.
    without = series._replace(legs=tuple(leg for leg in series.legs if leg.match != id_))
    profile.series.put(
        series.with_leg(leg._replace(places=played.leg.places)) if played else without
    )


def unjudged(profile: Profile) -> list[str]:
    """The ids of the Cup's matches whose conduct is not known yet, latest series first."""
    listed = (series for series in reversed(profile.series.get().listed) if series.cup_table)
    return [it.match for series in listed for it in series.legs if it.conduct is Conduct.UNJUDGED]


def store_conduct(profile: Profile, id_: str) -> Thinking[None]:
    entry, series = profile.ledger.find(id_), profile.series.get().holding(id_)
    if not series:
        return
    conduct, lapse = yield from conduct_in(entry and entry.opened(), series.cup_table)
    # Another tab may have gone on with the series, or erased it, in the meantime.
    if (series := profile.series.get().holding(id_)) and (leg := series.leg_of(id_)):
        profile.series.put(series.with_leg(leg._replace(conduct=conduct, lapse=lapse)))


def conduct_in(played: PlayedMatch | None, table: int) -> Thinking[tuple[Conduct, Lapse | None]]:
    if not played:
        return Conduct.UNKNOWN, None
    if not played.is_finished:
        return Conduct.GIVEN_UP, None
    if played.game.hinted:
        return Conduct.HINTED, None
    for hand, move in turns(played.game.match):
        seen = observe(hand)
        step = broken_by(seen, move) if seen.seat == played.game.seating.you else None
        if step and step.principle in taught_by(table) and not keeps_every_principle(seen, move):
            judgement = yield from job(judge, seen, move).resume()
            if judgement.broken and judgement.cost >= LEAST_MISTAKE:
                return Conduct.MISTAKEN, Lapse(step.principle, Spot.of(hand))
    return Conduct.CLEAN, None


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
