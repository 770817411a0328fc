"""Leagues and their organisers, and the pages on which a host keeps them."""

from typing import Annotated

from flask import Blueprint, url_for
from pydantic import Field

from app.core.projection import Projection
from app.http.access import signed_in
from app.http.bodies import PageBoot, json_view
from app.http.links import SharedLink, link_to
from app.http.locality import currencies, local_settings
from app.http.shell import render_shell
from app.leagues import members, organisers, seasons, service
from app.leagues.models import League
from app.leagues.service import LeagueChange
from app.scoring.options import LeagueOptions, options_of
from common.locales import TimeZone
from common.values import Frozen, Name
from league import READY_FORMULAS

blueprint = Blueprint("leagues", __name__)

_ONE = "/api/v1/leagues/<int:league_id>"


class NewLeague(Frozen):
    name: Name
    time_zone: TimeZone | None = None


class SeasonSummary(Projection):
    id: int
    name: str


class LeagueSummary(Projection):
    id: int
    name: str
    public_code: str
    seasons: list[SeasonSummary] = Field(description="The one with the latest night first.")


class LeagueList(Frozen):
    leagues: list[LeagueSummary]


class OrganiserView(Frozen):
    id: int
    name: str
    owner: bool
    you: bool


class LeagueView(LeagueSummary):
    is_own_list: bool
    mine: bool = Field(description="True if you own it.")
    options: LeagueOptions
    link: SharedLink
    organisers: list[OrganiserView]


class NewOrganiser(Frozen):
    name: Annotated[str, Field(max_length=200, description="The account's name, in any case.")]


class ReadyFormulaView(Projection):
    name: str
    about: str
    formula: str


class LeaguesBoot(LeagueList, PageBoot):
    own_list: int


class LeagueBoot(PageBoot):
    league: LeagueView
    formulas: list[ReadyFormulaView]
    currencies: dict[str, str]


@blueprint.get("/leagues")
def index() -> str:
    boot = LeaguesBoot(leagues=_listing().leagues, own_list=members.own_list(signed_in()).id)
    return render_shell("league", "leagues", "Leagues", boot)


@blueprint.get("/leagues/<int:league_id>")
def page(league_id: int) -> str:
    view = _view(league_id)
    formulas = list(map(ReadyFormulaView.of, READY_FORMULAS))
    boot = LeagueBoot(league=view, formulas=formulas, currencies=currencies())
    return render_shell("league", "league", view.name, boot)


@blueprint.get("/api/v1/leagues")
@json_view()
def list_leagues() -> LeagueList:
    """List the leagues that you own or organise."""
    return _listing()


@blueprint.post("/api/v1/leagues")
@json_view(201)
def create_league(body: NewLeague) -> LeagueView:
    """Create a league. Its page is off until you turn it on."""
    local = local_settings(body.time_zone)
    options = LeagueOptions(locale=local.locale, currency=local.currency, time_zone=local.time_zone)
    return _view(service.create(signed_in(), body.name, options).id)


@blueprint.get(_ONE)
@json_view()
def read_league(league_id: int) -> LeagueView:
    """Get a league, with its seasons, its organisers and its link."""
    return _view(league_id)


@blueprint.patch(_ONE)
@json_view(statuses=[409])
def change_league(league_id: int, body: LeagueChange) -> LeagueView:
    """Change a league's name, its page or its look. Owner only."""
    service.change(signed_in(), league_id, body)
    return _view(league_id)


@blueprint.delete(_ONE)
@json_view(statuses=[409])
def delete_league(league_id: int) -> LeagueList:
    """Delete a league with its members and seasons permanently. Its games stay. Owner only."""
    service.remove(signed_in(), league_id)
    return _listing()


@blueprint.post(f"{_ONE}/organisers")
@json_view(statuses=[409])
def add_organiser(league_id: int, body: NewOrganiser) -> LeagueView:
    """Let another account keep a league's members and seasons, and run its games. Owner only."""
    organisers.add(signed_in(), league_id, body.name)
    return _view(league_id)


@blueprint.delete(f"{_ONE}/organisers/<int:user_id>")
@json_view(statuses=[409])
def remove_organiser(league_id: int, user_id: int) -> LeagueList:
    """Remove an organiser, which the owner or that organiser may do.

    Their unfinished games in the league pass to its owner. They keep their finished games, and the
    league keeps the results.
    """
    organisers.remove(signed_in(), league_id, user_id)
    return _listing()


def _seasons(league: League) -> list[SeasonSummary]:
    return list(map(SeasonSummary.of, seasons.of(league)))


def _listing() -> LeagueList:
    found = (one for one in service.organised_by(signed_in()) if not one.is_own_list)
    return LeagueList(leagues=[LeagueSummary.of(one, seasons=_seasons(one)) for one in found])


def _view(league_id: int) -> LeagueView:
    user = signed_in()
    league = service.find(user, League, league_id)
    return LeagueView.of(
        league,
        seasons=_seasons(league),
        mine=league.owner_id == user.id,
        options=options_of(league),
        link=link_to(url_for("league_page.standings", code=league.public_code)),
        organisers=[
            OrganiserView(id=u.id, name=u.name, owner=u.id == league.owner_id, you=u.id == user.id)
            for u in organisers.of(league)
        ],
    )
