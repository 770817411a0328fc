"""Fonts, SVGs and the names of uploads, in layout files and between hosts."""

import json

import pytest

from tests.support.font_files import font
from tests.support.samples import file_with, picture, showing, sound, uri
from tests.support.serving import Host

FONT = "/uploads/timer_fonts/theirs.woff2"
SVG = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 1"><path d="M0 0h9v1z"/></svg>'
NAMES = ["Club Block", "Crest · gold", "Last orders"]


def titles(host):
    return sorted(item["title"] for item in host.uploads())


def export(host, layout):
    return host.client.get(f"/api/v1/layouts/{layout['id']}/export").data


def file_with_font(data):
    layout = {"screens": [{"root": {"cell": {"text": "Hi", "font": FONT}}}]}
    return {"gnTimerLayout": 1, "layout": layout, "fonts": {FONT: uri(data, "font/woff2")}}


@pytest.fixture
def branded(host):
    face = host.upload(font(), "download (3).bin")
    layout = showing(host.upload(picture(), "Crest · gold.png"))
    layout["theme"] = {"fonts": {"text": face}}
    layout["styles"] = {"name": {"font": face}}
    bell = host.upload(sound(), "Last orders.wav")
    layout["triggers"] = [{"when": "onBreak", "do": [{"sound": bell}]}]
    return host.add_layout(layout)


def test_a_font_is_served_to_any_screen_and_kept_while_it_is_used(app, host, branded):
    (item,) = (one for one in host.uploads() if one["kind"] == "font")
    served = app.test_client().get(item["ref"])
    assert (served.data, served.mimetype) == (font(), "font/woff2")
    assert (item["title"], item["uses"]) == ("Club Block", ["the layout “Mine”"])

    address = f"/media/{item['ref'].rpartition('/')[2]}"
    host.call("DELETE", address, status=409)
    host.call("DELETE", f"/layouts/{branded['id']}")
    host.call("DELETE", address)
    assert host.client.get(item["ref"]).status_code == 404


def test_a_file_alone_brings_back_its_fonts_and_every_name(host, branded):
    file = export(host, branded)
    host.call("DELETE", f"/layouts/{branded['id']}")
    for item in host.uploads():
        host.call("DELETE", f"/media/{item['ref'].rpartition('/')[2]}")

    imported = host.call("POST", "/layouts/import", file, 201)

    assert (imported["warnings"], titles(host)) == ([], NAMES)
    assert export(host, imported) == file


@pytest.mark.parametrize("how", ["copy", "copy in the editor", "loan"])
def test_another_host_gets_the_names_with_the_layout(app, host, branded, how):
    otto, address = Host(app, "Otto", admin=False), f"/layouts/{branded['id']}"
    host.call("PUT", f"{address}/sharing", {"shared": True})

    if how == "copy":
        otto.call("POST", f"{address}/copy", status=201)
    elif how == "loan":
        otto.do(otto.new_game(), "use_layout", layout=branded["id"])
    else:
        layout = otto.call("GET", address)["layout"]
        otto.call("POST", f"/layouts/import?from={branded['id']}", layout, 201)

    assert titles(otto) == NAMES


@pytest.mark.parametrize(
    ("file_name", "title"),
    [
        ("river-club_crest.png", "river-club_crest"),
        ("crest-2024-9f86d081884c7d65.png", "crest-2024"),
        ("dc039b368e406f9baf0c3ec0ac353a77.png", "Theirs 1"),
        ("img_7_1718040000.png", "Theirs 1"),
        ("123e4567-e89b-12d3-a456-426614174000.png", "Theirs 1"),
    ],
)
@pytest.mark.parametrize("names", [{}, {"mediaNames": ["not", "an", "object"]}])
def test_a_file_with_no_names_gives_the_file_names_that_mean_something(
    host, file_name, title, names
):
    ref = f"/uploads/timer_layouts/{file_name}"
    file = {"gnTimerLayout": 1, "name": "Theirs", "layout": showing(ref), **names}
    host.call("POST", "/layouts/import", file | {"images": {ref: uri(picture())}}, 201)
    assert titles(host) == [title]


def test_an_imported_font_has_its_own_name_and_a_bad_one_is_left_out(host):
    (warning,) = host.call("POST", "/layouts/import", file_with_font(font()[:99]), 201)["warnings"]
    assert "The font “theirs.woff2” was left out. This file is cut off" in warning["message"]

    host.call("POST", "/layouts/import", file_with_font(font()), 201)
    assert titles(host) == ["Club Block"]


def test_an_svg_in_a_file_is_stored_and_exported_as_a_picture(host):
    imported = host.call("POST", "/layouts/import", file_with(SVG), 201)

    ((ref, data),) = json.loads(export(host, imported))["images"].items()
    assert data.startswith("data:image/png;")
    assert host.client.get(ref).mimetype == "image/png"
    assert host.upload(SVG, "Crest.svg") == ref


def test_a_file_with_too_many_fonts_or_svgs_is_refused(host):
    fonts = {f"f{n}": f"/uploads/timer_fonts/{n}.ttf" for n in range(21)}
    for file, words in (
        (showing() | {"theme": {"fonts": fonts}}, "21 uploaded fonts; the limit is 20"),
        (file_with(*[SVG] * 11), "11 SVGs; the limit is 10"),
    ):
        assert words in host.call("POST", "/layouts/import", file, 413)["error"]["message"]
