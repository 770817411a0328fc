"""A grid's lines as levels and breaks, with an account of each line."""

import math
import re
from typing import Literal

from common.values import Frozen, Number
from sheets.grid.model import Grid
from sheets.reading import times
from sheets.reading.columns import headings_of
from sheets.reading.drafts import IS_IT_A_BREAK, Draft, draft
from sheets.reading.headings import heading, is_header
from sheets.reading.importer import Guess, account
from sheets.reading.pieces import pieces
from sheets.reading.report import Choices, LineReport, Verdict
from sheets.reading.values import CellError, has_digit
from sheets.reading.words import fold, form, is_caption, is_total, mentions

_IS_IT_A_LEVEL = "Is this a level?"
_NOT_APPLIED = "It gives a length that was not applied. Check the lengths of the rows."
_BREAKS_IN_WORDS = "It speaks of a break that has no row. Add the break afterwards."
_REMARK = re.compile(rf"\b{form('remark')}|^\W*$")
_SOME_LEVELS = re.compile(rf"{form('level')} ?\d|\d\W* {form('level')}")
_KIND_OF_WORD = {"level": "level", "blind": "level", "breaks": "break"}


class ReadRow(Frozen):
    kind: Literal["level", "break"]
    minutes: Number | None = None
    small: Number = 0
    big: Number = 0
    ante: Number = 0
    note: str | None = None
    game: str | None = None
    line: int


