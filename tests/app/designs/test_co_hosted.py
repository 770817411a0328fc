"""Layouts on a game that several hosts run, and saves that are sent twice."""

import pytest

from tests.support.samples import picture, showing
from tests.support.serving import Host, Visitor
from tests.support.tvs import Tv, pair


def saying(words):
    return {"screens": [{"root": {"cell": {"text": words}}}]}


def listed(host, query=""):
    found = host.call("GET", f"/layouts{query}")["layouts"]
    return [(one["name"], one["owner"]) for one in found if not one["builtin"]]


@pytest.fixture
def game(host):
    return host.new_game()


@pytest.fixture
def tv(app, host, game):
    tv = Tv(app)
    tv.path = f"/games/{game['id']}/screens/{pair(host, game, tv)['id']}"
    return tv


@pytest.fixture
def cleo(app, host, game):
    cleo = Host(app, "Cleo", admin=False)
    host.call("POST", f"/games/{game['id']}/hosts", {"name": "Cleo"})
    return cleo


@pytest.mark.parametrize("on_one_tv", [False, True])
def test_every_save_of_a_co_host_reaches_the_screens(host, game, tv, cleo, on_one_tv):
    hers = cleo.add_layout(saying("One"))["id"]
    if on_one_tv:
        cleo.call("PATCH", tv.path, {"layout": hers})
    else:
        cleo.do(game, "use_layout", layout=hers)
    for layout in (saying("Two"), showing(cleo.upload(picture()))):
        version = host.read(game)["version"]
        cleo.call("PUT", f"/layouts/{hers}", layout)
        assert tv.scene["design"]["layout"] == layout
        assert host.read(game)["version"] > version
    assert len(host.uploads()) == 1
    assert listed(host, f"?game={game['id']}") == [("Mine", "Cleo")]


def test_a_removed_co_hosts_saves_stop_reaching_the_game(host, game, tv, cleo):
    hers = cleo.show(game, saying("One"))["id"]
    cleo.call("PUT", f"/layouts/{hers}/sharing", {"shared": True})
    host.call("DELETE", f"/games/{game['id']}/hosts/2")
    cleo.call("PUT", f"/layouts/{hers}", saying("Two"))
    assert tv.scene["design"]["layout"] == saying("One")


def test_a_co_host_opens_and_copies_only_what_the_game_shows(host, game, cleo):
    private = host.add_layout(saying("Secret"), "Private")["id"]
    shown = host.show(game, saying("One"))["id"]
    assert (listed(cleo), listed(cleo, f"?game={game['id']}")) == ([], [("Mine", "Hana")])
    assert cleo.call("GET", f"/layouts/{shown}")["layout"] == saying("One")
    assert cleo.call("GET", f"/layouts/{shown}/saves") == {"saves": []}
    cleo.call("POST", f"/layouts/{shown}/copy", status=201)
    cleo.call("PUT", f"/layouts/{shown}", saying("Two"), 403)
    cleo.call("DELETE", f"/layouts/{shown}", status=403)
    cleo.call("GET", f"/layouts/{private}", status=404)
    host.do(game, "use_layout", layout="neon")
    cleo.call("GET", f"/layouts/{shown}", status=404)


def test_a_co_host_cannot_take_a_private_layout_to_another_game(app, host, game, tv, cleo):
    shown, own = host.show(game, saying("One"))["id"], cleo.new_game()
    cleo.do(game, "use_layout", layout=shown)
    cleo.call("PATCH", tv.path, {"layout": shown})
    assert (
        "Hana has not shared" in cleo.do(own, "use_layout", 403, layout=shown)["error"]["message"]
    )
    her_tv = pair(cleo, own, Tv(app))["id"]
    cleo.call("PATCH", f"/games/{own['id']}/screens/{her_tv}", {"layout": shown}, 403)


def test_the_edit_code_gives_the_name_of_the_layout_and_a_stranger_gets_nothing(app, host, game):
    host.show(game, saying("One"))
    visitor = Visitor(app)
    visitor.load(host.call("POST", f"/games/{game['id']}/codes", {})["editCode"])
    assert listed(visitor, f"?game={game['id']}") == [("Mine", "Hana")]
    Host(app, "Otto").call("GET", f"/layouts?game={game['id']}", status=404)


def test_a_repeated_key_gives_each_host_the_same_layout_again(host, cleo):
    first, again, hers = (
        who.call("POST", "/layouts/import?key=k", saying("One"), 201) for who in (host, host, cleo)
    )
    assert first == again
    assert hers["id"] != first["id"]
    assert len(listed(host)) == 1


def test_a_save_sent_twice_is_stored_once_and_a_different_one_is_refused(host):
    path = f"/layouts/{host.add_layout(saying('One'))['id']}?revision=1"
    assert [host.call("PUT", path, saying("Two"))["revision"] for _ in range(2)] == [2, 2]
    host.call("PUT", path, saying("Three"), 409)
    host.call("PUT", path, {"gnTimerLayout": 1, "name": "Renamed", "layout": saying("Two")}, 409)
