"""Stored documents and codes keep their meaning when a model or a default changes."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from typing import get_args

import pytest
from pydantic import BaseModel, RootModel

from common.documents import Format, NewerVersionError, Version
from common.packing import CodeError
from common.values import Frozen
from homegame.versions import CASH_FORMAT
from scripts.steps import ROOT
from tests.released import documents
from tests.support.games import Night
from tournament import GAME_FORMAT, PRESET_FORMAT, handoff, handoff_code, read_code
from tournament.versions import undo_point_format


class Table(Frozen):
    seats: int = 9
    dealer: str | None = "The host"


def _rename_chairs(table):
    table["seats"] = table.pop("chairs")
    return table


def _count_the_dealer(table):
    return table | {"seats": table["seats"] + 1}


TABLE = Format(
    "table",
    Table,
    (
        Version({"": {"chairs": 6, "dealer": None}}),
        Version(upgrade=_rename_chairs),
        Version({"": {"seats": 9, "dealer": "The host"}}, _count_the_dealer),
    ),
)


@pytest.mark.parametrize(
    ("text", "table"),
    [
        ("{}", Table(seats=7, dealer=None)),
        ('{"chairs":4,"dealer":"Ana"}', Table(seats=5, dealer="Ana")),
        ('{"formatVersion":1,"chairs":4,"dealer":null}', Table(seats=5, dealer=None)),
        ('{"formatVersion":2,"seats":4,"dealer":null}', Table(seats=5, dealer=None)),
        ('{"seats": 4, "dealer": null, "formatVersion": 3}', Table(seats=4, dealer=None)),
    ],
)
def test_a_document_takes_each_step_after_its_version(text, table):
    assert TABLE.read(text) == table


def test_what_is_written_has_its_version_and_every_key():
    text = TABLE.write(Table(dealer=None))
    assert json.loads(text) == {"formatVersion": 3, "seats": 9, "dealer": None}
    assert TABLE.read(text) == Table(dealer=None)


def test_an_empty_document_comes_back():
    counts = Format("count", RootModel[dict[str, int]])
    assert counts.read(counts.write(counts.model({}))).root == {}


@pytest.mark.parametrize("version", [4, 30])
def test_a_document_from_a_newer_feltcast_is_refused(version):
    with pytest.raises(NewerVersionError, match="This table was saved by a newer Feltcast"):
        TABLE.read(f'{{"formatVersion":{version},"legs":4}}')


@pytest.fixture
def next_version():
    """The game's format with one more version, which retires a key and renames one in the clock."""

    def upgrade(game):
        del game["settings"]["retired"]
        game["clock"]["started"] = game["clock"].pop("begun")
        return game

    today = GAME_FORMAT.versions[-1].defaults
    earlier = today | {
        ".settings": today[".settings"] | {"retired": 1},
        ".clock": {"sinceMs": None, "begun": False},
    }
    return replace(GAME_FORMAT, versions=(Version(earlier), Version(today, upgrade)))


def with_retired_keys(value):
    text = value.model_dump_json(exclude_none=True).replace('"started"', '"begun"')
    return text.replace('"settings":{', '"settings":{"retired":2,')


def test_one_step_upgrades_a_game_and_its_undo_points(next_version):
    night = Night(players=3).do("start").do("bust")
    assert next_version.read(with_retired_keys(night.game)) == night.game
    (point,) = night.points
    assert undo_point_format(next_version).read(with_retired_keys(point)) == point


def test_codes_follow_the_version_of_the_game(monkeypatch):
    game, now = Night(players=3).game, GAME_FORMAT.version
    old, later = handoff_code(game), Version(GAME_FORMAT.versions[-1].defaults)
    monkeypatch.setattr(
        handoff, "GAME_FORMAT", replace(GAME_FORMAT, versions=(*GAME_FORMAT.versions, later))
    )
    new = handoff_code(game)
    assert (old[:2], new[:2]) == (f"H{now}", f"H{now + 1}")
    assert read_code(old) == read_code(new)
    with pytest.raises(CodeError, match="newer Feltcast"):
        read_code(f"H{now + 2}{new[2:]}")


