"""Saves of The Tournament Director, as results, a structure and a list of players."""

from datetime import date
from zoneinfo import ZoneInfo

import pytest

from sheets.grid.model import UnreadableError
from sheets.reading.names import read_names
from sheets.reading.report import Choices, Mend
from sheets.reading.structure import read_structure
from sheets.results.model import Setting
from sheets.results.reading import preview_results
from tests.support.saves import save


def read(data, **choices):
    return preview_results(data, Choices(**choices), Setting())


@pytest.mark.parametrize("old", [False, True])
def test_a_save_gives_places_knockouts_and_money(old):
    more = {"prizes": [60, 19.5], "rebuys": ["Bo"], "bounty": 5, "absent": ["Di"], "old": old}

    report = read(save("Zoë", "Bo", "Al", **more))

    (night,) = report.nights
    assert report.problems == []
    assert (night.date, night.name, night.field) == (date(2026, 1, 8), "Thursday", 3)
    assert night.buy_in == 2500
    assert [
        (r.place, r.name, r.knockouts, r.spent, r.prize, r.bounties) for r in night.results
    ] == [
        (1, "Zoë", 3, 2500, 6000, 2000),
        (2, "Bo", 0, 5000, 1950, 0),
        (3, "Al", 0, 2500, 0, 0),
    ]
    assert night.results[0].player_id == "id-Zoë"


def test_a_save_is_also_a_structure_and_a_list_of_those_who_played():
    data = save("Cy", "Bo", absent=["Di"])

    structure, players = read_structure(data), read_names(data)

    assert [(row.kind, row.minutes) for row in structure.rows] == [
        ("level", 20),
        ("break", 10),
        ("level", 15),
    ]
    assert players.names == ["Bo", "Cy"]
    assert structure.problems == players.problems == []
    assert read_names(save(absent=["Di", "Ed"])).names == ["Di", "Ed"]


def test_the_date_is_that_of_the_leagues_time_zone():
    data, setting = save("Al", "Bo", start="2026-01-09T01:30Z"), Setting(ZoneInfo("America/Denver"))

    assert preview_results(data, Choices(), setting).nights[0].date == date(2026, 1, 8)


def test_an_unfinished_save_can_be_given_its_last_places():
    data = save("Al", "Bo", "Cy", still_in=2)
    assert "unfinished: 2 players have no place" in read(data).problems[0].message

    report = read(data, mends=[Mend(line=line, column=0, text="1") for line in (1, 2)])

    assert [one.place for one in report.nights[0].results] == [1, 1, 3]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (save("Al", "Bo")[:-40], "cut short"),
        (save("Al", "Bo") + b" + alert(1)", "out of place"),
        (save("Al", "Bo").replace(b"Amount: 20", b"Amount: 10 * 2"), "out of place"),
        (save("Al", "Bo").replace(b"Amount: 20", b'Amount: "x"'), "not a usable number"),
        (save("Al", "Bo").replace(b"AddOns: []", b"AddOns: 3"), "not a list"),
        (save("Al", "Bo", ids={"Al": "same", "Bo": "same"}), "same id"),
        (b'{ V: "3.7.2", T: ' + b"[" * 500_000, "nested too deeply"),
        (b'{ V: "' + b'\\"' * 500_000, "cut short"),
        (b'{ V: "3.7.2", T: new Layout({})}', "no tournament"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_save_is_refused_with_its_cause(data, cause):
    with pytest.raises(UnreadableError, match=f"damaged.*{cause}"):
        read(data)


def test_a_name_stays_text():
    names = ['**Al** "new X({})"', "Bo 🐟", "=1+1"]

    assert [one.name for one in read(save(*names)).nights[0].results] == names