class RowReader:
    """Fills `rows`, and `reports` with one for each line."""

    def __init__(self, grid: Grid, guess: Guess, choices: Choices) -> None:
        self.rows: list[ReadRow] = []
        self._levels: list[ReadRow] = []
        self._guess, self._verdicts = guess, choices.verdicts
        self._chosen = {"level": choices.minutes, "break": choices.break_minutes}
        self._usual: dict[str, float] = {}  # the length that a title gives each kind of row
        names = dict(enumerate(headings_of(grid, guess.heading)))
        self._units = {role: heading(names.get(at, "")).unit for at, role in guess.roles.items()}
        headed = [at for at in names if names[at] or at in guess.roles or guess.heading < 0]
        self._width = max(headed, default=0) + 1

        drafts = {
            at: draft(line, guess.roles, self._verdicts.get(at))
            for at, line in enumerate(grid)
            if at != guess.heading and (at in self._verdicts or not is_header(line.cells))
        }
        self._leave_out_totals(drafts)
        self._leave_out_text(drafts)
        members = {at: one for at, one in drafts.items() if not one.reason}
        self._has_lengths = any(
            one.kind == "level" and one.cell("length") for one in members.values()
        )
        self._lengths = times.Lengths({at: one.fields for at, one in members.items()})
        self.reports = [
            self._report(at, drafts[at]) if at in drafts else account(line, "heading", "Headings")
            for at, line in enumerate(grid)
        ]

    def _leave_out_totals(self, drafts: dict[int, Draft]) -> None:
        """A total says so, or it adds up the levels' blinds and lacks the number that they have."""
        sum_of_bigs, numbered = 0.0, 0
        for at, one in drafts.items():
            if self._verdicts.get(at) == "out":
                one.leave_out("Left out by you")
            elif at in self._verdicts:
                continue
            elif at < self._guess.heading:
                one.sure = False
            elif has_digit(one.cell("label")) or (one.is_text and one.sure):
                sum_of_bigs, numbered = sum_of_bigs + one.blinds[1], numbered + 1
            elif is_total(one.line.first) or (
                numbered > 1 and one.blinds[1] == sum_of_bigs > 0
            ):
                one.leave_out("Left out: a total")

    def _leave_out_text(self, drafts: dict[int, Draft]) -> None:
        """Text may stand around the structure. Within it, text is asked about."""
        sure = [at for at, one in drafts.items() if one.sure and not one.reason]
        bigs = [drafts[at].blinds[1] for at in sure if drafts[at].kind == "level"] or [0]
        has_breaks = any(one.kind == "break" and one.sure for one in drafts.values())
        has_breaks = has_breaks or "break" in self._units
        for at, one in drafts.items():
            if one.reason or at in self._verdicts or self._gives_lengths(one) or one.sure:
                continue
            (small, big, _), text = one.blinds, one.line.text
            is_above = not sure or at < sure[0]
            is_within = not is_above and at < sure[-1]
            lower, higher = (big, bigs[0]) if is_above else (bigs[-1], big)
            if big and (is_within or (lower <= higher <= 4 * lower and big <= 3 * small)):
                one.doubts.append(_IS_IT_A_LEVEL)
            elif is_within and one.kind == "break":
                has_breaks = True
            elif not is_within:
                reason = "Left out: a title" if is_above else "Left out: a footer"
                is_lost = mentions(text, "break") and not has_breaks
                one.leave_out(reason, _BREAKS_IN_WORDS if is_lost else None)
            elif _REMARK.search(fold(text)) or is_caption(one.line.first):
                one.leave_out("Left out: a remark")
            elif not has_digit(text):
                one.fault = IS_IT_A_BREAK

    def _gives_lengths(self, one: Draft) -> bool:
        """Such as "Levels are 25 minutes", which applies to each that has no length of its own."""
        text = one.line.text
        if one.kind == "level" or (one.sure and (not one.is_text or "/" in text)):
            return False
        if (
            mentions(text, "break")
            and not mentions(text, "breaks")
            and (one.sure or not one.is_text)
        ):
            return False
        applied, is_doubtful = [], False
        for clause in re.split(r"[,;.] | - ", text):
            kinds = {kind for word, kind in _KIND_OF_WORD.items() if mentions(clause, word)}
            lengths = [piece.text for piece in pieces(clause) if piece.kind == "length"]
            if not kinds or not lengths or ("break" not in kinds and mentions(clause, "break")):
                continue
            kind, minutes = min(kinds), self._minutes(lengths[0], None, [])
            is_partial = kind == "level" and _SOME_LEVELS.search(
                fold(clause.replace(lengths[0], ""))
            )
            if (
                minutes
                and not lengths[1:]
                and not is_partial
                and self._usual.setdefault(kind, minutes) == minutes
            ):
                applied.append(f"{kind} lasts {_number(minutes)} min")
            else:
                is_doubtful = True
        reason = f"Each {' and each '.join(applied)}, unless it says otherwise"
        if applied or is_doubtful:
            is_needed = is_doubtful and "length" not in self._units and not self._chosen["level"]
            one.leave_out(reason if applied else "Left out", _NOT_APPLIED if is_needed else None)
        return bool(one.reason)

    def _minutes(self, text: str, unit: str | None, faults: list[str]) -> float | None:
        try:
            return times.length(text, unit)
        except CellError as error:
            faults.append(str(error))
            return None

    def _report(self, at: int, one: Draft) -> LineReport:
        answers: list[Verdict] = (
            ["level", "break", "out"] if one.kind == "level" else ["break", "out"]
        )
        is_settled = at in self._verdicts  # so it is asked only about what cannot be read
        if one.reason or not one.kind:
            questions = one.doubts if one.reason else [one.fault or _IS_IT_A_LEVEL]
            return account(one.line, "leftOut", one.reason or "Left out", questions, answers)

        faults: list[str] = []
        minutes = self._chosen[one.kind]
        if not minutes:
            try:
                minutes = self._lengths.of(at, self._units.get("length")) or self._usual.get(
                    one.kind
                )
                one.fields.pop("length", None)
            except CellError as error:
                faults.append(str(error))
        if one.kind == "level":
            made = self._level(one, minutes, faults)
        else:
            made = [ReadRow(kind="break", minutes=minutes, note=one.words, line=one.line.number)]
        if self._has_lengths and not minutes and not faults and _may_hide_a_length(one):
            one.doubts.append("It has no length. Write one like 20 min.")
        self.rows += made
        read_as = ", then ".join(_in_words(row, len(self._levels)) for row in made)
        questions = faults if is_settled else [*faults, *one.doubts]
        unused = [*one.fields.values(), *one.strays]
        return account(one.line, "read", read_as, questions, answers, unused)

    def _level(self, one: Draft, minutes: float | None, faults: list[str]) -> list[ReadRow]:
        """The level, and then a break if a column of breaks gives one."""
        (small, big, ante), line = one.blinds, one.line.number
        level = ReadRow(
            kind="level",
            minutes=minutes,
            small=small,
            big=big,
            ante=ante,
            game=one.words,
            line=line,
        )
        if doubt := self._doubt(one, level):
            one.doubts.append(doubt)
        self._levels.append(level)
        if re.findall(r"\d+", one.cell("label")) in ([], [str(len(self._levels))]):
            one.fields.pop("label", None)
        if not re.search("[1-9]", one.cell("break")):
            return [level]
        pause = self._chosen["break"]
        pause = pause or self._minutes(one.fields.pop("break"), self._units.get("break"), faults)
        return [level, ReadRow(kind="break", minutes=pause, line=line)]

    def _doubt(self, one: Draft, level: ReadRow) -> str | None:
        before = self._levels[-1] if self._levels else level
        strays = ", ".join(one.strays).split(", ") if one.is_text else one.line.cells[self._width :]
        starts_again = self._levels and level.big <= self._levels[0].big < before.big
        if level.big * 5 < before.big or (
            starts_again and one.cell("label") != str(len(self._levels) + 1)
        ):
            return "Its blinds are far below those of the level before. Check both."
        if level.big > 5 * level.small > 0:
            return "Its big blind is far above its small blind. Check both."
        if level.ante > 4 * level.big:
            return "Its ante is far above its big blind. Check both."
        if not level.ante and (level.minutes or 0) > 3 * (before.minutes or math.inf):
            return "It is far longer than the level before. Is its length really an ante?"
        if bare := next(filter(_is_bare, strays), None):
            return f"It is not clear what “{bare}” is. Write it like: 25/50, ante 5, 20 min"
        if mentions(one.line.text, "break") and not has_digit(one.cell("break")):
            return "It is a level that mentions a break. Give the break a row of its own."
        return None


def _may_hide_a_length(one: Draft) -> bool:
    if one.kind == "break":
        return has_digit(" ".join([*one.strays, one.cell("time"), one.words or ""]))
    return one.is_text and bool(one.strays)


def _is_bare(text: str) -> bool:
    """A figure that the level may need, with no word before it to say what it is."""
    kinds = [piece.kind for piece in pieces(text) if piece.text != "0"]
    return kinds[:1] == ["blinds"] or set(kinds) == {"number"}


def _in_words(row: ReadRow, number: int) -> str:
    parts = ["Break"]
    if row.kind == "level":
        parts = [f"Level {number}", f"{_number(row.small)} / {_number(row.big)}"]
    if row.ante:
        parts.append(f"ante {_number(row.ante)}")
    parts.append(f"{_number(row.minutes)} min" if row.minutes else "no length")
    if words := row.note or row.game:
        parts.append(f"“{words}”")
    return " · ".join(parts)


def _number(number: float) -> str:
    return f"{number:,.13g}"
