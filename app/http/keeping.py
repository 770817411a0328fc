"""What the service worker is told to keep, and what lets a page be put on a home screen."""

from flask import Blueprint, Flask, Response, current_app, g, jsonify, request, url_for

from app.core.runtime import runtime
from app.games.models import StoredGame
from app.http.sessions import current_user

blueprint = Blueprint("keeping", __name__)


def install(app: Flask) -> None:
    app.after_request(_label)


def keep(*pages: str) -> None:
    """Let a browser keep this page, and these with it. A refusal of the first drops them all."""
    g.kept = pages


def keep_game(stored: StoredGame) -> None:
    keep(url_for("pages.game", game_id=stored.id), url_for("display.page", code=stored.public_code))


def _label(response: Response) -> Response:
    """The worker empties its store when it sees a page of another edition."""
    if response.status_code == 200 and response.mimetype == "text/html" and request.endpoint:
        user = current_user()
        response.headers["X-Feltcast-Edition"] = f"{runtime().build}-{user.id if user else 0}"
        if "kept" in g:
            response.headers["X-Feltcast-Keep"] = " ".join(g.kept)
    return response


@blueprint.get("/service-worker.js")
def worker() -> Response:
    """At the root, because a worker serves only the addresses below its own."""
    response = current_app.send_static_file("worker.js")
    response.headers["Cache-Control"] = "no-cache"
    del response.headers["Expires"]
    return response


def manifest(name: str, start: str) -> Response:
    response = jsonify(
        id=start,
        name=name,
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
