"""Visitors, their quick clocks, and codes."""

from urllib.parse import urlsplit

import pytest

from tests.support.samples import picture
from tests.support.serving import PASSWORD, Visitor


def test_a_visitor_runs_their_own_clock_and_nothing_else(app, host):
    theirs, visitor = host.new_game(), Visitor(app)
    game = visitor.quick_clock()
    assert (game["settings"]["timer"], game["settings"]["rounding"], game["keptDays"]) == (
        "classic",
        "venue",
        90,
    )
    assert visitor.do(game, "start")["facts"]["running"]
    visitor.do(theirs, "start", 404)
    visitor.call("POST", "/games", {"name": "More"}, 403)
    assert urlsplit(visitor.client.get("/layouts").location).path == "/sign-in"


def test_an_edit_code_runs_that_one_game_and_a_public_code_only_watches(app, host):
    game, other = host.new_game(), host.new_game()
    code = host.call("POST", f"/games/{game['id']}/codes")["editCode"]
    version = host.read(game)["version"]
    watcher, helper = Visitor(app), Visitor(app)
    assert watcher.load(game["publicCode"].lower()).endswith("?public=1")
    watcher.do(game, "start", 401)

    assert helper.load(f" {code[:4].lower()}-{code[4:]}") == f"/d/{game['publicCode']}"
    assert host.read(game)["version"] == version
    helper.do(game, "start")
    helper.do(other, "start", 404)
    helper.call("DELETE", f"/games/{game['id']}", status=403)
    helper.call("POST", f"/games/{game['id']}/unload")
    helper.do(game, "pause", 404)


@pytest.mark.parametrize("by", ["form", "address"])
def test_a_wrong_code_makes_that_client_wait_five_seconds(app, host, clock, by):
    code, visitor = host.new_game()["publicCode"], Visitor(app)
    visitor.load("WRONG", 404) if by == "form" else visitor.client.get("/d/WRONG")
    clock.advance(4.9)
    visitor.load(code, 429)
    assert visitor.client.get(f"/d/{code}").status_code == 429
    assert (
        app.test_client().get(f"/d/{code}", environ_base={"REMOTE_ADDR": "192.0.2.9"}).status_code
        == 200
    )
    clock.advance(0.1)
    visitor.load(code)


def test_making_clocks_is_limited_and_can_be_switched_off(app, host, clock):
    for status in [201] * 20 + [429]:
        Visitor(app).call("POST", "/clocks", {}, status)
    clock.advance(3600)
    host.call("PUT", "/house", {"quickClocks": False})
    Visitor(app).call("POST", "/clocks", {}, 403)
    assert "Start a quick clock" not in app.test_client().get("/sign-in").text


def test_signing_in_keeps_the_clock_and_its_picture(app, host):
    visitor = Visitor(app)
    game, ref = visitor.quick_clock(), visitor.upload(picture())
    visitor.do(game, "configure", settings={"classic": {"background": ref}})
    visitor.client.post("/sign-in", data={"name": "Hana", "password": PASSWORD})
    assert host.read(game)["keptDays"] is None
    assert [item["ref"] for item in host.uploads()] == [ref]


def test_a_damaged_code_changes_nothing(host):
    code = host.call("GET", f"/games/{host.new_game()['id']}/handoff")["code"]
    assert (
        "damaged"
        in host.call("POST", "/games/restore", {"code": code[:-3]}, 400)["error"]["message"]
    )
    assert len(host.call("GET", "/games")["games"]) == 1


def test_the_preferred_timer_sets_new_games_only(host):
    earlier = host.new_game()
    host.call("PUT", "/preferences", {"timer": "classic"})
    games = host.read(earlier), host.new_game(), host.new_game(timer="layouts")
    assert [game["settings"]["timer"] for game in games] == ["layouts", "classic", "layouts"]


def test_a_visitor_cannot_fill_the_disk_with_rebuys(app, host):
    visitor = Visitor(app)
    clock = visitor.quick_clock()
    visitor.do(clock, "set_rebuys", count=5000)
    assert "at most 5,000" in visitor.do(clock, "add_on", 409)["error"]["message"]

    large = host.do(host.new_game(players=1), "set_rebuys", count=5001)
    visitor.load(host.call("GET", f"/games/{large['id']}/handoff")["code"], 409)


@pytest.mark.parametrize("ending", ["", "/", "?public=1", "?device=tv&public=1", "#", "\n"])
def test_a_displays_own_address_is_a_code(app, host, ending):
    display = f"/d/{host.new_game()['publicCode']}"
    assert Visitor(app).load(f"http://192.168.1.5:8000{display}{ending}") == f"{display}?public=1"
