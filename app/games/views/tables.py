"""What a move or a deal would come to, before the host agrees to it."""

from typing import Annotated

from flask import Blueprint
from pydantic import Field, StrictBool

from app.core.runtime import now
from app.games import service as games
from app.http.access import acting
from app.http.bodies import json_view
from common.values import Amount, Frozen
from tournament import AnyCommand, Move, Stacks, apply, deals, moves

blueprint = Blueprint("tables_api", __name__, url_prefix="/api/v1/games/<int:game_id>")


class Moves(Frozen):
    moves: list[Move]
    version: int = Field(
        description="To make exactly these moves, send the command with `moves` or this version."
    )


class DealTerms(Frozen):
    stacks: Stacks
    left_to_play_for: Amount = 0
    whole: StrictBool = Field(default=False, description="Round to whole units of the currency.")


class Deals(Frozen):
    offers: dict[deals.Method, dict[str, int]] = Field(
        description="Each player's share, by method and then by the player's id."
    )


@blueprint.post("/moves")
@json_view(statuses=[409])
def preview_moves(game_id: int, body: Annotated[AnyCommand, Field(discriminator="type")]) -> Moves:
    """List who would change seats if a command were sent, without applying the command."""
    stored = games.managed(acting(), game_id)
    game = games.game_of(stored)
    return Moves(moves=moves(game, apply(game, body, now())), version=stored.version)


@blueprint.post("/deals")
@json_view(statuses=[409])
def compare_deals(game_id: int, body: DealTerms) -> Deals:
    """Compare what each player would win by each method of making a deal."""
    game = games.game_of(games.managed(acting(), game_id))
    terms = body.stacks, body.left_to_play_for, body.whole
    return Deals(offers={method: deals.offer(game, method, *terms) for method in deals.METHODS})
