"""The kinds of file that hosts keep, each with its right values."""

import json
from pathlib import Path

import pytest

from sheets.reading.names import preview_names
from sheets.reading.report import Choices
from sheets.reading.structure import preview_structure
from tests.support.imports import rows_of

CASES = json.loads((Path(__file__).parents[1] / "cases/imports.json").read_text("utf-8"))["cases"]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_it_is_read_rightly_and_asks_only_where_it_may(case):
    data = case["text"].encode(case.get("encoding", "utf-8"))
    if case["reader"] == "names":
        report = preview_names(data, Choices())
        assert report.names == case["names"]
    else:
        report = preview_structure(data, Choices())
        assert rows_of(report) == list(map(tuple, case["rows"]))
    assert case.get("mayAsk") or report.problems == []
