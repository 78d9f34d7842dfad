"""What a played match adds to its closing panel: a challenge, the expert, or a series' tally."""

from knockout_whist.app.play.faces import face
from knockout_whist.app.protocol.events import Mood
from knockout_whist.app.protocol.table import Duel, EndingView
from knockout_whist.app.screens import results
from knockout_whist.app.screens.match import speech
from knockout_whist.app.screens.standings import standings_view, star_views
from knockout_whist.profile.played import ChallengeVerdict, PlayedMatch
from knockout_whist.profile.profile import Profile
from knockout_whist.profile.series import Series
from knockout_whist.text import cup, daily
from knockout_whist.text.series import PLAYED_OUT
from knockout_whist.text.words import Voice, sentences


def in_context(
    panel: EndingView, played: PlayedMatch, profile: Profile, voice: Voice
) -> EndingView:
    if duel := results.duel(played):
        return _of_challenge(panel, played, duel, voice)
    if series := profile.series_of(played):
        series = series.up_to(played.id)
        panel = _of_series(panel, played, series)
        return _of_table(panel, played, series, profile) if series.is_complete else panel
    yours, expert = played.result, played.report and played.report.expert
    if not (yours and expert):
        return panel
    panel = {**panel, "title": daily.versus(yours, expert), "text": daily.both(yours, expert)}
    moods: dict[int, Mood] = {1: "solved", 0: "safe", -1: "out"}
    return _featuring(panel, played, "won" if yours.won else moods[yours.lead_over(expert)], voice)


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
