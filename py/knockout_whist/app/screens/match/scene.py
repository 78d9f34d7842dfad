"""Who sees what at one moment of a match."""

from knockout_whist.app.play.scene import Scene
from knockout_whist.app.play.timeline import Moment, Stage
from knockout_whist.app.protocol.table import Labelled
from knockout_whist.profile.game import Game
from knockout_whist.rules.fate import Outlook, outlook
from knockout_whist.rules.lineup import Lineup
from knockout_whist.text import match as text
from knockout_whist.text.words import Voice


def match_scene(game: Game, moment: Moment, voice: Voice, holder: int | None = None) -> Scene:
    """Return a moment's scene. At a shared table, `holder` is the person who has the device."""
    hand, people = moment.hand, game.people_in(moment.hand.lineup)
    if moment.stage is Stage.CUT:
        # The cut comes before the deal, and it is what tells who calls.
        hand = hand._replace(held=((),) * len(hand.held), caller=None)
        if hand.lineup.rules.winner_deals:
            last_dealer = moment.match.hands[-2].lineup.dealer
            hand = hand._replace(lineup=hand.lineup._replace(dealer=last_dealer))
    viewer = people[0] if len(people) == 1 else holder
    # A shared table faces whoever has the device, is about to have it, or last had it.
    is_up = [hand.turn] if moment.stage is Stage.PLAY and hand.turn is not None else []
    moved = [seat for seat in (*(by for by, _ in hand.plays), *is_up) if seat in people]
    bottom = viewer if viewer is not None else [0, *game.seating.people[:1], *moved][-1]
    is_paused = moment.stage is Stage.TRICK
    return Scene(hand, voice, viewer, bottom, is_paused, status=_as_told(moment).status)


def dogs_life_note(moment: Moment) -> Labelled | None:
    """Return the state of the dog's life, if it decides what becomes of a seat that is at risk."""
    hand, lineup = moment.hand, moment.hand.lineup
    at_risk = (outlook(hand, seat) in (Outlook.WARNING, Outlook.DANGER) for seat in lineup.active)
    is_telling = lineup.rules.dog_life and moment.stage is not Stage.CUT and any(at_risk)
    return dogs_life(moment) if is_telling else None


def dogs_life(moment: Moment) -> Labelled:
    return Labelled(label=text.DOGS_LIFE, value=text.dogs_life(_as_told(moment)))


def _as_told(moment: Moment) -> Lineup:
    """The lineup as far as the players have been told."""
    return moment.match.lineup if moment.stage is Stage.SUMMARY else moment.hand.lineup
