"""What one line of a structure is, seen by itself: a level, a break, or neither."""

import re
from dataclasses import dataclass, field
from itertools import groupby
from typing import Literal

from languages import N_, _
from sheets.grid.model import Line
from sheets.reading import values
from sheets.reading.pieces import BIG, Piece, kind_of, pieces
from sheets.reading.report import Verdict
from sheets.reading.times import CLOCK, LENGTH, TIMES, UNIT
from sheets.reading.values import (
    STAKES,
    CellError,
    amount_or_none,
    has_digit,
    is_blinds,
    is_nothing,
)
from sheets.reading.words import fold, form, is_caption, is_word, mentions

IS_IT_A_BREAK = N_("Is this a break?")
IS_IT_A_LEVEL = N_("Is this a level?")

_BREAK = rf"{form('break')}(?![a-z])"
_OPENS_WITH_BREAK = re.compile(rf"[\W\d]*?(?:{LENGTH} (?:{form('of')} )?)?[a-z]*{_BREAK}")
_BREAK_AND_LENGTH = re.compile(
    rf"^\W*(?:{LENGTH} |{CLOCK}\W+)?(?:{_BREAK} ?)+(?:\d\d?$|\d\b(?! ?{UNIT})|{form('of')}\b)?"
    rf"|\(?(?<![\w.,]){LENGTH}\)?"
)
_COMMENT = re.compile(r"(?<=\w) ?(\*|[(\[](?=.*[a-z]{2})|(?<= )[a-z]{2,} [a-z]{2})")
_FILLER = re.compile(rf"\b{form('blind', 'level', 'length', 'filler', 'no')}\b|[\W_]")
_BIG_BLIND_ANTE = re.compile(rf"\W*(?:{form('filler')} )*(?:bba|{BIG}\W*ante|ante\W*{BIG})\W*")
_LONGEST_TEXT = 120


@dataclass
class Draft:
    """A field is removed as it is read, so whatever remains is known to be unused."""

    line: Line
    is_settled: bool  # the host has said what it is
    fields: dict[str, str] = field(default_factory=dict)  # text, by role
    strays: list[str] = field(default_factory=list)  # text that has no role
    is_text: bool = False  # rather than cells
    sure: bool = False  # it belongs to the structure, even among titles or footers
    kind: Literal["level", "break"] | None = None
    number: int = 0
    small: float = 0
    big: float = 0
    ante: float = 0
    minutes: float | None = None
    words: str | None = None  # a break's note, or a level's game
    faults: list[str] = field(default_factory=list)  # what cannot be read
    doubts: list[str] = field(default_factory=list)  # what the host can settle
    reason: str | None = None  # for leaving it out

    def cell(self, role: str) -> str:
        return self.fields.get(role, "")

    def leave_out(self, reason: str, question: str | None = None) -> None:
        self.reason, self.faults, self.doubts = reason, [], [question] if question else []


def draft(line: Line, roles: dict[int, str], verdict: Verdict | None) -> Draft:
    one = Draft(line, is_settled=verdict is not None)
    _fill_fields(one, roles)
    one.sure = _opens_like_a_level(line.text) if one.is_text else _resembles_level(one)
    says_break = _says_break(one)
    try:
        _read_level(one)
    except CellError as error:
        one.faults.append(str(error))
    if verdict == "out":
        one.leave_out(_("Left out by you"))
    elif verdict == "break" or (says_break and verdict != "level"):
        _read_break(one)
    elif not one.kind and verdict != "level" and _has_only_a_length(one):
        _read_break(one)
        one.doubts.append(_(IS_IT_A_BREAK))
    return one


def _fill_fields(one: Draft, roles: dict[int, str]) -> None:
    """A line that is all in one cell is read as text, even in a table."""
    is_alone = len(one.line.filled) == 1 and kind_of(one.line.text) not in ("number", "date")
    for at, cell in enumerate(one.line.cells):
        role = "text" if is_alone else roles.get(at)
        if is_nothing(cell):
            continue
        if role == "text" or (role == "blinds" and _has_blinds_among_words(cell)):
            one.is_text = one.is_text or role == "text"
            _add_text(one, cell)
        elif role in ("small", "big", "ante", "length") and has_digit(cell[:2]):
            comment = _COMMENT.search(fold(cell))
            end = comment.start(1) if comment else len(cell)
            _add(one, role, cell[:end].strip())
            one.strays.append(cell[end:])
        else:
            _add(one, role, cell)


