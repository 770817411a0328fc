"""A real Feltcast on loopback, with a clock that a test can move."""

import json
import re
import time
from dataclasses import replace
from functools import cache
from threading import Thread
from unittest.mock import patch

from flask import session

from app import server
from app.accounts import service as accounts
from app.core.config import Config
from app.core.server_time import wall_clock
from app.db.connection import db
from app.factory import create_app
from app.http import gateway, sessions
from tests.support.games import ROWS

PASSWORD = "correct horse"
FRIDAY_EVENING = 1_800_039_600_000  # 15 January 2027, 19:00 UTC

# Hashing is slow on purpose, and every host has the same password.
_hashed_once = cache(accounts.generate_password_hash)


class Clock:
    """Stands still at `ms`, or with `flowing`, runs that far ahead of the real time."""

    def __init__(self, ms=0, flowing=False):
        self.ms, self.flowing = ms, flowing

    def __call__(self):
        return self.ms + (wall_clock() if self.flowing else 0)

    def advance(self, seconds):
        self.ms += round(seconds * 1000)


def close(app):
    with app.app_context():
        db.engine.dispose()


class Host:
    """An account, using the API with its token."""

    def __init__(self, app, name="Hana", admin=True):
        with app.app_context(), patch.object(accounts, "generate_password_hash", _hashed_once):
            user = accounts.add_user(name, PASSWORD, admin=admin)
            self.token = accounts.issue_token(user, accounts.Kind.API)
        self.name = name
        self.use(app)

    def use(self, app):
        self.client = app.test_client()
        self.client.environ_base["HTTP_AUTHORIZATION"] = f"Bearer {self.token}"

    def call(self, method, path, body=None, status=200):
        data = body if isinstance(body, bytes | None) else json.dumps(body)
        response = self.client.open(f"/api/v1{path}", method=method, data=data)
        assert response.status_code == status, response.text
        return response.json

    def new_game(self, name="Friday", rows=ROWS, players=0, **settings):
        game = self.call("POST", "/games", {"name": name, "rows": rows, "settings": settings}, 201)
        return self.do(game, "set_entries", count=players) if players else game

    def do(self, game, type, status=200, **fields):
        return self.call("POST", f"/games/{game['id']}/commands", {"type": type, **fields}, status)

    def read(self, game):
        return self.call("GET", f"/games/{game['id']}")

    def add_layout(self, layout, name="Mine"):
        file = {"gnTimerLayout": 1, "name": name, "layout": layout}
        return self.call("POST", "/layouts/import", file, 201)

    def upload(self, data, name="photo.png"):
        return self.call("POST", f"/media?name={name}", data, 201)["ref"]

    def uploads(self):
        return [item for item in self.call("GET", "/media")["items"] if not item["builtin"]]

    def show(self, game, layout):
        saved = self.add_layout(layout)
        self.do(game, "use_layout", layout=saved["id"])
        return saved


class Visitor(Host):
    """A browser with no account."""

    def __init__(self, app):
        self.client = app.test_client()
        token = re.search(r'name="csrf-token" content="([^"]+)"', self.client.get("/clock").text)[1]
        self.client.environ_base["HTTP_X_CSRFTOKEN"] = token

    def quick_clock(self):
        self.call("POST", "/clocks", {}, 201)
        return self.read(max(self.call("GET", "/games")["games"], key=lambda game: game["id"]))

    def load(self, code, status=200):
        return self.call("POST", "/clocks/load", {"code": code}, status).get("url")


class Served:
    def __init__(self, data, public_host=None, database=None, clock=None):
        self.clock = clock or Clock(flowing=True)
        self._listener = server.listen("127.0.0.1", 0)
        self.port = self._listener.getsockname()[1]
        self.url = f"http://{public_host or '127.0.0.1'}:{self.port}"
        public_url = self.url if public_host else None
        self._config = Config(data, database, "127.0.0.1", self.port, public_url, self.clock)
        self.start()

    def start(self, build=None):
        self.app = create_app(self._config)
        if build:
            self.app.extensions["feltcast"] = replace(self.app.extensions["feltcast"], build=build)
        listener, self._listener = self._listener or server.listen("127.0.0.1", self.port), None
        self._server = gateway.web_server(self.app)
        self._thread = Thread(target=self._server.run, args=([listener],), daemon=True)
        self._thread.start()
        wait_until(lambda: self._server.started)

    def cookie_of(self, name):
        """What a browser would hold after signing in."""
        with self.app.test_request_context():
            sessions.sign_in(accounts.find_user(name))
            value = self.app.session_interface.get_signing_serializer(self.app).dumps(dict(session))
        return {"name": "feltcast", "value": value, "httpOnly": True, "sameSite": "Lax"}

    def stop(self):
        self._server.should_exit = True
        self._thread.join(timeout=10)
        assert not self._thread.is_alive(), "the server did not shut down"
        close(self.app)


def wait_until(holds, seconds=10):
    """For another thread or process, whose progress no injected clock can move."""
    deadline = time.monotonic() + seconds
    while not (result := holds()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return result
