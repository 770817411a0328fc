"""An upgrade turns each host's regulars into their own list of players."""

import json
import shutil
import sqlite3
from contextlib import closing

from app.accounts import service as accounts
from app.core.config import Config
from app.factory import create_app
from app.leagues import members
from app.scoring import leagues
from tests.released.record import FOLDER
from tests.support.serving import close

SAMPLE = ["Ace", "Bea", "Cal", "Dee", "Eli", "Fay", "Gus", "Hal", "Ivy"]


def test_every_name_comes_over_but_the_samples(tmp_path):
    config = Config(tmp_path)
    shutil.copy(FOLDER / "0.1.0/documents.sqlite3", config.database_file)
    with closing(sqlite3.connect(config.database_file)) as old, old:
        of_an_account = "FROM games JOIN users ON users.id = owner_id WHERE NOT guest"
        owner_id, owner, state = old.execute(
            f"SELECT owner_id, name, state {of_an_account}"
        ).fetchone()
        old.execute("UPDATE games SET state = ?", [json.dumps(json.loads(state) | {"entries": []})])
        nights = [
            [(name, None) for name in [*SAMPLE, "Real Ray"]],
            [("zoe", "/uploads/timer_layouts/zoe.png"), (None, None), ("Ivy", None)],
            [("Zoë", None)],
        ]
        for number, night in enumerate(nights):
            entries = [
                {"id": f"p{at}", "name": n, "photo": p} for at, (n, p) in enumerate(night, 1)
            ]
            old.execute(
                "INSERT INTO games (owner_id, public_code, version, changed_ms, state,"
                " awake_until_ms, opened_ms) VALUES (?, ?, 1, ?, ?, 0, 0)",
                [owner_id, number, number, json.dumps(json.loads(state) | {"entries": entries})],
            )

    app = create_app(config)
    with app.app_context():
        listed = members.listed(leagues.own_list(accounts.find_user(owner)))
    close(app)
    assert [(one.name, one.photo) for one in listed] == [
        ("Ivy", None),
        ("Real Ray", None),
        ("Zoë", "/uploads/timer_layouts/zoe.png"),
    ]
