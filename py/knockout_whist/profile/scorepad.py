"""The scorepad: a series played with a real pack, and how it is stored."""

from collections.abc import Iterator
from typing import NamedTuple

from knockout_whist.profile.days import Day
from knockout_whist.profile.merging import Item, Merging
from knockout_whist.profile.pad_match import PadHand, PadMatch, is_sound, match_for
from knockout_whist.profile.seating import Setup
from knockout_whist.profile.storage import Format, Part, ReadReport
from knockout_whist.rules.errors import MalformedError
from knockout_whist.rules.json_values import Json
from knockout_whist.rules.series import Tally
from knockout_whist.shapes import conform


class Scorepad(NamedTuple):
    id: str
    matches: tuple[PadMatch, ...]
    day: Day
    """The day of the latest change."""
    changes: int = 0
    """How many there have been. It tells an older copy from one in which entries were undone."""

    @classmethod
    def new(cls, id_: str, setup: Setup, today: int) -> "Scorepad":
        return cls(id_, (match_for(setup),), today)

    @property
    def match(self) -> PadMatch:
        return self.matches[-1]

    @property
    def can_undo(self) -> bool:
        return len(self.matches) > 1 or not self.match.is_untouched

    def with_match(self, match: PadMatch) -> "Scorepad":
        return self._replace(matches=(*self.matches[:-1], match))

    def followed_by(self, match: PadMatch) -> "Scorepad":
        """The pad with another match, which takes the place of any that is not over."""
        over = self.matches if self.match.is_over else self.matches[:-1]
        dealer = len(over) % match.rules.players
        return self._replace(matches=(*over, match._replace(dealer=dealer, hands=(PadHand(),))))

    def renamed(self, old: str, new: str) -> "Scorepad":
        def corrected(match: PadMatch) -> PadMatch:
            return match._replace(names=tuple(new if it == old else it for it in match.names))

        return self._replace(matches=tuple(map(corrected, self.matches)))

    def undone(self) -> "Scorepad":
        if self.match.is_untouched:
            return self._replace(matches=self.matches[:-1])
        return self.with_match(self.match.undone())

    def score(self) -> tuple[list[str], Tally]:
        """Everyone who has played, and their tally. A match that someone missed scores nothing."""
        over = [match for match in self.matches if match.is_over]
        names = list({name.casefold(): name for match in over for name in match.names}.values())
        rows = {name.casefold(): row for row, name in enumerate(names)}
        points, wins, latest = ([0] * len(names) for _ in range(3))
        for match in over:
            own, latest = Tally().after(match.places), [len(names) + 1] * len(names)
            for seat, row in enumerate(rows[name.casefold()] for name in match.names):
                points[row] += own.points[seat]
                wins[row] += own.wins[seat]
                latest[row] = own.latest[seat]
        return names, Tally(len(over), tuple(points), tuple(wins), tuple(latest))

    def entries(self) -> Iterator[object]:
        """All that has been entered, in order. The trump is only a reminder, and is left out."""
        for match in self.matches:
            yield match.rules, match.names
            for cut_won_by, _, trickless, most in match.hands:
                yield from (entry for entry in (cut_won_by, trickless, most) if entry is not None)


def _read(data: Json, _: ReadReport) -> Scorepad | None:
    pad: Scorepad = conform(data.get("pad"), Scorepad, "the scorepad")
    is_whole = pad.matches and all(map(is_sound, pad.matches))
    if not (is_whole and all(match.is_over for match in pad.matches[:-1])):
        raise MalformedError("the scorepad's entries do not fit the rules")
    return pad


def _merge(mine: Scorepad | None, theirs: Scorepad | None, merging: Merging) -> Scorepad | None:
    if not theirs or theirs == mine:
        return mine
    if not mine or mine.id != theirs.id:
        if merging.was_let_go(theirs.id):
            merging.ended[Item.SCOREPAD] += 1
            return mine
        (merging.left_out if mine else merging.added)[Item.SCOREPAD] += 1
        return mine or theirs
    own, other = list(mine.entries()), list(theirs.entries())
    if theirs.changes > mine.changes and other[: len(own)] == own:
        merging.added[Item.SCOREPAD] += 1
        return theirs
    merging.left_out[Item.SCOREPAD] += own[: len(other)] != other
    return mine


SCOREPAD: Format[Scorepad | None] = Format(
    Part.SCOREPAD,
    version=1,
    empty=None,
    read=_read,
    write=lambda pad: {"pad": pad},
    merge=_merge,
    is_erased=False,
)
