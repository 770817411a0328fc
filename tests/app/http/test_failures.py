"""A fault inside Feltcast."""

from app.games import service as games


def test_a_fault_is_logged_without_the_code_in_its_address(app, host, monkeypatch, caplog):
    code = host.new_game()["publicCode"]
    monkeypatch.setattr(games, "game_of", lambda _: 1 / 0)
    assert app.test_client().get(f"/d/{code}").status_code == 500
    assert "ZeroDivisionError" in caplog.text
    assert code not in caplog.text
