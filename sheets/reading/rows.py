"""A grid's lines as levels and breaks, with an account of each line."""

import re
from typing import Literal

from common.values import Frozen, Number
from languages import _, format_number
from sheets.grid.model import Grid
from sheets.reading import asides, times
from sheets.reading.columns import headings_of
from sheets.reading.drafts import IS_IT_A_BREAK, IS_IT_A_LEVEL, Draft, draft
from sheets.reading.headings import heading, is_header
from sheets.reading.importer import Guess, account
from sheets.reading.pieces import pieces
from sheets.reading.report import Choices, LineReport, Verdict
from sheets.reading.values import CellError, has_digit
from sheets.reading.words import is_word, mentions


class ReadRow(Frozen):
    kind: Literal["level", "break"]
    minutes: Number | None = None
    small: Number = 0
    big: Number = 0
    ante: Number = 0
    note: str | None = None
    game: str | None = None
    line: int


def read_rows(grid: Grid, guess: Guess, choices: Choices) -> tuple[list[ReadRow], list[LineReport]]:
    names = dict(enumerate(headings_of(grid, guess.heading)))
    units = {role: heading(names.get(at, "")).unit for at, role in guess.roles.items()}
    drafts = {}
    for at, line in enumerate(grid):
        if at != guess.heading and (at in choices.verdicts or not is_header(line.cells)):
            drafts[at] = one = draft(line, guess.roles, choices.verdicts.get(at))
            one.sure = one.is_settled or (one.sure and at > guess.heading)
    every = list(drafts.values())
    asides.leave_out_totals(every)
    usual = asides.take_usual_lengths(every, "length" not in units and not choices.minutes)
    asides.leave_out_text(every)
    asides.ask_about_rules(every)
    members = [one for one in every if not one.reason]
    _read_lengths(members, usual, units.get("length"), choices)
    headed = [at for at in names if names[at] or at in guess.roles or guess.heading < 0]
    _check_levels([one for one in members if one.kind == "level"], max(headed, default=0) + 1)
    bigs = {0, *(one.big for one in members if one.kind == "level")}
    for one in members:
        if one.big not in bigs:  # a break may repeat a level's blinds, but has none of its own
            one.doubts.append(_(IS_IT_A_LEVEL))

    rows: list[ReadRow] = []
    reports = [account(line, "heading", _("Headings")) for line in grid]
    for at, one in drafts.items():
        made = [] if one.reason else _rows_of(one, units.get("break"), choices)
        rows += made
        reports[at] = _report(one, made)
    return rows, reports


def _read_lengths(
    members: list[Draft], usual: dict[str, float], unit: str | None, choices: Choices
) -> None:
    lengths = times.Lengths([one.fields for one in members])
    has_lengths = any(one.kind == "level" and one.cell("length") for one in members)
    for at, one in enumerate(members):
        one.minutes = choices.minutes if one.kind == "level" else choices.break_minutes
        if one.minutes or not one.kind:
            continue
        try:
            one.minutes = lengths.of(at, unit) or usual.get(one.kind) or choices.missing_minutes
        except CellError as error:
            one.minutes = choices.missing_minutes
            one.faults.append(str(error))
            continue
        one.fields.pop("length", None)
        if has_lengths and not one.minutes and _may_hide_a_length(one):
            one.doubts.append(_("It has no length. Write one like 20 min."))


def _may_hide_a_length(one: Draft) -> bool:
    if one.kind == "break":
        return has_digit(" ".join([*one.strays, one.cell("time"), one.words or ""]))
    return one.is_text and bool(one.strays)


