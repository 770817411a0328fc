"""Puts the Flask application together."""

import hashlib
import mimetypes
import secrets
from datetime import timedelta
from importlib import import_module
from pathlib import Path

from flask import Flask, url_for
from werkzeug.utils import find_modules

from app.core.config import Config
from app.core.errors import StartError
from app.core.limits import Limits
from app.core.runtime import Pause, Runtime, runtime
from app.db.connection import db, open_database, set_setting, setting, transaction
from app.games import timekeeping
from app.http import access, body_limits, failures, headers, keeping, language, openapi, sessions
from app.http.compression import PrecompressedFlask
from app.live.bus import Bus
from app.live.state import Live
from languages import catalogues
from media.speech import Voice

STATIC = Path(__file__).with_name("static")
_FEATURES = (
    *("accounts", "club", "designs", "games", "guests", "help"),
    *("homegames", "leagues", "screens", "upkeep", "uploads"),
)
# Python would take these from Windows' registry, where a script can be called plain text.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".txt": "text/plain",
    ".jpg": "image/jpeg",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".mp4": "video/mp4",
    ".webm": "video/webm",
    ".woff2": "font/woff2",
}
_YEAR = timedelta(days=365)


def create_app(config: Config, pause_for: Pause | None = None) -> Flask:
    build = build_id()
    for extension, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, extension)
    app = PrecompressedFlask("app")
    app.json.sort_keys = False  # type: ignore[attr-defined]
    open_database(app, config)
    with app.app_context():
        bus = Bus(db.engine)
        limits = Limits(config.now, bus.tell)
        voice = Voice(config.voice_folder)
        app.extensions["feltcast"] = Runtime(config, build, voice, limits, pause_for)
        app.extensions["live"] = Live(bus)
        timekeeping.resume()
    app.config.update(
        SECRET_KEY=_secret_key(app),
        SESSION_COOKIE_NAME="feltcast",
        SESSION_COOKIE_SAMESITE="Lax",
        # A browser drops a Secure cookie that arrives over plain HTTP.
        SESSION_COOKIE_SECURE=(config.public_url or "").startswith("https:"),
        SESSION_REFRESH_EACH_REQUEST=False,
        SEND_FILE_MAX_AGE_DEFAULT=_YEAR,  # `asset` puts the build in each address
    )
    language.install(app)
    headers.install(app)
    body_limits.install(app)
    sessions.install(app)
    access.install(app)
    failures.install(app)
    keeping.install(app)
    add_routes(app)
    app.add_template_global(asset)
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    return app


def asset(name: str) -> str:
    return url_for("static", filename=name, v=runtime().build)


def add_routes(app: Flask) -> None:
    """Every module in a feature's `views` package has a blueprint."""
    app.register_blueprint(openapi.blueprint)
    app.register_blueprint(keeping.blueprint)
    for feature in _FEATURES:
        for name in find_modules(f"app.{feature}.views"):
            app.register_blueprint(import_module(name).blueprint)


def build_id() -> str:
    """A hash of the pages and messages. Open screens reload when it changes."""
    if not (STATIC / "display.js").exists():
        raise StartError("The pages have not been built. Start with: python3 scripts/run.py")
    digest = hashlib.sha256()
    for pattern in ("static/*.*", "templates/**/*.*", "live/*.py", "screens/*.py"):
        for path in sorted(STATIC.parent.glob(pattern)):
            digest.update(path.read_bytes())
    for path in catalogues.files().values():
        digest.update(path.read_bytes())
    return digest.hexdigest()[:12]


def _secret_key(app: Flask) -> str:
    """Kept in the database, so that a restart signs nobody out."""
    with app.app_context(), transaction():
        key = setting("secret_key") or secrets.token_hex(32)
        set_setting("secret_key", key)
    return key
