"""Videos on other sites: allowing one, and the page that plays it."""

from typing import Annotated

from flask import Blueprint, Response, abort, make_response, render_template
from pydantic import Field, StrictBool

from app.designs import allowed_videos
from app.games import screen_changes
from app.http.access import signed_in
from app.http.bodies import json_view
from common.values import Frozen
from media.model import MediaError
from media.video_sites import MAX_ADDRESS, is_address

blueprint = Blueprint("videos", __name__)

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'self'"
)


class AddressList(Frozen):
    addresses: Annotated[list[str], Field(max_length=2100)]


class VideoPermission(Frozen):
    address: Annotated[str, Field(max_length=MAX_ADDRESS, pattern=r"^[^\x00]*$")]
    allowed: StrictBool


class VideoAddress(Frozen):
    address: str
    site: str | None = Field(description="The site that screens would contact.")
    problem: str | None = Field(description="Why Feltcast cannot play the address, if it cannot.")
    player: str | None = Field(description="The page that plays it, once you have allowed it.")


class VideoAddresses(Frozen):
    videos: list[VideoAddress]


@blueprint.post("/api/v1/videos/check")
@json_view()
def check_videos(body: AddressList) -> VideoAddresses:
    """Find out whether videos on other sites can play, and whether you have allowed them."""
    return VideoAddresses(videos=_checked(body.addresses))


@blueprint.put("/api/v1/videos/allowed")
@json_view()
def allow_video(body: VideoPermission) -> VideoAddress:
    """Allow your games' screens to contact a video's address, or stop allowing it."""
    screen_changes.allow_video(signed_in(), body.address, body.allowed)
    return _checked([body.address])[0]


@blueprint.get(f"{allowed_videos.PLAYERS}<secret>")
def player(secret: str) -> Response:
    """A page of its own, so that the policy of the page around it names no other site."""
    source = allowed_videos.played_at(secret) or abort(404)
    response = make_response(render_template("player.html", source=source))
    if source.player == "file":
        opening = "media-src https:"  # it may redirect, and a playlist may name other hosts
    else:
        opening = f"connect-src https://{source.site}; frame-src https://{source.site}"
    response.headers["Content-Security-Policy"] = f"{_POLICY}; {opening}"
    return response


def _checked(addresses: list[str]) -> list[VideoAddress]:
    players = allowed_videos.players(signed_in().id, [*filter(is_address, addresses)])
    return [_described(address, players.get(address)) for address in addresses]


def _described(address: str, player: str | None) -> VideoAddress:
    try:
        site = allowed_videos.source(address).site
    except MediaError as error:
        return VideoAddress(address=address, site=None, problem=str(error), player=None)
    return VideoAddress(address=address, site=site, problem=None, player=player)
