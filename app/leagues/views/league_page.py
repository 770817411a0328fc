"""The league's page, which needs no account."""

from typing import Any

from flask import Blueprint, Response, make_response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from pydantic import TypeAdapter, ValidationError

from app.core.errors import RefusalError
from app.core.limits import Limit
from app.http import authors
from app.http.access import find_by_code, spend
from app.http.sessions import current_user
from app.leagues import pages, reports, seasons, service, signing_up
from app.leagues.models import League, StoredSeason
from app.leagues.pages import Page
from app.scoring import leagues
from app.scoring.options import options_of
from common.values import Name
from languages import N_, _

blueprint = Blueprint("league_page", __name__, url_prefix="/l/<code>")

_NAME: TypeAdapter[str] = TypeAdapter(Name)
_GONE = N_("This league has nothing at that address. It may have been deleted.")


@blueprint.get("")
def standings(code: str) -> Response:
    return _standings(_league(code))


@blueprint.get("/nights")
def nights(code: str) -> Response:
    league = _league(code)
    version, stored = service.version_of(league), _season(league)
    return _render("nights", league, stored, version, nights=reports.night_lines(stored)[::-1])


@blueprint.get("/nights/<int:night_id>")
def night(code: str, night_id: int) -> Response:
    league = _league(code)
    version, stored = service.version_of(league), _season(league)
    line = next((one for one in reports.night_lines(stored) if one.id == night_id), None)
    if line is None:
        raise RefusalError(404, _(_GONE))
    scored = reports.scored_night(stored, night_id)
    results = reports.result_lines(stored, scored) if scored else []
    return _render("night", league, stored, version, night=line, scored=scored, results=results)


@blueprint.get("/rules")
def rules(code: str) -> Response:
    league = _league(code)
    return _render("rules", league, _season(league), service.version_of(league))


@blueprint.get("/members/<int:member_id>")
def member(code: str, member_id: int) -> Response:
    league = _league(code)
    version, stored = service.version_of(league), _season(league)
    theirs = pages.member_season(Page(league, stored), stored, member_id)
    if theirs is None:
        raise RefusalError(404, _("That member has no results in this season."))
    return _render("member", league, stored, version, theirs=theirs)


@blueprint.get("/look.css")
def look(code: str) -> Response:
    """The page's policy allows no style within it."""
    css = render_template("league/look.jinja", p=Page(_league(code), None))
    return Response(css, mimetype="text/css")


@blueprint.post("/nights/<int:night_id>/sign-ups")
def sign_up(code: str, night_id: int) -> ResponseReturnValue:
    league = _league(code)
    try:
        name = _NAME.validate_python(request.form.get("name", ""))
        signing_up.sign_up(league, night_id, _author(), name, lambda: spend(Limit.NEW_SIGN_UP))
    except ValidationError:
        return _standings(league, _("Type your name, in at most 120 letters."), night_id), 400
    except RefusalError as error:
        return _standings(league, str(error), night_id), error.status
    return redirect(url_for(".standings", code=league.public_code), 303)


@blueprint.post("/nights/<int:night_id>/sign-ups/<int:sign_up_id>/withdraw")
def withdraw(code: str, night_id: int, sign_up_id: int) -> ResponseReturnValue:
    league = _league(code)
    try:
        signing_up.withdraw(league, night_id, _author(), sign_up_id)
    except RefusalError as error:
        return _standings(league, str(error)), error.status
    return redirect(url_for(".standings", code=league.public_code), 303)


def _standings(league: League, error: str = "", asked_for: int | None = None) -> Response:
    version, stored = service.version_of(league), _chosen(league)
    table = stored and reports.table_of(stored, request.args.get("venue"), live=True)
    coming = pages.coming_nights(Page(league, stored), authors.author())
    shown = {"table": table, "coming": coming, "error": error, "asked_for": asked_for}
    return authors.marking(_render("standings", league, stored, version, **shown))


def _render(
    name: str, league: League, stored: StoredSeason | None, version: int, **shown: Any
) -> Response:
    """`version` is read before what is shown, so that the page never misses a change."""

    def link(page: str, **more: Any) -> str:
        """To another page of the same season."""
        more.setdefault("season", stored.id if stored else None)
        return url_for(f".{page}", code=league.public_code, **more)

    frame = {"p": Page(league, stored), "seasons": seasons.of(league), "version": version}
    return make_response(render_template(f"league/{name}.html", link=link, **frame, **shown))


def _league(code: str) -> League:
    """While its page is off, only its organisers can see how it would look."""
    refusal = _("No league has this code. Check the link, or ask for it again.")
    league, user = find_by_code(lambda: service.with_code(code), refusal), current_user()
    if not (options_of(league).public or (user and leagues.organises(user, league.id))):
        raise RefusalError(404, _("This league’s page is turned off. Ask its owner to turn it on."))
    return league


def _chosen(league: League) -> StoredSeason | None:
    """The season that the address names, or else the current one."""
    all_of_them, asked = seasons.of(league), request.args.get("season", type=int)
    named = next((one for one in all_of_them if one.id == asked), None)
    return named or next(filter(reports.has_begun, all_of_them), next(iter(all_of_them), None))


def _season(league: League) -> StoredSeason:
    if stored := _chosen(league):
        return stored
    raise RefusalError(404, _(_GONE))


def _author() -> str:
    if author := authors.author():
        return author
    raise RefusalError(400, _("Signing up needs cookies. Allow them, and try again."))
