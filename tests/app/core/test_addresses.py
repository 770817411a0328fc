"""Being there for the room: an address that phones can open, and a laptop that stays awake."""

from contextlib import contextmanager
from dataclasses import replace

import ifaddr
import pytest

from app.club.address import ips_to_announce
from app.core import addresses
from app.core.config import Config
from app.housekeeping import Housekeeper
from app.http.links import reach_of
from tests.support.games import level

ADAPTERS = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "utun3": "10.8.0.2", "en0": "10.0.0.7"}


@pytest.fixture
def network(monkeypatch):
    """These addresses are only listed. Nothing connects to them."""
    adapters = dict(ADAPTERS)

    def listed():
        return [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in adapters.items()]

    monkeypatch.setattr(ifaddr, "get_adapters", listed)
    return adapters


def origin_in_qr(host, game, opened_at="http://localhost:7777"):
    link = host.client.get(f"/d/{game['publicCode']}/join", base_url=opened_at).json["link"]
    return link and link["url"].removesuffix(f"/d/{game['publicCode']}")


@pytest.mark.parametrize("loopback", ["localhost", "127.0.0.1", "[::1]", "0.0.0.0"])
def test_through_loopback_the_qr_code_holds_the_real_networks_address(network, host, loopback):
    assert origin_in_qr(host, host.new_game(), f"http://{loopback}:7777") == "http://10.0.0.7:7777"


def test_an_address_that_reached_the_server_is_kept(network, host):
    assert origin_in_qr(host, host.new_game(), "http://club.test:7777") == "http://club.test:7777"


def test_through_the_local_name_the_qr_code_still_holds_numbers(network, host):
    opened_at = "http://feltcast.local:7777"
    assert origin_in_qr(host, host.new_game(), opened_at) == "http://10.0.0.7:7777"


@pytest.mark.parametrize(
    ("started", "ips"),
    [
        ({}, ["10.0.0.7"]),
        ({"host": "10.8.0.2"}, ["10.8.0.2"]),
        ({"host": "127.0.0.1"}, []),
        ({"host": "2001:db8::1"}, []),
        ({"public_url": "https://club.test"}, []),
    ],
)
def test_the_local_name_is_for_real_networks_that_are_listened_on(network, app, started, ips):
    network["en1"] = "169.254.3.4"
    shared = app.extensions["feltcast"]
    app.extensions["feltcast"] = replace(shared, config=replace(shared.config, **started))
    with app.app_context():
        assert ips_to_announce() == ips


def test_the_local_name_includes_the_hosts_choice(network, app, host):
    host.call("PUT", "/address", {"ip": "10.8.0.2"})
    with app.app_context():
        assert ips_to_announce() == ["10.0.0.7", "10.8.0.2"]


def test_the_hosts_choice_wins_while_that_network_lasts(network, host):
    game = host.new_game()
    host.call("PUT", "/address", {"ip": "203.0.113.9"}, 400)
    assert host.call("PUT", "/address", {"ip": "10.8.0.2"})["chosen"] == "10.8.0.2"
    assert origin_in_qr(host, game, "http://club.test") == "http://10.8.0.2:7777"
    del network["utun3"]
    assert origin_in_qr(host, game) == "http://10.0.0.7:7777"


def test_with_no_network_there_is_no_link(network, host):
    network.clear()
    game = host.new_game()
    assert origin_in_qr(host, game) is None
    host.call("POST", f"/games/{game['id']}/phone-link", status=409)


def test_only_addresses_being_listened_on_are_offered(network, tmp_path):
    assert addresses.interfaces(Config(tmp_path, host="127.0.0.1")) == []
    assert [i.ip for i in addresses.interfaces(Config(tmp_path, host="10.8.0.2"))] == ["10.8.0.2"]


def test_screens_are_told_when_the_laptop_joins_a_network(network, app, monkeypatch):
    told, keeper = [], Housekeeper(app)
    monkeypatch.setattr(app.extensions["live"].hub, "tell_everyone", told.append)
    keeper.run_once()
    keeper.run_once()
    network["wlan0"] = "192.168.1.5"
    keeper.run_once()
    assert told == [{"type": "address"}]


def test_the_laptop_is_kept_awake_only_while_a_game_is_under_way(app, host, clock):
    holds = []

    @contextmanager
    def hold():
        holds.append(1)
        yield
        holds.pop()

    def awake():
        keeper.run_once()
        return holds == [1]

    keeper, game = Housekeeper(app, hold), host.new_game(rows=[level(300)], players=3)
    assert not awake()
    host.do(game, "start")
    clock.advance(4 * 3600)
    assert awake()
    host.do(game, "pause")
    assert awake()
    clock.advance(3 * 3600)
    assert not awake()  # left paused overnight
    host.do(game, "start")
    assert awake()
    host.do(game, "finish")
    assert not awake()


@pytest.mark.parametrize("name", ["laptop.fritz.box", "laptop.localdomain", "laptop.lan", "laptop"])
def test_a_link_with_a_routers_name_reaches_only_the_wifi(name):
    assert reach_of(f"http://{name}:7777/p/CODE") == "wifi"
