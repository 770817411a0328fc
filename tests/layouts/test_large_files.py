"""A file's long strings and wide gaps never reach the parser, and nobody can tell."""

import base64
import json
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from layouts import LayoutError, load_json, read_file
from layouts.outline import Outline
from tests.support.samples import file_with, noise

PICTURE = noise(400, seed=1)
FILE = json.dumps(file_with(PICTURE), indent=8)
BASE64 = base64.b64encode(PICTURE).decode()
SPELLINGS = {
    "plain": BASE64,
    "PHP": BASE64.replace("/", "\\/"),
    ".NET": BASE64.replace("+", "\\u002B").replace("=", "\\u003d"),
    "in lines": base64.encodebytes(PICTURE).decode().replace("\n", "\\r\\n"),
    "URL-safe": base64.urlsafe_b64encode(PICTURE).decode().rstrip("="),
    "URL-encoded": quote(BASE64, safe=""),
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("spelling", SPELLINGS)
def test_a_picture_is_read_however_its_base64_is_spelt(spelling, encoding):
    file, warnings = read_file(FILE.replace(BASE64, SPELLINGS[spelling]).encode(encoding))
    assert ([item.data for item in file.media.values()], warnings) == ([PICTURE], [])


def test_a_file_that_is_cut_off_inside_a_large_picture_says_so():
    with pytest.raises(LayoutError, match="cut off"):
        read_file(json.dumps(file_with(bytes(6_000_000))).encode()[:-1000])


def test_a_byte_that_is_not_utf8_is_named_however_far_in_it_is():
    with pytest.raises(LayoutError, match=r"not UTF-8 text \(line 2, column 600001\)"):
        read_file(b"\n" + b" " * 600_000 + b"\xeb ")


@pytest.mark.parametrize("mistake", [b"\xeb ", b"\t"])
def test_a_mistake_inside_a_long_string_is_placed_in_the_file(mistake):
    with pytest.raises(LayoutError, match="line 2, column 5007"):
        read_file(b'{"root": {"cell": {}},\n"x": "' + b"a" * 5000 + mistake + b'"}')


def test_the_largest_layout_may_be_indented_and_escaped():
    box = {"weight": 1, "cell": {"text": "Ж" * 240}}
    root = {"row": [box] * 1980}
    for _ in range(15):
        root = {"col": [root]}
    layout = {"screens": [{"root": root}]}
    assert read_file(json.dumps(layout, indent=8).encode())[0].layout == layout


def outcome(read, data):
    try:
        return read(data)
    except LayoutError as error:
        return str(error)


def through_outline(data):
    outline = Outline(data)
    return outline.filled_in(outline.parse())


PIECES = st.sampled_from(["a" * 4096, "é" * 3000, " " * 9, '"', "\\", "\n", "😀", ",", "7"])
TEXTS = st.lists(PIECES, max_size=4).map("".join)
VALUES = st.recursive(
    TEXTS | st.integers(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXTS, inner, max_size=3),
    max_leaves=6,
)


@given(VALUES, st.sampled_from([None, 1, 7]), st.booleans(), st.sampled_from(["", " oops", "\n]"]))
def test_a_document_and_the_place_of_a_mistake_are_the_parsers_own(value, indent, escape, mistake):
    data = (json.dumps([value], indent=indent, ensure_ascii=escape) + mistake).encode()
    assert outcome(through_outline, data) == outcome(load_json, data)
