import copy
import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from app.core import builtin
from layouts import SCHEMA, LayoutError, additions, file_name, read_file, reference_to, write_file
from layouts.schema_check import schema_problems
from media.images import read_image
from tests.support.samples import picture, uri


def screen(cell=None, **node):
    return {"screens": [{"name": "Main", "root": {"cell": cell or {"text": "Hi"}, **node}}]}


def encode(layout, **envelope):
    return json.dumps({"gnTimerLayout": 1, "name": "Mine", "layout": layout, **envelope}).encode()


def read(layout):
    file, warnings = read_file(encode(layout))
    assert schema_problems(json.loads(write_file(file))) == []
    return file.layout, [warning.as_json() for warning in warnings]


def nested(depth):
    node = {"cell": {}}
    for _ in range(depth):
        node = {"col": [node]}
    return {"screens": [{"root": node}]}


def wide(cells):
    return {"screens": [{"root": {"row": [{"cell": {}}] * cells}}]}


def test_the_schema_is_a_json_schema():
    Draft202012Validator.check_schema(SCHEMA)
    assert schema_problems(json.loads(encode(screen({"size": 41}))))


@pytest.mark.parametrize("path", list(builtin.FOLDER.glob("layouts/*")), ids=lambda p: p.name)
def test_the_built_in_layouts_are_valid_and_raise_no_warning(path):
    assert schema_problems(json.loads(path.read_bytes())) == []
    assert read_file(path.read_bytes(), builtin.is_artwork)[1] == []


def test_unknown_keys_and_media_survive_a_round_trip():
    ref = reference_to(read_image(picture()))
    layout = screen({"text": "Hi", "glow": {"a": [1, ref]}}, tilt=3) | {"future": None}
    source = encode(layout, author="Zoë", images={ref: uri(picture())})
    file, warnings = read_file(source)
    assert json.loads(write_file(file)) == json.loads(source)
    assert {warning.path[-1] for warning in warnings} == {"glow", "tilt", "future"}


def test_what_other_exporters_leave_in_is_read_without_a_word():
    cell = {"text": "a\r\nb", "size": "4.5", "bold": 1, "bg": None, "color": "", "elStyles": []}
    layout, warnings = read(screen(cell, row=None) | {"v": "1", "styles": []})
    assert warnings == []
    assert layout["screens"][0]["root"] == {
        "cell": {"text": "a\nb", "size": 4.5, "bold": True, "elStyles": {}}
    }


def test_a_bare_layout_with_one_root_becomes_a_screen_called_main():
    file, _ = read_file(b'{"root": {"cell": {}}, "bg": {"color": "red"}}')
    assert file.layout == {
        "screens": [{"name": "Main", "bg": {"color": "red"}, "root": {"cell": {}}}]
    }


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_file_saved_by_any_editor_reads_the_same(encoding):
    text = json.dumps(screen({"text": "Zoë ♠ 👨‍👩‍👧"}), indent=2, ensure_ascii=False)
    assert read_file(text.replace("\n", "\r\n").encode(encoding))[0].layout == json.loads(text)


