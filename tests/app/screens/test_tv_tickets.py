"""Which /tv pages are offered a move to the install's name, and what a ticket is good for."""

import re

import pytest

from app.club.address import local_names, own_name
from tests.support.serving import Host
from tests.support.tvs import Tv

NUMBERS, SHARED = "http://192.0.2.1:7777", "http://feltcast.local:7777"


@pytest.fixture(autouse=True)
def announced(app):
    with app.app_context():
        app.extensions["feltcast"].local_names.ips = {name: ["192.0.2.1"] for name in local_names()}
        return f"http://{own_name()}:7777"


def attribute(name, page):
    return re.search(f'data-{name}="([^"]+)"', page.text)[1]


def test_only_a_tv_at_an_announced_address_gets_the_script_and_may_load_the_picture(app, announced):
    page = Tv(app).client.get(f"{NUMBERS}/tv")
    assert f"blob: {attribute('proof', page)};" in page.headers["Content-Security-Policy"]
    for elsewhere in (
        announced,
        "http://127.0.0.1:7777",
        "http://10.8.0.2:7777",
        "http://club.test",
    ):
        page = Tv(app).client.get(f"{elsewhere}/tv")
        assert "tv-move" not in page.text
        assert "/tv/proof" not in page.headers["Content-Security-Policy"]
    assert "tv-move" not in Host(app).client.get(f"{NUMBERS}/tv").text


def test_a_tv_leaves_the_name_that_another_feltcast_may_take(app, announced):
    assert attribute("to", Tv(app).client.get(f"{SHARED}/tv")).startswith(f"{announced}/tv/moved/")


def test_a_ticket_lasts_a_minute_and_cannot_be_altered(app, clock):
    page = Tv(app).client.get(f"{NUMBERS}/tv")

    def is_the_same_tv(address):
        arrived = Tv(app).client.get(address, follow_redirects=True)
        return attribute("pairing-code", arrived) == attribute("pairing-code", page)

    ticket = attribute("to", page)
    assert is_the_same_tv(ticket)
    assert not is_the_same_tv(ticket.replace("/moved/", "/moved/x"))
    clock.advance(60)
    assert not is_the_same_tv(ticket)


def test_a_chosen_language_comes_along(app):
    tv = Tv(app).client
    tv.get(f"{NUMBERS}/tv?lang=de")
    arrived = tv.get(attribute("to", tv.get(f"{NUMBERS}/tv")), follow_redirects=True)
    assert '<html lang="de">' in arrived.text
