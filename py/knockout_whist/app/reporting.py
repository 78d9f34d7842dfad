"""Making each kept match's report, and turning its mistakes into problems, in idle time."""

from functools import lru_cache

from knockout_whist.coach import hints
from knockout_whist.coach.grading import Judged, grade, judge_choices
from knockout_whist.cpu.levels import Level, think
from knockout_whist.profile.game import Game
from knockout_whist.profile.history import Result, result_of
from knockout_whist.profile.problems import Problem, merged
from knockout_whist.profile.profile import Profile
from knockout_whist.profile.recent import is_replay
from knockout_whist.profile.reports import Report
from knockout_whist.rules.errors import InputError
from knockout_whist.rules.observation import observe
from knockout_whist.rules.replay import rewound
from knockout_whist.thinking import Thinking, Thought


def backlog(profile: Profile) -> list[str]:
    return [id_ for id_ in profile.recent.get() if id_ not in profile.reports.get()]


def weigh(game: Game) -> Thinking[tuple[list[list[Judged]], Result | None]]:
    """Each person's choices so far, and the expert's result. Doing it again costs little."""
    judged = []
    for seat in game.seating.people:
        judged.append((yield from judge_choices(game.match, seat, game.hinted)))
    return judged, (yield from _experts_attempt(game.day).resume()) if game.day else None


def report(profile: Profile, id_: str) -> Thinking[None]:
    past = profile.recent.get().get(id_)
    if not past or id_ in profile.reports.get():
        return
    try:
        game = past.game()
    except InputError:
        # Opening it says that it is damaged.
        profile.reports.set({**profile.reports.get(), id_: Report(past.day, ())})
        return
    yield
    judged, expert = yield from weigh(game)
    # Another tab may have erased it meanwhile.
    if profile.recent.get().get(id_) != past:
        return
    if len(judged) == 1 and not is_replay(id_):
        problems = {
            f"{id_}{number:02}": Problem.of(rewound(game.match, each.hand), each.move, past.day)
            for number, each in enumerate(judged[0])
            if each.is_mistake
        }
        profile.problems.set(merged(profile.problems.get(), problems))
    made = Report(past.day, tuple(map(grade, judged)), expert)
    profile.reports.set({**profile.reports.get(), id_: made})


@lru_cache(maxsize=2)
def _experts_attempt(day: int) -> Thought[Result | None]:
    """It is what following every hint would have come to."""

    def attempt(game: Game) -> Thinking[Result | None]:
        while game.is_at_stake:
            match = game.match if game.match.in_hand else game.match.next_hand()
            seen = observe(match.hand)
            level = game.seating.levels[seen.seat]
            move = yield from think(
                level or Level.EXPERT, seen, game.cpu_seed if level else hints.SEED
            )
            game = game._replace(match=match.after(move))
            yield
        return result_of(game)

    return Thought(attempt(Game.daily(day)))