def _has_blinds_among_words(cell: str) -> bool:
    has_words = re.search(r"[a-z]{3}|\*", fold(cell)) and not is_blinds(cell)
    return bool(has_words) and any(piece.kind == "blinds" for piece in pieces(cell))


def _add(one: Draft, role: str | None, text: str) -> None:
    held = one.cell(role or "")
    if role and held in ("", "0"):  # of two columns such as "ante" and "bbAnte", one is all zeros
        one.fields[role] = text
    elif role in ("label", "game"):
        one.fields[role] = f"{held} {text}"
    else:
        one.strays.append(text)
        if role == "ante" and has_digit(text) and text not in ("0", held):
            one.doubts.append(_("It gives two different antes, and the first was read."))


def _add_text(one: Draft, text: str) -> None:
    """The first piece of each kind is a field. Each run of other pieces is a stray."""
    found = list(pieces(text))
    if len(found) > 1 and re.fullmatch(r"\d{1,3}", found[0].text) and found[1].kind != "number":
        found[0] = found[0]._replace(kind="label")
    taken = set()
    for at, piece in enumerate(found):
        if piece.kind in ("label", "ante", *STAKES, *TIMES) and piece.kind not in one.fields:
            one.fields[piece.kind] = piece.value
            taken.add(at)
    for is_taken, run in groupby(range(len(found)), key=taken.__contains__):
        stray = " ".join(found[at].text.strip() for at in run).strip(" ,;:-–—()|")
        if not is_taken and _BIG_BLIND_ANTE.fullmatch(fold(stray)) and "ante" not in one.fields:
            one.fields["ante"] = "BB"
        elif not is_taken and _FILLER.sub("", fold(stray)):
            one.strays.append(stray)


def _opens_like_a_level(text: str) -> bool:
    """Unlike "Payouts 50/30/20", "20 players", a date, or a numbered house rule."""
    first, *others = pieces(text) or [Piece("nothing", "", "")]
    kinds = [piece.kind for piece in others]
    if first.kind == "words":
        words = first.text.split()
        is_named = len(words) < 3 and is_word(words[-1], "level", "blind")
        is_in_cents = re.match(r"\d+[a-z¢] ?/ ?\W?\d", text)
        return (is_named and kinds[:1] == ["blinds"]) or bool(is_in_cents)
    if first.kind in ("number", "length", "time") or re.fullmatch(r"\d+ ?\W", first.text):
        is_figures = bool(kinds) and ("blinds" in kinds[:2] or "words" not in kinds[:2])
        return is_figures or bool(re.match(r"\W*\d[\w.,) ]{0,12}/", text))
    return first.kind in ("label", "ante", *STAKES)


def _resembles_level(one: Draft) -> bool:
    """One figure among its blinds is enough: the other may be a slip, or a "#REF!"."""
    label, stakes = one.cell("label"), [one.cell(role) for role in STAKES if one.cell(role)]
    if not stakes or kind_of(label) in ("label", "number") or _has_blinds(one):
        return bool(stakes)
    if label and (len(stakes) < 2 or is_caption(label)):
        return False
    return kind_of(stakes[0]) == "date" or bool(re.match(r"\W*\d|#|\w\d", stakes[0]))


def _has_blinds(one: Draft) -> bool:
    has_both = amount_or_none(one.cell("small")) and amount_or_none(one.cell("big"))
    return bool(has_both) or is_blinds(one.cell("blinds"))


