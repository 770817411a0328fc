"""Play again: the next game of a series."""

import datetime
from typing import Annotated

from flask import Blueprint
from pydantic import Field

from app.core.runtime import now, skew
from app.designs import service as designs
from app.games import co_hosts, people
from app.games import service as games
from app.games.host_view import GameView, view_of
from app.games.models import StoredGame
from app.http.access import signed_in
from app.http.bodies import json_view
from app.leagues.models import StoredSeason
from app.scoring import leagues
from common.values import Frozen, Id, Name
from tournament import Day, Preset, next_date, next_name

blueprint = Blueprint("again_api", __name__, url_prefix="/api/v1/games/<int:game_id>")

_Today = Annotated[Day | None, Field(description="If absent, today in the game's time zone.")]
_Chosen = Annotated[Day | None, Field(description="Propose a name for this date.")]


class NextGame(Frozen):
    name: str
    date: datetime.date
    players: int = Field(description="How many people `players: true` would list.")
    co_hosts: list[str]
    keeps_layout: bool = Field(description="False if its owner does not share the layout with you.")
    season: str | None = Field(description="The season in which the new game would count.")


class PlayAgain(Frozen):
    id: Id | None = Field(default=None, description="A repeated id gives the same new game.")
    name: Name | None = Field(default=None, description="If absent, the old game's name.")
    date: Day | None = None
    players: bool = Field(
        default=False, description="List the old game's named players as expected."
    )


@blueprint.get("/again")
@json_view()
def propose_next_game(game_id: int, *, today: _Today = None, date: _Chosen = None) -> NextGame:
    """Propose a name and a date for the game that follows this one."""
    stored = games.managed(signed_in(), game_id)
    past = games.game_of(stored)
    today = today or past.settings.local_time(now() + skew()).date()
    date = date or next_date(past, today)
    return NextGame(
        name=next_name(past, date, today),
        date=date,
        players=len(people.named_in(past)),
        co_hosts=[user.name for user in co_hosts.carried_over(stored, signed_in())],
        keeps_layout=not past.layout or designs.may_use(signed_in(), past.layout),
        season=season.name if (season := _season(stored)) else None,
    )


@blueprint.post("/again")
@json_view(201, statuses=[409])
def play_again(game_id: int, body: PlayAgain) -> GameView:
    """Create a game with another game's structure, settings, layout, co-hosts and season."""
    user = signed_in()
    stored = games.managed(user, game_id)
    past = games.game_of(stored)
    game = Preset.of(past, body.name or past.name).game(date=body.date)
    if body.players:
        game = people.expecting(game, people.named_in(past))
    made_from = body.id and f"game {game_id} {body.id}"
    hosts, season = co_hosts.carried_over(stored, user), _season(stored)
    return view_of(games.create(user, game, made_from, hosts, season.id if season else None))


def _season(stored: StoredGame) -> StoredSeason | None:
    """Only an organiser can add a night to a season."""
    season = stored.night.season if stored.night else None
    return season if season and leagues.organises(signed_in(), season.league_id) else None
