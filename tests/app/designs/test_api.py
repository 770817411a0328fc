import json

import pytest

from tests.support.serving import Host

HELLO = {"screens": [{"root": {"cell": {"text": "Hello"}}}]}


def names(host):
    return [layout["name"] for layout in host.call("GET", "/layouts")["layouts"]]


def test_import_then_export(host):
    layout = {"screens": [{"root": {"cell": {"text": "Zoë", "size": 50, "glow": 1}}}]}
    saved = host.add_layout(layout, 'Zoë "x"\r\nSet-Cookie: a')
    assert [warning["path"].split(".")[-1] for warning in saved["warnings"]] == ["size", "glow"]

    response = host.client.get(f"/api/v1/layouts/{saved['id']}/export")
    assert response.headers["Content-Disposition"] == (
        'attachment; filename="zoe-x-set-cookie-a.gntimer.json"'
    )
    assert response.json["layout"]["screens"][0]["root"]["cell"] == {
        "text": "Zoë",
        "size": 40,
        "glow": 1,
    }


@pytest.mark.parametrize(
    ("make", "status", "words"),
    [
        (lambda: b'{"screens": [', 400, "cut off"),
        (lambda: b'{"root":' + b'{"col":[' * 17 + b'{"cell":{}}' + b"]}" * 17 + b"}", 400, "16"),
        (lambda: json.dumps(HELLO | {"x": "a" * 2**20}).encode(), 413, "1 MiB"),
        (lambda: b" " * (64 * 2**20 + 1), 413, "64 MiB"),
        (lambda: b" " * (65 * 2**20), 413, "64 MiB"),
    ],
)
def test_a_refused_file_stores_nothing(host, make, status, words):
    before = names(host)
    assert words in host.call("POST", "/layouts/import", make(), status)["error"]["message"]
    assert names(host) == before


def test_saving_over_a_newer_save_is_refused(host):
    path = f"/layouts/{host.add_layout(HELLO)['id']}"
    assert host.call("PUT", f"{path}?revision=1", HELLO | {"aspect": 2})["revision"] == 2
    host.call("PUT", f"{path}?revision=1", HELLO, 409)
    assert host.call("GET", path)["layout"]["aspect"] == 2


def test_deleting_a_layout_returns_its_games_to_the_default(host):
    game = host.new_game()
    saved = host.show(game, HELLO)
    assert host.read(game)["layout"] == saved["id"]
    host.call("DELETE", f"/layouts/{saved['id']}")
    assert host.read(game)["layout"] == "default"


def test_built_ins_and_other_hosts_layouts_cannot_be_changed(app, host):
    path, other = f"/layouts/{host.add_layout(HELLO)['id']}", Host(app, "Otto")
    host.call("PUT", "/layouts/default", HELLO, 403)
    for method, suffix in (("GET", ""), ("GET", "/export"), ("PUT", ""), ("DELETE", "")):
        other.call(method, path + suffix, HELLO, 404)
    other.do(other.new_game(), "use_layout", 404, layout=path.split("/")[-1])
    assert "Mine" not in names(other)
