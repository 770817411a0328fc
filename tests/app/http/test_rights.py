"""Every route and socket, tried by everyone, against the table in `rights.py`."""

import json
import re

import pytest
from websockets.sync.client import connect

from app.live import rooms
from tests.support.cast import Scene, cast_for
from tests.support.rights import ANYONE, ROUTES, RUNNERS, SOCKETS
from tests.support.sockets import hear_until

HOUR = 3600


def outcome(route, response):
    """Anything but a plain yes or no is a fault, in the server or in the test's request."""
    status = response.status_code
    if status in (401, 403, 404) or (status == 302 and response.location.startswith("/sign-in")):
        return "refused" if "out of date" not in response.text else "no CSRF token"
    has_no_voice = status == 409 and route.endswith("/speech")
    return "allowed" if status < 400 or has_no_voice else f"{status} {response.text[:200]}"


def test_the_table_has_every_route_and_socket_and_no_other(app):
    served = {
        f"{method} {re.sub('<[^>]*:', '<', rule.rule)}"
        for rule in app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
    }
    assert served == set(ROUTES)
    assert set(rooms._SOURCES) == set(SOCKETS)


@pytest.mark.slow
@pytest.mark.parametrize("role", sorted(ANYONE))
def test_each_route_answers_just_those_in_the_table(app, clock, role):
    cast, wrong = cast_for(app), {}
    scene = Scene(app, cast, role)
    for route, who in ROUTES.items():
        clock.advance(HOUR)  # past every rate limit
        request = scene.request(route)
        response = scene.browser().open(**request)
        if (got := outcome(route, response)) != ("allowed" if role in who else "refused"):
            wrong[route] = got
        if role not in RUNNERS and "game" in vars(scene):
            assert scene.game["editCode"].encode() not in response.data, route
        if route.startswith("GET") and role not in who:
            clock.advance(HOUR)
            head = scene.browser().open(**request | {"method": "HEAD"})
            assert head.status_code == response.status_code, route
        scene = scene.following(changed=got != "refused" and not route.startswith("GET"))
    assert wrong == {}


def test_each_socket_opens_just_to_those_in_the_table_and_takes_no_commands(served):
    cast = cast_for(served.app)
    last_part = {"d": "snapshot", "t": "snapshot", "p": "poll", "c": "cash", "l": "league"}
    for role in sorted(ANYONE):
        for kind, who in SOCKETS.items():
            served.clock.advance(HOUR)
            scene = Scene(served.app, cast, role)
            cookie = {"Cookie": f"feltcast={scene.browser().get_cookie('feltcast').value}"}
            url = f"ws://127.0.0.1:{served.port}/{kind}/{scene.code(kind)}/live"
            with connect(url, proxy=None, additional_headers=cookie) as socket:
                heard = hear_until(socket, last_part[kind], "gone")
                if role not in who:
                    assert [one["type"] for one in heard] == ["hello", "gone"], (role, kind)
                    continue
                assert heard[-1]["type"] == last_part[kind], (role, kind)
                assert scene.game["editCode"] not in json.dumps(heard)
                socket.send(json.dumps({"type": "start"}))
                hear_until(socket, "time")
            assert scene.owner.read(scene.game)["version"] == scene.game["version"]
