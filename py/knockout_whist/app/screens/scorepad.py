"""The scorepad, for a table with a real pack. Each entry is stored as it is made."""

from knockout_whist.app import addresses
from knockout_whist.app.addresses import Address
from knockout_whist.app.announcing import news
from knockout_whist.app.protocol.commands import Command, PickSeats
from knockout_whist.app.protocol.events import Happening
from knockout_whist.app.protocol.scorepad import Option, ScorepadView, TrumpOption
from knockout_whist.app.protocol.table import Choice, Face, StandingRow, Standings, SuitView
from knockout_whist.app.screen import CatchUp, Events, Question, Response, Screen, Session
from knockout_whist.profile.pad_match import PadMatch, match_for
from knockout_whist.profile.scorepad import Scorepad
from knockout_whist.profile.seating import Setup
from knockout_whist.rules.cards import Suit
from knockout_whist.rules.errors import InputError
from knockout_whist.rules.results import Seats
from knockout_whist.rules.table import TABLE_SIZES
from knockout_whist.text import scorepad as text
from knockout_whist.text import series
from knockout_whist.text.match import place
from knockout_whist.text.words import capital, isolated, sentences
from knockout_whist.thinking import Thinking, at_once


def open_scorepad(session: Session, address: Address) -> Response:
    """Open the scorepad. Until its first entry, a new one is only shown, and not stored."""
    pad, setup = session.profile.scorepad.get(), session.profile.setup.get()
    if not pad and setup and setup.seating.people[1:]:
        pad = Scorepad.new(session.seeds[0], setup, session.today)
    return ScorepadScreen(session, pad) if pad else addresses.CUSTOM


def start_scorepad(session: Session, setup: Setup) -> Response:
    """Go to the scorepad with these players and rules, keeping the score of any earlier matches."""
    if not setup.seating.people[1:]:
        raise InputError(text.NEEDS_PEOPLE)
    pad, match = session.profile.scorepad.get(), match_for(setup)

    def become(changed: Scorepad) -> Address:
        _store(session, changed)
        return addresses.SCOREPAD

    def begin() -> Address:
        return become(pad.followed_by(match) if pad else Scorepad.new(session.seeds[0], setup, 1))

    if pad and not (pad.match.is_over or pad.match.is_untouched):
        corrected = _with_names_corrected(pad, match)
        return become(corrected) if corrected else Question(text.NEW_MATCH, begin)
    return Question(text.sitting_out(match), begin) if any(setup.seating.levels) else begin()


def _with_names_corrected(pad: Scorepad, match: PadMatch) -> Scorepad | None:
    """Nobody joins in the middle of a match, so a new name in an old seat is a correction."""
    if pad.match.rules != match.rules:
        return None
    known = {name.casefold() for each in pad.matches for name in each.names}
    for old, new in zip(pad.match.names, match.names, strict=True):
        if new.casefold() in known - {old.casefold()}:
            return None
        pad = pad.renamed(old, new)
    return pad


def _store(session: Session, pad: Scorepad) -> Scorepad:
    pad = pad._replace(day=session.today, changes=pad.changes + 1)
    session.profile.scorepad.set(pad)
    session.profile.prefer({"newcomer": False})
    return pad


