"""The club's sponsors, which a slideshow turns through."""

from typing import Annotated

from flask import Blueprint
from pydantic import Field

from app.club import sponsors
from app.games import screen_changes
from app.http.access import administrator, signed_in
from app.http.bodies import json_view
from common.values import Frozen, Picture

blueprint = Blueprint("sponsors", __name__, url_prefix="/api/v1/club/sponsors")

_Position = Annotated[int, Field(strict=True, ge=0, le=1000, description="The first is 0.")]


class Sponsors(Frozen):
    sponsors: tuple[str, ...] = Field(description="The `ref` of each picture, in order.")


class NewSponsor(Frozen):
    picture: Picture = Field(description="The `ref` of a library picture.")
    position: _Position | None = Field(default=None, description="From 0. Last if absent.")


class SponsorMove(Frozen):
    position: _Position


@blueprint.get("")
@json_view()
def list_sponsors() -> Sponsors:
    """List the pictures of the club's sponsors."""
    signed_in()
    return Sponsors(sponsors=sponsors.current())


@blueprint.post("")
@json_view(statuses=[409])
def add_sponsor(body: NewSponsor) -> Sponsors:
    """Add a picture to the club's sponsors. Administrators only."""
    screen_changes.add_sponsor(administrator(), body.picture, body.position)
    return Sponsors(sponsors=sponsors.current())


@blueprint.patch("/<name>")
@json_view()
def move_sponsor(name: str, body: SponsorMove) -> Sponsors:
    """Move the sponsor whose picture's `ref` ends in this name. Administrators only."""
    administrator()
    screen_changes.move_sponsor(name, body.position)
    return Sponsors(sponsors=sponsors.current())


@blueprint.delete("/<name>")
@json_view()
def remove_sponsor(name: str) -> Sponsors:
    """Remove a sponsor, whose picture stays in the library. Administrators only."""
    administrator()
    screen_changes.remove_sponsor(name)
    return Sponsors(sponsors=sponsors.current())
