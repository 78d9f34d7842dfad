"""How a played match closes: its buttons, and a challenge, the expert or a tally in its panel."""

from knockout_whist.app import addresses
from knockout_whist.app.buttons import action
from knockout_whist.app.play.actions import Controls
from knockout_whist.app.play.faces import face
from knockout_whist.app.protocol.events import Mood
from knockout_whist.app.protocol.table import Duel, EndingView
from knockout_whist.app.screen import Session
from knockout_whist.app.screens import results
from knockout_whist.app.screens.match import speech
from knockout_whist.app.screens.review.subject import to_the_lapse
from knockout_whist.app.screens.series import PLAY_AGAIN, way_on
from knockout_whist.app.screens.standings import standings_view, star_views
from knockout_whist.profile.days import has_come, streak
from knockout_whist.profile.played import ChallengeVerdict, PlayedMatch
from knockout_whist.profile.profile import Profile
from knockout_whist.profile.series import Series
from knockout_whist.text import cup, daily
from knockout_whist.text.accuracy import aloud, expert
from knockout_whist.text.match import what_it_counted_for
from knockout_whist.text.series import ACCURACY_IN_REVIEW, PLAYED_OUT
from knockout_whist.text.words import Voice, sentences

_WATCH = action("watch", {"type": "continue"}, "c")


def closing_controls(session: Session, played: PlayedMatch, can_watch: bool) -> Controls:
    profile, game, today = session.profile, played.game, session.today
    review = action("review", addresses.REVIEW.of(played.id).command)
    watch = [_WATCH] if can_watch else []
    counted = what_it_counted_for(played, streak(profile.days.get(), today))
    series = profile.series_of(played)
    onward = way_on(profile, played, series) if series else PLAY_AGAIN
    if not game.seating.people:
        return Controls(counted, onward, [review, *watch])
    if game.day and has_come(game.day, today):
        onward = action("daily", addresses.DAILY.on(game.day).command)
    leg = series and series.leg_of(played.id)
    # The review can share the result too, so the way to a lapse takes that button's place.
    extra = (leg and to_the_lapse(profile, leg)) or results.share(profile, played)
    closing = Controls(counted, onward, [review, *([extra] if extra else []), *watch])
    if game.seating.you is None:
        return closing._replace(prompt=sentences(ACCURACY_IN_REVIEW, counted))
    if played.challenger:
        fared = expert(played.report.expert) if played.report and played.report.expert else ""
        return closing._replace(prompt=sentences(fared, counted))
    card = results.scorecard(played.grade, counted)
    told = aloud(card["accuracy"], card["title"], card["text"])
    return closing._replace(prompt=told, scorecard=card)


def in_context(
    panel: EndingView, played: PlayedMatch, profile: Profile, voice: Voice
) -> EndingView:
    if duel := results.duel(played):
        return _of_challenge(panel, played, duel, voice)
    if series := profile.series_of(played):
        series = series.up_to(played.id)
        panel = _of_series(panel, played, series)
        return _of_table(panel, played, series, profile) if series.is_complete else panel
    yours, experts = played.result, played.report and played.report.expert
    if not (yours and experts):
        return panel
    panel = {**panel, "title": daily.versus(yours, experts), "text": daily.both(yours, experts)}
    moods: dict[int, Mood] = {1: "solved", 0: "safe", -1: "out"}
    return _featuring(panel, played, "won" if yours.won else moods[yours.lead_over(experts)], voice)


def _of_challenge(panel: EndingView, played: PlayedMatch, duel: Duel, voice: Voice) -> EndingView:
    panel = {**panel, "duel": duel, "text": duel["parting"]}
    if not played.verdict:
        return panel
    moods: dict[ChallengeVerdict, Mood] = {
        ChallengeVerdict.WON: "won",
        ChallengeVerdict.LOST: "out",
    }
    mood = moods.get(played.verdict, "safe")
    return {**_featuring(panel, played, mood, voice), "title": duel["winner"]}


def _of_series(panel: EndingView, played: PlayedMatch, series: Series) -> EndingView:
    panel = {**panel, "standings": standings_view(series, played.game.match.hand)}
    if panel["kind"] == "knockout":
        panel["text"] = PLAYED_OUT
    if series.cup_table:
        played_on = cup.PLAYED_ON if panel["kind"] == "knockout" else ""
        news = cup.OUT_OF_REACH if series.is_lost else played_on
        panel["text"] = sentences(news, _conduct(played, series))
    return panel


def _conduct(played: PlayedMatch, series: Series) -> str:
    grade = played.grade
    return cup.conduct(series, grade is not None and grade.errors[1:] != grade.finer[1:])


def _of_table(
    panel: EndingView, played: PlayedMatch, series: Series, profile: Profile
) -> EndingView:
    """A Cup table's last panel is about the table, and not about its last match."""
    if not (tally := series.tally):
        return {**panel, "speech": None}
    voice, table = Voice.of(series.setup.seating), series.cup_table
    won = cup.WON_THE_MATCH if played.result and played.result.won else ""
    # A clean series is the player's own success, whoever had the better cards.
    is_passed = series.is_clean and not series.is_topped
    return {
        **panel,
        "title": cup.passed(table) if is_passed else cup.verdict(tally, table, voice),
        "text": sentences(won, _conduct(played, series), cup.what_follows(series)),
        "mood": "won" if series.is_topped else "solved" if is_passed else "safe",
        "featured": face(0 if is_passed else tally.leaders[0], voice),
        "card": None,
        "standings": standings_view(series),
        "stars": star_views(profile, series.cup_table),
        "speech": speech.after_table(tally, voice),
    }


def _featuring(panel: EndingView, played: PlayedMatch, mood: Mood, voice: Voice) -> EndingView:
    """Return the panel with your own face and `mood`, whoever won the match."""
    you = played.game.seating.you or 0
    card = panel["card"] if panel["featured"]["seat"] == you else None
    return {**panel, "mood": mood, "featured": face(you, voice), "card": card}
