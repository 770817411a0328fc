"""Every input here is made up."""

import io
import random
import zipfile
from contextlib import suppress
from datetime import time, timedelta

import pytest
from openpyxl import Workbook

from bench.files import workbook
from sheets.grid.model import UnreadableError
from sheets.reading.names import read_names
from sheets.reading.structure import read_structure
from sheets.writing import to_xlsx
from tests.support.imports import in_short

NIGHT = [(500, 1000, 0, 20), (750, 1500, 100, 20), ("break", 10), (1000, 2000, 200, 15)]
SPELLINGS = {
    "german": """Stufe;Kleiner Blind;Großer Blind;Ante;Dauer
1;500;1.000;-;20 Min.
2;750;1.500;100;20 Minuten
Pause;;;;10
3;1.000;2.000,00;200;0:15:00""",
    "french": """Tournoi du vendredi
Durée (min)\tNiveau\tGrosse blinde\tPetite blinde\tAnte
20\t1\t1\u202f000\t500\t
20\t2\t1 500\t750\t100
10\tPause
15\t3\t2\xa0000\t1 000\t200
Tapis de départ\t10 000""",
    "spanish": """Nivel,Ciegas,Ante,Duración
1,500/1k,0,20:00
2,750/1.5k,100,20:00
Descanso de 10 minutos
3,1k/2k,200,15:00
Total,,,65""",
    "start times": """Level,Start,SB,BB,Ante
1,23:30,500,1000,0
2,23:50,750,1500,100
Break,0:10
3,0:20-0:35,1000,2000,200""",
    "start and end": """From 2026
SB,BB,Ante,Start,End
500,1000,,12:30,12:50
750,1500,100,12:50,1:10
Break,,,1:10,1:20
1000,2000,200,1:20,1:35""",
    "a column of breaks": "SB,BB,Ante,Min,Break\n500,1000,0,20\n750,1500,100,20,10\n1k,2k,200,15",
    "no header": "1,500,1000,0,20\n2,750,1500,100,20\nBreak,10\n3,1000,2000,200,15",
    "no header, another order": "20m;0;1000;500\n20m;100;1500;750\n10m;Break\n15m;200;2000;1000",
    "a list": """Friday 12/06/2026, buy-in $20/$40
• Level 1: 500/1,000 (20 min)
• Level 2: 750 / 1 500, ante 100, 20 minutes
• 10-minute break
End of rebuys
• Level 3 - 1,000-2,000 with a 200 ante - 15 min
Payouts 50/30/20
There is a break every 2 levels.""",
    "a numbered list": "1. 500/1000 20m\n2) 750/1500/100 20m\nBreak 10m\n3. 1k/2k (200) 15m",
    "named blinds": """SB 500 BB 1000 20 min
SB: 750, BB: 1500, Ante: 100, 20 min
Break - 10 min
SB 1000 BB 2000 Ante 200 15 min""",
    "from a pdf": """Level Small Blind Big Blind Ante Duration
1 500 1,000 - 20 min
2 750 1,500 100 20 min
Break 10 min
3 1,000 2,000 200 15 min""",
    "markdown": """| Blinds | BB Ante | Time |
|---|---|---|
| 500/1000 | | 20 |
| 750/1500 | 100 | 20 |
| Break | | 10 |
| 1000/2000 | 200 | 15 |""",
    "a web page": """<html><script>let a = "1/2"</script><table><tr><td>Home<td>About</table>
<table><tr><th>Length<th colspan=2>Blinds<th>Ante
<tr><td rowspan=2>20 min<td>500<td>1&nbsp;000<td>&ndash;
<tr><td>750<td><b>1,500</b><sup>1</sup><td>100
<tr><td colspan=4>Break (10 min)
<tr><td>15 min<td>1000<td>2000<td>200</table>""",
    "a web list": """<h1>Blinds</h1><ol><li>500/1000, 20 min<li>750/1500 ante 100,
20 min<li>Break, 10 min<li>1000/2000 ante 200, 15 min</ol>""",
    "json": """{"chips": [5, 25], "game": {"rows": [
{"type": "level", "small_blind": 500, "big_blind": 1000, "durationSeconds": 1200},
{"type": "level", "small_blind": 750, "big_blind": 1500, "ante": 100, "durationSeconds": 1200},
{"type": "break", "small_blind": 750, "big_blind": 1500, "durationSeconds": 600},
{"type": "level", "small_blind": 1e3, "big_blind": 2000.0, "ante": 200, "durationSeconds": 900}
]}}""",
}