def optional_keys(annotation, path=""):
    """The path of each object in a model, with the keys that have defaults."""
    for inner in get_args(annotation):
        yield from optional_keys(inner, path)
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        fields = {field.alias: field for field in annotation.model_fields.values()}
        kind = f":{fields.pop('kind').default}" if "kind" in fields else ""
        yield path + kind, {key for key, field in fields.items() if not field.is_required()}
        for key, field in fields.items():
            yield from optional_keys(field.annotation, f"{path}.{key}")


@pytest.mark.parametrize(
    "format_", [GAME_FORMAT, PRESET_FORMAT, CASH_FORMAT], ids=lambda one: one.noun
)
def test_a_new_or_retired_key_needs_a_new_version(format_):
    frozen = {path: set(own) for path, own in format_.versions[-1].defaults.items() if own}
    assert {path: keys for path, keys in optional_keys(format_.model) if keys} == frozen


CHANGED_DEFAULTS = [
    ("tournament/settings.py", "le=3600)] = 60", "le=3600)] = 45"),
    ("tournament/settings.py", "prize: Amount = 2000", "prize: Amount = 4000"),
    ("tournament/settings.py", "chips: Amount = 10_000", "chips: Amount = 20_000"),
    ("tournament/settings.py", "bounty: Amount = 0", "bounty: Amount = 300"),
    ("tournament/settings.py", "le=10**9)] = 0", "le=10**9)] = 1"),
    ("tournament/settings.py", "paid_places: Place | None = None", "paid_places: Place | None = 2"),
    ("tournament/chips.py", "Picture | None = None", 'Picture | None = "/img/timer_beta/a.png"'),
    ("tournament/structure.py", "ante: Blind = 0", "ante: Blind = 100"),
    ("tournament/structure.py", "note: Line | None = None", 'note: Line | None = "Pizza"'),
    ("tournament/entry.py", "out_by: str | None = None", 'out_by: str | None = "p2"'),
    ("tournament/clock.py", "since_ms: int | None = None", "since_ms: int | None = 0"),
    ("homegame/cash.py", "buy_in: Amount = 2000", "buy_in: Amount = 1500"),
    ("homegame/cash.py", 'Currency = "USD"', 'Currency = "GBP"'),
]
READ_AND_WRITE = """
import json, sys, homegame.handoff, tournament
assert tournament.Settings().warning_seconds == 45
given, answer = json.load(sys.stdin), {"codes": {}, "written": [], "stored": []}
for code in given["codes"]:
    reader = homegame.handoff if code[0] == "C" else tournament
    game = reader.read_code(code)
    answer["codes"][code] = game.model_dump(mode="json")
    answer["written"].append(reader.handoff_code(game))
for game in map(tournament.GAME_FORMAT.read, given["stored"]):
    again = tournament.GAME_FORMAT.read(tournament.GAME_FORMAT.write(game))
    answer["stored"].append([again.model_dump(mode="json"), game.settings.rebuy_price.total])
json.dump(answer, sys.stdout)
"""


def test_changing_defaults_changes_no_code_and_no_stored_game(tmp_path):
    for package in ("common", "homegame", "languages", "sheets", "tournament"):
        shutil.copytree(ROOT / package, tmp_path / package)
    for name, old, new in CHANGED_DEFAULTS:
        source = (tmp_path / name).read_text("utf-8")
        assert old in source
        (tmp_path / name).write_text(source.replace(old, new), "utf-8")
    release = ROOT / "tests/released/0.1.0"
    codes = list(json.loads((release / "documents.json").read_text())["codes"])
    with closing(sqlite3.connect(shutil.copy(release / "documents.sqlite3", tmp_path))) as database:
        stored = [state for (state,) in database.execute("SELECT state FROM games")]

    given = json.dumps({"codes": codes, "stored": stored})
    command = [sys.executable, "-c", READ_AND_WRITE]
    answer = json.loads(subprocess.check_output(command, input=given.encode(), cwd=tmp_path))

    assert answer["codes"] == {code: documents.read_code(code) for code in codes}
    assert list(map(documents.read_code, answer["written"])) == list(answer["codes"].values())
    assert answer["stored"] == [
        [documents.whole(game), game.settings.rebuy_price.total]
        for game in map(GAME_FORMAT.read, stored)
    ]
