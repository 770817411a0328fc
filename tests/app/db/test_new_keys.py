"""Release 0.1.0 stored unknown keys unchecked. Some of those names have a meaning now."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import NullPool, create_engine

from app.db import schema
from layouts import read_file
from layouts.themes import without_theme
from tests.released.record import FOLDER


def layout(old=""):
    variant = {"when": "paused", f"{old}image": {"not": "a path"}, f"{old}bgImage": 7}
    cell = {
        "text": "Hi",
        f"{old}face": "bold",
        f"{old}italic": "very",
        f"{old}outline": [],
        "variants": [variant],
    }
    cell |= {"image": "/img/timer_beta/coffee.png", "elStyles": {"clock": {"italic": 1}}}
    cell |= {"video": "any words", f"{old}videoFit": 1, f"{old}videoMuted": "no"}
    overlay = {"cell": cell, "overlay": True, f"{old}anchor": "top-left", f"{old}width": "wide"}
    twin = {"row": [], f"{old}part": "A", f"{old}height": None}
    return {
        f"{old}theme": "dark",
        f"{old}transition": "wipe",
        "styles": {"width": {f"{old}capitals": True, f"{old}textShadow": 3}},
        "customElements": {"theme": "Western"},
        "screens": [
            {
                "width": 3,
                f"{old}overlay": 1,
                "bg": {f"{old}video": [7]},
                "root": {"col": [overlay, twin], f"{old}offsetX": 5},
            }
        ],
    }


@pytest.fixture
def upgraded(tmp_path):
    """Gives what each of the three tables holds after the upgrade, and the rest of the file."""

    def upgrade(document, rest):
        path = shutil.copy(FOLDER / "0.1.0/documents.sqlite3", tmp_path / "released")
        with closing(sqlite3.connect(path)) as old, old:
            lent = "INSERT INTO loans SELECT id, 'lent', 1, 'Lent', 'Al', '' FROM games LIMIT 1"
            old.execute(lent)
            old.execute("INSERT INTO layouts SELECT 'a', id, 'A', 1, '', '', 0 FROM users LIMIT 1")
            old.execute("INSERT INTO layout_saves VALUES ('a', 1, 0, '')")
            for table in ("layouts", "layout_saves", "loans"):
                old.execute(f"UPDATE {table} SET document = ?", [json.dumps(document)])
            old.execute("UPDATE layouts SET rest_of_file = ?", [json.dumps(rest)])
        with create_engine(f"sqlite:///{path}", poolclass=NullPool).begin() as connection:
            schema.upgrade(connection)
            asked = ["layouts", "layout_saves", "loans"]
            queries = [f"SELECT document FROM {table}" for table in asked]
            queries.append("SELECT rest_of_file FROM layouts")
            return [json.loads(connection.exec_driver_sql(query).scalar()) for query in queries]

    return upgrade


def test_a_key_that_has_gained_a_meaning_is_set_aside_wherever_a_layout_is_stored(upgraded):
    *documents, rest = upgraded(layout(), {"fonts": 1, "mediaNames": 2, "author": "Al"})
    assert documents == [layout("old_")] * 3
    assert rest == {"old_fonts": 1, "old_mediaNames": 2, "author": "Al"}
    opened = read_file(json.dumps(documents[0]).encode())[0].layout
    assert without_theme(opened) == opened == layout("old_")


def test_a_key_is_not_set_aside_on_top_of_another(upgraded):
    screens = {"screens": [{"root": {"col": []}}]}
    stored = upgraded({"theme": 1, "old_theme": 2, **screens}, {})[0]
    assert stored == {"old_old_theme": 1, "old_theme": 2, **screens}
