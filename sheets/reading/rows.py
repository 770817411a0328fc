"""What one row of a table is: a level, a break, or neither."""

import re
from dataclasses import dataclass

from sheets.reading import prose, times, values
from sheets.reading.columns import Columns
from sheets.reading.headings import BREAK, LEVEL, is_summary, mentions_break
from sheets.reading.model import CellError, Fields, ReadRow, SourceRow
from sheets.reading.values import amount_or_none, fold, has_digit, is_blinds, is_nothing

_YES = re.compile(r"true|yes|y|x|1|ja|wahr|oui|vrai|si|verdadero")
_BLINDS = ("small", "big", "blinds")
_LONGEST_NOTE = 120


@dataclass
class Draft:
    """A row whose length is still to be read, since that may depend on its neighbours."""

    source: SourceRow
    fields: Fields
    row: ReadRow | None = None
    problem: str | None = None
    # Whether the row counts even at the very top or bottom, among titles and footers.
    certain: bool = True


def draft(source: SourceRow, columns: Columns | None) -> Draft:
    """With no columns, the row is read as a line of text."""
    fields = columns.fields(source) if columns else prose.fields(source.text)
    if _is_break(source, fields):
        return _break(source, fields, columns)
    try:
        if columns:
            columns.check_width(source)
        else:
            prose.check_nothing_is_left(fields)
        return Draft(source, fields, _level(source, fields))
    except CellError as error:
        return Draft(source, fields, problem=str(error), certain=_resembles_level(fields))


def break_after(level: Draft) -> str | None:
    """The length in a level's "Break" column, where it has one."""
    cell = level.fields.get("break", "")
    return cell if has_digit(cell) and cell != "0" else None


def _has_blinds(fields: Fields) -> bool:
    both = all(amount_or_none(fields.get(role, "")) for role in ("small", "big"))
    return both or is_blinds(fields.get("blinds", ""))


def _is_break(source: SourceRow, fields: Fields) -> bool:
    flag = fold(fields.get("break", ""))
    if _YES.fullmatch(flag) or mentions_break(fields.get("label", "")):
        return True
    said = mentions_break(source.text) or (has_digit(flag) and flag != "0")
    return said and not _has_blinds(fields)


def _break(source: SourceRow, fields: Fields, columns: Columns | None) -> Draft:
    text = fold(source.text)
    note = _words(fields, "note")
    if re.fullmatch(BREAK, fold(note)) and not mentions_break(fields.get("label", "")):
        note = ""  # it is only what marks the row as a break
    fields = {role: cell for role, cell in fields.items() if not mentions_break(cell)}
    in_column = any(has_digit(fields.get(role, "")) for role in ("length", "time", "start"))
    if "length" not in fields:
        if said := re.search(rf"(?<![\w:.]){times.LENGTH}", text):
            fields["length"] = said[0]
        elif has_digit(fields.get("break", "")) and fields["break"] != "1":
            fields["length"] = fields["break"]
        elif not in_column and (bare := _bare_length(source, columns)):
            fields["length"] = bare
    if not columns and "time" not in fields and (clock := re.search(times.CLOCK, text)):
        fields["time"] = clock[0]
    row = ReadRow(kind="break", note=note or None, line=source.line)
    plain = re.fullmatch(rf"[\W\d]*(?:{times.LENGTH} )?{BREAK}[\W\d]*(?:{times.UNIT}\W*)?", text)
    return Draft(source, fields, row, certain=bool(plain or (columns and in_column)))


def _bare_length(source: SourceRow, columns: Columns | None) -> str | None:
    """The 10 of a short row such as "Break,10", in a table whose levels have lengths."""
    if not columns or not {"length", "time"} & set(columns.roles.values()):
        return None
    filled = [cell for cell in source.cells if cell]
    return filled[1] if len(filled) == 2 and re.fullmatch(r"\d\d?", filled[1]) else None


def _level(source: SourceRow, fields: Fields) -> ReadRow:
    antes: list[float] = []
    if "small" in fields and "big" in fields:
        small, big = values.amount(fields["small"]), values.amount(fields["big"])
    elif "blinds" in fields:
        small, big, *antes = values.blinds(fields["blinds"])
    else:
        raise CellError("It needs a small and a big blind, or else the word “Break”.")
    if not is_nothing(fields.get("ante", "")):
        antes.append(big if fold(fields["ante"]) == "bb" else values.amount(fields["ante"]))
    if len(set(antes) - {0}) > 1:
        raise CellError("It gives two different antes.")
    if big == 0:
        raise CellError("Its blinds are zero. If it is a break, write “Break”.")
    if small > big:
        raise CellError("Its small blind is above its big blind.")
    ante, game = max(antes, default=0), _words(fields, "game") or None
    return ReadRow(kind="level", small=small, big=big, ante=ante, game=game, line=source.line)


def _words(fields: Fields, role: str) -> str:
    """Without the apostrophe that an export puts before what looks like a formula."""
    return re.sub(r"^'(?=[=+\-@])", "", fields.get(role, ""))[:_LONGEST_NOTE]


def _resembles_level(fields: Fields) -> bool:
    label = fold(fields.get("label", ""))
    numbered = bool(re.fullmatch(rf"(?:{LEVEL}\W*)?\d{{1,3}}\W?", label))
    written = [fields[role] for role in _BLINDS if role in fields]
    if "rest" in fields or (numbered and (written or len(fields) == 1)):
        return True
    if (label and not has_digit(label)) or not written or is_summary(written[0]):
        return False
    # One good blind is enough: the other may be a slip, or a spreadsheet's "#REF!".
    return any(
        amount_or_none(cell) or re.fullmatch(r"\W*\d\S*(?: ?/.*)?", cell) for cell in written
    )
