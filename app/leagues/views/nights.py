"""A season's nights, and the games behind them."""

from flask import Blueprint
from pydantic import Field

from app.core.projection import Projection
from app.games import service as games
from app.http.access import signed_in
from app.http.bodies import json_view
from app.leagues import nights, reports, service, signing_up
from app.leagues.models import StoredNight
from app.leagues.nights import NightChange, ResultChange
from app.leagues.reports import NightLine, ResultLine
from app.scoring import sign_ups
from common.values import Frozen, Whole

blueprint = Blueprint("nights_api", __name__, url_prefix="/api/v1")

_RESULT = "/nights/<int:night_id>/results/<int:member_id>"


class InSeason(Frozen):
    season: Whole | None


class Waiting(Projection):
    id: int
    name: str


class NightView(NightLine):
    """Money is in minor units. While it is played, the results are as if it ended now."""

    results: list[ResultLine]
    buy_in: int | None
    currency: str | None
    waiting_list: list[Waiting] = Field(description="The first to get a place comes first.")


@blueprint.put("/games/<int:game_id>/season")
@json_view(statuses=[409])
def put_game_in_season(game_id: int, body: InSeason) -> InSeason:
    """Count a game in a season, even one that is over. With null, take it out.

    Only the game's owner can bring it into a league, and only an organiser can take it out.
    """
    nights.put_game(signed_in(), game_id, body.season)
    return body


@blueprint.get("/nights/<int:night_id>")
@json_view()
def read_night(night_id: int) -> NightView:
    """Get a night's results and points, and its waiting list."""
    return _view(service.find(signed_in(), StoredNight, night_id))


@blueprint.patch("/nights/<int:night_id>")
@json_view(statuses=[409])
def change_night(night_id: int, body: NightChange) -> NightView:
    """Change a night's multiplier or its cap, or the details of a night that has no game."""
    return _view(nights.change(signed_in(), night_id, body))


@blueprint.delete("/nights/<int:night_id>")
@json_view()
def delete_night(night_id: int) -> InSeason:
    """Take a night out of its season, with its sign-ups. Its game stays."""
    return InSeason(season=nights.remove(signed_in(), night_id).id)


@blueprint.patch(_RESULT)
@json_view(statuses=[409])
def set_result(night_id: int, member_id: int, body: ResultChange) -> NightView:
    """Add or correct a member's result on a night that has no game."""
    return _view(nights.set_result(signed_in(), night_id, member_id, body))


@blueprint.delete(_RESULT)
@json_view(statuses=[409])
def remove_result(night_id: int, member_id: int) -> NightView:
    """Remove a member's result from a night that has no game. The field keeps its size."""
    return _view(nights.set_result(signed_in(), night_id, member_id, None))


@blueprint.delete("/nights/<int:night_id>/waiting/<int:sign_up_id>")
@json_view(statuses=[409])
def turn_away(night_id: int, sign_up_id: int) -> NightView:
    """Take someone off a night's waiting list."""
    return _view(signing_up.turn_away(signed_in(), night_id, sign_up_id))


def _view(night: StoredNight) -> NightView:
    line = next(one for one in reports.night_lines(night.season) if one.id == night.id)
    scored = reports.scored_night(night.season, night.id)
    stored = None if night.outcome else nights.game_of(night)
    waiting = sign_ups.waiting(games.game_of(stored), sign_ups.of(night)) if stored else []
    return NightView(
        **dict(line),
        results=reports.result_lines(night.season, scored) if scored else [],
        buy_in=scored.night.outcome.buy_in if scored else None,
        currency=scored.night.outcome.currency if scored else None,
        waiting_list=list(map(Waiting.of, waiting)),
    )
