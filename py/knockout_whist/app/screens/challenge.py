"""A friend's challenge: what there is to beat, and the way to the same cards."""

from knockout_whist.app import addresses, judging
from knockout_whist.app.addresses import Address
from knockout_whist.app.announcing import news
from knockout_whist.app.protocol.commands import Command
from knockout_whist.app.protocol.screens import Poster
from knockout_whist.app.protocol.table import Choice
from knockout_whist.app.screen import Events, Jobs, Response, Screen, Session
from knockout_whist.app.screens import results
from knockout_whist.app.screens.match.starting import offer
from knockout_whist.profile.days import has_come
from knockout_whist.profile.ledger import Entry
from knockout_whist.profile.played import PlayedMatch, Whose
from knockout_whist.rules.replay import is_same_line
from knockout_whist.text import sharing as text
from knockout_whist.text.daily import WILL_NOT_COUNT
from knockout_whist.text.match import panel_aloud
from knockout_whist.thinking import Thinking, at_once


class ChallengeScreen(Screen):
    def __init__(self, session: Session, address: Address) -> None:
        super().__init__(session)
        self._challenger = PlayedMatch.of_friend(address.subject)

    @property
    def address(self) -> Address:
        # The address is rebuilt, so that any stray text pasted with the link is dropped.
        return addresses.CHALLENGE.of(self._challenger.challenge)

    def idle_work(self) -> Jobs:
        return judging.jobs_for(self._challenger)

    def arrival_events(self) -> Events:
        poster = self.view()
        return [news(panel_aloud(poster["heading"], poster["text"]))]

    def view(self) -> Poster:
        graded, finished = judging.with_reports(self._challenger).grade, self._finished()
        heading, told = text.INVITATION, text.invitation(self._challenger)
        card = results.scorecard(graded)
        button = Choice(label=text.PLAY, command={"type": "accept"})
        if graded:
            card["title"], card["text"] = text.to_beat(graded)
        if own := next(filter(self._is_the_challenger, finished), None):
            heading, told = text.YOUR_OWN, text.YOUR_OWN_EXPLAINED
            button = Choice(label=text.SEE_RESULT, command=addresses.RESULT.of(own.id).command)
        elif self._to_compare():
            button["label"] = text.COMPARE
        elif self.profile.has_played(self._challenger.game):
            button["detail"] = WILL_NOT_COUNT
        return Poster(
            kind="poster",
            title=text.CHALLENGE,
            heading=heading,
            text=told,
            scorecard=None if own else card,
            button=button,
        )

    def act(self, command: Command) -> Thinking[Response]:
        return at_once(self._accept() if command["type"] == "accept" else [])

    def _accept(self) -> Response:
        """Attach the challenger to your own attempt at these cards, or offer to deal them."""
        profile, challenger, today = self.profile, self._challenger, self.session.today
        if yours := self._to_compare():
            profile.amend(yours._replace(challenger=challenger))
            return addresses.RESULT.of(yours.id)
        if saved := next(filter(self._has_the_same_table, profile.saves), None):
            profile.saves.put(saved._replace(challenger=challenger))
            return addresses.of_save(saved)
        day = (
            challenger.game.day
            if challenger.game.day and has_come(challenger.game.day, today)
            else None
        )
        game, is_late = challenger.game.restarted()._replace(day=day), bool(day and day < today)
        return offer(
            self.session, PlayedMatch(game, Whose.FIRST, is_late, challenger), is_shared=True
        )

    def _to_compare(self) -> PlayedMatch | None:
        """Your first attempt if you finished it, and else the replay that met this challenge."""
        finished, challenge = self._finished(), self._challenger.challenge
        replays = (
            it
            for it in reversed(finished)
            if it.challenger and it.challenger.challenge == challenge
        )
        return next((it for it in finished if it.whose.counts), None) or next(replays, None)

    def _finished(self) -> list[PlayedMatch]:
        """Your own finished attempts at these cards."""
        attempts = map(Entry.opened, self.profile.ledger.attempts(self._challenger.game.deal_id))
        return [it for it in attempts if it and it.can_be_shared and self._has_the_same_table(it)]

    def _has_the_same_table(self, played: PlayedMatch) -> bool:
        own, theirs = played.game, self._challenger.game
        is_seated_alike = own.seating.levels == theirs.seating.levels
        return is_seated_alike and own.match.restarted().hands == theirs.match.restarted().hands

    def _is_the_challenger(self, played: PlayedMatch) -> bool:
        """Whether the link holds this very match, at whatever point it was shared."""
        own, theirs = played.game, self._challenger.game
        return is_same_line(own.match, theirs.match) and own.hinted == theirs.hinted
