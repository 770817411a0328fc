import json

import pytest

from tests.support.processes import feltcast_in

HOME = "generate --players 8 --stack 2000 --big-blind 20 --hours 4 --smallest-chip 5"


@pytest.fixture
def structure(tmp_path):
    return lambda typed: feltcast_in(tmp_path, "structure", *typed.split())


def test_a_generated_structure_is_printed_as_json_that_reads_back(structure, tmp_path):
    printed = structure(f"{HOME} --json --data data").stdout
    rows = json.loads(printed)["rows"]
    assert rows[4] == {"kind": "break", "minutes": 10}
    assert rows[9] == {"kind": "break", "minutes": 10, "note": "Colour up the 5s and 25s"}
    assert rows[-1] == {"kind": "level", "minutes": 20, "small": 400, "big": 800, "ante": 0}
    (tmp_path / "night.json").write_text(printed)
    assert structure("read night.json --json").stdout == printed


def test_problems_are_named_by_row_beside_the_table(structure, tmp_path):
    (tmp_path / "night.csv").write_text("SB,BB,Length\n25,50,20\n500,1000,soon\n")
    result = structure("read night.csv")
    assert result.returncode == 1
    assert result.stdout.splitlines()[-1].split() == ["2", "500", "1,000"]
    assert result.stderr.startswith("Row 3 (500 | 1000 | soon): ")


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("read missing.csv", "missing.csv cannot be read"),
        (f"{HOME} --level-minutes 0", "--level-minutes must be"),
        (f"{HOME} --big-blind 5", "A small blind of 2.5 cannot be paid"),
    ],
)
def test_a_refusal_is_a_sentence(structure, typed, said):
    result = structure(typed)
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr.startswith(said)
