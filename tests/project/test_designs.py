"""The built-in layouts and their artwork."""

import json
import re

import pytest

from app.core import builtin
from conditions.facts import find_fact
from layouts import (
    ARTWORK,
    COLOUR_ROLES,
    FONT_ROLES,
    LayoutError,
    dropped,
    of_kind,
    read_file,
    references,
    refused,
    write_file,
)
from layouts.colours import parse_colour
from layouts.themes import REFERENCE
from scripts.keep_layout import as_built_in
from tests.support.showcase import crest

ARTWORK_FOLDER = builtin.FOLDER / "artwork"
each_built_in = pytest.mark.parametrize("id_", builtin.layout_ids())


def without_our_facts(layout):
    """Each is swapped for one of the format's own, so that the rest of its condition is judged."""

    def plain(word):
        fact = find_fact(word[0])
        return "paused" if fact and fact.ours else word[0]

    def swap(box):
        return box | {"when": re.sub(r"[\w.]+", plain, box["when"])} if "when" in box else box

    return json.loads(json.dumps(layout), object_hook=swap)


def stored(id_):
    return (builtin.FOLDER / "layouts" / f"{id_}.gntimer.json").read_bytes()


def exported(host, layout):
    saved = host.add_layout(layout, name="A copy")
    return host.client.get(f"/api/v1/layouts/{saved['id']}/export").data


@each_built_in
def test_reading_and_writing_a_built_in_finds_no_problem_and_changes_nothing(id_):
    file, problems = read_file(stored(id_), builtin.is_artwork)
    assert problems == []
    assert write_file(file) == stored(id_)


@each_built_in
def test_an_exported_copy_is_kept_as_the_same_file(host, id_):
    assert as_built_in(exported(host, builtin.layout(id_).layout), id_) == stored(id_)


def test_a_layout_with_an_upload_or_a_problem_is_not_kept(host):
    for cell, reason in ({"image": host.upload(crest())}, "no upload"), ({"text": "<x>"}, "<x>"):
        with pytest.raises(LayoutError, match=reason):
            as_built_in(exported(host, {"screens": [{"root": {"cell": cell}}]}), "new")


@each_built_in
def test_a_built_in_has_no_colour_or_font_outside_its_theme_but_shading(id_):
    layout = builtin.layout(id_).layout
    assert all(font.startswith("$") for _, font in of_kind(layout, "Font"))
    for path, value in of_kind(layout, "Css"):
        words = re.findall(r"(?:rgb|hsl)a?\(.*?\)|[#\w]+", REFERENCE.sub("", value))
        for colour in filter(None, map(parse_colour, words)):
            assert path[-1] == "shadow", value
            assert colour[:3] in ((0, 0, 0), (255, 255, 255)), value


@each_built_in
def test_a_built_in_has_every_role_and_uses_each_other_name(id_):
    layout = builtin.layout(id_).layout
    theme = layout["theme"]
    values = (value for _, value in of_kind(layout, "Css"))
    colours = {name for value in values for name, _ in REFERENCE.findall(value)}
    fonts = {font[1:] for _, font in of_kind(layout, "Font")}
    assert set(theme["colours"]) == {*COLOUR_ROLES, *colours}
    assert set(theme["fonts"]) == {*FONT_ROLES, *fonts}


@each_built_in
def test_one_header_serves_every_screen_of_the_tv(id_):
    phone, *others = builtin.layout(id_).layout["screens"]
    assert phone["when"].startswith("mobile")
    for screen in (one for one in others if not one.get("overlay")):
        assert "Header" in (box.get("part") for _, box in of_kind({"screens": [screen]}, "Node"))


@each_built_in
def test_a_built_in_sounds_a_change_of_level(id_):
    triggers = builtin.layout(id_).layout["triggers"]
    at_a_change = [one for one in triggers if one["when"].startswith("levelChange")]
    assert at_a_change
    assert all(any("sound" in action for action in one["do"]) for one in at_a_change)


def test_there_are_at_least_nine():
    assert len({file.name for file in builtin.layouts().values()}) >= 9


# The cards of these two take them past GameNight's six screens, so they need the export for it.
@pytest.mark.parametrize("id_", sorted({*builtin.layout_ids()} - {"broadcast", "stream"}))
def test_other_programs_drop_nothing_from_a_built_in_but_our_additions(id_):
    layout = builtin.layout(id_).layout
    sizes = {ref: len(builtin.artwork(ref).data) for ref in references(layout)}
    assert refused(layout, sizes) == []
    assert dropped(without_our_facts(layout), sizes) == []


@each_built_in
def test_every_picture_that_a_built_in_names_exists(id_):
    pictures = {ARTWORK + path.name for path in ARTWORK_FOLDER.iterdir()}
    assert set(references(builtin.layout(id_).layout)) <= pictures


def test_the_artwork_is_under_3_mb():
    assert sum(path.stat().st_size for path in ARTWORK_FOLDER.iterdir()) < 3_000_000


def test_the_artwork_index_lists_exactly_its_files():
    listed = json.loads((ARTWORK_FOLDER / "index.json").read_bytes())
    assert {*listed, "index.json"} == {path.name for path in ARTWORK_FOLDER.iterdir()}
