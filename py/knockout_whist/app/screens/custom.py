"""Play together: who is playing, and by which rules. Each change is stored as it is made."""

from contextlib import suppress
from typing import cast

from knockout_whist.app import addresses
from knockout_whist.app.announcing import news
from knockout_whist.app.protocol.commands import Command, EditSetup
from knockout_whist.app.protocol.screens import Chair, Player, Preset, SeatField, SetupForm, Switch
from knockout_whist.app.protocol.table import Choice
from knockout_whist.app.screen import Events, Response, Screen, Session
from knockout_whist.app.screens.match.starting import deal_for
from knockout_whist.app.screens.scorepad import start_scorepad
from knockout_whist.cpu.levels import Level
from knockout_whist.profile.draft import Draft
from knockout_whist.profile.preferences import LevelName
from knockout_whist.profile.seating import (
    NAME_LIMIT,
    RESERVED,
    BadNameError,
    Seating,
    Setup,
    read_name,
)
from knockout_whist.rules.errors import InputError
from knockout_whist.rules.record import read_rules
from knockout_whist.rules.table import HOUSE_RULES, TABLE_SIZES, Rules
from knockout_whist.text import house_rules as text
from knockout_whist.text.storage import refusal
from knockout_whist.text.words import Voice
from knockout_whist.thinking import Thinking, at_once

_PRESETS = ((text.STANDARD, Rules()), (text.NO_DOG, Rules(dog_life=False)))


def open_custom(session: Session, address: addresses.Address) -> Screen:
    return CustomScreen(session)


class CustomScreen(Screen):
    address = addresses.CUSTOM

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._seat = 1

    @property
    def _stored(self) -> Draft:
        usual = Level(self.profile.preferences["level"])
        return Draft.of(self.profile.setup.get() or Setup.standard(usual), usual)

    def act(self, command: Command) -> Thinking[Response]:
        if command["type"] in ("start", "start_scorepad"):
            setup = (self.session.draft or self._stored).setup()
            self.profile.setup.set(setup)
            start = deal_for if command["type"] == "start" else start_scorepad
            return at_once(start(self.session, setup))
        return at_once(self._edit(command) if command["type"] == "edit_setup" else [])

    def _edit(self, change: EditSetup) -> Events:
        draft = self.session.draft or self._stored
        draft = draft._replace(rules=read_rules(draft.rules._asdict() | change.get("rules", {})))
        seat = self._seat = max(0, min(change.get("seat", self._seat), draft.rules.players - 1))
        name = change.get("name", draft.names[seat])
        # Whoever starts to type a name means a person. The seat can be given back to a CPU player.
        level = change.get("level", None if name and not draft.names[seat] else draft.levels[seat])
        self.session.draft = draft.seated(seat, Level(level) if level else None, name)
        if change.get("remove") and draft.rules.players > TABLE_SIZES[0]:
            self.session.draft = draft.without(seat, Level(self.profile.preferences["level"]))
            self._seat = max(0, seat - 1)
        # While a name is invalid, the other changes are stored with the previous names.
        for names in (self.session.draft.names, self._stored.names):
            with suppress(InputError):
                self.profile.setup.set(self.session.draft._replace(names=names).setup())
                break
        # An empty event is enough to make the page clear the last refusal.
        return [news("")]

    def view(self) -> SetupForm:
        draft, seat, error = self.session.draft or self._stored, self._seat, ""
        rules, players = draft.rules, draft.rules.players
        try:
            draft.setup()
        except InputError as fault:
            error = refusal(fault)
        seating = _seating(draft)
        called, first = _called(seating), seating.you or 0
        level = draft.levels[seat]
        return SetupForm(
            kind="custom",
            sizes=list(TABLE_SIZES),
            chairs=[
                Chair(
                    seat=at,
                    called=called[at],
                    player=text.seated(each),
                    isWrong=_is_wrong(
                        draft.names[at], seating.names[:at] + seating.names[at + 1 :]
                    ),
                    turn=(at - first) % players / players,
                )
                for at, each in enumerate(seating.levels)
            ],
            selected=SeatField(
                seat=seat,
                called=called[seat],
                level=cast(LevelName | None, level),
                name=draft.names[seat],
                usualName=_called(_seating(draft.seated(seat, level, "")))[seat],
                remove=Choice(
                    label=text.REMOVE,
                    command=EditSetup(type="edit_setup", seat=seat, remove=True),
                    why="" if players > TABLE_SIZES[0] else text.FEWEST_SEATS,
                ),
            ),
            players=[
                Player(level=cast(LevelName | None, each), label=text.player(each))
                for each in (None, *Level)
            ],
            summary=text.who_plays(len(seating.people)),
            error=error or (text.NOT_YOU if _is_reserved(draft, seating) else ""),
            rules=rules._asdict(),
            hasScorepad=self.profile.scorepad.get() is not None,
            aboutPresets=text.PRESETS,
            switches=[
                Switch(
                    key=key,
                    label=text.SWITCHES[key][0],
                    text=text.SWITCHES[key][1],
                    on=getattr(rules, key),
                )
                for key in HOUSE_RULES
            ],
            presets=[
                Preset(
                    label=label,
                    rules={key: getattr(preset, key) for key in HOUSE_RULES},
                    on=preset._replace(players=players) == rules,
                )
                for label, preset in _PRESETS
            ],
        )


def _seating(draft: Draft) -> Seating:
    """Return a seating to draw, shortening over-long names so that it can always be drawn."""

    def shown(name: str) -> str:
        try:
            return read_name(name)
        except BadNameError:
            return read_name(name[:NAME_LIMIT])

    players = draft.rules.players
    return Seating(draft.levels[:players], tuple(map(shown, draft.names[:players])))


def _called(seating: Seating) -> list[str]:
    """Return the seats' names as in the match, where the table is turned to face a lone person."""
    names, first = Voice.of(seating.facing_its_player()).names, seating.you or 0
    return [names[seat - first] for seat in range(len(names))]


def _is_wrong(typed: str, others: tuple[str, ...]) -> bool:
    try:
        name = read_name(typed)
    except BadNameError:
        return True
    return bool(name) and name.casefold() in map(str.casefold, others)


def _is_reserved(draft: Draft, seating: Seating) -> bool:
    typed = (
        name for seat, name in enumerate(draft.names[: len(seating.names)]) if seat != seating.you
    )
    return any(name.strip().casefold() == RESERVED for name in typed)
