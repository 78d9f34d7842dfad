"""A played match: the game, whose it is, how it ended, how it was judged, and its challenger.

Every screen asks this one type what a match counts for, so that no two can disagree.
"""

from enum import Enum, StrEnum, auto
from typing import Annotated, Literal, NamedTuple, cast

from knockout_whist.accuracy import Grade, Severity
from knockout_whist.cpu.principles import Principle
from knockout_whist.profile import codes
from knockout_whist.profile.days import is_in_time
from knockout_whist.profile.game import Game
from knockout_whist.profile.habits import Habit
from knockout_whist.profile.series import Leg, SeriesId
from knockout_whist.profile.slots import COACHED, Slot
from knockout_whist.rules.cards import Move
from knockout_whist.rules.errors import MalformedError
from knockout_whist.rules.hand import Hand
from knockout_whist.rules.lineup import FIRST_HAND_SIZE
from knockout_whist.rules.replay import turns
from knockout_whist.rules.series import places_in, places_on_giving_up
from knockout_whist.rules.table import TABLE_SIZES, Status

Opposition = Literal["beginner", "club", "expert", "mixed", "cup"]
NEVER_A_DOG, DOG_LOST, DOG_RESCUED = range(3)


class Whose(StrEnum):
    FIRST = auto()
    """The player's first attempt at these cards."""
    REPLAY = auto()
    RECORD = auto()
    """An opened record, whose moves may have been anybody's."""
    FRIEND = auto()
    FRIENDS_REPLAY = auto()
    COACHED = auto()

    @property
    def counts(self) -> bool:
        """Whether the match counts in Statistics, for the streak and in a series."""
        return self is Whose.FIRST


class Result(NamedTuple):
    """How one person fared in one match against the computer."""

    won: bool
    hands: Annotated[int, range(1, FIRST_HAND_SIZE + 1)]
    """The last hand that they were in."""
    dog: Annotated[int, range(3)]
    level: Opposition
    players: Annotated[int, range(TABLE_SIZES[0], TABLE_SIZES[-1] + 1)]
    is_given_up: bool = False

    def lead_over(self, other: "Result") -> int:
        """Returns 1 if this result outlasts the other, -1 if it falls short, and else 0."""
        ours, theirs = ((each.won, 0 if each.won else each.hands) for each in (self, other))
        return (ours > theirs) - (ours < theirs)


class Report(NamedTuple):
    grades: tuple[Grade, ...]
    """One grade for each person, in seat order."""
    expert: Result | None = None
    """How the expert fared with the same cards, in a daily deal."""
    habits: tuple[Habit, ...] = ()
    """The habits that a person playing alone showed."""
    worst_errors: tuple[Severity | None, ...] = ()
    """That person's worst error in each hand."""

    @property
    def grade(self) -> Grade | None:
        """The grade of a person playing alone, or None unless there is exactly one grade."""
        return self.grades[0] if len(self.grades) == 1 else None


class ChallengeVerdict(Enum):
    """How a challenge came out."""

    WON = auto()
    LOST = auto()
    DRAWN = auto()
    BETTER_ON_A_REPLAY = auto()
    BETTER_ON_HINTS = auto()


