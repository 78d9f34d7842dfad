"""A series' tally as a table, and the stars at a table of the Cup."""

from knockout_whist.app.play.faces import face
from knockout_whist.app.protocol.table import StandingRow, Standings, StarView
from knockout_whist.profile.course_progress import stars_at
from knockout_whist.profile.profile import Profile
from knockout_whist.profile.series import Series
from knockout_whist.rules.hand import Hand
from knockout_whist.text import cup
from knockout_whist.text import series as text
from knockout_whist.text.match import place
from knockout_whist.text.words import Voice


def standings_view(series: Series, last_hand: Hand | None = None) -> Standings:
    tally, voice = series.tally, Voice.of(series.setup.seating)
    if not tally:
        rows = [
            StandingRow(face=face(seat, voice), name=name, place="…", gained="…", points="…")
            for seat, name in enumerate(voice.names)
        ]
        return Standings(label=text.SCORING, rows=rows, key="")
    rows = [
        StandingRow(
            face=face(seat, voice, last_hand),
            name=voice.names[seat],
            place=place(rank),
            gained=f"+{len(tally.latest) - tally.latest[seat]}",
            points=str(points),
        )
        for seat, rank, points in tally.standings
    ]
    label = text.FINAL if series.is_complete else text.after(tally.matches)
    return Standings(label=label, rows=rows, key=text.key(tally))


def star_views(profile: Profile, table: int) -> list[StarView]:
    return [
        StarView(label=label, detail=detail, isEarned=has, state=cup.EARNED if has else cup.NOT_YET)
        for (label, detail), has in zip(cup.STARS, stars_at(profile, table), strict=True)
    ]
