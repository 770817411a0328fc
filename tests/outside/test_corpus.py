"""Files made by other programs. They are not ours to keep, so are read where they lie."""

import csv
import io
import json
import os
from pathlib import Path

import pytest

from sheets.reading.structure import read_structure
from sheets.writing import to_xlsx
from tests.support.browsing import PHONE, TV, flaws, is_live_with, through_the_night
from tests.support.leagues import League

FILES = sorted(Path(os.environ["FELTCAST_CORPUS"]).glob("gntimer/*.gntimer.json"))
assert FILES, "FELTCAST_CORPUS holds no gntimer/*.gntimer.json"

each_file = pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)


@each_file
def test_it_imports_and_exports_changed_only_as_the_warnings_say(host, file):
    saved = host.call("POST", "/layouts/import", file.read_bytes(), 201)
    exported = host.call("GET", f"/layouts/{saved['id']}/export")
    again = host.call("POST", "/layouts/import", exported, 201)
    expected = file.read_text("utf-8").replace('"weight": 50.5', '"weight": 50')
    assert host.call("GET", f"/layouts/{again['id']}")["layout"] == json.loads(expected)["layout"]
    for warning in saved["warnings"]:
        assert warning["path"].endswith("weight"), warning


@each_file
@pytest.mark.parametrize("device", [TV, PHONE], ids=["tv", "phone"])
def test_it_draws_in_every_state(screens, host, file, device):
    game = host.new_game("Friday Night Deepstack", players=22)
    saved = host.call("POST", "/layouts/import", file.read_bytes(), 201)
    host.do(game, "use_layout", layout=saved["id"])
    page = screens.watching(game, device)
    for state in through_the_night(host, game):
        text = is_live_with(page, host, game).locator(".stage").inner_text()
        assert (state, flaws(page)) == (state, [])
        assert "⟨" not in text
        assert ":" in text or "GAME OVER" in text


STRUCTURES = sorted(
    file
    for file in Path(os.environ["FELTCAST_CORPUS"]).glob("structures/*")
    if file.with_suffix(".expected.json").exists()
)
assert STRUCTURES, "FELTCAST_CORPUS holds no structures"


def cells_of(file):
    text = file.read_text("utf-8")
    if file.suffix == ".json":
        levels = json.loads(text)["levels"]
        keys = list(dict.fromkeys(key for level in levels for key in level))
        return [keys, *([str(level.get(key) or "") for key in keys] for level in levels)]
    delimiter = {".csv": ",", ".tsv": "\t"}.get(file.suffix, "|")
    return [[c.strip() for c in row] for row in csv.reader(io.StringIO(text), delimiter=delimiter)]


def delimited(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue().encode()


def as_html(rows):
    body = "".join(f"<tr>{''.join(f'<td>{cell}</td>' for cell in row)}</tr>" for row in rows)
    return f"<table>{body}</table>".encode()


RESAVINGS = {
    "as it is": Path.read_bytes,
    "crlf": lambda file: file.read_text("utf-8").replace("\n", "\r\n").encode(),
    "bom": lambda file: file.read_text("utf-8").encode("utf-8-sig"),
    "utf-16": lambda file: file.read_text("utf-8").encode("utf-16"),
    "cp1252": lambda file: file.read_text("utf-8").encode("cp1252", "replace"),
    "commas": lambda file: delimited(cells_of(file)),
    "semicolons": lambda file: delimited(cells_of(file), delimiter=";"),
    "tabs": lambda file: delimited(cells_of(file), delimiter="\t"),
    "quoted": lambda file: delimited(cells_of(file), quoting=csv.QUOTE_ALL),
    "blank columns": lambda file: delimited([*row, "", ""] for row in cells_of(file)),
    "html": lambda file: as_html(cells_of(file)),
    "xlsx": lambda file: to_xlsx({"Blinds": cells_of(file)}),
    "xlsx with numbers": lambda file: to_xlsx(
        {"Blinds": [[int(c) if c.isdecimal() else c for c in row] for row in cells_of(file)]}
    ),
}


@pytest.mark.parametrize("file", STRUCTURES, ids=lambda file: file.name)
@pytest.mark.parametrize("resaving", RESAVINGS)
def test_a_structure_gives_its_expected_rows(file, resaving):
    expected = json.loads(file.with_suffix(".expected.json").read_text("utf-8"))["rows"]
    reading = read_structure(RESAVINGS[resaving](file))
    assert reading.problems == []
    assert [row.model_dump(exclude={"line", "note"}) for row in reading.rows] == [
        {"small": 0, "big": 0, "ante": 0, "game": None} | row for row in expected
    ]
    for row in reading.rows:  # a break keeps the words on its line
        assert (row.note or "") in file.read_text("utf-8")


SAVES = sorted(Path(os.environ["FELTCAST_CORPUS"]).glob("director/*.tdt"))
assert SAVES, "FELTCAST_CORPUS holds no director/*.tdt"


@pytest.mark.parametrize("file", SAVES, ids=lambda file: file.name)
def test_a_save_of_the_tournament_director_gives_its_night_once(host, file):
    expected = json.loads(file.with_suffix(".expected.json").read_text("utf-8"))
    results = [{key: one[key] for key in ("place", "name", "prize")} for one in expected["results"]]
    league, save = League(host), file.read_bytes()

    for is_first in (True, False):
        answer = league.in_season("POST", "/import", save)
        assert answer == {"date": expected["date"], "results": results, "added": is_first}

    assert league.table() == [(one["name"], len(results) + 1 - one["place"]) for one in results]
    assert sorted(host.call("POST", "/names/read", save)["names"]) == sorted(league.names())
    structure = read_structure(save)
    assert structure.problems == []
    assert len(structure.rows) == save.count(b"new GameRound(") + save.count(b"new GameBreak(")
