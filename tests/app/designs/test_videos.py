"""Videos: uploads, and the agreement that an address needs."""

import json
import random
import tracemalloc

import pytest
from sqlalchemy import func, select

from app.db.connection import db
from app.uploads.models import Piece
from media.model import MIB
from tests.support.samples import sound, video
from tests.support.serving import Host

FILM = "https://films.test/felt.mp4"
PAGE = "https://live.club.test/table"


def long_video(mib, seed=0):
    return video() + random.Random(seed).randbytes(mib * MIB - len(video()))


def layout_of(*videos, behind=None):
    root = {"col": [{"cell": {"text": "Hi"}}, *({"cell": {"video": one}} for one in videos)]}
    return {"screens": [{"root": root, **({"bg": {"video": behind}} if behind else {})}]}


def allow(host, address, allowed=True, status=200):
    return host.call("PUT", "/videos/allowed", {"address": address, "allowed": allowed}, status)


def players(host, game):
    """What a spectator's screen is told that it may play."""
    page = host.client.application.test_client().get(f"/d/{game['publicCode']}").text
    boot = json.loads(page.partition("data-boot='")[2].partition("'")[0])
    design = next(one for one in map(json.loads, boot["messages"]) if one["type"] == "design")
    return design.get("players", {})


def test_a_video_is_served_whole_or_by_any_range(host):
    data = long_video(5)
    ref = host.upload(data)
    assert ref.startswith("/uploads/timer_videos/")
    whole = host.client.get(ref)
    assert (whole.data == data, whole.mimetype) == (True, "video/webm")
    assert float(whole.headers["X-Content-Duration"]) == pytest.approx(0.5, abs=0.02)
    assert host.client.head(ref).content_length == len(data)
    ranges = {"0-1": (0, 2), "262143-262144": (262143, 262145), "-9": (5 * MIB - 9, 5 * MIB)}
    for asked, (start, stop) in (ranges | {"7-": (7, 7 + 2 * MIB)}).items():
        part = host.client.get(ref, headers={"Range": f"bytes={asked}"})
        assert (part.status_code, part.data == data[start:stop]) == (206, True)
        assert part.headers["Content-Range"] == f"bytes {start}-{stop - 1}/{len(data)}"
    assert host.client.get(ref, headers={"Range": f"bytes={len(data)}-"}).status_code == 416
    assert host.client.get(ref, headers={"If-None-Match": whole.headers["ETag"]}).status_code == 304


@pytest.mark.slow
def test_the_largest_video_travels_in_a_file_and_a_range_of_it_takes_little_memory(host):
    data = long_video(40)
    ref = host.upload(data)
    saved = host.add_layout(layout_of(ref, behind=ref))
    file = host.client.get(f"/api/v1/layouts/{saved['id']}/export").data
    host.call("DELETE", f"/layouts/{saved['id']}")
    host.call("DELETE", f"/media/{ref.rpartition('/')[2]}")
    assert host.call("POST", "/layouts/import", file, 201)["warnings"] == []
    assert host.client.get(ref).data == data

    tracemalloc.start()
    host.client.get(ref, headers={"Range": "bytes=20000000-20000999"})
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 2 * MIB

    too_many = {"gnTimerLayout": 1, "layout": layout_of(ref, host.upload(video()))}
    refusal = host.call("POST", "/layouts/import", too_many, 413)["error"]["message"]
    assert "videos together are over the limit of 40 MiB" in refusal


def test_a_video_in_use_stays_and_a_deleted_one_leaves_nothing(app, host):
    ref = host.upload(video())
    saved, name = host.add_layout(layout_of(behind=ref)), ref.rpartition("/")[2]
    host.call("DELETE", f"/media/{name}", status=409)
    host.call("DELETE", f"/layouts/{saved['id']}")
    host.call("DELETE", f"/media/{name}")
    with app.app_context():
        assert db.session.scalar(select(func.count()).select_from(Piece)) == 0


def test_an_upload_warns_of_a_format_that_older_iphones_lack(host):
    warnings = [host.call("POST", "/media", sound(end), 201)["warning"] for end in ("ogg", "mp3")]
    assert ("before iOS 18.4" in warnings[0], warnings[1]) == (True, None)


def test_screens_learn_of_an_address_only_while_their_host_allows_it(host):
    game = host.new_game()
    host.show(game, layout_of(FILM, behind=f"{FILM}?other"))
    assert players(host, game) == {}
    player = allow(host, FILM)["player"]
    assert players(host, game) == {FILM: player} == {FILM: allow(host, FILM)["player"]}
    assert FILM in host.client.get(player).text
    allow(host, FILM, allowed=False)
    assert (players(host, game), host.client.get(player).status_code) == ({}, 404)


def test_an_agreement_stays_behind_when_a_layout_goes_to_another_host(app, host):
    other, game = Host(app, "Omar", admin=False), host.new_game()
    saved = host.show(game, layout_of(FILM))
    secret = allow(host, FILM)["player"]
    host.call("PUT", f"/layouts/{saved['id']}/sharing", {"shared": True})
    file = host.client.get(f"/api/v1/layouts/{saved['id']}/export").data
    assert secret.encode() not in file

    code = host.call("GET", f"/games/{game['id']}/handoff")["code"]
    theirs = other.call("POST", "/games/restore", {"code": code}, 201)
    assert players(other, theirs) == {}
    for layout in (saved, other.call("POST", "/layouts/import", file, 201)):
        other.do(theirs, "use_layout", layout=layout["id"])
        assert players(other, theirs) == {}
    assert other.call("POST", "/videos/check", {"addresses": [FILM]})["videos"][0]["player"] is None


def test_a_sites_pages_play_only_while_the_administrator_lists_it(host):
    game = host.new_game()
    host.show(game, layout_of(PAGE))
    assert "Video sites" in allow(host, PAGE, status=400)["error"]["message"]
    listed = host.call("PUT", "/videos/sites", {"sites": ["https://www.Club.test/live"]})
    assert (listed, players(host, game)) == ({"sites": ["club.test"]}, {})
    player = host.client.get(allow(host, PAGE)["player"])
    assert player.headers["Content-Security-Policy"].endswith("; frame-src https://live.club.test")
    host.call("PUT", "/videos/sites", {"sites": ["not a site"]}, 400)
    assert list(players(host, game)) == [PAGE]
    host.call("PUT", "/videos/sites", {"sites": []})
    assert players(host, game) == {}


def test_gamenight_is_given_the_addresses_of_cells_and_told_of_the_rest(host):
    saved = host.add_layout(layout_of(FILM, host.upload(video()), behind=FILM))
    file = host.call("GET", f"/layouts/{saved['id']}/export?for=gamenight")
    assert (file["layout"]["screens"], "videos" in file) == (layout_of(FILM)["screens"], False)
    changes = host.call("GET", f"/layouts/{saved['id']}/gamenight")["changes"]
    assert changes == ["Uploaded videos are left out.", "Videos behind screens are left out."]
