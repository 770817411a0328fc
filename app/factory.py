"""Puts the Flask application together."""

import hashlib
import secrets
from collections.abc import Callable
from datetime import timedelta
from functools import cache, partial
from pathlib import Path

from flask import Flask, url_for
from flask.json.provider import DefaultJSONProvider
from werkzeug.routing import Rule

from app.accounts.views import admin, joining, own_account, sign_in
from app.club.views import settings
from app.core.config import Config
from app.core.errors import StartError
from app.core.limits import Limits
from app.core.runtime import Runtime, runtime
from app.db.connection import db, open_database, set_setting, setting, transaction
from app.designs.views import api as layouts_api
from app.designs.views import editor, previews, trials
from app.games import timekeeping
from app.games.views import api as games_api
from app.games.views import co_hosts as hosts_api
from app.games.views import downloads, pages
from app.games.views import planning as planning_api
from app.games.views import tables as tables_api
from app.guests.views import clocks, visitors_list
from app.homegames.views import cash_games, polls
from app.http import access, body_limits, failures, headers, openapi
from app.live.bus import Bus
from app.live.hub import Hub
from app.screens.views import display, my_seat, speech
from app.screens.views import tvs as screens
from app.uploads.views import api as media_api
from app.uploads.views import files as media_files
from media import Voice

_STATIC = Path(__file__).with_name("static")
_YEAR = timedelta(days=365)
_AREAS = (
    *(screens, my_seat, tables_api),
    *(sign_in, pages, settings, clocks, display, editor, previews, trials, media_files, speech),
    *(games_api, planning_api, downloads, layouts_api, media_api, openapi),
    *(polls, cash_games),
    *(admin, joining, own_account, hosts_api, visitors_list),
)


class _OrderedJSON(DefaultJSONProvider):
    sort_keys = False


class _LazyRule(Rule):
    """Werkzeug compiles two address builders for every route, and most are never used."""

    def _compile_builder(self, append_unknown: bool = True) -> Callable[..., tuple[str, str]]:
        builder = cache(partial(super()._compile_builder, append_unknown))
        return lambda *rule, **values: builder()(*rule, **values)


def create_app(config: Config) -> Flask:
    build = _build_id()
    app = Flask("app")
    app.json = _OrderedJSON(app)
    app.url_rule_class = _LazyRule
    open_database(app, config)
    with app.app_context():
        bus = Bus(db.engine)
        app.extensions["feltcast"] = Runtime(
            config, Hub(), build, Voice(config.voice_folder), Limits(config.now, bus), bus
        )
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
    headers.install(app)
    body_limits.install(app)
    access.install(app)
    failures.install(app)
    for area in _AREAS:
        app.register_blueprint(area.blueprint)
    app.add_template_global(asset)
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    return app


def asset(name: str) -> str:
    return url_for("static", filename=name, v=runtime().build)


def _build_id() -> str:
    """Changes with any new version, which is how open screens know to reload."""
    if not (_STATIC / "display.js").exists():
        raise StartError("The pages have not been built. Start with: python3 scripts/run.py")
    digest = hashlib.sha256()
    for pattern in ("static/*.*", "templates/*", "live/*.py"):
        for path in sorted(_STATIC.parent.glob(pattern)):
            digest.update(path.read_bytes())
    return digest.hexdigest()[:12]


def _secret_key(app: Flask) -> str:
    """Kept in the database, so that a restart signs nobody out."""
    with app.app_context(), transaction():
        key = setting("secret_key") or secrets.token_hex(32)
        set_setting("secret_key", key)
    return key
