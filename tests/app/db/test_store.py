"""What tournaments and cash games have from the one store."""

import pytest
from sqlalchemy import func, select, update

from app.db.connection import db, transaction
from app.db.store import UNDO_DEPTH
from app.games.models import StoredGame
from app.homegames import service as homegames
from app.homegames.models import HomeGame, HomeGameStep


class Table:
    """A tournament or a cash game, with one command that can be undone."""

    def __init__(self, host, kind):
        self.host, self.rename_type = host, "rename" if kind == "games" else "configure"
        self.model = StoredGame if kind == "games" else HomeGame
        made = host.call("POST", f"/{kind}", {"name": "0"}, 201)
        self.path = f"/{kind}/{made['id']}"

    def send(self, type, status=200, **fields):
        return self.host.call("POST", f"{self.path}/commands", {"type": type, **fields}, status)

    def rename(self, name, **fields):
        return self.send(self.rename_type, name=str(name), **fields)


@pytest.fixture(params=["games", "cash-games"])
def table(request, host):
    return Table(host, request.param)


def test_a_repeated_id_is_applied_once_even_after_an_undo(table):
    table.rename(1, id="a")
    undone = table.send("undo", id="b")
    assert table.rename(1, id="a")["name"] == "0"
    assert table.send("undo", id="b")["version"] == undone["version"]


def test_a_command_that_changes_nothing_leaves_the_version_and_the_undo(table):
    first, second = table.rename(1), table.rename(1)
    assert (second["version"], second["undo"]) == (first["version"], first["undo"])


def test_an_undo_of_an_entry_that_is_not_the_newest_is_refused(table):
    entry = table.rename(1)["undo"]["entry"]
    table.rename(2)
    assert "Something else has happened" in table.send("undo", 409, entry=entry)["error"]["message"]


def test_only_the_newest_steps_can_be_undone(table):
    for number in range(1, UNDO_DEPTH + 3):
        table.rename(number)
    assert [table.send("undo") for _ in range(UNDO_DEPTH)][-1]["name"] == "2"
    assert "nothing to undo" in table.send("undo", 409)["error"]["message"]


def test_a_cash_game_forgets_its_oldest_steps(app, host, monkeypatch):
    monkeypatch.setitem(vars(homegames.cash_store), "steps_kept", 3)
    table = Table(host, "cash-games")
    for number in range(1, 6):
        table.rename(number)
    with app.app_context():
        assert db.session.execute(select(func.count(), func.min(HomeGameStep.id))).one() == (3, 3)


def test_a_game_from_a_newer_feltcast_is_refused_in_words(app, table):
    with app.app_context(), transaction():
        db.session.execute(update(table.model).values(state='{"formatVersion":99,"new":1}'))
    for refusal in (table.host.call("GET", table.path, status=409), table.rename(1, status=409)):
        assert "saved by a newer Feltcast" in refusal["error"]["message"]
