"""Letting others run a game, and stopping them."""

from typing import Annotated

from flask import Blueprint
from pydantic import Field, StrictBool

from app.accounts.models import User
from app.games import co_hosts
from app.games import service as games
from app.games.host_view import GameView, view_of
from app.games.models import StoredGame
from app.http.access import acting, signed_in
from app.http.bodies import json_view
from common.values import Frozen

blueprint = Blueprint("hosts_api", __name__, url_prefix="/api/v1/games/<int:game_id>")


class Access(Frozen):
    public_code: str


class CoHost(Frozen):
    id: int
    name: str
    tvs: list[str] = Field(description="The TVs that are unpaired if this co-host is removed.")


class Hosts(Frozen):
    co_hosts: list[CoHost]
    code_holders: int = Field(description="How many other people have loaded the edit code.")
    code_holder_names: list[str] = Field(description="The code holders who have an account.")


class NewCoHost(Frozen):
    name: Annotated[str, Field(max_length=200, description="The account's name, in any case.")]


class CodesToReplace(Frozen):
    public: StrictBool = Field(
        default=True, description="Replace the public code, which cuts off every spectator."
    )
    edit: StrictBool = Field(
        default=True, description="Replace the edit code, which shuts out all who have loaded it."
    )


@blueprint.get("/access")
@json_view()
def check_access(game_id: int) -> Access:
    """Check that you may still run a game, and get its current public code."""
    return Access(public_code=games.managed(acting(), game_id).public_code)


@blueprint.get("/hosts")
@json_view()
def list_hosts(game_id: int) -> Hosts:
    """List the other people who may run a game. Owner only."""
    return _hosts(games.owned(acting(), game_id))


@blueprint.post("/hosts")
@json_view(statuses=[409])
def add_co_host(game_id: int, body: NewCoHost) -> Hosts:
    """Let another account run a game. Only for an owner who has an account."""
    return _hosts(co_hosts.add_co_host(signed_in(), game_id, body.name))


@blueprint.delete("/hosts/<int:user_id>")
@json_view()
def remove_co_host(game_id: int, user_id: int) -> Hosts:
    """Remove a co-host from a game. Owner only.

    Their open pages close and the TVs that they paired are unpaired. The edit code changes too, so
    everyone who had loaded it loses access.
    """
    return _hosts(co_hosts.remove_co_host(acting(), game_id, user_id))


@blueprint.post("/codes/replace")
@json_view()
def replace_codes(game_id: int, body: CodesToReplace) -> GameView:
    """Replace a game's public code, its edit code, or both. Owner only.

    Co-hosts and paired TVs keep their access.
    """
    return view_of(co_hosts.replace_codes(acting(), game_id, public=body.public, edit=body.edit))


def _hosts(stored: StoredGame) -> Hosts:
    holders = co_hosts.key_holders(stored, by_code=True)
    return Hosts(
        co_hosts=[_co_host(stored, user) for user in co_hosts.key_holders(stored, by_code=False)],
        code_holders=len(holders),
        code_holder_names=[user.name for user in holders if not user.guest],
    )


def _co_host(stored: StoredGame, user: User) -> CoHost:
    tvs = [screen.name for screen in co_hosts.tvs_lost_with(stored, user.id)]
    return CoHost(id=user.id, name=user.name, tvs=tvs)
