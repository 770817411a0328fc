"""A league's tables as files."""

from pathlib import Path
from typing import Annotated

from flask import Blueprint, Response, current_app, render_template
from pydantic import Field

from app.http.access import signed_in
from app.http.attachments import MEDIA_TYPES, CsvForm, attachment, csv_attachment
from app.http.bodies import file_view
from app.leagues import pages, reports, service, spreadsheets
from app.leagues.models import League, StoredSeason
from app.scoring.options import options_of
from app.scoring.seasons import season_of
from sheets.writing import to_xlsx

blueprint = Blueprint("league_downloads", __name__, url_prefix="/api/v1")

_SEASON = "/seasons/<int:season_id>"
_Venue = Annotated[str | None, Field(description="For the standings: count only this venue.")]


@blueprint.get(f"{_SEASON}/<any({', '.join(spreadsheets.TABLES)}):table>.csv")
@file_view(MEDIA_TYPES["csv"])
def table_csv(
    season_id: int, table: str, *, form: CsvForm = "plain", venue: _Venue = None
) -> Response:
    """Download a season's standings, results, nights or adjustments as a CSV file."""
    stored = service.find(signed_in(), StoredSeason, season_id)
    rows, name = spreadsheets.TABLES[table](stored), f"{stored.name} {table}"
    if venue and table == "standings":
        rows, name = spreadsheets.standings(season_of(stored).at_venue(venue)), f"{name} {venue}"
    return csv_attachment(rows, name, form, options_of(stored.league).locale)


@blueprint.get(f"{_SEASON}/season.xlsx")
@file_view(MEDIA_TYPES["xlsx"])
def season_xlsx(season_id: int) -> Response:
    """Download all of a season's tables, and one for each venue, as an Excel workbook."""
    stored = service.find(signed_in(), StoredSeason, season_id)
    data = to_xlsx(spreadsheets.workbook(stored), options_of(stored.league).locale)
    return attachment(data, stored.name, "xlsx")


@blueprint.get(f"{_SEASON}/standings.html")
@file_view(MEDIA_TYPES["html"])
def standings_html(season_id: int, *, venue: _Venue = None) -> Response:
    """Download a season's standings and rules as one page that needs nothing else."""
    stored = service.find(signed_in(), StoredSeason, season_id)
    table = reports.table_of(stored, venue, live=False)
    styles = Path(current_app.static_folder or "", "standings-file.css").read_text("utf-8")
    about = pages.Page(stored.league, stored)
    page = render_template("league/file.html", p=about, table=table, styles=styles)
    return attachment(page.encode(), f"{stored.name} standings {table.venue}", "html")


@blueprint.get("/leagues/<int:league_id>/members.csv")
@file_view(MEDIA_TYPES["csv"])
def members_csv(league_id: int, *, form: CsvForm = "plain") -> Response:
    """Download a league's members as a CSV file."""
    league = service.find(signed_in(), League, league_id)
    table = spreadsheets.members_table(league)
    return csv_attachment(table, f"{league.name} members", form, options_of(league).locale)


@blueprint.get("/leagues/<int:league_id>/members.xlsx")
@file_view(MEDIA_TYPES["xlsx"])
def members_xlsx(league_id: int) -> Response:
    """Download a league's members as an Excel workbook."""
    league = service.find(signed_in(), League, league_id)
    data = to_xlsx({"Members": spreadsheets.members_table(league)})
    return attachment(data, f"{league.name} members", "xlsx")
