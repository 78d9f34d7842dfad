"""The next sensible thing to do, which is the main button on Home and along the course."""

from __future__ import annotations

from typing import TYPE_CHECKING

from knockout_whist.app import addresses
from knockout_whist.app.addresses import Address
from knockout_whist.app.screen import Session
from knockout_whist.app.screens.series import to_the_tally
from knockout_whist.course import Idea
from knockout_whist.profile.course_progress import next_idea
from knockout_whist.profile.game import Game
from knockout_whist.profile.mistakes import due
from knockout_whist.profile.profile import Profile
from knockout_whist.profile.series import Series
from knockout_whist.profile.slots import ORDINARY
from knockout_whist.text import cup, daily, match, practice, scorepad
from knockout_whist.text.buttons import LABELS
from knockout_whist.text.series import waiting

if TYPE_CHECKING:
    from knockout_whist.app.protocol.table import Choice


def next_step(session: Session) -> Choice:
    profile = session.profile
    if profile.is_new:
        return _choice(practice.LESSON, practice.LESSON_LENGTH, addresses.LESSON)
    return (
        _on_the_scorepad(session)
        or _under_way(profile)
        or in_the_course(profile)
        or after_the_course(session)
    )


def open_next(session: Session, address: Address) -> Address:
    command = next_step(session)["command"]
    return Address.at(command["to"]) if command["type"] == "go" else addresses.HOME


def in_the_course(profile: Profile) -> Choice | None:
    """The furthest table's next idea, or else its series. There is none once the Cup is won."""
    every = profile.series.get()
    table = every.furthest_table
    if every.has_trophy:
        return None
    if idea := next_idea(profile, table):
        return to_learn(profile, idea)
    return _choice(cup.play_at(table), cup.THREE_MATCHES, addresses.of_table(table))


def after_the_course(session: Session) -> Choice:
    if session.profile.has_played(Game.daily(session.today)):
        return to_practise(session)
    return _choice(LABELS["daily_deal"], daily.SAME_CARDS, addresses.DAILY_DEAL)


def to_learn(profile: Profile, idea: Idea) -> Choice:
    """Return the button for an idea's page, or for its problems if they have been begun."""
    begun, problems = profile.problems.get().under_way, addresses.PROBLEMS.of(idea)
    if begun and begun.address == str(problems):
        return _choice(cup.learn(idea), practice.left_in(begun), problems)
    return _choice(cup.learn(idea), cup.place_of(idea), addresses.STRATEGY.of(idea))


def to_practise(session: Session) -> Choice:
    """Return the button for the set under way, or else for a new one."""
    if under_way := session.profile.problems.get().under_way:
        return _choice(
            practice.PRACTISE, practice.left_in(under_way), Address.at(under_way.address)
        )
    waiting_mistakes = len(due(session.profile.mistakes.get(), session.today))
    return _choice(practice.PRACTISE, practice.next_set(waiting_mistakes), addresses.PROBLEMS)


def _on_the_scorepad(session: Session) -> Choice | None:
    """A scorepad left between matches gives way after a day, and waits in Play together."""
    pad = session.profile.scorepad.get()
    if not pad:
        return None
    is_between = pad.match.is_over or pad.match.is_untouched
    if pad.day < session.today - 1 and (is_between or _under_way(session.profile)):
        return None
    return _choice(scorepad.NAME, scorepad.waiting(pad.match, len(pad.matches)), addresses.SCOREPAD)


def _under_way(profile: Profile) -> Choice | None:
    """The ordinary match and series come first, since Home is the only way to them."""
    saves, every = profile.saves, profile.series.get()
    in_the_cup = (series for series in reversed(every.listed) if not series.is_over)
    found = saves.get(ORDINARY) or every.at(0) or next(iter(saves), None) or next(in_the_cup, None)
    if isinstance(found, Series):
        tally = to_the_tally(profile, found)
        return {"label": tally["label"], "detail": waiting(found), "command": tally["command"]}
    if not found:
        return None
    detail = match.saved(found, profile.series_of(found))
    return _choice(LABELS["resume"], detail, addresses.of_save(found))


def _choice(label: str, detail: str, address: Address) -> Choice:
    return {"label": label, "detail": detail, "command": address.command}
