"""A friend's challenge: what there is to beat, and the way to the same cards."""

from knockout_whist.app import challenges, places
from knockout_whist.app.places import Place
from knockout_whist.app.play.events import news
from knockout_whist.app.protocol.screens import Poster
from knockout_whist.app.protocol.table import Choice
from knockout_whist.app.screen import Events, Outcome, Screen, Sitting
from knockout_whist.app.screens import results
from knockout_whist.app.screens.match.entrances import offer, past_game
from knockout_whist.profile.game import Game, Occasion
from knockout_whist.rules.errors import InputError
from knockout_whist.text import sharing as text
from knockout_whist.text.daily import WILL_NOT_COUNT
from knockout_whist.text.match import panel_aloud
from knockout_whist.thinking import Thinking


class ChallengeScreen(Screen):
    def __init__(self, sitting: Sitting, place: Place) -> None:
        super().__init__(sitting)
        self._rival = challenges.attempt_in(place.subject)
        # Whatever came with the link is left behind.
        self._code = challenges.code_of(self._rival)

    @property
    def place(self) -> Place:
        return places.CHALLENGE.of(self._code)

    @property
    def is_pending(self) -> bool:
        return results.grading(self._rival).result is None

    def ponder(self) -> Thinking[None]:
        yield from results.grading(self._rival).resume()

    def opening(self) -> Events:
        return [news(panel_aloud(text.INVITATION, text.invitation(self._rival)))]

    def view(self) -> Poster:
        graded = results.grading(self._rival).result
        card = results.scorecard(graded)
        if graded and graded.accuracy is not None:
            card = {**card, "title": text.TO_BEAT, "text": text.to_beat(graded)}
        button = Choice(label=text.PLAY, command={"type": "accept"})
        if self._finished():
            button["label"] = text.COMPARE
        elif self.profile.has_played(self._rival):
            button["detail"] = WILL_NOT_COUNT
        return Poster(
            kind="poster",
            title=text.CHALLENGE,
            heading=text.INVITATION,
            text=text.invitation(self._rival),
            scorecard=card,
            button=button,
        )

    def accept(self) -> Outcome:
        """An attempt at these cards that is over or under way takes the challenge up."""
        profile, rival = self.profile, self._rival
        if finished := self._finished():
            profile.amend(finished, finished._replace(rival=self._code))
            return places.RESULT.of(finished.id)
        for saved in profile.saves:
            if self._is_alike(saved):
                profile.save_for(saved).set(saved._replace(rival=self._code))
                return places.of_save(saved)
        game, today = rival.restarted()._replace(rival=self._code), self.sitting.today
        # A friend further east may already be in tomorrow.
        if game.day and game.day <= today + 1:
            return offer(self.sitting, game._replace(is_late=game.day < today))
        return offer(self.sitting, game._replace(occasion=Occasion.CHALLENGE, day=None))

    def _finished(self) -> Game | None:
        try:
            game = past_game(self.sitting, self._rival.deal)
        except InputError:
            return None
        return game if self._is_alike(game) and not game.is_at_stake else None

    def _is_alike(self, game: Game) -> bool:
        is_seated_alike = game.seating.levels == self._rival.seating.levels
        return (
            is_seated_alike and game.match.restarted().hands == self._rival.match.restarted().hands
        )
