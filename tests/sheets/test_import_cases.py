"""The kinds of file that hosts keep, each with its right values."""

import json
import tomllib
from pathlib import Path

import pytest

from sheets.reading.names import preview_names
from sheets.reading.report import Choices
from sheets.reading.structure import preview_structure
from tests.support.imports import in_short, rows_of

FOLDER = Path(__file__).parents[1] / "cases"
CASES = json.loads((FOLDER / "imports.json").read_text("utf-8"))["cases"]
STRUCTURES = tomllib.loads((FOLDER / "structures.toml").read_text("utf-8"))
PLAYERS = tomllib.loads((FOLDER / "players.toml").read_text("utf-8"))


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


def asked_about(report):
    return sorted({problem.line for problem in report.problems if problem.line is not None})


@pytest.mark.parametrize("kind", STRUCTURES)
def test_a_kind_of_structure(kind):
    case = STRUCTURES[kind]
    report = preview_structure(case["text"].encode(), Choices())
    assert (in_short(report), asked_about(report)) == (case["read"], case.get("asks", []))


@pytest.mark.parametrize("kind", PLAYERS)
def test_a_kind_of_list(kind):
    case = PLAYERS[kind]
    report = preview_names(case["text"].encode(), Choices())
    assert (report.names, asked_about(report)) == (case["read"], case.get("asks", []))
