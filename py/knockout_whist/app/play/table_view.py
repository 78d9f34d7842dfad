"""A scene as the page shows it: the seats, the trick, and your cards and choices."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from knockout_whist.app.play.actions import Controls
from knockout_whist.app.play.faces import face
from knockout_whist.app.play.scene import Scene, as_held
from knockout_whist.app.protocol.table import (
    Action,
    Callout,
    CardView,
    HeldCard,
    Holding,
    Labelled,
    LastTrick,
    Mark,
    OutlookView,
    Panel,
    Picture,
    Pointed,
    Round,
    Score,
    Seat,
    Showing,
    StripRow,
    SuitView,
    Table,
    TableKind,
)
from knockout_whist.coach.claims import Claim
from knockout_whist.profile.preferences import Look
from knockout_whist.rules.cards import KNOCK, Card, Move, Suit
from knockout_whist.rules.fate import Outlook, outlook
from knockout_whist.rules.hand import Hand
from knockout_whist.rules.observation import observe
from knockout_whist.rules.table import Status
from knockout_whist.rules.trick import Trick
from knockout_whist.text import table as text
from knockout_whist.text.words import Voice, capital


class TableChrome(NamedTuple):
    """The parts of a table's view that surround the cards: headings, tools and panels."""

    game: TableKind
    heading: str
    progress: str
    note: Labelled | None
    tools: Sequence[Action] = ()
    panel: Panel | None = None
    callout: Callout | None = None
    score: Score | None = None
    hands_up: bool | None = None
    strip: Sequence[StripRow] = ()
    look: Look = "usual"


def table_view(scene: Scene, chrome: TableChrome, controls: Controls, one_tap: bool) -> Table:
    hand = scene.hand
    indicator = None if chrome.game == "study" else hand.deal.indicator
    has_the_call = hand.trump is None and scene.turn is not None and scene.turn == scene.viewer
    # The suits stay on show where a call is being looked back on.
    is_calling = has_the_call and (scene.your_turn or bool(controls.marks or controls.chances))
    is_collectable = scene.paused and not chrome.panel and chrome.game not in ("review", "problem")
    return Table(
        kind="table",
        game=chrome.game,
        look=chrome.look,
        isShowdown=scene.is_showdown,
        heading=chrome.heading,
        progress=chrome.progress,
        note=chrome.note,
        handNumber=hand.lineup.number,
        trump=suit_view(hand.trump) if hand.trump else None,
        indicator=card_view(indicator, hand.trump) if indicator else None,
        viewer=scene.viewer,
        bottom=scene.bottom,
        seats=[_seat_view(scene, seat) for seat in range(len(hand.held))],
        hand=[HeldCard(**card_view(c, hand.trump), why=_why_not(scene, c)) for c in scene.cards],
        suits=[{**suit_view(suit), "why": scene.halt} for suit in Suit] if is_calling else [],
        yourTurn=scene.your_turn,
        oneTap=one_tap and not is_calling,
        collect={"type": "continue"} if is_collectable else controls.skip,
        prompt=controls.prompt,
        isRight=controls.is_right,
        promptCard=card_view(controls.card, hand.trump) if controls.card else None,
        showMe=controls.show_me,
        suggested=str(controls.suggested) if controls.suggested else None,
        pointed=_pointed(controls.claims),
        chances={str(move): figure for move, figure in controls.chances},
        marks={str(move): mark(kind) for move, kind in controls.marks},
        scorecard=controls.scorecard,
        handsUp=chrome.hands_up,
        strip=list(chrome.strip),
        primary=controls.primary,
        actions=list(controls.actions),
        tools=list(chrome.tools),
        panel=chrome.panel,
        callout=chrome.callout,
        lastTrick=_looking_back(scene, chrome.game),
        score=chrome.score,
        inWords=text.read_out(hand, scene.trick, scene.face_up, scene.voice),
    )


def card_view(card: Card, trump: Suit | None) -> CardView:
    return CardView(id=str(card), name=capital(card.name), trump=card.suit == trump)


def suit_view(suit: Suit) -> SuitView:
    return SuitView(id=suit, name=capital(suit.word))


def mark(kind: text.MarkKind) -> Mark:
    return Mark(kind=kind, label=text.MARKS[kind])


def round_view(label: str, trick: Trick, trump: Suit | None, voice: Voice) -> Round:
    plays = [
        Showing(
            name=voice.names[seat],
            card=card_view(move, trump) if isinstance(move, Card) else None,
            knocked=move is KNOCK,
            mark=mark("winner") if seat == trick.winner and not trick.waiting else None,
        )
        for seat, move in trick.plays
    ]
    return Round(label=label, plays=plays)


