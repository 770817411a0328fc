"""A league's tables, for a spreadsheet. Amounts are in whole units."""

from collections.abc import Callable
from decimal import Decimal

from app.leagues import members, reports
from app.leagues.models import League, StoredSeason
from app.scoring import seasons
from common.locales import minor_units_of
from league import Night, Season
from sheets.writing import Money, Table


def workbook(stored: StoredSeason) -> dict[str, Table]:
    season = seasons.season_of(stored)
    sheets = {name.capitalize(): make(stored) for name, make in TABLES.items()}
    venues = enumerate(season.venues if len(season.venues) > 1 else (), 1)
    # Numbered, since a sheet's name is cut short and must differ from the others.
    return sheets | {f"{at} {venue}": standings(season.at_venue(venue)) for at, venue in venues}


def members_table(league: League) -> Table:
    yield "Name", "Other spellings", "Retired"
    for one in members.listed(league):
        yield one.name, "; ".join(one.spellings), "Yes" if one.retired else None


def standings(season: Season) -> Table:
    yield "Rank", "Name", "Points", "Played", "Wins", "Knockouts", "Best place", "Move"
    for rank, one, move in season.standings:
        yield (
            *(rank, one.member.name, one.points, one.played),
            *(one.wins, one.knockouts, one.best_place, move),
        )


def _results(stored: StoredSeason) -> Table:
    yield (
        *("Date", "Game", "Venue", "Field", "Buy-in", "Place", "Name"),
        *("Knockouts", "Cost", "Prize", "Points", "Working"),
    )
    for scored in seasons.season_of(stored).nights:
        night = scored.night
        about = night.date, night.name, night.venue, night.outcome.field
        for one in reports.result_lines(stored, scored):
            yield (
                *(*about, *_money(night, night.outcome.buy_in), one.place, one.name, one.knockouts),
                *(*_money(night, one.spent, one.won), one.points, one.working),
            )


def _nights(stored: StoredSeason) -> Table:
    yield (
        *("Night", "Date", "Game", "Venue", "Field", "Winner"),
        *("Multiplier", "Buy-in", "To the fund", "Problem"),
    )
    season = seasons.season_of(stored)
    counted = {one.night.id: one.night for one in season.nights}
    for line in reports.night_lines(stored):
        if night := counted.get(line.id):
            yield (
                *(line.number, line.date, line.name, line.venue, line.field),
                *(", ".join(line.winners), line.multiplier),
                *(*_money(night, night.outcome.buy_in, season.to_the_fund(night)), line.fault),
            )


def _adjustments(stored: StoredSeason) -> Table:
    yield "Name", "Points", "Reason", "Nights brought forward"
    season = seasons.season_of(stored)
    for member, theirs in season.adjustments.items():
        yield from ((season.members[member].name, a.points, a.reason, a.played) for a in theirs)


def _money(night: Night, *amounts: int) -> list[Money]:
    currency = night.outcome.currency
    return [Money(Decimal(amount) / minor_units_of(currency), currency) for amount in amounts]


TABLES: dict[str, Callable[[StoredSeason], Table]] = {
    "standings": lambda stored: standings(seasons.season_of(stored)),
    "results": _results,
    "nights": _nights,
    "adjustments": _adjustments,
}
