"""The Garden Cup: its tables, and the series at each."""

from knockout_whist.app import addresses
from knockout_whist.app.addresses import Address
from knockout_whist.app.play.faces import face
from knockout_whist.app.protocol.commands import Prefer
from knockout_whist.app.protocol.cup import Cup, CupTableView, IdeaRow, RivalView, Trophy
from knockout_whist.app.protocol.table import Choice
from knockout_whist.app.screen import Screen, Session
from knockout_whist.app.screens.next_step import to_learn
from knockout_whist.app.screens.review.subject import to_the_lapse
from knockout_whist.app.screens.series import next_match
from knockout_whist.app.screens.standings import standings_view, star_views
from knockout_whist.course import COURSE, LAST_TABLE, Idea, problems_for
from knockout_whist.cpu.rivals import TABLES
from knockout_whist.profile.course_progress import can_choose_look, chosen_look, next_idea, unsolved
from knockout_whist.profile.cup import cup_setup
from knockout_whist.profile.preferences import LOOKS
from knockout_whist.profile.slots import Slot
from knockout_whist.text import cup as text
from knockout_whist.text.principles import IDEAS
from knockout_whist.text.rivals import LINES
from knockout_whist.text.strategy import solved
from knockout_whist.text.words import Voice

_NUMBERS = range(1, LAST_TABLE + 1)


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
        furthest = every.furthest_table
        current = self._named if self._named in every.open_tables else waiting or furthest
        # Once a table is passed, the next thing to do is at the furthest one.
        latest = every.latest_at(current)
        has_passed = latest and (latest.is_topped or latest.is_clean)
        leading = furthest if has_passed and current != waiting else current
        shown = 0 if every.has_trophy and not (self._named or waiting) else current
        tables = [self._table(table, table == shown) for table in _NUMBERS]
        play: Choice = {**tables[leading - 1]["buttons"].pop(0), "detail": text.at(leading)}
        is_playing = every.at(leading) or leading == waiting
        idea = None if is_playing else next_idea(self.profile, leading)
        return Cup(
            kind="cup",
            rules=text.RULES,
            trophy=_trophy() if every.has_trophy else None,
            tables=tables,
            onward=to_learn(self.profile, idea) if idea else play,
            instead=Choice(label=text.JUST_PLAY, command=play["command"]) if idea else None,
        )

    def _table(self, table: int, is_current: bool) -> CupTableView:
        buttons, series = self._buttons(table), self.profile.series.get().latest_at(table)
        series = series if series and series.length else None
        spoilt_by = series and series.spoilt_by
        coach = Choice(label=text.WITH_THE_COACH, command=addresses.COACH.of(str(table)).command)
        name, command = text.TABLE_NAMES[table - 1], addresses.of_table(table).command
        return CupTableView(
            title=text.title(table),
            look=LOOKS[table],
            stop=Choice(label=name, command=command, why="" if buttons else text.locked(table)),
            isOpen=bool(buttons),
            text=text.ABOUT_TABLES[table - 1],
            isCurrent=is_current,
            stars=star_views(self.profile, table),
            ideas=[self._idea(idea) for idea in COURSE[table - 1]],
            rivals=[_rival(table, seat) for seat in (1, 2, 3)],
            standings=standings_view(series) if series else None,
            verdict=text.state_of(series) if series else "",
            conduct=text.conduct(series) if series else "",
            lapse=to_the_lapse(self.profile, spoilt_by) if spoilt_by else None,
            buttons=[*buttons, coach, self._look(table)] if buttons else [],
        )

    def _look(self, table: int) -> Choice:
        if chosen_look(self.profile) == LOOKS[table]:
            return Choice(
                label=text.USUAL_LOOK, command={"type": "prefer", "choices": {"look": "usual"}}
            )
        needs = "" if can_choose_look(self.profile, table) else text.NEEDS_TWO_STARS
        command = Prefer(type="prefer", choices={"look": LOOKS[table]})
        return Choice(label=text.USE_LOOK, detail=needs, why=needs, command=command)

    def _idea(self, idea: Idea) -> IdeaRow:
        left, problems = len(unsolved(self.profile, idea)), len(problems_for(idea))
        return IdeaRow(
            label=IDEAS[idea].title,
            detail=solved(problems - left, problems),
            command=addresses.STRATEGY.of(idea).command,
            solved=not left,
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
        play = Choice(
            label=text.play(series, table <= every.honours.passed), command=next_match(table)
        )
        if series and series.is_complete and not series.tally:
            play["why"] = text.SCORING
        afresh = Choice(label=text.START_AGAIN, command=next_match(table, is_afresh=True))
        return [afresh, play] if series and series.is_lost else [play]


def _voice(table: int) -> Voice:
    return Voice.of(cup_setup(table).seating)


def _rival(table: int, seat: int) -> RivalView:
    rival = TABLES[table - 1][seat - 1]
    return RivalView(
        face=face(seat, _voice(table)),
        name=text.name(rival),
        introduction=text.INTRODUCTIONS[rival],
        greeting=LINES[rival].meeting,
    )


def _trophy() -> Trophy:
    faces = [face(seat, _voice(table)) for table in _NUMBERS for seat in (1, 2, 3)]
    for each in faces:
        each["reaction"] = "glad"
    return Trophy(title=text.WON, text=text.WON_TEXT, faces=faces)
