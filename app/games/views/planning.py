"""Getting a game ready: structures and presets."""

from flask import Blueprint
from pydantic import Field, StrictBool

from app.games import presets
from app.games import service as games
from app.http.access import acting, signed_in
from app.http.bodies import json_view
from common.values import Frozen, Name
from tournament import Level, Plan, Preset, Row, change_of_pace, generate, next_level

blueprint = Blueprint("planning_api", __name__, url_prefix="/api/v1")


class GeneratedStructure(Frozen):
    rows: tuple[Row, ...]
    note: str | None = Field(description="Why the levels are not of the length asked for.")


class NextLevel(Frozen):
    level: Level


class NewPreset(Frozen):
    name: Name
    game: int
    replace: StrictBool = Field(
        default=True, description="If false, a name that is taken is refused with 409."
    )


class Presets(Frozen):
    presets: dict[str, Preset]


@blueprint.post("/structures/generate")
@json_view(statuses=[409])
def generate_structure(body: Plan) -> GeneratedStructure:
    """Generate a blind structure for the given players, chips and hours, without storing it."""
    rows = generate(body)
    return GeneratedStructure(rows=rows, note=change_of_pace(body, rows))


@blueprint.get("/games/<int:game_id>/next-level")
@json_view(statuses=[409])
def suggest_level(game_id: int) -> NextLevel:
    """Suggest a level to follow a game's last level."""
    game = games.game_of(games.managed(acting(), game_id))
    return NextLevel(level=next_level(game.rows, [chip.value for chip in game.settings.chips]))


@blueprint.get("/presets")
@json_view()
def list_presets() -> Presets:
    """List your presets by id. Each preset is also a valid body for creating a game."""
    return Presets(presets=presets.owned_by(signed_in()))


@blueprint.post("/presets")
@json_view(201, statuses=[404, 409])
def save_preset(body: NewPreset) -> Presets:
    """Save a game's structure, settings and layout as a preset."""
    game = games.game_of(games.managed(signed_in(), body.game))
    presets.save(signed_in(), Preset.of(game, body.name), replace=body.replace)
    return Presets(presets=presets.owned_by(signed_in()))


@blueprint.delete("/presets/<preset_id>")
@json_view()
def delete_preset(preset_id: str) -> Presets:
    """Delete a preset. Games that were made from the preset do not change."""
    presets.delete(signed_in(), preset_id)
    return Presets(presets=presets.owned_by(signed_in()))
