"""A season's table as a screen is told of it. It holds no money."""

from itertools import islice

from app.scoring.seasons import Table
from app.screens.messages import StandingLine, TvStandings
from elements import formats
from languages import N_, _, ngettext
from league import Standing
from league.words import qualifying_line

NO_POINTS = N_("The formula gives no points for tonight")


def standings(table: Table, rows: int, locale: str) -> TvStandings:
    season, tonight = table.season, [*filter(None, [table.tonight]), *table.others]

    def line(one: Standing) -> StandingLine:
        member = one.record.member
        points = formats.amount(one.record.points, locale)
        shown: StandingLine = {"rank": one.rank, "name": member.name, "points": points}
        if member.photo:
            shown["photo"] = member.photo
        if one.move:
            shown["move"] = one.move
        earned = [night.scores[member.id].points for night in tonight if member.id in night.scores]
        if earned:
            sign = "+" if sum(earned) >= 0 else ""
            shown["tonight"] = sign + formats.points(sum(earned), locale)
        return shown

    top = list(islice(table.standings(), rows))
    return {
        "note": _note(table),
        "rows": list(map(line, top)),
        "above": sum(map(season.is_above_the_line, top)),
        "line": qualifying_line(season.rules),
    }


def _note(table: Table) -> str:
    """Where the formula has no value, the table must not pass for a complete one."""
    tonight, nights = table.tonight, table.season.nights
    if tonight and tonight.unscored and not tonight.scores:
        return _(NO_POINTS)
    if live := table.live:
        count = sum(len(one.unscored) for one in live)
        missing = ngettext("no points for {count} player", "no points for {count} players", count)
        return _("If the night ended now") + (f" · {missing}" if count else "")
    left_out = sum(bool(one.unscored) and not one.scores for one in nights)
    after = ngettext("After {count} night", "After {count} nights", len(nights)) if nights else ""
    return after + (" · " + _("{count} not counted", count=left_out) if left_out else "")