def read(source):
    reading = read_structure(source.encode() if isinstance(source, str) else source)
    rows = [
        (row.small, row.big, row.ante, row.minutes)
        if row.kind == "level"
        else ("break", row.minutes)
        for row in reading.rows
    ]
    return rows, [problem.line for problem in reading.problems]


@pytest.mark.parametrize("name", SPELLINGS)
def test_one_night_reads_the_same_however_it_is_written(name):
    assert read(SPELLINGS[name]) == (NIGHT, [])


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8-sig", "utf-16", "utf-16-le", "utf-32"])
@pytest.mark.parametrize("name", ["german", "spanish"])
def test_common_encodings_are_read(name, encoding):
    assert read(SPELLINGS[name].encode(encoding)) == (NIGHT, [])


def test_a_workbook_is_read_from_the_sheet_that_holds_blinds():
    book = Workbook()
    book.active.append(["Ann", 20])
    sheet = book.create_sheet()
    sheet.append(["SB", "BB", "Ante", "Length"])
    sheet.append([500, 1000, None, time(0, 20)])
    sheet.append([750, 1500.0000000000002, 100, timedelta(minutes=20)])
    sheet.append(["Break", None, None, 10])
    sheet.append([1000, 2000, 200, "15 min"])
    file = io.BytesIO()
    book.save(file)
    assert read(file.getvalue()) == (NIGHT, [])


def test_a_workbook_may_list_the_most_players_with_ten_columns_each():
    book = Workbook()
    book.active.append(["Name", *"abcdefghi"])
    for number in range(5000):
        book.active.append([f"Player {number}", f"p{number}@example.test", *range(8)])
    file = io.BytesIO()
    book.save(file)
    assert len(read_names(file.getvalue()).names) == 5000


def test_a_length_that_cannot_be_read_is_named_and_never_zero():
    rows, problems = read("SB,BB,Length\n1,2,60\n2,4,20 min\n\n3,6,0:20:00\n4,8,soon")
    assert ([row[-1] for row in rows], problems) == ([60, 20, 20, None], [6])


@pytest.mark.parametrize(
    "row",
    [
        "2,50,lots,20",
        "2,100,50,20",
        "2,-50,100,20",
        "2,50,,20",
        "2,1,000,2,000,20",
        "2,50,1.500k,20",
        "2,50,100,1:30",
        "2,50,100,1200",
        "2,50,100,0",
        "2,1,2,20",
    ],
)
def test_a_doubtful_row_is_named_even_when_it_is_the_last(row):
    assert read(f"Level,SB,BB,Length\n1,25,50,20\n{row}")[1] == [3]


@pytest.mark.parametrize("line", ["50/1oo", "50/100 20", "50/100, then a break", "Level 2: TBA"])
def test_a_doubtful_line_of_a_list_is_named(line):
    assert read(f"25/50\n{line}\n100/200")[1] == [2]


def test_a_slip_in_the_first_row_is_not_taken_for_a_title():
    rows, problems = read("Stack,5000\n#REF!,50\n50,100\n100,200\n5.0E+02,1E+03\nTotal,4")
    assert ([row[1] for row in rows], problems) == ([100, 200, 1000], [2])


@pytest.mark.parametrize("text", ["1 000/2 000\n1 500/3 000", "1000/2000, 1,500/3,000"])
def test_thousands_are_not_taken_for_level_numbers_or_columns(text):
    assert read(text) == ([(1000, 2000, 0, None), (1500, 3000, 0, None)], [])


@pytest.mark.parametrize(
    "text",
    ["1,2,60\n2,4,20 min\n3,6,0:20:00\n4,8,soon", "1/2 1h\n2/4 20 min\n3/6 0:20:00\n4/8 soon"],
)
def test_lengths_are_read_or_named_without_a_header(text):
    rows, problems = read(text)
    assert ([row[-1] for row in rows], problems) == ([60, 20, 20, None], [4])


def test_json_is_read_from_inside_a_code_fence():
    assert read(f"```json\n// Friday\n{SPELLINGS['json']}\n```") == (NIGHT, [])


def test_a_column_that_could_be_antes_or_minutes_is_not_guessed():
    assert read("25,50,10\n50,100,15\n100,200,20")[1] == [1]


def zipped(content):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", content)
    return file.getvalue()


