"""Replacing a structure during play, big blinds of 0, and mixed games."""

import pytest

from common.values import RuleError
from sheets.reading.structure import read_structure
from sheets.structure_table import structure_table
from sheets.writing import to_csv
from tests.support.games import Night, level, rest
from tournament.handoff import handoff_code, read_code


def rows(kinds):
    return [level(10) if kind == "L" else rest(10) for kind in kinds]


@pytest.mark.parametrize(
    ("old", "row", "new", "after", "shown"),
    [
        ("LLBLL", 3, "LLLLL", "LLLLL", "3"),
        ("LLLLL", 2, "BLBLBL", "BLBLBL", "3"),
        ("LLBLL", 4, "LLB", "LLB", "2"),
        ("LLBLL", 2, "LBLBL", "LBLBL", "Break"),
        ("LLBLL", 2, "LLLBL", "LLBLBL", "Break"),
        ("LBBL", 2, "LBL", "LBL", "Break"),
        ("BLL", 0, "LL", "BLL", "Break"),
    ],
)
def test_an_import_keeps_the_level_and_its_time_played(old, row, new, after, shown):
    night = Night(rows(old)).do("start").at(600 * row + 90)
    night.do("set_structure", rows=rows(new), keepLevel=True)
    assert "".join(one.kind[0].upper() for one in night.game.rows) == after
    assert (night.values["round.num"], night.values["clock"]) == (shown, "08:30")
    assert len({one.id for one in night.game.rows}) == len(after)


def test_undoing_an_import_a_level_later_keeps_that_level():
    night = Night(rows("LBLLL")).do("start").at(1300)
    night.do("set_structure", rows=rows("LLLBL"), keepLevel=True).at(1900).do("undo")
    assert (night.values["round.num"], night.values["clock"]) == ("3", "08:20")


def test_a_big_blind_of_0_is_refused():
    with pytest.raises(RuleError, match="Level 2 has a big blind of 0"):
        Night().do("set_structure", rows=[level(), rest(), level(10, 0, 0)])


def test_a_game_that_has_a_big_blind_of_0_opens_and_can_be_edited():
    night = Night([level(10, 0, 0, id="a"), level(id="b")], players=2).do("start")
    night.do("set_structure", rows=[level(15, 0, 0, id="a"), level(20, id="b")])
    assert read_code(handoff_code(night.game)).rows[0].big == 0


def test_a_code_keeps_what_a_row_held_as_the_other_kind():
    was = {"small": 50, "big": 100, "game": "Razz"}
    game = Night([level() | {"breakNote": "Pizza"}, rest() | {"formerLevel": was}]).game
    assert read_code(handoff_code(game)).rows == game.rows


MIXED = [level() | {"game": "=Razz"}, level(), rest(), level() | {"game": "2-7 Triple Draw"}]


def test_the_game_elements_follow_the_level():
    night, seen = Night(MIXED, gameName="Omaha"), []
    for _ in MIXED:
        seen.append((night.values["game.name"], night.values["game.next"]))
        night.do("next")
    draw = "2-7 Triple Draw"
    assert seen == [("=Razz", "Omaha"), ("Omaha", "Break"), ("BREAK", draw), (draw, draw)]


def test_a_csv_has_a_game_column_only_when_it_is_used_and_reads_back():
    assert structure_table(Night().game.rows)[0][-1] == "Note"
    reading = read_structure(to_csv(structure_table(Night(MIXED).game.rows)))
    assert [row.game for row in reading.rows] == ["=Razz", None, None, "2-7 Triple Draw"]
    assert not reading.problems
