"""A season's table as a screen is told of it. It holds no money."""

from itertools import islice

from app.scoring.seasons import Table
from app.screens.messages import StandingLine, TvStandings
from common.words import counted
from elements import formats
from league import Standing
from league.words import qualifying_line


def standings(table: Table, rows: int, locale: str) -> TvStandings:
    season, tonight = table.season, table.tonight.scores if table.tonight else {}

    def line(one: Standing) -> StandingLine:
        member = one.record.member
        points = formats.amount(one.record.points, locale)
        shown: StandingLine = {"rank": one.rank, "name": member.name, "points": points}
        if member.photo:
            shown["photo"] = member.photo
        if one.move:
            shown["move"] = one.move
        if score := tonight.get(member.id):
            sign = "+" if score.points >= 0 else ""
            shown["tonight"] = sign + formats.amount(round(score.points, 2) + 0.0, locale)
        return shown

    top = list(islice(table.standings(), rows))
    after = f"After {counted(len(season.nights), 'night', 'nights')}" if season.nights else ""
    return {
        "note": "If the night ended now" if table.is_live else after,
        "rows": list(map(line, top)),
        "above": sum(map(season.is_above_the_line, top)),
        "line": qualifying_line(season.rules),
    }
