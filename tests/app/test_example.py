"""docs/example.py, against a real server."""

import sys

from scripts.steps import ROOT
from tests.support.processes import run


def play(served, token):
    command = [sys.executable, "-I", "-S", ROOT / "docs/example.py"]  # no installed packages
    return run([*command, f"http://127.0.0.1:{served.port}"], FELTCAST_TOKEN=token, no_proxy="*")


def test_the_example_plays_a_game_to_its_end(served, host):
    result = play(served, host.token)
    assert result.returncode == 0, result.stderr
    (game,) = host.call("GET", "/games")["games"]
    assert f"/d/{game['publicCode']}" in result.stdout
    assert "playing for $200" in result.stdout
    assert [line[:6] for line in result.stdout.splitlines()[-3:]] == ["1. Ana", "2. Cle", "3. Ben"]
    assert sum(player["prize"] for player in host.read(game)["players"]) == 20_000


def test_the_example_says_why_it_was_refused(served):
    result = play(served, "wrong")
    assert (result.returncode, result.stderr) == (1, "That API token is not valid.\n")
