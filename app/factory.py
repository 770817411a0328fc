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

from app import timekeeping
from app.bus import Bus
from app.config import Config
from app.db import db, open_database, set_setting, setting, transaction
from app.errors import StartError
from app.http import body_limits
from app.limits import Limits
from app.live.hub import Hub
from app.runtime import Runtime, runtime
from app.views import (
    access,
    admin,
    cash_games,
    clocks,
    display,
    downloads,
    editor,
    failures,
    games_api,
    headers,
    hosts_api,
    joining,
    layouts_api,
    media_api,
    media_files,
    my_seat,
    openapi,
    own_account,
    pages,
    planning_api,
    polls,
    previews,
    screens,
    settings,
    sign_in,
    speech,
    tables_api,
    trials,
    visitors_list,
)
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
