"""Letting others run a game, and taking that away."""

import pytest

from tests.support.serving import PASSWORD, Host, Visitor
from tests.support.sockets import hear_until, open_socket, until_snapshot
from tests.support.tvs import Tv, pair


@pytest.fixture
def olu(host):
    return Host(host.client.application, "Olu", admin=False)


@pytest.fixture
def game(host):
    return host.call("POST", f"/games/{host.new_game()['id']}/codes")


def add(host, game, name="Olu", status=200):
    return host.call("POST", f"/games/{game['id']}/hosts", {"name": name}, status)


def remove(host, game, status=200):
    return host.call("DELETE", f"/games/{game['id']}/hosts/2", status=status)


def replace(host, game, **which):
    return host.call("POST", f"/games/{game['id']}/codes/replace", which)


def holder(app, game):
    visitor = Visitor(app)
    visitor.load(game["editCode"])
    return visitor


def runs(who, game):
    return who.client.get(f"/api/v1/games/{game['id']}/access").status_code == 200


def test_a_co_host_runs_the_game_until_removed_and_cannot_return_by_its_code(app, host, olu, game):
    other_browser, dealer = holder(app, game), Host(app, "Dee", admin=False)
    dealer.call("POST", "/clocks/load", {"code": game["editCode"]})
    assert add(host, game, " olu ") == {
        "coHosts": [{"id": 2, "name": "Olu", "tvs": []}],
        "codeHolders": 2,
        "codeHolderNames": ["Dee"],
    }
    olu.do(game, "start")

    assert remove(host, game) == {"coHosts": [], "codeHolders": 0, "codeHolderNames": []}
    olu.do(game, "pause", 404)
    olu.call("POST", "/clocks/load", {"code": game["editCode"]}, 404)
    assert (runs(other_browser, game), runs(dealer, game)) == (False, False)
    remove(host, game, 404)


def test_only_another_working_account_can_be_a_co_host(app, host, olu, game):
    holder(app, game)
    host.call("PATCH", "/accounts/2", {"disabled": True})
    for name, status in (("Nobody", 404), ("Guest", 404), ("\0", 404), ("Olu", 404), ("Hana", 409)):
        add(host, game, name, status)


def test_a_new_edit_code_shuts_out_its_holders_but_not_co_hosts(app, host, olu, game):
    dealer = holder(app, game)
    olu.call("POST", "/clocks/load", {"code": game["editCode"]})
    add(host, game)

    renewed = replace(host, game, public=False)
    assert renewed["publicCode"] == game["publicCode"]
    assert (runs(dealer, game), runs(olu, game)) == (False, True)
    dealer.load(renewed["editCode"])
    assert runs(dealer, game)
    dealer.load(game["editCode"], 404)


@pytest.mark.parametrize("role", ["owner", "co-host", "code holder"])
def test_a_disabled_account_cannot_return_by_an_edit_code_that_it_saw(app, host, olu, game, role):
    if role == "owner":
        game = olu.call("POST", f"/games/{olu.new_game()['id']}/codes")
    elif role == "co-host":
        add(host, game)
    else:
        olu.call("POST", "/clocks/load", {"code": game["editCode"]})
    unseen = host.call("POST", f"/games/{host.new_game()['id']}/codes")
    other_browser, dealer = holder(app, game), holder(app, unseen)

    host.call("PATCH", "/accounts/2", {"disabled": True})
    assert (runs(other_browser, game), runs(dealer, unseen)) == (False, True)
    other_browser.load(game["editCode"], 404)


def test_a_new_public_code_takes_paired_tvs_with_it(app, host, game):
    tv, dealer = Tv(app), holder(app, game)
    pair(host, game, tv)
    code = replace(host, game, edit=False)["publicCode"]
    assert tv.scene["tv"]["game"] == code != game["publicCode"]
    assert dealer.call("GET", f"/games/{game['id']}/access") == {"publicCode": code}
    assert app.test_client().get(f"/d/{game['publicCode']}").status_code == 404


def test_replacing_makes_no_edit_code_where_there_was_none(host):
    assert replace(host, host.new_game())["editCode"] is None


def test_a_removed_co_hosts_tv_leaves_the_game(app, host, olu, game):
    tv, own = Tv(app), olu.new_game()
    add(host, game)
    screen = f"/games/{own['id']}/screens/{pair(olu, own, tv)['id']}"
    olu.call("PATCH", screen, {"game": game["id"]})
    assert tv.scene["tv"]["game"] == game["publicCode"]
    remove(host, game)
    assert tv.scene["tv"]["game"] is None


def test_the_tvs_that_a_removed_co_host_paired_are_unpaired(app, host, olu, game):
    add(host, game)
    tvs = Tv(app), Tv(app), Tv(app)
    for who, tv in zip((host, olu, holder(app, game)), tvs, strict=True):
        pair(who, game, tv)
    assert host.call("GET", f"/games/{game['id']}/hosts")["coHosts"][0]["tvs"] == ["TV 2", "TV 3"]
    remove(host, game)
    assert [tv.scene["tv"]["game"] for tv in tvs] == [game["publicCode"], None, None]
    assert [bool(tv.scene["tv"]["pairing"]) for tv in tvs] == [False, True, True]


def test_a_co_host_cannot_take_the_owners_tv_to_a_game_of_their_own(app, host, olu, game):
    add(host, game)
    screen = f"/games/{game['id']}/screens/{pair(host, game, Tv(app))['id']}"
    olu.call("PATCH", screen, {"game": olu.new_game()["id"]}, 403)


def test_a_spectator_is_cut_off_and_never_sent_the_new_code(served, host, game):
    with open_socket(served, game["publicCode"]) as screen:
        until_snapshot(screen)
        replace(host, game)
        assert hear_until(screen, "gone") == [{"type": "recheck"}, {"type": "gone"}]


def test_each_loss_of_access_tells_open_pages_to_ask_again(served, host, olu, game):
    def reset():
        path = host.call("POST", "/accounts/2/reset-link", status=201)["link"]["url"]
        Visitor(served.app).client.post(path.removeprefix(served.url), data={"password": PASSWORD})

    add(host, game)
    with open_socket(served, game["publicCode"]) as screen:
        until_snapshot(screen)
        for loss in (
            lambda: remove(host, game),
            lambda: replace(host, game, public=False),
            lambda: olu.call("PUT", "/password", {"current": PASSWORD, "password": PASSWORD}),
            reset,
            lambda: host.call("PATCH", "/accounts/2", {"disabled": True}),
        ):
            loss()
            hear_until(screen, "recheck")
