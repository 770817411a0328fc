"""The built-in layouts and their source."""

import json
import re

import pytest

from app.core import builtin
from conditions.facts import find_fact
from layouts import ARTWORK, dropped, references, refused
from scripts import designs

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


def test_the_built_in_layouts_are_what_their_source_makes():
    for path, text in designs.files().items():
        assert path.read_text("utf-8") == text, "Run: python -m scripts.designs"


def test_there_are_at_least_nine():
    assert len({file.name for file in builtin.layouts().values()}) >= 9


@each_built_in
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
