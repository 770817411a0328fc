"""Seasons, their standings and their adjustments."""

from typing import Annotated

from flask import Blueprint
from pydantic import Field

from app.core.errors import RefusalError
from app.core.projection import Projection
from app.http.access import signed_in
from app.http.bodies import json_view
from app.leagues import reports, seasons, service
from app.leagues.models import StoredSeason
from app.leagues.reports import NightLine, StandingView
from app.leagues.seasons import NewAdjustment, NewSeason, SeasonChange
from app.scoring.seasons import season_of
from common.values import Frozen, Number, RuleError, Whole
from league import (
    Figures,
    FormulaError,
    FormulaText,
    NoPointsError,
    Rules,
    freeroll_warning,
    parse,
    require_workable,
)
from league.words import qualifying_line

blueprint = Blueprint("seasons_api", __name__, url_prefix="/api/v1")

_Venue = Annotated[str | None, Field(description="Count only the nights at this venue.")]
_Live = Annotated[bool, Field(description="Count the games under way, as if they ended now.")]


class UncountedNight(Frozen):
    night: int
    name: str
    message: str


class Standings(Frozen):
    standings: list[StandingView]
    problems: list[UncountedNight] = Field(description="Nights on which the formula has no value.")
    live: bool = Field(description="True if a game that is under way was counted.")


class AdjustmentView(Projection):
    id: int
    member: int
    name: str
    points: float
    reason: str
    played: int | None = Field(description="The nights that a total brought forward stands for.")


class SeasonView(Frozen):
    id: int
    name: str
    rules: Rules
    line: str = Field(description="The qualifying line in words, or an empty string.")
    nights: list[NightLine]
    adjustments: list[AdjustmentView]
    venues: list[str]
    fund: str = Field(description="The season fund as it is written, or an empty string.")


class Deleted(Frozen):
    league: int


class Trial(Frozen):
    formula: FormulaText
    field: Annotated[Whole, Field(ge=2, le=5000)] = 45
    buy_in: Annotated[Number, Field(ge=0, le=10**10, description="In whole units.")] = 10


class TrialResult(Frozen):
    points: list[float | None] = Field(description="First place first. Null where it has no value.")
    warning: str | None


@blueprint.post("/leagues/<int:league_id>/seasons")
@json_view(201, statuses=[409])
def create_season(league_id: int, body: NewSeason) -> SeasonView:
    """Start a season. A formula that cannot be read, or fails on an ordinary night, is refused."""
    return _view(seasons.create(signed_in(), league_id, body))


@blueprint.get("/seasons/<int:season_id>")
@json_view()
def read_season(season_id: int) -> SeasonView:
    """Get a season's rules, nights, adjustments and fund."""
    return _view(service.find(signed_in(), StoredSeason, season_id))


@blueprint.patch("/seasons/<int:season_id>")
@json_view()
def change_season(season_id: int, body: SeasonChange) -> SeasonView:
    """Change a season's name or rules. Every night is scored again."""
    return _view(seasons.change(signed_in(), season_id, body))


@blueprint.delete("/seasons/<int:season_id>")
@json_view()
def delete_season(season_id: int) -> Deleted:
    """Delete a season with its results permanently. Its games stay. Only for the league's owner."""
    return Deleted(league=seasons.remove(signed_in(), season_id).id)


@blueprint.get("/seasons/<int:season_id>/standings")
@json_view()
def read_standings(season_id: int, *, venue: _Venue = None, live: _Live = False) -> Standings:
    """Get a season's table, the best first."""
    table = reports.table_of(service.find(signed_in(), StoredSeason, season_id), venue, live=live)
    faults = ((one.night, one.fault) for one in table.nights if one.fault)
    problems = [UncountedNight(night=n.id, name=n.name, message=fault) for n, fault in faults]
    return Standings(standings=table.standings, problems=problems, live=table.is_live)


@blueprint.post("/seasons/<int:season_id>/adjustments")
@json_view(201, statuses=[409])
def add_adjustment(season_id: int, body: NewAdjustment) -> SeasonView:
    """Give a member points, or take some away, with a reason that the league's page shows."""
    return _view(seasons.adjust(signed_in(), season_id, body))


@blueprint.delete("/seasons/<int:season_id>/adjustments/<int:adjustment_id>")
@json_view()
def remove_adjustment(season_id: int, adjustment_id: int) -> SeasonView:
    """Remove an adjustment, or a total that was brought forward."""
    return _view(seasons.remove_adjustment(signed_in(), season_id, adjustment_id))


@blueprint.post("/formulas/try")
@json_view()
def try_formula(body: Trial) -> TrialResult:
    """Work out what a formula gives each place, with no rebuys and no knockouts."""
    signed_in()
    try:
        require_workable(body.formula)
    except (FormulaError, RuleError) as error:
        raise RefusalError(400, str(error), "formula") from None
    points = [_tried(body, place) for place in range(1, body.field + 1)]
    return TrialResult(points=points, warning=freeroll_warning(body.formula))


def _tried(trial: Trial, place: int) -> float | None:
    figures = Figures(n=trial.field, r=place, b=trial.buy_in, e=trial.buy_in, k=0)
    try:
        return round(parse(trial.formula).points(figures), 2)
    except NoPointsError:
        return None


def _view(stored: StoredSeason) -> SeasonView:
    season = season_of(stored)
    adjustments = (
        AdjustmentView.of(one, member=member, name=season.members[member].name)
        for member, theirs in season.adjustments.items()
        for one in theirs
    )
    return SeasonView(
        id=stored.id,
        name=stored.name,
        rules=season.rules,
        line=qualifying_line(season.rules),
        nights=reports.night_lines(stored),
        adjustments=sorted(adjustments, key=lambda one: one.id),
        venues=season.venues,
        fund=reports.fund_in_words(stored),
    )
