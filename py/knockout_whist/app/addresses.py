"""The addresses. Each is the fragment of a URL, and docs/page.md lists them."""

import re
from typing import NamedTuple

from knockout_whist.app.protocol.commands import Go
from knockout_whist.course import LAST_TABLE
from knockout_whist.profile.codes import PACKED
from knockout_whist.profile.days import day_of, has_come, iso_date
from knockout_whist.profile.played import PlayedMatch
from knockout_whist.profile.slots import Slot, SlotKind
from knockout_whist.rules.errors import InputError
from knockout_whist.text.opening import NO_SUCH_ADDRESS, NOT_YET

_ADDRESS = re.compile(r"([^/=]*)(=[^/]*|/[^/]*|)((?:/[0-9]{1,4})*)")


class Address(NamedTuple):
    """An address: `screen/subject/1/2`, or `screen=CODE/1/2` if the subject is a packed record."""

    screen: str
    subject: str = ""
    numbers: tuple[int, ...] = ()

    @classmethod
    def at(cls, fragment: str) -> "Address":
        parts = _ADDRESS.match(unescaped(fragment))
        assert parts
        screen, subject, rest = parts.groups()
        # A space means that prose follows the link, and a slash in that prose is not a separator.
        numbers = () if " " in subject else tuple(map(int, rest.split("/")[1:]))
        return cls(screen.lower() or HOME.screen, subject.removeprefix("/"), numbers)

    def __str__(self) -> str:
        joint = "/" if self.subject and not self.subject.startswith(PACKED) else ""
        return self.screen + joint + self.subject + "".join(f"/{n}" for n in self.numbers)

    def of(self, subject: str, *numbers: int) -> "Address":
        return Address(self.screen, subject, numbers)

    def on(self, day: int, *numbers: int) -> "Address":
        return self.of(iso_date(day), *numbers)

    @property
    def command(self) -> Go:
        return Go(type="go", to=str(self))


HOME = Address("home")
CUSTOM = Address("custom")
SCOREPAD = Address("scorepad")
STUDIES = Address("studies")
DAILY = Address("daily")
STATISTICS = Address("statistics")
MATCH = Address("match")
CUP_MATCH = Address("cup-match")
DAILY_DEAL = Address("daily-deal")
DAILY_STUDY = Address("daily-study")
RESULT = Address("result")
STUDY = Address("study")
LESSON = Address("lesson")
REVIEW = Address("review")
PRACTICE = Address("practice")
ENDING = Address("ending")
CUP = Address("cup")
STRATEGY = Address("strategy")
PROBLEMS = Address("problems")
PROBLEM = Address("problem")
COACH = Address("coach")
MISTAKES = Address("mistakes")
CHALLENGE = Address("challenge")

# These addresses are only entry points: each leads to one of those above.
NEXT = Address("next")
PLAY = Address("play")
DEAL = Address("deal")
NEW_COACHED_MATCH = COACH.of("new")


def unescaped(text: str) -> str:
    if "%" not in text:
        return text
    # Imported here, since it is slow to load and a clean address never needs it.
    from urllib.parse import unquote

    return unquote(text)


def day_in(address: Address, today: int) -> int:
    """The date in an address, or else today."""
    day = day_of(address.subject) if address.subject else today
    if not day or not has_come(day, today):
        raise InputError(NOT_YET if day else NO_SUCH_ADDRESS)
    return day


def table_in(address: Address) -> int:
    """The number of the Cup's table in an address."""
    if address.subject not in [str(number) for number in range(1, LAST_TABLE + 1)]:
        raise InputError(NO_SUCH_ADDRESS)
    return int(address.subject)


def of_table(cup_table: int) -> Address:
    return CUP.of(str(cup_table))


def of_slot(slot: Slot) -> Address:
    if slot.kind is SlotKind.DAILY:
        return DAILY_DEAL.on(slot.number)
    if slot.kind is SlotKind.CUP:
        return CUP_MATCH.of(str(slot.number))
    return COACH if slot.kind is SlotKind.COACHED else MATCH


def of_save(played: PlayedMatch) -> Address:
    return of_slot(played.slot)
