"""Seeded properties of the importer, over generated sheets in every shape."""

import re
from random import Random

import pytest

from bench.tables import LAYOUTS, TABLES
from sheets.reading.names import preview_names
from sheets.reading.report import Choices
from sheets.reading.structure import preview_structure
from tests.support.imports import rows_of

SEEDS = 40
SMALLS = (5, 10, 15, 25, 50, 75, 100, 150, 200, 300, 500, 750, 1000, 1500, 2500, 4000, 6000)
HEADINGS = (
    ("Level", "Small blind", "Big blind", "Ante", "Minutes", "Break"),
    ("Round", "SB", "BB", "Ante", "Time", "BREAK"),
    ("Stufe", "Kleiner Blind", "Großer Blind", "Ante", "Dauer", "Pause"),
    ("Nivel", "Ciega pequeña", "Ciega grande", "Ante", "Duración", "Descanso"),
)
AMOUNTS = (str, "{:,}".format, "${:,}".format, lambda n: f"{n:,}".replace(",", "."))
LENGTHS = (str, "{} min".format, "{}m".format, "{}:00".format, "0:{:02}:00".format)
PLANTINGS = ("{n}", "{cell} {n}", "{n} {cell}", "{cell} (see {n})", "{cell}/{n}", "table {n}")


def as_text(table):
    def line(label, small, big, ante, length, *more):
        parts = [f"Level {label}:", f"{small}/{big}"] if big else [label, small]
        return " ".join([*parts, f"ante {ante}," if ante else "", length, *more])

    return "\n".join(line(*row) for row in table[1:]).encode()


def without_headings(save):
    return lambda table: save(table[1:])


SAVINGS = TABLES | LAYOUTS
SAVINGS |= {
    f"{name}, no headings": without_headings(SAVINGS[name])
    for name in ("commas", "semicolons", "across", "single spaces", "one cell to a line")
}


def night(pick):
    """The rows, and a table of them in some host's style."""
    *headings, pause = pick.choice(HEADINGS)
    amount, length, blank = pick.choice(AMOUNTS), pick.choice(LENGTHS), pick.choice(["", "-", "0"])
    minutes, ante_from, share = (
        pick.choice([10, 15, 20, 30]),
        pick.randint(1, 12),
        pick.choice([1, 5]),
    )
    first = pick.randrange(6)
    rows, table = [], [headings]
    for level, small in enumerate(SMALLS[first : first + pick.randint(4, 11)], start=1):
        if level > 1 and pick.random() < 0.2:
            rows.append(("break", pick.choice([5, 10, 15])))
            table.append([pause, "", "", "", length(rows[-1][1])])
        ante = 2 * small // share if level >= ante_from else 0
        rows.append((small, 2 * small, ante, minutes))
        blinds = [amount(small), amount(2 * small), amount(ante) if ante else blank]
        table.append([str(level), *blinds, length(minutes)])
    return rows, table


def rearranged(pick, table):
    """With its columns in another order, and perhaps without its level numbers."""
    order = pick.choice([(0, 1, 2, 3, 4), (0, 4, 1, 2, 3), (0, 3, 1, 2, 4), (0, 4, 3, 1, 2)])
    return [[row[at] for at in order] for row in table]


def plant(pick, table):
    """Put numbers that occur nowhere else into random cells, or after a row's last."""
    numbers = [str(number) for number in pick.sample(range(70_001, 79_999, 2), 4)]
    places = [(row, at) for row in table[1:] for at in range(len(row) + 1)]
    for number, (row, at) in zip(numbers, pick.sample(places, 4), strict=True):
        cell = "".join(row[at : at + 1])
        row[at : at + 1] = [pick.choice(PLANTINGS).format(cell=cell, n=number).strip()]
    return numbers


def digits(*texts):
    return re.sub(r"(?<=\d)[,. ](?=\d)", "", " | ".join(texts))


def assert_accounted_for(numbers, data, report):
    for number in numbers:
        lines = [line for line in report.lines if number in " ".join(line.cells)]
        assert lines, (number, data)
        for line in lines:
            assert line.read_as, (line, data)
            if line.outcome == "read":
                assert number in digits(line.read_as, *line.unused, *line.questions), (line, data)


def in_every_shape(preview, data):
    best = preview(data, Choices())
    yield best
    if best.encoding:  # a workbook takes a process for each reading
        yield from (preview(data, Choices(sheet=best.sheet, shape=shape)) for shape in best.shapes)


@pytest.mark.parametrize("saving", [*SAVINGS, "text"])
def test_a_number_planted_in_a_structure_leaves_a_trace(saving):
    for seed in range(4 if saving == "xlsx" else SEEDS):
        pick = Random(f"{saving} {seed}")
        _, table = night(pick)
        numbers = plant(pick, table)
        table[0].append("Extra")
        table = [row + [""] * (6 - len(row)) for row in table]
        data = SAVINGS.get(saving, as_text)(table)
        for report in in_every_shape(preview_structure, data):
            assert_accounted_for(numbers, data, report)


@pytest.mark.parametrize("saving", [name for name in SAVINGS if name != "xlsx"])
def test_a_number_planted_among_players_leaves_a_trace(saving):
    for seed in range(SEEDS):
        pick = Random(f"{saving} {seed}")
        names = pick.sample(["Ann Lee", "Bo", "2. Cy Ek", "Roy, Di", "Ed - paid", "Total"], 4)
        table = [["Name", "Paid", "Extra"], *([name, "20"] for name in names)]
        numbers = plant(pick, table)
        data = SAVINGS[saving](table)
        for report in in_every_shape(preview_names, data):
            assert_accounted_for(numbers, data, report)


@pytest.mark.parametrize("preview", [preview_structure, preview_names])
@pytest.mark.parametrize("saving", ["commas", "Markdown", "wide spaces", "single spaces", "text"])
def test_every_line_is_reported_under_its_own_number(preview, saving):
    strays = ("", "Friday night", "Total,,,,90", 'He said "hi', "----", "Prizes 50/30/20", "?")
    for seed in range(SEEDS):
        pick = Random(f"{saving} {seed}")
        lines = SAVINGS.get(saving, as_text)(night(pick)[1]).decode().splitlines()
        for stray in pick.sample(strays, 3):
            lines.insert(pick.randint(0, len(lines)), stray)
        report = preview("\n".join(lines).encode(), Choices())
        filled = {number for number, line in enumerate(lines, start=1) if line}
        assert {line.line for line in report.lines} == filled, lines


@pytest.mark.parametrize("saving", [*SAVINGS, "text"])
def test_a_wrong_reading_is_never_silent(saving):
    right, seeds = 0, 4 if saving == "xlsx" else 3 * SEEDS
    for seed in range(seeds):
        pick = Random(f"{saving} {seed}")
        rows, table = night(pick)
        data = SAVINGS[saving](rearranged(pick, table)) if saving in SAVINGS else as_text(table)
        report = preview_structure(data, Choices())
        assert rows_of(report) == rows or report.problems, data
        right += rows_of(report) == rows and not report.problems
    # Asking about everything would pass the check above.
    if saving in (*TABLES, "across", "side by side", "wide spaces"):
        assert right == seeds
    assert right >= seeds / 4
