"""Whatever arrives is read or refused, and a limit is named.

Conditions, damaged layouts, damaged structures and forged codes have such tests beside their own.
Requests to every route are generated in tests/outside/test_openapi.py.
"""

import json
import re
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bench.limits import CASES
from common.packing import CodeError
from elements import SPELLINGS, names_in, split, spoken, written
from layouts import LayoutError, read_file
from sheets.grid.model import UnreadableError
from sheets.reading.names import read_names
from sheets.reading.structure import read_structure
from tests.support.games import ROWS
from tests.support.serving import FRIDAY_EVENING
from tournament import Moment, Preset, SetEntries, apply, read_code


def made_of(*pieces):
    return st.lists(st.sampled_from(pieces) | st.text(max_size=3), max_size=40).map("".join)


def as_bytes(texts):
    encodings = st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
    return st.builds(str.encode, texts, encodings, st.just("replace")) | st.binary()


GAME = apply(
    Preset.model_validate({"name": "Friday", "rows": ROWS, "settings": {}}).game(),
    SetEntries(count=9, seed=0),
    0,
)
NUMBERS = ("0", "25", "1,200", "1.5", "2k", "1e999", "9" * 400, "-", "²", "٣", "1:30", "1st")


@given(made_of(*(f"<{name}>" for name in SPELLINGS), *NUMBERS, *"<>.$/%: ", "<mine>"))
def test_any_template_splits_without_loss_and_can_be_written_and_spoken(text):
    pieces = split(text)
    assert "".join(f"<{p}>" if at % 2 else p for at, p in enumerate(pieces)) == text
    for fill in (written, spoken):
        filled = fill(text, {"mine": "ours"}, Moment.at(GAME, FRIDAY_EVENING), FRIDAY_EVENING)
        assert "ours" in filled or "mine" not in names_in(text)


@settings(max_examples=300)
@given(
    as_bytes(
        made_of(
            *NUMBERS,
            *'\n\n\t,;|/ "[]{}',
            *("Level", "Small", "Big", "Ante", "Minutes", "Break", "Name", " min", "25/50"),
            *("<table>", "<tr>", "<td>", '<td colspan="99">', "PK\x03\x04"),
        )
    )
)
def test_any_bytes_are_a_structure_or_names_or_are_refused(data):
    for read in (read_structure, read_names):
        with suppress(UnreadableError):
            read(data)


@given(as_bytes(made_of(*NUMBERS, *'{}[]:,"\\', '{"root":', '{"screens":[', '{"cell":', "NaN")))
def test_any_bytes_are_a_layout_or_are_refused(data):
    with suppress(LayoutError):
        read_file(data)


@given(st.text() | st.from_regex(r"(https://x/#)?[HB][0-9][\w-]+(\.\d{1,20})?", fullmatch=True))
def test_any_text_that_no_feltcast_wrote_is_refused_as_a_code(text):
    with pytest.raises(CodeError):
        read_code(text)


@pytest.mark.parametrize("name", CASES)
def test_input_just_past_a_limit_is_refused_with_the_limit_named(host, name):
    case, game = CASES[name], host.new_game()
    body = case.body()
    response = host.client.post(
        f"/api/v1{case.path.format(game=game['id'])}",
        data=body if isinstance(body, bytes) else json.dumps(body),
    )
    if case.path == "/conditions":  # each condition has an answer of its own
        (answer,) = response.json["readings"]
        message = answer["error"]
    else:
        assert response.status_code in (400, 409, 413, 429)
        message = response.json["error"]["message"]
    assert re.search(rf"\b({case.named})\b", message), message
    assert host.read(game)["version"] == game["version"]
    assert host.uploads() == []
    assert not any(layout["mine"] for layout in host.call("GET", "/layouts")["layouts"])
