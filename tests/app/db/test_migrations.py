"""Databases as earlier versions left them."""

import json

import pytest
from alembic import command
from alembic.config import Config as AlembicConfig
from sqlalchemy import create_engine

from app.accounts import service as accounts
from app.core.config import Config
from app.factory import create_app
from scripts.steps import ROOT
from tests.support.samples import file_with, picture, uri
from tests.support.serving import close


@pytest.fixture
def upgraded(tmp_path):
    """The API of a first-version database that holds one layout, with its picture embedded."""
    file = file_with(picture())
    document, rest = json.dumps(file["layout"]), json.dumps({"images": file["images"], "by": "Al"})
    alembic, engine = AlembicConfig(), create_engine(f"sqlite:///{tmp_path}/feltcast.sqlite3")
    alembic.set_main_option("script_location", str(ROOT / "app/db/migrations"))
    with engine.begin() as old:
        alembic.attributes["connection"] = old
        command.upgrade(alembic, "1")
        old.exec_driver_sql("INSERT INTO users VALUES (1, 'Al', 'al', '', 1)")
        old.exec_driver_sql("INSERT INTO layouts VALUES ('a', 1, 'Old', 1, ?, ?)", (document, rest))
    engine.dispose()

    app = create_app(Config(tmp_path))
    with app.app_context():
        token = accounts.issue_token(accounts.find_user("Al"), accounts.Kind.API)
    client, headers = app.test_client(), {"Authorization": f"Bearer {token}"}
    yield lambda path: client.get(f"/api/v1{path}", headers=headers).json
    close(app)


def test_a_layout_gains_its_current_save(upgraded):
    assert upgraded("/layouts/a/saves/1")["layout"] == upgraded("/layouts/a")["layout"]


def test_embedded_media_moves_to_the_library(upgraded):
    exported = upgraded("/layouts/a/export")
    assert (list(exported["images"].values()), exported["by"]) == ([uri(picture())], "Al")
    assert upgraded("/media")["items"][0]["uses"] == ["the layout “Old”"]
