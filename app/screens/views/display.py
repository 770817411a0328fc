"""The display, which anyone with a game's public code may open."""

from flask import Blueprint, Response, jsonify, render_template, url_for

from app.games import service as games
from app.guests import expiry
from app.http.bodies import json_view
from app.http.boot import Join, boot_for, join_link, watched

blueprint = Blueprint("display", __name__, url_prefix="/d/<code>")


@blueprint.get("")
def page(code: str) -> str:
    stored = watched(code)
    expiry.note_use(stored)
    return render_template("display.html", name=games.game_of(stored).name, boot=boot_for(stored))


@blueprint.get("/join")
@json_view(public=True, statuses=[429])
def read_game_link(code: str) -> Join:
    """Get the link and QR code that open a game on a phone, by the game's public code."""
    return {"link": join_link(watched(code))}


@blueprint.get("/manifest.webmanifest")
def manifest(code: str) -> Response:
    """One for each game, so that a Home Screen icon opens the game it was made from."""
    stored = watched(code)
    start = url_for(".page", code=stored.public_code)
    response = jsonify(
        id=start,
        name=games.game_of(stored).name,
        start_url=start,
        scope="/",  # signing in stays inside the app
        display="standalone",
        background_color="#0e1412",
        theme_color="#0e1412",
        icons=[
            {"src": url_for("static", filename="icon.png"), "sizes": "512x512", "type": "image/png"}
        ],
    )
    response.mimetype = "application/manifest+json"
    return response
