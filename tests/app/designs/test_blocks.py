import json

import pytest

from app.core import builtin
from app.designs.blocks import MAX_BLOCKS
from layouts import COLOUR_ROLES, FONT_ROLES, of_kind, read_file
from layouts.themes import REFERENCE
from tests.support.font_files import font
from tests.support.serving import Host
from tests.support.showcase import crest


def block(name, cell=None, **rest):
    return {
        "name": name,
        "layout": {"screens": [{"root": {"cell": cell or {"text": "Hi"}}}], **rest},
    }


def names(host):
    return [one["name"] for one in host.call("GET", "/blocks")["blocks"]]


def test_a_block_is_kept_for_its_host_alone_with_what_it_refers_to(app, host):
    carried = {"styles": {"big": {"color": "$gold"}}, "theme": {"colours": {"gold": "#fc0"}}}
    triggers = [{"when": "onBreak", "do": [{"sound": "preset:horn"}]}]
    host.call("PUT", "/blocks/a", block(" Motto ", {"style": "big"}, **carried, triggers=triggers))
    otto = Host(app, "Otto")
    otto.call("PUT", "/blocks/a", block("His"))
    otto.call("DELETE", "/blocks/a")
    kept = {"id": "a", **block("Motto", {"style": "big"}, **carried)}
    assert (host.call("GET", "/blocks")["blocks"], names(otto)) == ([kept], [])


def test_saving_or_deleting_twice_is_the_same_as_once(host):
    for _ in range(2):
        host.call("PUT", "/blocks/a", block("Motto"))
    assert names(host) == ["Motto"]
    for _ in range(2):
        host.call("DELETE", "/blocks/a")
    assert names(host) == []


@pytest.mark.parametrize(
    ("block_id", "body", "status", "words"),
    [
        ("b", block("MOTTO"), 409, "already have a block called"),
        ("b", block("  "), 400, "name"),
        ("b", block("x" * 41), 400, "name"),
        ("b c", block("Other"), 400, "letters, digits and hyphens"),
        ("b", {"name": "Other", "layout": {"screens": [{"root": {}}]}}, 400, "exactly one of"),
        (
            "b",
            {"name": "Other", "layout": {"screens": [{"root": {"col": []}}] * 2}},
            400,
            "one screen",
        ),
        ("b", block("Other", filler="x" * 66_000), 413, "at most 64 KiB"),
    ],
)
def test_a_bad_block_is_refused_with_the_reason(host, block_id, body, status, words):
    host.call("PUT", "/blocks/a", block("Motto"))
    assert words in json.dumps(host.call("PUT", f"/blocks/{block_id}", body, status)).replace(
        "Name", "name"
    )
    assert names(host) == ["Motto"]


def test_a_host_has_at_most_a_hundred_blocks(host):
    for number in range(MAX_BLOCKS):
        host.call("PUT", f"/blocks/{number}", block(f"Block {number}"))
    assert "100 blocks" in str(host.call("PUT", "/blocks/more", block("More"), 409))
    host.call("PUT", "/blocks/0", block("A retry still works"))


def ready_made():
    boxes = (one[key] for one in builtin.blocks() for key in ("box", "sample") if key in one)
    return [{"root": {"col": list(boxes)}}], builtin.screens()


@pytest.mark.parametrize("screens", ready_made(), ids=["blocks", "screens"])
def test_ready_made_pieces_use_only_the_roles_and_need_no_mending(screens):
    theme = {
        "colours": builtin.palettes()[0]["colours"],
        "fonts": dict.fromkeys(FONT_ROLES, "inter"),
    }
    for screen in screens:
        layout = {"theme": theme, "screens": [screen | {"when": "always"}]}
        if screen.get("overlay"):
            own = [t for t in builtin.card_triggers() if t["do"][0]["takeover"] == screen["name"]]
            layout |= {"screens": [{"root": {"col": []}}, screen], "triggers": own}
        file, warnings = read_file(json.dumps(layout).encode(), builtin.is_artwork)
        videos = sum("video" in cell for _, cell in of_kind(layout, "Cell"))
        empty = ["Screen 1: No video is chosen."] * videos
        assert (file.layout, [warning.message for warning in warnings]) == (layout, empty)
        for _, cell in of_kind(layout, "Cell"):
            if not cell.keys() & {"logo", "image", "qr", "face", "slides"}:
                assert REFERENCE.fullmatch(cell["color"])[1] in COLOUR_ROLES
        assert not any("#" in css or "rgb" in css for _, css in of_kind(layout, "Css"))
        assert all(font[1:] in FONT_ROLES for _, font in of_kind(layout, "Font"))


@pytest.mark.parametrize(("key", "file"), [("image", crest), ("font", font)])
def test_an_upload_cannot_be_deleted_while_a_block_uses_it(host, key, file):
    ref = host.call("POST", "/media?name=crest", file(), 201)["ref"]
    host.call("PUT", "/blocks/a", block("Badge", {key: ref}))
    upload = f"/media/{ref.rpartition('/')[2]}"
    assert "the block “Badge”" in str(host.call("DELETE", upload, None, 409))
    host.call("DELETE", "/blocks/a")
    host.call("DELETE", upload)
