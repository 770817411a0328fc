"""Bringing a season's past nights and totals in from files."""

import datetime
from typing import Annotated

from flask import Blueprint, request
from pydantic import Field

from app.http.access import signed_in
from app.http.bodies import ANY_FILE, json_view
from app.leagues import service
from app.leagues.history import adding, files
from app.leagues.history.files import Contents, HistoryReport
from app.leagues.history.plan import FileOutcome
from app.leagues.history.review import Review, review
from app.leagues.models import StoredSeason
from common.values import Frozen, Name
from league import MOST_NIGHTS
from sheets.reading.report import CorrectedFile

blueprint = Blueprint("history_api", __name__, url_prefix="/api/v1")


class ImportedResult(Frozen):
    place: int | None
    name: str
    prize: int = Field(description="In minor units, without bounties.")


class ImportedNight(Frozen):
    date: datetime.date
    results: list[ImportedResult]
    added: bool = Field(description="False if the season had the night already.")


class History(Frozen):
    files: Annotated[list[str], Field(max_length=MOST_NIGHTS)] = Field(
        description="The `contents` of each file's preview."
    )
    matches: dict[Name, Name] = Field(
        default={}, description="For a name in the files: the name of the member who is meant."
    )


class AddedHistory(Frozen):
    files: list[FileOutcome]


@blueprint.post("/seasons/<int:season_id>/import")
@json_view(upload=ANY_FILE, statuses=[409])
def import_night(season_id: int) -> ImportedNight:
    """Add one night from a save of The Tournament Director or a sheet. A repeat adds nothing."""
    season = service.find(signed_in(), StoredSeason, season_id)
    night = files.one_night(season, request.get_data())
    (outcome,) = adding.add(signed_in(), season_id, [Contents(nights=[night])], {})
    results = [ImportedResult(place=r.place, name=r.name, prize=r.prize) for r in night.results]
    return ImportedNight(date=night.date, results=results, added=outcome.nights > 0)


@blueprint.post("/seasons/<int:season_id>/history/preview")
@json_view()
def preview_history_file(season_id: int, body: CorrectedFile) -> HistoryReport:
    """Read one file's nights or totals with a host's corrections. Nothing is stored."""
    season = service.find(signed_in(), StoredSeason, season_id)
    return files.preview(season, body.file, body.choices)


@blueprint.post("/seasons/<int:season_id>/history/review")
@json_view()
def review_history(season_id: int, body: History) -> Review:
    """Say what previewed files would add, and who their unknown names may be. Nothing is stored."""
    season = service.find(signed_in(), StoredSeason, season_id)
    return review(season, list(map(files.unpack, body.files)), body.matches)


@blueprint.post("/seasons/<int:season_id>/history")
@json_view(statuses=[409])
def add_history(season_id: int, body: History) -> AddedHistory:
    """Add the nights and totals of previewed files. What the season has already is skipped."""
    season = service.find(signed_in(), StoredSeason, season_id)
    contents = list(map(files.unpack, body.files))
    return AddedHistory(files=adding.add(signed_in(), season.id, contents, body.matches))