CELLS = b"<c><v>1</v></c>" * 50
FAR_CELL = b'<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'
REFUSED = {
    "nothing to read": b" \n",
    "No blinds": b"Dear Ann,\nsee you at 8, or 9.",
    "over 2 MiB": b"25/50\n" * 400_000,
    "at most 200": b"25/50\n" * 201,
    "PDF": b"%PDF-1.7",
    "Save one sheet as CSV": b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
    "not text": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)),
    "unpacks": zipped(b"0" * 17_000_000),
    "100,000 cells": workbook("sheet1", b"</sheetData>", b"<row>%b</row>" % CELLS * 2001),
    "very far": workbook("sheet1", b"</sheetData>", FAR_CELL),
    "10,000 rows in all": (b"<table>" + b"<tr><td>25/50" * 1000 + b"</table>") * 11,
    "120,000 tags": b"<table>" + b"<td>" * 120_000,
    "200,000 values": b"[" + b"{}," * 100_000 + b"0]",
    "no readable workbook": zipped(b"<a>"),
    "broken at line 1": b'{"rows": [',
    "JSON": b"[" * 100_000,
}


@pytest.mark.parametrize(
    ("part", "before", "more"),
    [
        ("sheet1", b"</sheetData>", b"<row><c/></row>" * 150_000),
        ("styles", b"</cellXfs>", b"<xf/>" * 50_000),
    ],
    ids=["cells", "styles"],
)
def test_cells_that_are_only_formatted_do_not_count(part, before, more):
    assert read(workbook(part, before, more)) == read(workbook(part, before, b""))


@pytest.mark.parametrize("reason", REFUSED)
def test_what_is_no_structure_is_refused_with_the_reason(reason):
    with pytest.raises(UnreadableError, match=reason):
        read_structure(REFUSED[reason])


@pytest.mark.parametrize("name", SPELLINGS)
def test_damaged_text_is_read_or_refused_but_never_crashes(name):
    pick = random.Random(name)
    for _ in range(25):
        text = list(SPELLINGS[name])
        for _ in range(pick.randint(1, 12)):
            text[pick.randrange(len(text))] = pick.choice(["", *'019,.;:/-"<[k\n\t ²٣'])
        for reader in (read_structure, read_names):
            with suppress(UnreadableError):
                reader("".join(text).encode())


@pytest.mark.parametrize(
    "source",
    [
        "Ann Lee\n\n José Núñez \r\nBo Ek",
        "Ann Lee, José Núñez, Bo Ek",
        "Ann Lee, José Núñez,\nBo Ek",
        "1. Ann Lee\n2) José Núñez\n3 - Bo Ek",
        "Players:\n- Ann Lee\n• José Núñez\n* Bo Ek",
        "Friday\nSeat,Name,Paid\n1,Ann Lee,yes\n2,José Núñez,no\n3,Bo Ek,yes",
        "Nom;Prénom\nLee;Ann\nNúñez;José\nEk;Bo",
        "1\tAnn Lee\tann@example.com\n2\tJosé Núñez\n3\tBo Ek",
        '[{"name": "Ann Lee"}, {"name": "José Núñez"}, {"name": "Bo Ek"}]',
        "Ann Lee\nJosé Núñez\nBo Ek".encode("cp1252"),
        to_xlsx({"A": [["First name", "Surname"], ["Ann", "Lee"], ["José", "Núñez"], ["Bo Ek"]]}),
        "Ann Lee, José Núñez\nBo Ek",
        "Surname, First name\nLee, Ann\nNúñez, José\nEk, Bo",
        "Ann Lee, 50\nJosé Núñez, 50\nBo Ek, 20",
    ],
    ids=range(14),
)
def test_names_are_read_in_order(source):
    data = source.encode() if isinstance(source, str) else source
    assert read_names(data).names == ["Ann Lee", "José Núñez", "Bo Ek"]


@pytest.mark.parametrize("form", ["{}\n{}\n{}\n{}", "Name\n{}\n{}\n{}\n{}", "1. {}\n2. {}\n{}\n{}"])
def test_a_surname_before_a_comma_is_not_another_player(form):
    names = ["Lee, Ann", "van Dam, Jan Willem", "Bo Ek", "Roy, Nick"]
    assert read_names(form.format(*names).encode()).names == names
    assert read_names(form.format(*names).replace(", ", ",\xa0").encode()).names == names


