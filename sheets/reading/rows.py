"""A grid's lines as levels and breaks, with an account of each line."""

import re
from collections.abc import Iterator
from typing import Literal

from common.values import Frozen, Number
from sheets.grid.model import Grid
from sheets.reading import times
from sheets.reading.columns import headings_of
from sheets.reading.drafts import IS_IT_A_BREAK, Draft, break_after, draft
from sheets.reading.headings import heading, is_header
from sheets.reading.importer import Guess, heading_report, left_out
from sheets.reading.lengths import Lengths
from sheets.reading.report import Choices, LineReport, Verdict
from sheets.reading.values import CellError, amount_or_none, has_digit
from sheets.reading.words import fold, form, is_figure, is_total, mentions

_IS_IT_A_LEVEL = "Is this a level?"
_REMARK = re.compile(rf"\b{form('remark')}|^\W*$")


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
    """Fills `rows`, and `reports` by the index of each line."""

    def __init__(self, grid: Grid, guess: Guess, choices: Choices) -> None:
        self.rows: list[ReadRow] = []
        self.reports: dict[int, LineReport] = {}
        self._choices, self._levels = choices, list[ReadRow]()
        self._usual: dict[str, float] = {}  # the length that a title gives each kind of row
        names = headings_of(grid, guess.heading) if guess.heading >= 0 else []
        self._units = {r: heading(names[at]).unit for at, r in guess.roles.items() if names[at:]}
        self._headed_width = (
            max([len(grid[guess.heading].cells), *(n + 1 for n in guess.roles)]) if names else None
        )
        drafts = self._drafts(grid, guess)
        members = self._members(drafts)
        self._timed = any("length" in one.fields for one in members.values() if one.kind == "level")
        lengths = Lengths([one.fields for one in members.values()], self._units.get("length"))
        for position, (at, one) in enumerate(members.items()):
            self.reports[at] = self._read(one, lengths, position, at in choices.verdicts)

    def _drafts(self, grid: Grid, guess: Guess) -> dict[int, Draft]:
        drafts = {}
        for at, line in enumerate(grid):
            verdict = self._choices.verdicts.get(at)
            if at == guess.heading or (
                not verdict and guess.heading >= 0 and is_header(line.cells)
            ):
                self.reports[at] = heading_report(line)
            elif verdict == "out":
                self._leave(at, draft(line, guess.roles, None), "Left out by you")
            else:
                drafts[at] = one = draft(line, guess.roles, verdict)
                if not verdict and (at < guess.heading or _is_a_total(one, drafts)):
                    one.sure = False
                    if at > guess.heading:
                        self._leave(at, drafts.pop(at), "Left out: a total")
        return drafts

    def _members(self, drafts: dict[int, Draft]) -> dict[int, Draft]:
        """The lines that are rows, or should be. Each of the others gets its reason here."""
        sure = [at for at, one in drafts.items() if one.sure] or [len(drafts) + len(self.reports)]
        members, last_big = {}, 0.0
        for at, one in drafts.items():
            inside = sure[0] < at < sure[-1]
            if not one.sure and one.kind == "level" and _continues(one, last_big):
                one.doubts.append(_IS_IT_A_LEVEL)
            if not (one.sure and one.kind) and one.is_prose and self._gives_a_length(at, one):
                continue
            if one.sure or _IS_IT_A_LEVEL in one.doubts:
                members[at], last_big = one, one.blinds[1] or last_big
            elif inside and one.kind == "break":
                members[at] = one
            elif not inside:
                self._leave(at, one, "Left out: " + ("a title" if at < sure[0] else "a footer"))
            elif _REMARK.search(fold(one.line.text)) or is_figure(one.line.cells[0]):
                self._leave(at, one, "Left out: a remark")
            else:
                fault = has_digit(one.line.text) and (one.fault or _IS_IT_A_LEVEL)
                self._leave(at, one, "Left out", fault or IS_IT_A_BREAK)
        return members

    def _gives_a_length(self, at: int, one: Draft) -> bool:
        """Such as "Levels are 25 minutes", which applies to each that has no length of its own."""
        text = fold(one.line.text)
        kinds = [k for k in ("level", "blind", "break") if mentions(text, k)]
        plural = "break" not in kinds or re.search("breaks|pausen", text)
        if "blinds" in one.fields and "/" in text:
            return False
        if not (kinds and plural and (said := re.findall(rf"(?<![\w:.]){times.LENGTH}", text))):
            return False
        kind = "break" if "break" in kinds else "level"
        plain = len(said) == 1 and not ("break" in kinds and len(kinds) > 1)
        some = re.search(
            rf"{form('level')}\W*\d+ ?(-|to|\+)|\d\W* {form('level')}", text.replace(said[0], "")
        )
        try:
            minutes = times.length(said[0])
        except CellError:
            return False
        if plain and not some and self._usual.setdefault(kind, minutes) == minutes:
            self._leave(
                at, one, f"Each {kind} lasts {_number(minutes)} min, unless it says otherwise"
            )
        else:
            ask = "It gives a length that was not applied. Check the lengths of the rows."
            self._leave(at, one, "Left out", None if self._units.get("length") else ask)
        return True

    def _leave(self, at: int, one: Draft, reason: str, question: str | None = None) -> None:
        asked = [question] if question else []
        self.reports[at] = left_out(one.line, reason, questions=asked, answers=_answers(one))

    def _read(self, one: Draft, lengths: Lengths, position: int, settled: bool) -> LineReport:
        """A line that the host has `settled` is asked only about what cannot be read."""
        if one.kind is None:
            return left_out(one.line, "Left out", questions=[one.fault], answers=_answers(one))
        faults, level = [], one.kind == "level"
        minutes = self._choices.minutes if level else self._choices.break_minutes
        try:
            minutes = minutes or lengths.of(position) or self._usual.get(one.kind)
        except CellError as error:
            faults.append(str(error))
        small, big, ante = one.blinds
        row = ReadRow(
            kind=one.kind, minutes=minutes, small=small, big=big, ante=ante, line=one.line.number
        )
        made = [row.but(game=one.words) if level else row.but(note=one.words)]
        doubts = [*one.doubts, *self._doubts(one, row)] if level else one.doubts
        if level and (written := break_after(one)):
            try:
                minutes = self._choices.break_minutes or times.length(
                    written, self._units.get("break")
                )
                made.append(ReadRow(kind="break", minutes=minutes, line=row.line))
            except CellError as error:
                faults.append(str(error))
        self.rows += made
        self._levels += [row] * level
        return LineReport(
            line=row.line,
            cells=one.line.cells,
            outcome="read",
            read_as=", then ".join(_in_words(it, len(self._levels)) for it in made),
            unused=_unused(one, len(self._levels)),
            questions=faults if settled else [*faults, *doubts],
            answers=_answers(one),
        )

    def _doubts(self, one: Draft, level: ReadRow) -> Iterator[str]:
        beyond = one.line.cells[self._headed_width :] if self._headed_width else []
        bare = [text for text in (one.unused if one.is_prose else beyond) if _is_bare(text)]
        if self._levels and level.big * 5 < self._levels[-1].big:
            yield "Its blinds are far below those of the level before. Check both."
        elif level.big > 5 * level.small > 0:
            yield "Its big blind is far above its small blind. Check both."
        elif level.ante > 4 * level.big:
            yield "Its ante is far above its big blind. Check both."
        elif bare:
            yield f"It is not clear what “{bare[0]}” is. Write it like: 25/50, ante 5, 20 min"
        elif mentions(one.line.text, "break") and not break_after(one):
            yield "It is a level that mentions a break. Give the break a row of its own."
        elif self._timed and not level.minutes and one.is_prose and one.unused:
            yield "It has no length. Write one like 20 min."


