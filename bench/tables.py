"""A table of text, saved in each of the ways that hosts save one."""

import csv
import html
import io
import json
from collections.abc import Callable
from itertools import zip_longest

from sheets.writing import to_xlsx

Table = list[list[str]]  # the first row holds the headings


def delimited(table: Table, separator: str, encoding: str = "utf-8", quoted: bool = False) -> bytes:
    text = io.StringIO()
    csv.writer(text, "unix" if quoted else "excel", delimiter=separator).writerows(table)
    return text.getvalue().encode(encoding)


def _lines(table: Table, line: Callable[[list[str]], str]) -> bytes:
    return "\n".join(map(line, table)).encode()


def _page(table: Table) -> bytes:
    rows = ("<tr><td>" + "<td>".join(map(html.escape, row)) for row in table)
    return f"<h1>Friday</h1><table>{''.join(rows)}</table>".encode()


def _records(table: Table) -> bytes:
    return json.dumps([dict(zip(table[0], row, strict=False)) for row in table[1:]]).encode()


def _across(table: Table) -> bytes:
    return delimited(list(map(list, zip_longest(*table, fillvalue=""))), ",")


def _side_by_side(table: Table) -> bytes:
    half = len(table) // 2 + 1
    pairs = zip_longest(table[:half], [table[0], *table[half:]], fillvalue=[""])
    return delimited([[*left, "", *right] for left, right in pairs], ",")


# These keep every cell in its column.
TABLES: dict[str, Callable[[Table], bytes]] = {
    "commas": lambda table: delimited(table, ","),
    "quoted": lambda table: delimited(table, ",", "utf-8-sig", quoted=True),
    "semicolons": lambda table: delimited(table, ";"),
    "tabs in UTF-16": lambda table: delimited(table, "\t", "utf-16"),
    "Markdown": lambda table: _lines(table, lambda row: f"| {' | '.join(row)} |"),
    "HTML": _page,
    "JSON": _records,
    "xlsx": lambda table: to_xlsx({"Sheet": table}),
}
# Only structures come in these.
LAYOUTS: dict[str, Callable[[Table], bytes]] = {
    "across": _across,
    "side by side": _side_by_side,
    "wide spaces": lambda table: _lines(table, lambda row: "".join(c.ljust(24) for c in row)),
    "single spaces": lambda table: _lines(table, lambda row: " ".join(filter(None, row))),
    "one cell to a line": lambda table: _lines(table, "\n".join),
}
