import io

import pytest
from PIL import Image

from app.core import builtin
from media.images import read_image
from tests.support.samples import file_with, picture, showing, sound
from tests.support.serving import Host

DAY = 86_400


def delete(host, ref, status=200):
    return host.call("DELETE", f"/media/{ref.split('/')[-1]}", status=status)


def test_an_upload_is_served_to_anyone_for_long_and_in_ranges(app, host):
    data = sound()
    ref = host.upload(data, "Bell.final.wav")
    assert [(item["title"], item["kind"]) for item in host.uploads()] == [("Bell.final", "sound")]

    stranger = app.test_client()
    whole = stranger.get(ref)
    assert (whole.data, whole.mimetype) == (data, "audio/wav")
    assert (whole.cache_control.max_age, whole.cache_control.immutable) == (365 * DAY, True)
    part = stranger.get(ref, headers={"Range": "bytes=4-11"})
    assert (part.status_code, part.data) == (206, data[4:12])
    assert stranger.get(ref, headers={"If-None-Match": whole.headers["ETag"]}).status_code == 304
    assert stranger.get(ref, headers={"Range": "bytes=9999999-"}).status_code == 416

    missing = stranger.get(ref.replace(".wav", ".mp3"))
    assert (missing.status_code, missing.headers["Cache-Control"]) == (404, "no-store")


def test_a_large_picture_has_a_small_copy(app, host):
    ref = host.upload(picture(size=(2000, 1000)))
    sizes = [Image.open(io.BytesIO(host.client.get(ref + q).data)).size for q in ("", "?small")]
    assert sizes == [(2000, 1000), (640, 320)]


@pytest.mark.parametrize(
    ("make", "query", "status", "words"),
    [
        (lambda: b"<svg xmlns='http://www.w3.org/2000/svg'/>", "name=a.png", 400, "SVG"),
        (lambda: picture(size=(400, 400), format="JPEG")[:900], "", 400, "cut"),
        (sound, "kind=image", 400, "sound"),
        (lambda: picture() + bytes(17 * 2**20), "", 413, "16 MiB"),
        (lambda: sound() + bytes(9 * 2**20), "", 413, "8 MiB"),
    ],
)
def test_a_refused_upload_names_the_cause_and_stores_nothing(host, make, query, status, words):
    assert words in host.call("POST", f"/media?{query}", make(), status)["error"]["message"]
    assert host.uploads() == []


def test_only_what_is_new_counts_against_the_day(app, host, clock):
    otto = Host(app, "Otto", admin=False)
    otto.call("PUT", "/allowance", {"uploadsADay": 9}, 403)
    host.call("PUT", "/allowance", {"uploadsADay": 2})
    theirs = otto.upload(picture("green"))
    red = host.upload(picture("red"))
    host.upload(picture("blue"))

    assert "2 a day" in host.call("POST", "/media", picture("pink"), 429)["error"]["message"]
    assert (host.upload(picture("red")), host.upload(picture("green"))) == (red, theirs)
    host.call("POST", "/layouts/import", file_with(picture("red")), 201)
    host.call("POST", "/layouts/import", host.client.get("/api/v1/layouts/pcf/export").data, 201)
    assert (len(host.uploads()), host.call("GET", "/media")["uploadsLeft"]) == (3, 0)

    clock.advance(DAY)
    host.upload(picture("pink"))


def test_the_library_says_where_an_item_is_used_and_keeps_it_until_it_is_not(host):
    ref = host.upload(picture())
    layout = host.add_layout(showing(ref))
    game = host.new_game(chips=[{"value": 25, "colour": "#00aa00", "photo": ref}])
    host.do(game, "register", name="Ana")
    host.do(game, "set_photo", player="p1", photo=ref)
    host.call("PUT", "/club", {"logo": ref})
    assert host.uploads()[0]["uses"] == [
        "the club’s logo",
        "Ana’s photo in “My players”",
        "the layout “Mine”",
        "the game “Friday”",
    ]

    for give_up in (
        lambda: host.call("PUT", "/club", {}),
        lambda: host.call("DELETE", f"/layouts/{layout['id']}"),
        lambda: host.do(game, "configure", settings={"chips": []}),
        lambda: host.do(game, "set_photo", player="p1", photo=None),
    ):
        assert "Friday" in delete(host, ref, 409)["error"]["message"]
        give_up()
    delete(host, ref)
    assert (host.uploads(), host.client.get(ref).status_code) == ([], 404)
    host.do(game, "set_photo", 400, player="p1", photo=ref)
    host.do(game, "undo")  # it brings back the photo's name, and must not be stuck on that


def test_one_host_deleting_a_picture_leaves_it_to_another(app, host):
    otto = Host(app, "Otto")
    ref = host.upload(picture())
    delete(otto, ref, 404)
    otto.add_layout(showing(ref))
    delete(host, ref)
    assert (host.uploads(), host.client.get(ref).status_code) == ([], 200)


def test_the_artwork_is_small_indexed_and_as_an_upload_would_be_stored(host):
    folder = builtin.FOLDER / "artwork"
    files = [path for path in folder.iterdir() if path.name != "index.json"]
    assert sum(path.stat().st_size for path in files) < 3_000_000
    listed = [item["ref"] for item in host.call("GET", "/media")["items"]]
    assert sorted(listed) == sorted(f"/img/timer_beta/{path.name}" for path in files)
    for ref in listed:
        served = host.client.get(ref)
        assert (read_image(served.data).data, served.cache_control.max_age) == (
            served.data,
            30 * DAY,
        )
        assert host.upload(served.data) == ref
    assert host.client.get("/img/timer_beta/index.json").status_code == 404


def test_only_the_administrator_sets_the_club_and_every_game_shows_it(app, host):
    otto = Host(app, "Otto", admin=False)
    game = otto.new_game()
    otto.call("PUT", "/club", {"name": "Mine now"}, 403)
    host.call("PUT", "/club", {"link": "javascript:alert(1)"}, 400)
    host.call("PUT", "/club", {"logo": "/uploads/timer_layouts/none.png"}, 400)
    host.call("PUT", "/club", {"name": "River Club", "link": "https://example.org/"})
    values = otto.read(game)["values"]
    assert [values[f"club.{key}"] for key in ("name", "link", "sponsor")] == [
        *("River Club", "example.org", "")
    ]


def test_chips_are_kept_in_order_and_within_their_limits(host):
    def chips(*values):
        return {"chips": [{"value": value, "colour": "#112233"} for value in values]}

    game = host.new_game(**chips(100, 0.25, 25))
    assert [chip["value"] for chip in game["settings"]["chips"]] == [0.25, 25, 100]
    for settings, words in ((chips(5, 5), "two chips worth 5"), (chips(*range(1, 22)), "20")):
        assert words in host.do(game, "configure", 400, settings=settings)["error"]["message"]
