"""All that is kept about the player, and the rules for what counts."""

from knockout_whist.profile.days import is_in_time
from knockout_whist.profile.game import SAVE, Game, Occasion
from knockout_whist.profile.history import HISTORY, result_of
from knockout_whist.profile.preferences import PREFERENCES, Choices, in_force, with_choices
from knockout_whist.profile.problems import PROBLEMS
from knockout_whist.profile.recent import RECENT, PastMatch, is_replay, with_matches
from knockout_whist.profile.reports import REPORTS
from knockout_whist.profile.seating import SETUP
from knockout_whist.profile.standings import STANDINGS, Standing, solved
from knockout_whist.profile.storage import Storage, Stored


class Profile:
    def __init__(self) -> None:
        self.storage = storage = Storage()
        self.match = Stored(storage, "match", SAVE)
        self.daily_match = Stored(storage, "daily", SAVE)
        self.history = Stored(storage, "history", HISTORY)
        self.recent = Stored(storage, "recent", RECENT)
        self.reports = Stored(storage, "reports", REPORTS)
        self.problems = Stored(storage, "mistakes", PROBLEMS)
        self.standings = Stored(storage, "studies", STANDINGS)
        self.chosen = Stored(storage, "preferences", PREFERENCES)
        self.setup = Stored(storage, "setup", SETUP)

    @property
    def preferences(self) -> Choices:
        return in_force(self.chosen.get())

    def prefer(self, choices: Choices) -> None:
        self.chosen.set(with_choices(self.chosen.get(), choices))

    @property
    def has_earned(self) -> bool:
        return any(self.history.get().deals.values()) or bool(solved(self.standings.get()))

    def standing(self, key: str) -> Standing:
        return self.standings.get().get(key, Standing())

    def set_standing(self, key: str, standing: Standing) -> None:
        self.standings.set({**self.standings.get(), key: standing})

    def count_day(self, day: int, today: int) -> None:
        if is_in_time(day, today):
            self.history.set(self.history.get().with_days([day]))

    @property
    def saves(self) -> list[Game]:
        """The ordinary match first."""
        return [game for save in (self.match, self.daily_match) if (game := save.get())]

    def save_for(self, game: Game) -> Stored[Game | None]:
        return self.daily_match if game.occasion is Occasion.DAILY else self.match

    def has_played(self, game: Game) -> bool:
        return game.deal in self.history.get().deals

    def past_game(self, id_: str) -> Game | None:
        past = self.recent.get().get(id_)
        return past and past.game()._replace(is_replay=is_replay(id_))

    def begin(self, game: Game, today: int) -> Game:
        """Save `game` in place of any match under way, as a replay if its cards are known."""
        save = self.save_for(game)
        old = save.get()
        if old and old.has_begun and not old.is_replay and not self.has_played(old):
            self.history.set(self.history.get().with_deal(old.deal, None))
            self._keep_for_review(old, today)
        game = game._replace(is_replay=game.is_replay or self.has_played(game))
        save.set(game)
        return game

    def settle(self, game: Game, today: int) -> Game:
        """Count a match that nobody can still win, and free its save. It counts only once."""
        past, save = self.recent.get().get(game.id), self.save_for(game)
        if not past or past.save != PastMatch.of(game, today).save:
            game = game._replace(is_replay=game.is_replay or self.has_played(game))
            if not game.is_replay:
                self.history.set(self.history.get().with_deal(game.deal, result_of(game)))
                if game.day and not game.is_late:
                    self.count_day(game.day, today)
            self._keep_for_review(game, today)
        # Last, so that if storage fills up the match is either counted or still there.
        if (saved := save.get()) and saved.deal == game.deal:
            save.set(None)
        return game

    def amend(self, before: Game, after: Game) -> None:
        """Add to a settled match, as when CPU players go on, if it is still kept as it was."""
        recent = self.recent.get()
        past = recent.get(before.id)
        if past and past.save == PastMatch.of(before, past.day).save:
            self.recent.set({**recent, before.id: PastMatch.of(after, past.day)})

    def erase(self) -> None:
        """Forget all that was earned. The settings and the matches under way stay."""
        for stored in (self.history, self.recent, self.reports, self.problems, self.standings):
            self.storage.erase(stored.key)
        for game in self.saves:
            if not game.is_at_stake:
                self.storage.erase(self.save_for(game).key)

    def _keep_for_review(self, game: Game, today: int) -> None:
        # If the calendar has gone back, it must still be the newest, or it could be dropped.
        day = max([today, *(past.day for past in self.recent.get().values())])
        kept = with_matches(self.recent.get(), {game.id: PastMatch.of(game, day)})
        self.recent.set({**kept, game.id: kept[game.id]._replace(day=today)})
        # A replay's report goes with its record, and gives way to the next replay's.
        reports = self.reports.get()
        stale = {game.id, *(id_ for id_ in reports if is_replay(id_) and id_ not in kept)}
        self.reports.set({id_: each for id_, each in reports.items() if id_ not in stale})