def picture(hand: Hand, marks: Mapping[Move, text.MarkKind]) -> Picture:
    """Return the position as the seat to move sees it, with marks on some of its moves."""
    return Picture(
        trump=suit_view(hand.trump) if hand.trump else None,
        trick=[card_view(card, hand.trump) for card in hand.trick.cards],
        hand=[card_view(card, hand.trump) for card in as_held(hand, observe(hand).seat)],
        marks={str(move): mark(kind) for move, kind in marks.items()},
    )


def holdings(scene: Scene) -> list[Holding]:
    hand = scene.hand
    laid = {seat: move for seat, move in scene.trick.plays if isinstance(move, Card)}
    return [
        Holding(
            name=scene.voice.names[seat],
            laid=card_view(laid[seat], hand.trump) if seat in laid else None,
            cards=[card_view(card, hand.trump) for card in as_held(hand, seat)],
        )
        for seat, held in enumerate(hand.held)
        if held or seat in laid
    ]


def _pointed(claims: Sequence[Claim]) -> Pointed:
    named = (move for claim in claims for move in (claim.other, *claim.cards))
    return Pointed(
        cards=sorted({str(card) for card in named if isinstance(card, Card)}),
        seats=sorted({seat for claim in claims for seat in claim.seats}),
    )


def _seat_view(scene: Scene, seat: int) -> Seat:
    hand, trick = scene.hand, scene.trick
    move = dict(trick.plays).get(seat)
    order = [*dict(trick.plays), *trick.waiting]
    shown = as_held(hand, seat) if scene.open_hands else ()
    marks: dict[int | None, text.MarkKind] = {trick.winner: "winner" if scene.paused else "winning"}
    if scene.spotlight:
        marks.update([scene.spotlight])
    # A dog is rescued as soon as it has a trick.
    status = Status.NORMAL if hand.taken[seat] else (scene.status or hand.lineup.status)[seat]
    has_called = seat == hand.caller and not scene.open_hands
    called = suit_view(hand.trump) if hand.trump and has_called else None
    # A plate has room for one role. Where the winner deals, the dealer is always the caller too.
    shows_dealer = not scene.open_hands and (hand.lineup.rules.winner_deals or not called)
    return Seat(
        seat=seat,
        face=face(seat, scene.voice, hand if scene.paused or hand.is_over else None),
        name=scene.voice.names[seat],
        status=status,
        tricks=text.tricks(hand.taken[seat]) if seat in hand.lineup.active else "",
        outlook=_outlook_view(scene, seat) if status is not Status.OUT else None,
        cards=len(hand.held[seat]),
        holds=text.cards(len(hand.held[seat])),
        voids=_voids(scene, seat),
        spent=hand.is_dog(seat) and hand.trump is not None and not hand.held[seat],
        open=[card_view(card, hand.trump) for card in shown],
        dealer=seat == hand.lineup.dealer and shows_dealer,
        called=called,
        turn=seat == scene.turn,
        played=card_view(move, hand.trump) if isinstance(move, Card) else None,
        order=text.ORDINALS[order.index(seat)] if seat in order and hand.trump else "",
        knocked=move is KNOCK,
        mark=mark(marks[seat]) if seat in marks else None,
    )


def _voids(scene: Scene, seat: int) -> list[SuitView]:
    if not (scene.shows_voids and scene.hand.held[seat]) or seat in scene.face_up:
        return []
    return [suit_view(suit) for suit in sorted(observe(scene.hand, seat).voids(seat))]


def _outlook_view(scene: Scene, seat: int) -> OutlookView | None:
    if scene.hand.trump is None or (scene.open_hands and seat != scene.viewer):
        return None
    kind = outlook(scene.hand, seat)
    # A study ends with its hand, so there is no call to play for.
    kind = Outlook.SAFE if scene.open_hands and kind is Outlook.CALL else kind
    return OutlookView(kind=kind, label=text.OUTLOOKS[kind]) if kind else None


def _looking_back(scene: Scene, game: TableKind) -> LastTrick | None:
    """Return the previous trick, or all earlier ones for a problem, whose play nobody saw."""
    hand, voice = scene.hand, scene.voice
    earlier = hand.tricks[:-1] if scene.paused else hand.tricks
    if not earlier or game in ("lesson", "review"):
        return None
    rounds = [
        round_view(text.trick_number(number, hand.lineup.size), trick, hand.trump, voice)
        for number, trick in enumerate(earlier, start=1)
        if game == "problem" or number == len(earlier)
    ]
    title = text.EARLIER_TRICKS if rounds[1:] else text.LAST_TRICK
    return LastTrick(title=title, rounds=rounds, text=text.trick_result(earlier[-1], voice))


def _why_not(scene: Scene, card: Card) -> str:
    if scene.leads_next:
        return ""
    if scene.halt or scene.turn is None:
        return scene.halt or text.CONTINUE_FIRST
    if not scene.your_turn:
        return text.wait_for(scene.turn, scene.voice)
    if scene.hand.trump is None:
        return text.TRUMP_FIRST
    led = scene.trick.led
    return text.must_follow(led) if led and card not in scene.hand.legal else ""
