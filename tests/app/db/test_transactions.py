"""Commands from many clients at once, and commits that survive a power cut."""

from concurrent.futures import ThreadPoolExecutor

from sqlalchemy import text

from app.db.connection import db
from app.games import service as games


def test_twenty_clients_that_all_retry_have_each_command_applied_once(app, host):
    game = host.new_game(players=2)

    def send(number):
        client, headers = app.test_client(), {"Authorization": f"Bearer {host.token}"}
        for step in range(4):  # each id comes from two clients, and twice from each
            command = {"type": "rebuy", "id": f"{number // 2}-{step // 2}"}
            path = f"/api/v1/games/{game['id']}/commands"
            assert client.post(path, json=command, headers=headers).status_code == 200

    with ThreadPoolExecutor(20) as clients:
        list(clients.map(send, range(20)))
    assert host.read(game)["version"] == game["version"] + 20
    with app.app_context():
        assert games.game_of(games.with_public_code(game["publicCode"])).rebuys == 20


def test_a_commit_waits_for_the_disk(app):
    """Killing a process cannot show this; only a power cut would."""
    asks = {"sqlite": ("PRAGMA synchronous", 2), "postgresql": ("SHOW synchronous_commit", "on")}
    with app.app_context():
        question, answer = asks[db.engine.dialect.name]
        assert db.session.scalar(text(question)) == answer