@pytest.mark.parametrize(
    ("cell", "kept", "words"),
    [
        ({"size": 99}, {"size": 40}, "from 0.5 to 40, so “99” became 40"),
        ({"table": 2.4}, {"table": 2}, "whole number"),
        ({"size": "big"}, {}, "“big” was left out"),
        ({"font": "papyrus"}, {}, "one of serif"),
        ({"bold": "very"}, {}, "true or false"),
        ({"color": "red;position:fixed"}, {}, "CSS value"),
        ({"bg": "URL(//example.test/a)"}, {}, "without url"),
        ({"bgImage": "https://example.test/a.png"}, {}, "a path under"),
        ({"qr": "https://example.test"}, {}, "must be display"),
        ({"text": "a\x00b"}, {"text": "ab"}, "Control characters"),
        ({"variants": [3]}, {"variants": []}, "An entry of “variants”"),
        ({"colour": "red"}, None, "Did you mean “color”?"),
        ({"when": "rond > 3"}, None, "counts as false. Column 1: “rond” is not a variable"),
        ({"text": "<blinds.nxet>"}, None, "Did you mean <blinds.next>?"),
        ({"elStyles": {"clok": {}}}, None, "Did you mean <clock>?"),
        ({"weight": 2}, None, "It belongs beside “cell”."),
        ({"color": "gren"}, None, "not a colour"),
        ({"pad": "0 20"}, None, "needs a unit"),
        ({"bg": "linear-gradient(red, blue)"}, None, "only from beside"),
        ({"style": "gold"}, None, "no shared style “gold”"),
        ({"video": "http://example.test/a.mp4"}, None, "does not play"),
        ({"image": "/uploads/timer_layouts/logo.png"}, None, "“logo.png”"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_nothing_is_changed_or_ignored_without_a_warning_that_names_the_place(cell, kept, words):
    layout, (warning,) = read(screen(cell))
    assert layout["screens"][0]["root"]["cell"] == (cell if kept is None else kept)
    assert warning["path"].startswith(f"screens[0].root.cell.{next(iter(cell))}")
    assert warning["message"].startswith("Screen “Main”: ")
    assert words in warning["message"]


def test_keys_on_the_wrong_side_of_cell_are_pointed_home():
    messages = [warning["message"] for warning in read(screen(when="running", bg="red"))[1]]
    assert ["inside “cell”" in message for message in messages] == [True, True]


def test_a_cycle_out_of_range_and_half_a_gradient_are_dropped():
    source = {"screens": [{"root": {"cell": {}}, "cycle": 1, "bg": {"gradient": ["red"]}}]}
    layout, warnings = read(source)
    assert (layout["screens"][0], len(warnings)) == ({"root": {"cell": {}}, "bg": {}}, 2)


def test_triggers_are_kept_and_checked():
    triggers = [{"when": "levelChange", "do": [{"flash": True, "takeover": "Nowhere"}]}, {}]
    layout, warnings = read(screen() | {"triggers": triggers})
    assert layout["triggers"][0]["do"] == [{"flash": "screen", "takeover": "Nowhere"}]
    assert [warning["message"] for warning in warnings] == [
        "Trigger 2: It never fires: it has no action.",
        "Trigger 1: There is no screen “Nowhere”.",
    ]


def test_a_key_given_twice_is_reported():
    (warning,) = read_file(b'{"root": {"cell": {"text": "a", "text": "b"}}}')[1]
    assert "“text” is given twice" in warning.message


def test_a_flood_of_warnings_stops_and_says_so():
    warnings = read(screen({"text": "".join(f"<x{n}>" for n in range(300))}))[1]
    assert (len(warnings), "more warnings" in warnings[-1]["message"]) == (101, True)


BROKEN = {
    "nothing in it": b" \n",
    "stops short at line 1": encode(screen())[:-9],
    "line 1, column 1": b"<html>",
    "not UTF-8": b'{"name": "Zo\xeb"}',
    "line 1, column 2": b"\xef\xbb\xbf{oops}",
    "cut off at byte 5": "{}".encode("utf-16")[:-1],
    "not a layout": b"[1, 2]",
    "“layout” is missing": b'{"gnTimerLayout": 1}',
    "must be an object": encode("text"),
    "“screens” is missing": encode({}),
    "at least 1": encode({"screens": []}),
    "“root” is missing": encode({"screens": [{}]}),
    "An entry of “screens” must be an object": encode({"screens": [7]}),
    "exactly one of": encode(screen(row=[])),
    "“col” must be a list": encode({"root": {"col": "x"}}),
    "“text” must be text": encode(screen({"text": 5})),
    "“NaN”": b'{"root": {"cell": {"size": NaN}}}',
    "“1e999”": b'{"root": {"cell": {"size": 1e999}}}',
    "too many digits": b'{"root": {"weight": ' + b"9" * 5000 + b"}}",
    "half of a character": b'{"root": {"cell": {"text": "\\ud800"}}}',
    "nested too deeply": b"[" * 100_000,
    "the limit is 64 levels": encode(screen() | {"x": json.loads("[" * 70 + "]" * 70)}),
    "the limit is 16": encode(nested(17)),
    "at most 2,000 boxes": encode(wide(2000)),
    "31 screens; the limit is 30": encode({"screens": screen()["screens"] * 31}),
    "51 triggers; the limit is 50": encode(screen() | {"triggers": [{}] * 51}),
    "25 variants; the limit is 24": encode(screen({"variants": [{}] * 25})),
    "the limit is 2,000": encode(screen({"text": "é" * 2001})),
    "limit of 1 MiB": encode(screen() | {"x": "a" * 2**20}),
}


@pytest.mark.parametrize("cause", BROKEN)
def test_a_broken_file_is_refused_with_the_cause(cause):
    with pytest.raises(LayoutError) as raised:
        read_file(BROKEN[cause])
    assert cause in str(raised.value)


def test_the_limits_themselves_are_allowed():
    full = screen({"text": "é" * 2000, "variants": [{}] * 24})
    for layout in (nested(16), wide(1999), {"screens": full["screens"] * 30}):
        assert read_file(encode(layout))[0].layout == layout


def test_names():
    assert file_name("Zoë’s  Black & Green!") == "zoe-s-black-green.gntimer.json"
    assert file_name("♠") == "layout.gntimer.json"
    file, (warning,) = read_file(encode(screen(), name="n" * 90))
    assert (len(file.name), len(json.loads(write_file(file))["name"])) == (80, 69)
    assert "at most 80" in warning.message


def test_the_additions_that_a_layout_uses_are_listed():
    cell = {"text": "<clock> <players.winner>", "font": "inter", "when": "bubble or running"}
    assert additions(screen(cell, radius="1vh")) == [
        "the element <players.winner>",
        "the font “inter”",
        "the key “radius”",
        "the variable “bubble”",
    ]
    assert additions(screen({"text": "inter", "font": "oswald"})) == []


def places(value):
    items = value.items() if isinstance(value, dict) else enumerate(value)
    for key, item in items:
        yield value, key
        if isinstance(item, dict | list):
            yield from places(item)


RICH = json.loads(encode(builtin.layouts()["minimalist"].layout))
RICH["layout"] |= {"triggers": [{"when": {"round": "odd"}, "do": [{"announce": "<clock>"}]}]}
junk = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(st.sampled_from(["row", "cell", "text", "when", "root", "x"]), inner)
    ),
    max_leaves=4,
)


@given(st.lists(st.tuples(st.integers(0, 10_000), junk), min_size=1, max_size=3))
def test_a_damaged_file_is_refused_or_mended_into_a_valid_one_for_good(damage):
    document = copy.deepcopy(RICH)
    for number, value in damage:
        spots = list(places(document))
        holder, key = spots[number % len(spots)]
        holder[key] = value
    with suppress(LayoutError):
        file, _ = read_file(json.dumps(document).encode())
        assert schema_problems(json.loads(write_file(file))) == []
        assert read_file(write_file(file))[0].layout == file.layout
