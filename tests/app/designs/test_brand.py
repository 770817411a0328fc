"""The club's brand kit, and the built-in layouts in its colours."""

import json

import pytest

from app.core import builtin
from layouts.labels import relabelled
from tests.support.serving import Host
from tests.support.tvs import Tv, cues, pair

CLARET, PAPER = (
    next({"colours": one["colours"]} for one in builtin.palettes() if one["name"] == name)
    for name in ("Claret", "Paper")
)


def wears(layout, kit):
    return kit["colours"].items() <= layout.get("theme", {}).get("colours", {}).items()


def ids(host):
    return [one["id"] for one in host.call("GET", "/layouts")["layouts"]]


@pytest.fixture
def game(host):
    host.call("PUT", "/club/brand", CLARET)
    return host.new_game(players=5)


@pytest.fixture
def tv(app, host, game):
    tv = Tv(app)
    tv.path = f"/games/{game['id']}/screens/{pair(host, game, tv)['id']}"
    return tv


def test_every_built_in_gains_a_branded_form_and_keeps_its_own(host):
    own = builtin.layout_ids()
    assert ids(host) == own
    host.call("PUT", "/club/brand", CLARET | {"fonts": {"figures": "rye"}})
    assert ids(host) == own + [f"{id_}.club" for id_ in own]
    for id_ in own:
        branded = host.call("GET", f"/layouts/{id_}.club")
        assert (branded["branded"], branded["builtin"]) == (True, True)
        assert wears(branded["layout"], CLARET)
        assert branded["layout"]["theme"]["fonts"]["figures"] == "rye"
        assert host.call("POST", "/layouts/check", branded["layout"]) == {"warnings": []}
        assert host.call("GET", f"/layouts/{id_}")["layout"] == builtin.layout(id_).layout


def test_a_game_keeps_its_own_look_until_the_branded_form_is_chosen(host, game, tv):
    assert tv.scene["design"]["layout"] == relabelled(builtin.layout("default").layout, str)
    assert host.do(game, "use_layout", layout="neon.club")["layout"] == "neon.club"
    assert wears(tv.scene["design"]["layout"], CLARET)


@pytest.mark.parametrize("on_one_tv", [False, True])
def test_screens_follow_the_kit_as_it_changes_goes_and_returns(host, game, tv, on_one_tv):
    if on_one_tv:
        host.call("PATCH", tv.path, {"layout": "neon.club"})
    else:
        host.do(game, "use_layout", layout="neon.club")

    def named():
        (screen,) = host.call("GET", f"/games/{game['id']}/screens")["screens"]
        return screen["layout"] or host.read(game)["layout"]

    host.call("PUT", "/club/brand", PAPER)
    assert wears(tv.scene["design"]["layout"], PAPER)
    host.call("DELETE", "/club/brand")
    assert (tv.scene["design"]["layout"], named()) == (
        relabelled(builtin.layout("neon").layout, str),
        "neon",
    )
    assert host.call("GET", "/layouts/neon.club")["name"] == "Neon"
    host.call("PUT", "/club/brand", CLARET)
    assert wears(tv.scene["design"]["layout"], CLARET)
    assert named() == "neon.club"


def test_taking_on_the_colours_in_the_middle_of_a_game_leaves_its_cues_alone(app, host, game):
    host.do(game, "start")
    before = cues(app, game)
    host.do(game, "use_layout", layout="default.club")
    assert cues(app, game) == before != []


def test_presets_play_again_and_codes_keep_the_branded_form(host, game):
    host.do(game, "use_layout", layout="neon.club")
    path = f"/games/{game['id']}"
    assert host.call("GET", f"{path}/again")["keepsLayout"]
    presets = host.call("POST", "/presets", {"name": "Ours", "game": game["id"]}, 201)["presets"]
    (preset,) = presets.values()
    made = [
        host.call("POST", f"{path}/again", {}, 201),
        host.call("POST", "/games", preset, 201),
        host.call(
            "POST", "/games/restore", {"code": host.call("GET", f"{path}/handoff")["code"]}, 201
        ),
    ]
    assert [one["layout"] for one in made] == ["neon.club"] * 3


def test_an_export_and_a_copy_hold_the_colours_for_good(host, game):
    file = json.loads(host.client.get("/api/v1/layouts/neon.club/export").data)
    copy = host.call("POST", "/layouts/neon.club/copy", status=201)
    host.call("DELETE", "/club/brand")
    assert file["name"] == "Neon in club colours"
    assert wears(file["layout"], CLARET)
    assert wears(host.call("GET", f"/layouts/{copy['id']}")["layout"], CLARET)


def test_only_a_built_in_has_a_branded_form_and_nobody_can_change_it(host, game):
    mine = host.call("POST", "/layouts/neon/copy", status=201)["id"]
    for id_ in (f"{mine}.club", "neon.club.club", ".club"):
        host.do(game, "use_layout", 404, layout=id_)
    host.call("DELETE", "/layouts/neon.club", status=403)


def test_replacing_the_club_leaves_the_kit_alone(host, game):
    club = host.call("PUT", "/club", {"name": "Riverside"})
    assert club == {"name": "Riverside", "link": "", "sponsor": "", "logo": None}
    assert host.call("GET", "/club/brand")["brand"]["colours"] == CLARET["colours"]


def test_every_host_uses_the_kit_and_only_the_administrator_sets_it(app, game):
    otto = Host(app, "Otto", admin=False)
    assert otto.do(otto.new_game(), "use_layout", layout="neon.club")["layout"] == "neon.club"
    otto.call("PUT", "/club/brand", PAPER, 403)
    otto.call("DELETE", "/club/brand", status=403)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"colours": CLARET["colours"] | {"text": "url(x)"}}, "must be a colour"),
        ({"colours": CLARET["colours"] | {"panel": "#0008"}}, "no transparency"),
        ({"colours": {"accent": "gold"}}, "background"),
        ({"fonts": {"labels": "papyrus"}}, "must be one of"),
        ({"fonts": {"labels": "/uploads/timer_fonts/gone.woff2"}}, "not in the library"),
    ],
)
def test_a_bad_kit_is_refused_and_the_old_one_stays(host, game, change, words):
    assert words in host.call("PUT", "/club/brand", CLARET | change, 400)["error"]["message"]
    assert host.call("GET", "/club/brand")["brand"]["colours"] == CLARET["colours"]
