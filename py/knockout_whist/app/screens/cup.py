"""The Garden Cup: its tables, and the series at each."""

from knockout_whist.app import addresses
from knockout_whist.app.addresses import Address
from knockout_whist.app.play.faces import face
from knockout_whist.app.protocol.cup import Cup, CupTableView, RivalView, Trophy
from knockout_whist.app.protocol.table import Choice
from knockout_whist.app.screen import Screen, Session
from knockout_whist.app.screens.series import next_match
from knockout_whist.app.screens.standings import standings_view
from knockout_whist.cpu.rivals import STYLES, TABLES
from knockout_whist.profile.cup import cup_setup
from knockout_whist.profile.slots import Slot
from knockout_whist.text import cup as text
from knockout_whist.text.principles import PRINCIPLES
from knockout_whist.text.words import Voice

_NUMBERS = range(1, len(TABLES) + 1)


class CupScreen(Screen):
    def __init__(self, session: Session, address: Address) -> None:
        """A number in the address says which table to show."""
        super().__init__(session)
        self._named = addresses.table_in(address) if address.subject else 0

    @property
    def address(self) -> Address:
        return addresses.of_table(self._named) if self._named else addresses.CUP

    def view(self) -> Cup:
        every = self.profile.series.get()
        waiting = next(filter(None, (slot.cup_table for slot in self.profile.saves.slots())), 0)
        highest = min(every.topped + 1, len(TABLES))
        current = self._named if self._named in every.open_tables else waiting or highest
        # Once a table is topped, the next thing to do is at the next one.
        latest = every.latest_at(current)
        leading = highest if latest and latest.is_topped and current != waiting else current
        tables = [self._table(table, table == current) for table in _NUMBERS]
        onward = tables[leading - 1]["buttons"].pop(0)
        has_won = every.topped == len(TABLES)
        if has_won and not (self._named or waiting):
            tables[current - 1]["isCurrent"] = False
        return Cup(
            kind="cup",
            rules=text.RULES,
            trophy=_trophy() if has_won else None,
            tables=tables,
            onward={**onward, "detail": text.at(leading)},
        )

    def _table(self, table: int, is_current: bool) -> CupTableView:
        every, buttons = self.profile.series.get(), self._buttons(table)
        series, is_open = every.latest_at(table), bool(buttons)
        return CupTableView(
            title=text.title(table),
            state="topped" if table <= every.topped else "open" if is_open else "locked",
            text=text.ABOUT_TABLES[table - 1] if is_open else text.locked(table),
            isCurrent=is_current,
            rivals=[_rival(table, seat, is_open) for seat in (1, 2, 3)],
            standings=standings_view(series) if series and series.length else None,
            verdict=text.state_of(series) if series else "",
            buttons=buttons,
        )

    def _buttons(self, table: int) -> list[Choice]:
        """The ways to play at a table, likeliest first. A table that is not open has none."""
        every = self.profile.series.get()
        if saved := self.profile.saves.get(Slot.at_table(table)):
            label = text.GO_ON if self.profile.series_of(saved) else text.FINISH_EXTRA
            return [Choice(label=label, command=addresses.of_save(saved).command)]
        if table not in every.open_tables:
            return []
        series = every.latest_at(table)
        play = Choice(label=text.play(series, table <= every.topped), command=next_match(table))
        if series and series.is_complete and not series.tally:
            play["why"] = text.SCORING
        afresh = Choice(label=text.START_AGAIN, command=next_match(table, is_afresh=True))
        return [afresh, play] if series and series.is_out_of_reach else [play]


def _voice(table: int) -> Voice:
    return Voice.of(cup_setup(table).seating)


def _rival(table: int, seat: int, is_met: bool) -> RivalView:
    rival, principle = TABLES[table - 1][seat - 1], None
    if is_met and (style := STYLES.get(rival)):
        page = addresses.STRATEGY.of(style.breaks)
        principle = Choice(label=PRINCIPLES[style.breaks].title, command=page.command)
    return RivalView(
        face=face(seat, _voice(table)),
        name=text.name(rival),
        introduction=text.INTRODUCTIONS[rival] if is_met else "",
        principle=principle,
    )


def _trophy() -> Trophy:
    faces = [face(seat, _voice(table)) for table in _NUMBERS for seat in (1, 2, 3)]
    for each in faces:
        each["reaction"] = "glad"
    return Trophy(title=text.WON, text=text.WON_TEXT, faces=faces)