class PlayedMatch(NamedTuple):
    game: Game
    whose: Whose = Whose.FIRST
    is_late: bool = False
    """Whether this is a daily deal that was begun after its day."""
    challenger: "PlayedMatch | None" = None
    """A friend's challenge on the same cards."""
    id: str = ""
    """The match's id in the ledger. It is empty until the match is settled or given up."""
    ended: int = 0
    """The day on which the match was settled or given up."""
    report: Report | None = None
    series: SeriesId | None = None
    """The series for which the match was dealt. `Profile.series_of` says if it scores there."""
    lapses: tuple[Principle, ...] = ()
    """In a match with the coach, the principle behind each move that the coach has stopped."""

    @classmethod
    def of_friend(cls, challenge: str) -> "PlayedMatch":
        game = codes.game_in(challenge)
        if game.seating.you is None or game.can_be_won:
            raise MalformedError(codes.DAMAGED)
        is_replay = codes.unpacked(challenge).get("replay")
        return cls(game, Whose.FRIENDS_REPLAY if is_replay else Whose.FRIEND)

    @property
    def challenge(self) -> str:
        """The code from which a friend's copy of the game plays this match through."""
        nameless = self.game.seating._replace(names=("",) * len(self.game.seating.names))
        return codes.code_of(self.game._replace(seating=nameless), not self.is_first_attempt)

    @property
    def is_first_attempt(self) -> bool:
        return self.whose.counts or self.whose is Whose.FRIEND

    @property
    def is_finished(self) -> bool:
        return not self.game.can_be_won

    @property
    def is_untouched(self) -> bool:
        """Whether no person has moved or seen a hint."""
        return not (self.game.has_begun or self.game.hinted)

    @property
    def slot(self) -> Slot:
        if self.whose is Whose.COACHED:
            return COACHED
        if self.game.day:
            return Slot.daily(self.game.day)
        return Slot.at_table(self.series.cup_table if self.series else 0)

    @property
    def leg(self) -> Leg:
        """The match in a series. One that a person could still win is scored as given up."""
        game, match = self.game, self.game.match
        if game.can_be_won:
            return Leg(self.id, places_on_giving_up(match, game.people_in(match.lineup)))
        return Leg(self.id, places_in(match) if match.outcome else ())

    @property
    def can_be_shared(self) -> bool:
        return self.is_finished and (self.whose.counts or self.whose is Whose.REPLAY)

    @property
    def keeps_streak(self) -> bool:
        return self.is_finished and self.adds_to_streak_on(self.ended)

    def adds_to_streak_on(self, today: int) -> bool:
        """Whether finishing the match on that day adds to the streak."""
        day = self.game.day
        return self.whose.counts and day is not None and not self.is_late and is_in_time(day, today)

    @property
    def grade(self) -> Grade | None:
        return self.report and self.report.grade

    @property
    def result(self) -> Result | None:
        """The result if the match ended now, or None unless one person has played the computer."""
        game, you = self.game, self.game.seating.you
        if you is None or not (self.is_finished or game.has_begun):
            return None
        hands = [hand for hand in game.match.hands if you in hand.lineup.active]
        as_dog = [
            DOG_RESCUED if hand.taken[you] else DOG_LOST for hand in hands if hand.is_dog(you)
        ]
        lineup = game.match.lineup
        if lineup.status[you] is Status.DOG:
            as_dog.append(DOG_LOST)
        return Result(
            won=lineup.winner == you,
            hands=len(hands) if self.is_finished else lineup.number,
            dog=max(as_dog, default=NEVER_A_DOG),
            level=cast(Opposition, str(game.seating.level or "mixed")),
            players=game.match.rules.players,
            is_given_up=not self.is_finished,
        )

    @property
    def verdict(self) -> ChallengeVerdict | None:
        """The challenge's outcome. Higher accuracy wins, unless by a replay or one-sided hints."""
        challenger, yours = self.challenger, self.grade
        if not (challenger and yours and (theirs := challenger.grade) and self.is_finished):
            return None
        if yours.accuracy == theirs.accuracy:
            return ChallengeVerdict.DRAWN
        # A match played wholly on hints has no accuracy, and any accuracy beats that.
        is_ahead = theirs.accuracy is None or (yours.accuracy or 0) > theirs.accuracy
        leader, ahead, behind = (self, yours, theirs) if is_ahead else (challenger, theirs, yours)
        if not leader.is_first_attempt:
            return ChallengeVerdict.BETTER_ON_A_REPLAY
        if ahead.hints and not behind.hints:
            return ChallengeVerdict.BETTER_ON_HINTS
        return ChallengeVerdict.WON if is_ahead else ChallengeVerdict.LOST

    @property
    def parting(self) -> tuple[Hand, Move, Move] | None:
        """The first position in which the challenger chose differently, and the two moves."""
        if not (self.challenger and self.is_finished):
            return None
        for own, other in zip(
            turns(self.game.match), turns(self.challenger.game.match), strict=False
        ):
            if own != other:
                is_your_choice = own.hand == other.hand and own.hand.turn == self.game.seating.you
                return (own.hand, own.move, other.move) if is_your_choice else None
        return None

    def restarted(self) -> "PlayedMatch":
        return self._replace(game=self.game.restarted(), id="", ended=0, report=None, lapses=())
