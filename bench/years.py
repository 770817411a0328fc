"""Pages and lists in an install of 200 finished games, and of 2,000; and a game's undo points."""

import io
import time
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from flask import Flask
from PIL import Image
from sqlalchemy import func, select

from app.accounts import service as accounts
from app.core import codes
from app.core.config import Config
from app.db.connection import close_database, db, transaction
from app.factory import create_app
from app.games.models import LogEntry, StoredGame, game_of, put_game
from app.server import collect_less

SIZES = 200, 2000
PLAYERS, WITH_PHOTOS = 60, 20
ROUNDS = 15
_PAGES = {
    "Home page": "/",
    "A search": "/?search=friday+7",
    "Gallery": "/layouts",
    "Editor": "/layouts/new",
    "New game": "/games/new",
    "Library": "/api/v1/media",
    "`GET /games`": "/api/v1/games",
}
_colours = count()


class Install:
    def __init__(self, app: Flask) -> None:
        self.app, self._client = app, app.test_client()
        with app.app_context():
            token = accounts.issue_token(accounts.add_user("Bench", "benchmark"), accounts.Kind.API)
        self._client.environ_base["HTTP_AUTHORIZATION"] = f"Bearer {token}"

    def get(self, path: str) -> None:
        assert self._client.get(path).status_code == 200, path

    def upload(self) -> str:
        file = io.BytesIO()
        Image.new("RGB", (8, 8), next(_colours)).save(file, "PNG")
        return str(self._client.post("/api/v1/media", data=file.getvalue()).get_json()["ref"])

    def play(self, players: int) -> int:
        game = self._client.post("/api/v1/games", json={"name": "Friday"}).get_json()["id"]
        ids = [f"p{number}" for number in range(1, players + 1)]
        for command in (
            *({"type": "register", "name": f"Name {id_}"} for id_ in ids),
            *(
                {"type": "set_photo", "player": p, "photo": self.upload()}
                for p in ids[:WITH_PHOTOS]
            ),
            *({"type": "draw_seats"}, {"type": "start"}),
            *({"type": "rebuy", "player": id_} for id_ in ids[::3]),
            *({"type": "bust", "player": id_, "by": "p1"} for id_ in ids[1:]),
        ):
            assert (
                self._client.post(f"/api/v1/games/{game}/commands", json=command).status_code == 200
            )
        return int(game)

    def copy(self, game_id: int, until: int) -> None:
        with self.app.app_context(), transaction():
            first = db.session.get_one(StoredGame, game_id)
            for number in range(db.session.query(StoredGame).count(), until):
                code, changed = codes.new_code(codes.PUBLIC_LENGTH), first.changed_ms - number
                copy = StoredGame(owner=first.owner, public_code="", changed_ms=changed)
                copy.version = copy.awake_until_ms = 0
                put_game(copy, game_of(first).but(name=f"Friday {number}"))
                copy.public_code = code  # only now, so that the process does not remember it
                db.session.add(copy)

    def undo_ratio(self, game_id: int) -> float:
        with self.app.app_context():
            points = select(func.sum(func.length(LogEntry.undo_point))).filter_by(game_id=game_id)
            state = db.session.get_one(StoredGame, game_id).state
            return float(db.session.scalar(points) or 0) / len(state.encode())


def least_ms(work: Callable[[], object]) -> float:
    times = []
    for _ in range(ROUNDS):
        began = time.process_time()
        work()
        times.append((time.process_time() - began) * 1000)
    return min(times)


def measure(size: int) -> dict[str, float]:
    with TemporaryDirectory() as data:
        install = Install(create_app(Config(Path(data))))
        install.copy(install.play(PLAYERS), size)
        close_database(install.app)
        collect_less()
        times = {name: least_ms(partial(install.get, path)) for name, path in _PAGES.items()}
        times["A tiny upload"] = least_ms(install.upload)
        close_database(install.app)
    return times


def main() -> None:
    few, many = map(measure, SIZES)
    print(f"| Request | {SIZES[0]:,} games | {SIZES[1]:,} games | Ratio |\n|---|---|---|---|")
    for name, ms in few.items():
        print(f"| {name} | {ms:.1f} ms | {many[name]:.1f} ms | {many[name] / ms:.2f}× |")
    with TemporaryDirectory() as data:
        install = Install(create_app(Config(Path(data))))
        for players in (9, PLAYERS):
            ratio = install.undo_ratio(install.play(players))
            print(f"A finished game of {players}: its undo points take {ratio:.2f}× its own size.")
        close_database(install.app)


if __name__ == "__main__":
    main()
