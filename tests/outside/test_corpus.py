"""Layouts made by another program. They are not ours to keep, so they are read where they lie."""

import json
import os
from pathlib import Path

import pytest

from tests.browsing import PHONE, TV, flaws, is_live_with, through_the_night

FILES = sorted(Path(os.environ["FELTCAST_CORPUS"]).glob("gntimer/*.gntimer.json"))
assert FILES, "FELTCAST_CORPUS holds no gntimer/*.gntimer.json"

each_file = pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)


@each_file
def test_it_imports_and_exports_changed_only_as_the_warnings_say(host, file):
    saved = host.call("POST", "/layouts/import", file.read_bytes(), 201)
    exported = host.call("GET", f"/layouts/{saved['id']}/export")
    again = host.call("POST", "/layouts/import", exported, 201)
    expected = file.read_text("utf-8").replace('"weight": 50.5', '"weight": 50')
    assert host.call("GET", f"/layouts/{again['id']}")["layout"] == json.loads(expected)["layout"]
    for warning in saved["warnings"]:
        assert warning["path"].endswith("weight"), warning


@each_file
@pytest.mark.parametrize("device", [TV, PHONE], ids=["tv", "phone"])
def test_it_draws_in_every_state(screens, host, file, device):
    game = host.new_game("Friday Night Deepstack", players=22)
    saved = host.call("POST", "/layouts/import", file.read_bytes(), 201)
    host.do(game, "use_layout", layout=saved["id"])
    page = screens.watching(game, device)
    for state in through_the_night(host, game):
        text = is_live_with(page, host, game).locator(".stage").inner_text()
        assert (state, flaws(page)) == (state, [])
        assert "⟨" not in text
        assert ":" in text or "GAME OVER" in text
