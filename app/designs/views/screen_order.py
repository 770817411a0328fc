"""Where a screen belongs among the others, for the editor."""

from typing import Annotated, Any

from flask import Blueprint
from pydantic import Field, NonNegativeInt

from app.core.errors import RefusalError
from app.http.bodies import json_view
from common.values import Frozen
from layouts.schema import MAX_SCREENS
from layouts.screen_order import placed

blueprint = Blueprint("screen_order", __name__)


class ScreenConditions(Frozen):
    conditions: Annotated[list[Any], Field(max_length=MAX_SCREENS)]
    moved: NonNegativeInt = Field(description="The index of the screen to find a place for.")


class PlacedScreen(Frozen):
    was: int = Field(description="The screen's index until now.")
    when: Any = Field(description="Its condition, which may now leave a kind of device out.")


class ScreenOrder(Frozen):
    screens: list[PlacedScreen]


@blueprint.post("/api/v1/conditions/order")
@json_view()
def order_screens(body: ScreenConditions) -> ScreenOrder:
    """Get an order of screens in which one of them shows whenever a host would expect it to."""
    if body.moved >= len(body.conditions):
        raise RefusalError(400, "“moved” must be the index of one of the conditions.")
    order = placed(body.conditions, body.moved)
    return ScreenOrder(screens=[PlacedScreen(was=was, when=when) for was, when in order])