def _read_level(one: Draft) -> None:
    antes: list[float] = []
    if one.cell("small") and one.cell("big"):
        read = ["small", "big", "ante"]
        small, big, *antes = map(values.amount, [one.cell("small"), *one.cell("big").split("/", 1)])
    elif both := one.cell("blinds") or next(filter(values.is_date, map(one.cell, STAKES)), ""):
        read = ["blinds", "ante"]
        small, big, *antes = values.blinds(both)
    else:
        raise CellError(_("It needs a small and a big blind, or else the word “Break”."))
    if ante := one.cell("ante"):
        is_big_blind = is_word(ante, "big", "yes") and not has_digit(ante)
        antes.append(big if is_big_blind else values.amount(ante))
    if len(set(antes) - {0}) > 1:
        raise CellError(_("It gives two different antes."))
    if big == 0:
        raise CellError(_("Its blinds are zero. If it is a break, write “Break”."))
    if small > big:
        raise CellError(_("Its small blind is above its big blind."))
    one.kind, one.small, one.big, one.ante = "level", small, big, max(antes, default=0)
    one.words = _as_words(one.cell("game"))
    if one.words == one.cell("game"):
        read.append("game")
    one.fields = {role: text for role, text in one.fields.items() if role not in read}


def _says_break(one: Draft) -> bool:
    """Some programs repeat the last blinds on a break's line, so its label counts for more."""
    label = one.line.text if one.is_text else one.cell("label")
    if is_word(one.cell("break"), "yes") or _OPENS_WITH_BREAK.match(fold(label)):
        return True
    says_so = mentions(one.line.text, "break") or bool(amount_or_none(one.cell("break")))
    return says_so and not _has_blinds(one)


def _has_only_a_length(one: Draft) -> bool:
    stakes = "".join(map(one.cell, STAKES))
    is_timed = any(has_digit(one.cell(role)) for role in TIMES)
    return is_timed and not re.search("[1-9]", stakes) and not (one.is_text and one.sure)


def _read_break(one: Draft) -> None:
    """Its length comes from its column if it can, since its words may hold other numbers."""
    text, flag = one.line.text, one.cell("break")
    note = one.cell("note")
    if mentions(note, "break") and not mentions(one.cell("label"), "break"):
        note = ""  # it is what says that this is a break
    one.words = _as_words(note or max(map(_without_break_words, one.line.cells), key=len))
    timed = {role: one.cell(role) for role in TIMES if not mentions(one.cell(role), "break")}
    one.kind, one.faults, one.doubts = "break", [], []
    one.fields = {role: cell for role, cell in timed.items() if has_digit(cell)}
    in_columns = bool(one.fields) and not one.is_text and not is_caption(one.line.first)
    is_a_rule = mentions(text, "level") or mentions(text, "every")  # "Break after level 4"
    one.sure = in_columns or (bool(_OPENS_WITH_BREAK.match(fold(text))) and not is_a_rule)

    lengths = [piece.text for piece in pieces(text) if piece.kind == "length"]
    if amount_or_none(flag) and not is_word(flag, "yes"):
        lengths.append(flag)
    if bare := re.fullmatch(rf"\D*{_BREAK}[^\w$€£]*([5-9]|[1-9]\d)\W*", fold(text)):
        lengths.append(bare[1])  # "Break 2" is more likely the second break
    if lengths:
        one.fields.setdefault("length", lengths[0])
    read = set(re.findall(r"\d+", f"0 {one.words} {' '.join(one.fields.values())}"))
    one.strays = [cell for cell in one.line.cells if not read.issuperset(re.findall(r"\d+", cell))]


def _without_break_words(cell: str) -> str:
    if kind_of(cell) != "words" or is_word(cell, "yes"):
        return ""
    for found in reversed(list(_BREAK_AND_LENGTH.finditer(fold(cell)))):
        cell = f"{cell[: found.start()]} {cell[found.end() :]}"
    cell = " ".join(cell.split()).strip(" ,;:.-–—/|*•")
    if not re.search(r"[^\W\d]{2}", cell):
        return ""
    return cell[1:-1] if re.fullmatch(r"\([^()]*\)", cell) else cell


def _as_words(cell: str) -> str | None:
    """Without the apostrophe that keeps an export's text from being a formula."""
    return re.sub(r"^'(?=[=+\-@])", "", cell)[:_LONGEST_TEXT].strip() or None
