"""What an export for GameNight changes."""

from flask import Blueprint

from app.designs import gamenight
from app.http.access import signed_in
from app.http.bodies import json_view
from common.values import Frozen

blueprint = Blueprint("gamenight", __name__)


class Changes(Frozen):
    changes: list[str]


@blueprint.get("/api/v1/layouts/<layout_id>/gamenight")
@json_view(statuses=[400])
def list_changes_for_gamenight(layout_id: str) -> Changes:
    """List what an export for GameNight changes in a layout, or learn why it cannot be made."""
    return Changes(changes=gamenight.file_of(signed_in(), layout_id)[1])