def _is_a_total(one: Draft, earlier: dict[int, Draft]) -> bool:
    """It says so, or it has no number, unlike the levels, and adds up their blinds."""
    if any(is_total(cell) for cell in one.line.cells[:3]) and not has_digit(
        one.fields.get("label", "")
    ):
        return not (one.is_prose and one.sure)
    if one.kind != "level" or "label" in one.fields:
        return False
    levels = [other for other in earlier.values() if other.kind == "level" and other is not one]
    labelled = len(levels) > 1 and all("label" in level.fields for level in levels)
    return labelled and one.blinds[1] == sum(level.blinds[1] for level in levels)


def _is_bare(text: str) -> bool:
    """A number, or another pair of blinds, with no word to say what it is."""
    return bool(amount_or_none(text) or re.match(r"\d[\d.,k]* ?/ ?\d", text))


def _continues(one: Draft, last_big: float) -> bool:
    """Whether a pair of numbers among words could be the next blinds."""
    small, big, _ = one.blinds
    return last_big <= big <= 4 * last_big and big <= 3 * small


def _answers(one: Draft) -> list[Verdict]:
    return ["level", "break", "out"] if one.kind == "level" else ["break", "out"]


def _unused(one: Draft, number: int) -> list[str]:
    """Besides stray text: a comment, a number that is not this level's, and times of day."""
    if one.kind == "break":
        return [*one.unused, *(one.fields[r] for r in ("start", "end", "time") if r in one.fields)]
    label = one.fields.get("label", "")
    own = re.findall(r"\d+", label) in ([], [str(number)])
    spare = [one.fields.get(role, "") for role in ("note", "start", "end", "time")]
    if "small" in one.fields and "big" in one.fields:
        spare.append(one.fields.get("blinds", ""))
    else:
        spare += [one.fields.get(role, "") for role in ("small", "big")]
    return list(filter(None, [label * (not own), *one.unused, *spare]))


def _in_words(row: ReadRow, number: int) -> str:
    parts = [f"Level {number}", f"{_number(row.small)} / {_number(row.big)}"]
    parts = parts if row.kind == "level" else ["Break"]
    parts += [f"ante {_number(row.ante)}"] * bool(row.ante)
    parts += [f"{_number(row.minutes)} min" if row.minutes else "no length"]
    return " · ".join([*parts, *(f"“{words}”" for words in (row.note, row.game) if words)])


def _number(number: float) -> str:
    return f"{number:,.13g}"
