"""Files are read or refused in bounded memory, and what was stored earlier still works."""

import json
import subprocess
import sys

import pytest

from app.db.connection import db, transaction
from app.designs.models import StoredLayout
from app.uploads.models import StoredMedia
from bench.files import blank, layout_of
from bench.floods import FLOODS
from scripts.steps import ROOT
from tests.support.media_files import exif
from tests.support.samples import picture, showing
from tests.support.tvs import cues

pytestmark = pytest.mark.slow

MIB = 2**20
CAPPED = """
import chardet, pkgutil, resource, sys
from pathlib import Path

chardet.detect(b"Its models are loaded once, whatever the file.")
read, spare = pkgutil.resolve_name(sys.argv[1]), int(sys.argv[2])
data = sys.stdin.buffer.read()
used = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + spare, used + spare))
try:
    print(repr(read(data))[:200])
except Exception as error:
    print(repr(error))
"""
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces RLIMIT_AS")


def capped(reader, data, spare_bytes):
    """What the reader returns or raises, in a process that may grow by only that much."""
    command = [sys.executable, "-X", "utf8", "-c", CAPPED, reader, str(spare_bytes)]
    return subprocess.check_output(command, input=data, cwd=ROOT).decode()


def one_colour_a_scan(size):
    """A baseline JPEG that a decoder has to hold whole, as it does a progressive one."""
    head = blank(size, "JPEG", "RGB", subsampling=0).partition(b"\xff\xda")[0]
    scans = (b"\xff\xda\0\x08\x01%c\0\0\x3f\0" % colour + bytes(99) for colour in (1, 2, 3))
    return head + b"".join(scans) + b"\xff\xd9"


@on_linux
@pytest.mark.parametrize("name", FLOODS)
def test_a_flood_of_json_is_refused_within_three_times_its_size(name):
    data = FLOODS[name](40 * MIB)
    answer = capped("layouts:read_file", data, 2 * len(data))
    assert answer.startswith(("LayoutError", "TooLargeError")), answer


@on_linux
@pytest.mark.parametrize(
    ("size", "form", "mode", "options", "stored"),
    [
        ((8160, 6144), "JPEG", "RGB", {}, (3840, 2891)),
        ((8160, 6144), "JPEG", "RGB", {"exif": exif(6), "progressive": True}, (3072, 4080)),
        ((8160, 6144), "JPEG", "RGB", {"exif": exif()}, (3840, 2891)),
        ((9248, 6936), "JPEG", "RGB", {}, (3840, 2880)),
        ((7680, 4320), "PNG", "RGBA", {"compress_level": 1}, (3840, 2160)),
        ((4032, 3024), "WEBP", "RGB", {"method": 0}, (3840, 2880)),
        ((3024, 4032), "WEBP", "RGB", {"method": 0, "exif": exif()}, (3024, 4032)),
    ],
    ids=["phone", "phone upright", "phone GPS", "64 megapixels", "8K", "WebP", "WebP GPS"],
)
def test_the_largest_real_pictures_are_read_within_the_budget(size, form, mode, options, stored):
    answer = capped("media.images:read_image", blank(size, form, mode, **options), 320_000_000)
    assert "width={}, height={}".format(*stored) in answer


@on_linux
@pytest.mark.parametrize(
    ("reader", "make", "words"),
    [
        ("media.images:read_image", lambda: blank((10_000, 5000)), "35 megapixels"),
        (
            "media.images:read_image",
            lambda: blank((8160, 6144), "JPEG", "RGB", progressive=True, subsampling=0),
            "320 MB",
        ),
        ("media.images:read_image", lambda: one_colour_a_scan((8160, 6144)), "320 MB"),
        ("layouts:read_file", lambda: layout_of([blank((5000, 5000))] * 200), "500 megapixels"),
        ("sheets.reading.structure:read_structure", lambda: FLOODS["Empty lists"](MIB), "200,000"),
    ],
    ids=["PNG", "progressive JPEG", "JPEG in three scans", "200 pictures", "structure"],
)
def test_what_is_past_a_budget_is_refused_before_it_is_decoded(reader, make, words):
    assert words in capped(reader, make(), 20 * MIB)


def acting(*counts):
    triggers = [{"when": "playerEliminated", "do": [{"flash": "screen"}] * n} for n in counts]
    return {"screens": [{"root": {"cell": {"text": "Hi"}}}], "triggers": triggers}


def stored_earlier(app, host, layout):
    """Its path, once it is in the database as a release without budgets would have put it."""
    layout_id = host.add_layout(acting())["id"]
    with app.app_context(), transaction():
        db.session.get_one(StoredLayout, layout_id).document = json.dumps(layout)
    return f"/layouts/{layout_id}"


def test_a_stored_layout_with_too_many_actions_opens_plays_and_exports_whole(app, host):
    layout = acting(600, 30)
    path = stored_earlier(app, host, layout)
    copy = host.call("POST", f"{path}/copy", status=201)["id"]
    host.call("POST", f"/layouts/import?from={copy}", layout, 201)

    assert host.call("GET", f"{path}/export")["layout"] == layout
    assert host.call("GET", f"/layouts/{copy}/design")["design"]["layout"] == layout
    assert host.call("POST", "/previews/marks", {"triggers": acting(*[21] * 26)["triggers"]})
    game = host.new_game(players=9)
    host.do(game, "use_layout", layout=copy)
    host.do(game, "start")
    host.do(game, "bust")
    assert sorted(len(cue["do"]) for cue in cues(app, game)) == [30, 600]


def test_a_stored_layout_with_too_many_actions_can_shrink_but_not_grow(app, host):
    path = stored_earlier(app, host, acting(600, 30))

    host.call("PUT", path, acting(600, 31), 400)
    host.call("PUT", path, acting(600, 30))
    host.call("PUT", path, acting(40, 30))
    refusal = host.call("PUT", path, acting(41, 1), 400)["error"]["message"]
    host.call("PUT", path, acting(*[20] * 25))

    assert refusal == "Trigger 1: It has 41 actions; the limit is 20. Delete some."


def test_library_pictures_count_towards_a_layout_which_can_shrink_but_not_grow(app, host):
    refs = [host.upload(picture((shade, 0, 0))) for shade in range(13)]
    with app.app_context(), transaction():
        for ref in refs:
            row = db.session.get_one(StoredMedia, ref)
            row.width, row.height = 3840, 13_000
    path = stored_earlier(app, host, showing(*refs[:12]))

    host.call("POST", "/layouts/import", showing(*refs[:10]), 201)
    host.call("POST", "/layouts/import", showing(*refs[:11]), 413)
    assert len(host.call("GET", f"{path}/export")["images"]) == 12
    host.call("PUT", path, showing(*refs), 413)
    host.call("PUT", path, showing(*refs[:11]))
