"""A fault inside Feltcast."""

from sqlalchemy.exc import OperationalError

from app.accounts import service as accounts
from app.games import service as games
from tests.support.serving import Visitor


def test_a_fault_is_logged_without_the_code_in_its_address(app, host, monkeypatch, caplog):
    code = host.new_game()["publicCode"]
    monkeypatch.setattr(games, "game_of", lambda _: 1 / 0)
    assert app.test_client().get(f"/d/{code}").status_code == 500
    assert "ZeroDivisionError" in caplog.text
    assert code not in caplog.text


def test_the_failure_page_needs_no_database(app, monkeypatch):
    def away(*_):
        raise OperationalError("SELECT", {}, Exception("connection refused"))

    visitor = Visitor(app)
    visitor.quick_clock()
    monkeypatch.setattr(accounts, "holder_of", away)
    page = visitor.client.get("/clock")
    assert (page.status_code, "The database is not answering" in page.text) == (503, True)
