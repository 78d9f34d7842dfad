"""A custom table's setup while it is being edited, when it need not yet be valid."""

from typing import NamedTuple

from knockout_whist.cpu.levels import Cpu, Level
from knockout_whist.profile.seating import Setup
from knockout_whist.rules.table import TABLE_SIZES, Rules


class Draft(NamedTuple):
    """An unchecked setup. It keeps every seat of the largest table, so a removed one can return."""

    rules: Rules
    levels: tuple[Cpu | None, ...]
    names: tuple[str, ...]
    """The names exactly as they were typed."""

    @classmethod
    def of(cls, setup: Setup, usual: Level) -> "Draft":
        rules, (levels, names) = setup
        spare = TABLE_SIZES[-1] - rules.players
        return cls(rules, (*levels, *[usual] * spare), (*names, *[""] * spare))

    def seated(self, seat: int, level: Cpu | None, name: str) -> "Draft":
        return self._replace(
            levels=(*self.levels[:seat], level, *self.levels[seat + 1 :]),
            names=(*self.names[:seat], name, *self.names[seat + 1 :]),
        )

    def without(self, seat: int, usual: Level) -> "Draft":
        rules, levels, names = self
        return Draft(
            rules._replace(players=rules.players - 1),
            (*levels[:seat], *levels[seat + 1 :], usual),
            (*names[:seat], *names[seat + 1 :], ""),
        )

    def setup(self) -> Setup:
        """Return the draft as a valid setup, or raise an InputError that says what is wrong."""
        rules, levels, names = self
        seats = {"levels": [*levels[: rules.players]], "names": [*names[: rules.players]]}
        return Setup.from_json({"rules": rules._asdict()} | seats)