def test_a_player_is_not_taken_for_a_heading():
    assert read_names(b"Ann\nNick\n50 Cent").names == ["Ann", "Nick", "50 Cent"]


def test_a_list_with_no_names_is_refused():
    with pytest.raises(UnreadableError, match="No names"):
        read_names(b"1\n2\n")


def test_lines_of_different_shapes_keep_their_lengths_and_name_the_odd_one():
    reading = read_structure(b"25/50 20 min\n50/100 soon\nBreak 10 min\n100/200")
    assert [row.minutes for row in reading.rows] == [20, None, 10, None]
    assert [problem.line for problem in reading.problems] == [2]


def test_a_list_on_one_line_may_be_longer_than_a_cell_or_a_row():
    names = [f"Player {number}" for number in range(400)]
    assert read_names(", ".join(names).encode()).names == names


def test_a_full_list_is_read_although_it_has_more_cells_than_a_file_may_have_rows():
    text = "Name,Paid\n" + "".join(f"Player {number},yes\n" for number in range(5000))
    assert len(read_names(text.encode()).names) == 5000


@pytest.mark.parametrize("line", ["5-Oct", "5-Oct,,20", ",5-Oct,20"])
def test_a_date_alone_among_the_blinds_is_called_a_date(line):
    (problem,) = read_structure(f"SB,BB,Min\n2,4,20\n{line}\n25,50,20".encode()).problems
    assert "“5-Oct” is a date" in problem.message


def test_a_line_has_a_fault_only_if_mending_a_cell_would_answer_it():
    lines = read_structure(b"SB,BB,Min\n25,50,20\nPizza\n50,1oo,20\n100,200,100").lines
    asked = [(line.line, line.has_fault) for line in lines if line.questions]
    assert asked == [(3, False), (4, True), (5, True)]
    lines = read_names(b"Name,Coming\nAnn,no\nBo & Cy,yes").lines
    assert [line.has_fault for line in lines if line.questions] == [False, True]


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("Level,SB,BB & Ante\n1,100,200/200\n2,200,400/50", "100/200/200, 200/400/50"),
        ("Von;Bis;SB;BB\n19:00;19:20;25;50\n19:20;19:45;50;100", "25/50 20, 50/100 25"),
        ("Small bet,Big bet,SB,BB\n200,400,100,200\n400,800,200,400", "100/200, 200/400"),
        ("<ul><li><p>25/50 20 min</p><li>Break 5 min<li>50/100</ul>", "25/50 20, break 5, 50/100"),
    ],
)
def test_a_column_is_understood_by_those_beside_it(text, read):
    reading = read_structure(text.encode())
    assert (in_short(reading), reading.problems) == (read, [])


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("SB,BB,Notes\n25,50,No ante\n50,100,ante 10", 3),
        ("Level,SB,BB/Ante\n1,100,200\n2,200,400", 1),
    ],
)
def test_an_ante_that_was_not_read_is_asked_about(text, line):
    assert [problem.line for problem in read_structure(text.encode()).problems] == [line]


@pytest.mark.parametrize(
    "text",
    [
        "Table 1\tTable 2\nAnn\tBo\nCy\tDi",
        "Platz;Tisch A;Tisch B\n1;Ann;Bo\n2;Cy;Di",
        "Team,Player 1,Player 2\nAces,Ann,Bo\nKings,Cy,Di",
    ],
)
def test_numbered_columns_all_hold_players(text):
    reading = read_names(text.encode())
    assert (reading.names, reading.problems) == (["Ann", "Bo", "Cy", "Di"], [])


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        ("Name,Guest\nAnn,Bo\nCy,\nDi,Ed", ["Name | Guest"]),
        ("1. Ann\n2. Bo +1\n3. Cy", ["2. | Bo | +1"]),
        ("- Ann\n- Bo\n- Cy\nSee you there", ["See you there"]),
        (
            "<h2>Friday</h2><ol><li>Ann<li>Bo<li>Cy</ol><p>See you there",
            ["Friday", "See you there"],
        ),
    ],
)
def test_guests_and_text_around_a_list_are_asked_about(text, asked):
    assert [problem.text for problem in read_names(text.encode()).problems] == asked


def test_a_sheet_with_headings_alone_loses_to_one_with_players():
    sheets = {"Paid": [["Name", "Prize"]], "All": [["Name", "Cost"], ["Ann; host", 5], ["Bo", 5]]}
    assert read_names(to_xlsx(sheets)).names == ["Ann; host", "Bo"]
