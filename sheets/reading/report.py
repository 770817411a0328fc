"""What a host may correct, and the account that is given of every line."""

from typing import Annotated, Literal

from pydantic import Base64Bytes, Field

from common.values import Frozen, Number, Whole
from sheets.grid.model import MAX_CELL, MAX_COLUMNS, MAX_LINES
from tournament.structure import MAX_MINUTES

Verdict = Literal["level", "break", "player", "out"]
Outcome = Literal["heading", "read", "leftOut"]
_LineIndex = Annotated[int, Field(ge=0, le=MAX_LINES)]
_Minutes = Annotated[Number, Field(ge=1, le=MAX_MINUTES)]
_Column = Annotated[int, Field(ge=0, lt=MAX_COLUMNS)]


class Mend(Frozen):
    line: _LineIndex
    column: _Column
    text: Annotated[str, Field(max_length=MAX_CELL)]


class Choices(Frozen):
    """A host's corrections. Whatever is left out is guessed.

    A line is named by its index in `lines`, so give `sheet` and `shape` with any choice about one.
    """

    encoding: str | None = None
    sheet: Annotated[Whole, Field(ge=0)] | None = None
    shape: str | None = None
    heading: Annotated[Whole, Field(ge=-1, le=MAX_LINES)] | None = Field(
        default=None, description="The line that holds the headings, or -1 for none."
    )
    roles: dict[_Column, str] = Field(default={}, description="What a column holds.")
    verdicts: dict[_LineIndex, Verdict] = Field(default={}, description="What a line is.")
    mends: tuple[Mend, ...] = ()
    minutes: _Minutes | None = Field(default=None, description="One length for every level.")
    break_minutes: _Minutes | None = Field(default=None, description="One for every break.")
    missing_minutes: _Minutes | None = Field(default=None, description="For rows that have none.")
    answers: dict[str, str] = Field(default={}, description="To the `asks` about results, by key.")


class CorrectedFile(Frozen):
    file: Base64Bytes = Field(description="The file or the pasted text, in Base64.")
    choices: Choices = Choices()


class LineReport(Frozen):
    line: int = Field(description="The line's number in the file. JSON's keys are line 0.")
    cells: list[str]
    outcome: Outcome
    read_as: str = Field(description="What was read, or why the line was left out.")
    unused: list[str] = Field(default=[], description="Text of a read line that played no part.")
    questions: list[str] = Field(default=[], description="What a host should check.")
    has_fault: bool = Field(default=False, description="Whether a cell may need mending.")
    answers: list[Verdict] = Field(default=[], description="The verdicts that the line can take.")


class ColumnReport(Frozen):
    role: str
    question: str | None = None


class Problem(Frozen):
    line: int | None
    text: str
    message: str


class Report(Frozen):
    """The guess, what else could be chosen, and what became of each line."""

    problems: list[Problem] = Field(description="Every question, about the file or a part of it.")
    encoding: str | None
    is_encoding_in_doubt: bool
    encodings: dict[str, str]
    sheet: int
    sheets: list[str]
    shape: str = Field(description="How the sheet was divided into lines and cells.")
    shapes: dict[str, str]
    heading: int = Field(description="The index of the line that holds the headings, or -1.")
    roles: dict[str, str] = Field(description="The roles that a column can be given.")
    columns: list[ColumnReport]
    lines: list[LineReport]