class ScorepadScreen(Screen):
    address = addresses.SCOREPAD

    def __init__(self, session: Session, pad: Scorepad) -> None:
        super().__init__(session)
        self._pad = pad
        self._picked: Seats = ()
        self._is_tie = False

    def stored(self) -> object:
        return self.profile.scorepad.get()

    def catch_up(self) -> CatchUp:
        return CatchUp(self.address if self.stored() else addresses.HOME, text.CAUGHT_UP)

    def arrival_events(self) -> Events:
        view = self.view()
        told = (view["news"], *(f"{line.removesuffix('!')}." for line in view["lines"]))
        return [news(sentences(*told, view["question"]))]

    def act(self, command: Command) -> Thinking[Response]:
        return at_once(self._act(command))

    def _act(self, command: Command) -> Response:
        pad, match = self._pad, self._pad.match
        match command["type"]:
            case "pick" if (picked := self._toggled(command["seats"])) is not None:
                self._picked = picked
            case "tie":
                self._is_tie = True
            case "answer":
                return self._become(pad.with_match(match.answered(tuple(command["seats"]))))
            case "move" if command["move"] in tuple(Suit) and not match.is_over:
                trump = None if match.hands[-1].trump == command["move"] else Suit(command["move"])
                self._pad = _store(self.session, pad.with_match(match.with_trump(trump)))
            case "undo" if self._picked or self._is_tie:
                self._picked, self._is_tie = (), False
            case "undo" if pad.can_undo:
                return [*self._become(pad.undone()), *_report(text.undone(match, self._pad.match))]
            case "continue" if match.is_over:
                return self._become(pad.followed_by(match))
            case "finish":
                return Question(text.finishing(*pad.score()), self._finish)
        # An empty event is enough to make the page clear the last refusal.
        return [news("")]

    def _become(self, pad: Scorepad) -> Events:
        is_new_hand = pad.match.lineups != self._pad.match.lineups
        self._pad, self._picked, self._is_tie = _store(self.session, pad), (), False
        dealt: Events = [Happening(kind="deal", say="")] if is_new_hand else []
        return dealt + self.arrival_events()

    def _finish(self) -> Address:
        self.profile.let_go.add([self._pad.id])
        self.profile.scorepad.set(None)
        return addresses.HOME

    def _toggled(self, seats: list[int]) -> Seats | None:
        """The picked seats with these marked or unmarked, unless no answer has them all."""
        picked = set(self._picked) ^ set(seats)
        return tuple(sorted(picked)) if any(picked <= set(it) for it in self._answers) else None

    @property
    def _asks_who_failed(self) -> bool:
        match = self._pad.match
        return match.hands[-1].trickless is None and match.lineup.size > 1 and not match.awaits_cut

    @property
    def _picks_several(self) -> bool:
        answers = self._pad.match.answers
        return self._asks_who_failed or self._is_tie or all(it[1:] for it in answers)

    @property
    def _answers(self) -> list[Seats]:
        answers = self._pad.match.answers
        if self._asks_who_failed:
            return answers
        return [it for it in answers if bool(it[1:]) == self._picks_several]

    def view(self) -> ScorepadView:
        pad, match = self._pad, self._pad.match
        is_playing = not (match.is_over or match.awaits_cut)
        can_undo = pad.can_undo or self._picked
        change = Choice(label=text.CHANGE, command=addresses.CUSTOM.command)
        return ScorepadView(
            kind="scorepad",
            heading=text.heading(match, len(pad.matches)),
            news=text.news(match),
            lines=text.lines(match),
            trumps=[self._trump(suit) for suit in Suit if is_playing],
            question=text.question(match, self._picks_several),
            names=[self._name(seat) for seat in sorted(set().union(*match.answers))],
            standings=_standings(pad),
            others=[change, Choice(label=text.FINISH, command={"type": "finish"})],
            undo=Choice(
                label=text.UNDO,
                command={"type": "undo"},
                why="" if can_undo else text.NOTHING_TO_UNDO,
            ),
            onward=self._onward(),
            rules=match.rules._asdict(),
        )

    def _trump(self, suit: Suit) -> TrumpOption:
        return TrumpOption(
            label=capital(suit.word),
            suit=SuitView(id=suit, name=capital(suit.word)),
            command={"type": "move", "move": suit},
            chosen=self._pad.match.hands[-1].trump == suit,
        )

    def _name(self, seat: int) -> Option:
        is_possible = self._toggled([seat]) is not None
        return Option(
            label=isolated(self._pad.match.names[seat]),
            command=PickSeats(type="pick" if self._picks_several else "answer", seats=[seat]),
            chosen=seat in self._picked,
            why="" if is_possible else text.IMPOSSIBLE,
        )

    def _onward(self) -> Choice | None:
        match, picked = self._pad.match, self._picked
        if match.is_over:
            return Choice(label=text.NEXT_MATCH, command={"type": "continue"})
        if not self._picks_several:
            can_tie = any(it[1:] for it in match.answers)
            return Choice(label=text.TIE, command={"type": "tie"}) if can_tie else None
        return Choice(
            label=text.DONE if picked or () not in self._answers else text.NOBODY,
            command=PickSeats(type="answer", seats=list(picked)),
            why="" if picked in self._answers else text.why_not(match, picked),
        )


def _report(told: str) -> Events:
    return [Happening(kind="report", say=told)] if told else []


def _standings(pad: Scorepad) -> Standings | None:
    names, tally = pad.score()
    if not tally.matches:
        return None
    last = next(match for match in reversed(pad.matches) if match.is_over)
    rows = [
        StandingRow(
            face=Face(seat=row % TABLE_SIZES[-1], rival=None, level=None, reaction=None),
            name=isolated(names[row]),
            place=place(rank),
            gained=f"+{gained}" if (gained := len(last.names) - tally.latest[row]) >= 0 else "–",
            points=str(points),
        )
        for row, rank, points in tally.standings
    ]
    return Standings(label=series.after(tally.matches), rows=rows, key=series.key(tally))
