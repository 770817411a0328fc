"""Which names the server answers to, and what it lets a page do."""

import socket

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from app.core.addresses import is_ours

HOME = ["192.168.1.20:7777", "[fe80::1]:7777", "localhost", "laptop:7777", "Hanas-Mac.local."]
ABROAD = ["rebound.example", "192.168.1.20.rebound.example", "local.example:7777", "[nonsense"]


@pytest.mark.parametrize("name", HOME)
def test_an_address_on_the_lan_is_served(app, name):
    assert app.test_client().get("/sign-in", headers={"Host": name}).status_code == 200


@pytest.mark.parametrize("name", ABROAD)
def test_a_name_that_anyone_could_register_is_refused(name):
    assert not is_ours(name, "https://poker.example")
    assert is_ours("poker.example:443", "https://poker.example")


def test_pages_and_sockets_refuse_it_and_say_what_to_do(served, host):
    code = host.new_game()["publicCode"]
    page = served.app.test_client().get(f"/d/{code}", headers={"Host": "rebound.example"})
    assert (page.status_code, "--public-url" in page.text) == (400, True)
    with socket.create_connection(("127.0.0.1", served.port)) as line, pytest.raises(InvalidStatus):
        connect(f"ws://rebound.example/d/{code}/live", sock=line, proxy=None)


def test_a_page_runs_only_our_own_files_and_names_no_address_to_others(app):
    headers = app.test_client().get("/sign-in").headers
    assert headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert headers["Referrer-Policy"] == "same-origin"