def _check_levels(levels: list[Draft], headed_width: int) -> None:
    """Number them, and ask about any that does not fit in with those before it."""
    for at, one in enumerate(levels):
        one.number, before = at + 1, levels[max(0, at - 1)]
        is_in_order = re.findall(r"\d+", one.cell("label")) == [str(one.number)]
        if is_in_order:
            del one.fields["label"]
        starts_again = one.big <= levels[0].big < before.big and not is_in_order
        strays = ", ".join(one.strays).split(", ") if one.is_text else one.line.cells[headed_width:]
        if one.big * 5 < before.big or starts_again:
            doubt = _("Its blinds are far below those of the level before. Check both.")
        elif _is_a_range(one):
            doubt = _("It stands for several levels, and was read as one. Give each its own row.")
        elif one.big > 5 * one.small > 0:
            doubt = _("Its big blind is far above its small blind. Check both.")
        elif one.ante > one.big:
            doubt = _("Its ante is above its big blind. Check both.")
        elif one.minutes and before.minutes and one.minutes > 3 * before.minutes and not one.ante:
            doubt = _("It is far longer than the level before. Is its length really an ante?")
        elif bare := next(filter(_is_bare, strays), None):
            doubt = _(
                "It is not clear what “{bare}” is. Write it like: 25/50, ante 5, 20 min", bare=bare
            )
        elif not one.ante and any(map(_gives_an_ante, [one.cell("note"), *one.strays])):
            doubt = _("It speaks of an ante that was not read. Check it.")
        elif mentions(one.line.text, "break") and not has_digit(one.cell("break")):
            doubt = _("It is a level that mentions a break. Give the break a row of its own.")
        else:
            continue
        one.doubts.append(doubt)


def _is_a_range(one: Draft) -> bool:
    """Its number is such as "1-2", in a table or before the blinds in a line of text."""
    numbers = [int(n) for n in re.findall(r"\d+", one.cell("label") or one.cell("blinds"))[:3]]
    return len(numbers) == 2 and numbers[0] == one.number < numbers[1] != one.big


def _gives_an_ante(text: str) -> bool:
    return mentions(text, "ante") and bool(re.search("[1-9]", text))


def _is_bare(text: str) -> bool:
    """A figure that the level may need, with no word before it to say what it is."""
    kinds = [piece.kind for piece in pieces(text) if piece.text != "0"]
    return kinds[:1] == ["blinds"] or set(kinds) == {"number"}


def _rows_of(one: Draft, unit_of_breaks: str | None, choices: Choices) -> list[ReadRow]:
    """A level is followed by a break if a column of breaks gives one."""
    pause = ReadRow(kind="break", minutes=one.minutes, line=one.line.number)
    if one.kind != "level":
        return [pause.but(note=one.words)] if one.kind else []
    level = pause.but(kind="level", small=one.small, big=one.big, ante=one.ante, game=one.words)
    if not re.search("[1-9]", one.cell("break")) and not is_word(one.cell("break"), "yes"):
        return [level]
    minutes = choices.missing_minutes
    try:
        minutes = choices.break_minutes or times.length(one.fields.pop("break"), unit_of_breaks)
    except CellError as error:
        one.faults.append(str(error))
    return [level, pause.but(minutes=minutes)]


def _report(one: Draft, rows: list[ReadRow]) -> LineReport:
    answers: list[Verdict] = ["level", "break", "out"] if one.big else ["break", "out"]
    questions = one.faults if one.is_settled else [*one.faults, *one.doubts]
    has_fault = not one.reason and bool(set(questions) - {_(IS_IT_A_BREAK), _(IS_IT_A_LEVEL)})
    if not rows:
        return account(
            one.line, "leftOut", one.reason or _("Left out"), questions, answers, has_fault
        )
    read_as, *pause = (_in_words(row, one.number) for row in rows)
    if pause:
        read_as = _("{level}, then {pause}", level=read_as, pause=pause[0])
    unused = [*one.fields.values(), *one.strays]
    return account(one.line, "read", read_as, questions, answers, has_fault, unused)


def _in_words(row: ReadRow, number: int) -> str:
    words = row.note or row.game
    parts = [
        _("Level {number}", number=number) if row.big else _("Break"),
        f"{format_number(row.small)} / {format_number(row.big)}" if row.big else "",
        _("ante {amount}", amount=format_number(row.ante)) if row.ante else "",
        _("{minutes} min", minutes=format_number(row.minutes)) if row.minutes else _("no length"),
        f"“{words}”" if words else "",
    ]
    return " · ".join(filter(None, parts))
