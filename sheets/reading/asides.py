"""Leaving out the lines of a sheet that are no rows: totals, titles, footers and remarks."""

import re
from collections.abc import Iterator
from contextlib import suppress

from languages import N_, _, format_number
from sheets.reading import times
from sheets.reading.drafts import IS_IT_A_BREAK, IS_IT_A_LEVEL, Draft
from sheets.reading.pieces import pieces
from sheets.reading.values import CellError, has_digit
from sheets.reading.words import fold, form, is_caption, is_total, is_word, mentions

_NOT_APPLIED = N_("It gives a length that was not applied. Check the lengths of the rows.")
_NO_ROW = N_("It speaks of a break that has no row. Add the break afterwards.")
_NO_ANTE = N_("It speaks of antes, but no level has one. Add them afterwards.")
_REMARK = re.compile(rf"\b{form('remark')}|^\W*$")
_LEVELS_OF_A_LENGTH = re.compile(rf"{times.LENGTH} {form('level')}")
_SOME_LEVELS = re.compile(rf"{form('level')} ?\d|\d\W* {form('level')}")


def leave_out_totals(drafts: list[Draft]) -> None:
    """A total says so, or it adds up the levels' blinds and lacks the number that they have."""
    bigs: list[float] = []
    for one in drafts:
        if one.is_settled or has_digit(one.cell("label")) or (one.is_text and one.sure):
            bigs.append(one.big)
        elif is_total(one.line.first) or (not one.big and is_word(one.words or "", "total")):
            one.leave_out(_("Left out: a total"))
        elif one.kind == "level" and one.big == sum(bigs) > max(bigs, default=0):
            one.leave_out(
                _("Left out: a total"), _(IS_IT_A_LEVEL) if one is not drafts[-1] else None
            )


def take_usual_lengths(drafts: list[Draft], are_needed: bool) -> dict[str, float]:
    """From lines such as "Levels are 25 minutes": the length of each kind of row that has none."""
    usual: dict[str, float] = {}
    for one in drafts:
        text = one.line.text
        is_row = one.sure and (_holds_a_break(one) or not one.is_text or "/" in text)
        if one.reason or one.is_settled or one.kind == "level" or is_row:
            continue
        said: dict[str, str] = {}
        question = _(_NO_ROW) if _holds_a_break(one) and mentions(text, "break") else None
        for kind, minutes in _lengths_in(text):
            if minutes and usual.setdefault(kind, minutes) == minutes:
                said[kind] = format_number(minutes)
            elif are_needed:
                question = _(_NOT_APPLIED)
            one.leave_out(_usual_in_words(said), question)
    return usual


def _usual_in_words(minutes: dict[str, str]) -> str:
    if len(minutes) == 2:
        return _(
            "Each level lasts {level} min and each break lasts {break} min, "
            "unless it says otherwise",
            **minutes,
        )
    if "level" in minutes:
        return _("Each level lasts {level} min, unless it says otherwise", **minutes)
    if "break" in minutes:
        return _("Each break lasts {break} min, unless it says otherwise", **minutes)
    return _("Left out")


def _holds_a_break(one: Draft) -> bool:
    return bool(one.cell("break")) or (
        one.kind == "break" and not mentions(one.line.text, "breaks")
    )


def _lengths_in(text: str) -> Iterator[tuple[str, float | None]]:
    """For each clause, the kind of row and its minutes. They are None unless they are for all."""
    for clause in re.split(r"[,;.] | - ", text):
        lengths = [piece.text for piece in pieces(clause) if piece.kind == "length"]
        if mentions(clause, "break") and not _LEVELS_OF_A_LENGTH.search(fold(clause)):
            kind = "break" if mentions(clause, "breaks") else None
        else:
            kind = "level" if mentions(clause, "level") or mentions(clause, "blind") else None
        if kind and lengths:
            is_for_some = _SOME_LEVELS.search(fold(clause.replace(lengths[0], "")))
            minutes = None
            if len(lengths) == 1 and not (is_for_some and kind == "level"):
                with suppress(CellError):
                    minutes = times.length(lengths[0])
            yield kind, minutes


def leave_out_text(drafts: list[Draft]) -> None:
    """Text may stand around the structure. Within it, text is asked about."""
    drafts = [one for one in drafts if not one.reason]
    sure = [at for at, one in enumerate(drafts) if one.sure] or [len(drafts)]
    bigs = [one.big for one in drafts[sure[0] : sure[-1] + 1] if one.kind == "level"] or [0]
    for at, one in enumerate(drafts):
        if one.sure:
            continue
        text, is_within = one.line.text, sure[0] < at < sure[-1]
        lower, higher = (one.big, bigs[0]) if at < sure[0] else (bigs[-1], one.big)
        could_continue = lower <= higher <= 4 * lower and one.big <= 3 * one.small
        could_be_last = one.big > bigs[-1] and one.cell("length")
        if one.kind == "level" and (is_within or could_continue or could_be_last):
            one.doubts.append(_(IS_IT_A_LEVEL))
        elif not is_within:
            one.leave_out(_("Left out: a title") if at < sure[0] else _("Left out: a footer"))
        elif not one.kind and (_REMARK.search(fold(text)) or is_caption(one.line.first)):
            one.leave_out(_("Left out: a remark"))
        elif not one.kind and not has_digit(text):
            one.faults = [_(IS_IT_A_BREAK)]


def ask_about_rules(drafts: list[Draft]) -> None:
    """Lines such as "Break after level 4" and "Antes from level 3" change no row."""
    rows = [one for one in drafts if not one.reason]
    has_breaks, has_antes = any(map(_holds_a_break, rows)), any(one.ante for one in rows)
    for one in (one for one in drafts if one.reason):
        text = one.line.text
        if mentions(text, "break") and not has_breaks:
            one.doubts = [_(_NO_ROW)]
        elif mentions(text, "ante") and not has_antes and not mentions(text, "no"):
            one.doubts.append(_(_NO_ANTE))
