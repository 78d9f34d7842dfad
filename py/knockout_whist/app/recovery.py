"""Going home after a crash that has happened twice at one address."""

from knockout_whist.app import addresses
from knockout_whist.app.addresses import Address
from knockout_whist.app.screen import Recovery
from knockout_whist.profile.migration.migrate import old_saves
from knockout_whist.profile.profile import Profile
from knockout_whist.profile.slots import COACHED
from knockout_whist.text import storage as text


def recover(profile: Profile, address: Address) -> Recovery:
    """Set aside, unread, any save that the screen at `address` reads."""
    saves = profile.saves
    if address == addresses.HOME:
        slots, old = [slot for slot in saves.slots() if slot != COACHED], old_saves(profile)
    else:
        slots, old = [slot for slot in saves.slots() if addresses.of_slot(slot) == address], []
    suspects = [*(saves.member(slot.name).key for slot in slots), *old]
    for key in suspects:
        profile.storage.set_aside(key)
    return Recovery(text.MATCH_SET_ASIDE if suspects else text.SCREEN_LEFT)
