"""Results from a file or a paste, with an account of every line."""

from dataclasses import dataclass, field
from decimal import Decimal
from functools import partial

from common.names import name_key
from languages import ordinal
from sheets.grid import director
from sheets.grid.model import Grid, Line
from sheets.reading.importer import Guess, Reading, Shapes, Subject, account, read_file
from sheets.reading.names import ranked_shapes
from sheets.reading.report import Choices, LineReport, Outcome, Report, Verdict
from sheets.reading.values import CellError
from sheets.reading.words import is_caption, is_total
from sheets.results import nights
from sheets.results.asking import Ask, Asker
from sheets.results.columns import ROLES, guess_results
from sheets.results.lines import LineReader
from sheets.results.model import Entry, ReadNight, ReadTotal, Setting

_ANSWERS: list[Verdict] = ["player", "out"]
_NO_COLUMNS = "No results were found. They need a column of names, and one of places or points."
_EMPTY = "The file is empty: it has no name with a result."
_IS_IT_A_RESULT = "Is this a result?"
_TOTAL_TWICE = "This name has a total above, which was kept."


class ResultsReport(Report):
    """While an ask has no answer, there are no nights and no totals."""

    asks: list[Ask]
    nights: list[ReadNight]
    totals: list[ReadTotal]


@dataclass
class _Fate:
    """What becomes of a line."""

    reason: str = ""  # for which it is not read
    entries: list[Entry] = field(default_factory=list)
    question: str = ""
    has_fault: bool = False


def preview_results(data: bytes, choices: Choices, setting: Setting) -> ResultsReport:
    """A file with no results still gets a report, so that the host can correct it."""
    read = partial(_read, setting)
    several = (
        "The file holds several tables, and “{sheet}” was read. "
        "Choose another sheet if that is wrong."
    )
    subject = Subject(several, ROLES, _shapes, guess_results, read, director.RESULTS)
    reading, report = read_file(subject, data, choices)
    asks = [one for one in reading.items if isinstance(one, Ask)]
    is_settled = all(one.answer for one in asks)
    entries = [one for one in reading.items if isinstance(one, Entry) and is_settled]
    gathered = (nights.night_of(*night) for night in nights.by_night(entries).items())
    totals = [
        ReadTotal(name=one.name, points=one.points or 0, played=one.played)
        for one in entries
        if not one.occasion
    ]
    return ResultsReport(
        **dict(report), asks=asks, nights=list(filter(None, gathered)), totals=totals
    )


def _shapes(divided: Shapes) -> tuple[Shapes, Shapes]:
    likely = {name: grid for name, grid in divided.items() if name != "list"}
    return likely | ranked_shapes(divided.get("lines", [])), {}


def _read(setting: Setting, grid: Grid, guess: Guess, choices: Choices) -> Reading[Entry | Ask]:
    asker = Asker(choices.answers)
    reader = LineReader(grid, guess, setting, asker)
    fates = [_fate(reader, grid, at, guess, choices.verdicts.get(at)) for at in range(len(grid))]
    _drop_repeated_totals(fates)
    refusals = _check_nights(fates, choices) if all(a.answer for a in asker.asked.values()) else []
    entries = [entry for fate in fates for entry in fate.entries]
    lines = [
        _account(line, fate, guess, at == guess.heading, setting)
        for at, (line, fate) in enumerate(zip(grid, fates, strict=True))
    ]
    faults = [*refusals, *(fate.question for fate in fates if fate.has_fault), _EMPTY]
    fault = None if any(one.name for one in entries) else faults[0]
    is_dated = any(one.occasion for one in entries)
    merit = reader.is_usable, guess.heading >= 0, is_dated, len(entries), len(guess.roles)
    items: list[Entry | Ask] = [*entries, *asker.asked.values()]
    return Reading(items, lines, merit, fault if reader.is_usable else _NO_COLUMNS)


def _fate(reader: LineReader, grid: Grid, at: int, guess: Guess, verdict: Verdict | None) -> _Fate:
    line = grid[at]
    if at == guess.heading:
        return _Fate("Headings")
    if verdict == "out":
        return _Fate("Left out by you")
    if not reader.is_usable:
        return _Fate("Left out")
    if not verdict and (aside := _as_an_aside(reader, grid, at, guess.heading)):
        return aside
    try:
        entries = reader.entries(at, line)
    except CellError as error:
        return _Fate("Left out: it cannot be read", question=str(error), has_fault=True)
    if not entries:
        return _Fate("Left out: no result")
    if not entries[0].name and not entries[0].occasion:
        return _Fate("Left out: no name", question="This total has no name.", has_fault=True)
    doubt = "" if verdict else entries[0].doubt
    return _Fate(entries=entries, question=doubt, has_fault=bool(doubt))


def _as_an_aside(reader: LineReader, grid: Grid, at: int, heading: int) -> _Fate | None:
    line = grid[at]
    name = reader.name_in(line)
    if reader.take_title(line):
        return _Fate("The date of the lines below")
    if at < heading:
        return _Fate("Left out: a title")
    if heading >= 0 and line.cells == grid[heading].cells:
        return _Fate("Left out: the headings again")
    if is_total(line.first) and is_caption(line.first):
        return _Fate("Left out: a total")
    if reader.has_a_place(line):
        return None
    if not name or is_caption(name) or is_total(name):
        return _Fate("Left out: a label or a note", question=_IS_IT_A_RESULT)
    return None


def _drop_repeated_totals(fates: list[_Fate]) -> None:
    seen = set()
    for at, fate in enumerate(fates):
        for key in (name_key(one.name) for one in fate.entries if not one.occasion):
            if key in seen:
                fates[at] = _Fate("Left out: listed twice", [], _TOTAL_TWICE, has_fault=True)
            seen.add(key)


def _check_nights(fates: list[_Fate], choices: Choices) -> list[str]:
    """Puts questions on lines, takes out the nights that cannot be used, and says why."""
    refusals = []
    for night in nights.by_night(entry for fate in fates for entry in fate.entries).values():
        if refusal := nights.refusal(night):
            refusals.append(refusal)
            for entry in night:
                fate = fates[entry.line]
                fate.entries = [one for one in fate.entries if one is not entry]
                fate.reason = "" if fate.entries else "Left out with its night"
            first = fates[min(night, key=lambda one: bool(one.place)).line]
            first.question, first.has_fault = refusal, True
            continue
        for at, question in nights.doubts(night):
            if at not in choices.verdicts:
                fates[at].question, fates[at].has_fault = question, True
    return refusals


def _account(
    line: Line, fate: _Fate, guess: Guess, is_heading: bool, setting: Setting
) -> LineReport:
    questions = [fate.question] if fate.question else []
    if not fate.entries:
        outcome: Outcome = "heading" if is_heading or "Left" not in fate.reason else "leftOut"
        answers = [] if is_heading else _ANSWERS[1:] if fate.has_fault else _ANSWERS
        return account(line, outcome, fate.reason, questions, answers, fate.has_fault)
    first = fate.entries[0]
    idle = "points" if first.place else None if first.occasion else "place"
    unused = [cell for at, cell in enumerate(line.cells) if guess.roles.get(at, idle) == idle]
    read_as = " · ".join(filter(None, _in_words(fate.entries, setting.minor_units)))
    return account(line, "read", read_as, questions, _ANSWERS, fate.has_fault, unused)


def _in_words(entries: list[Entry], minor_units: int) -> list[str]:
    one = entries[0]
    name = one.name or "No name, so only in the field"
    if len(entries) > 1:
        more = "…" if len(entries) > 3 else ""
        if one.occasion == entries[1].occasion:
            first = ", ".join(f"{_result(each)} {each.name or '?'}" for each in entries[:3])
            return [_day(one), f"{len(entries)} players", first + more]
        return [name, f"{len(entries)} nights", ", ".join(map(_result, entries[:3])) + more]
    if not one.occasion:
        return [name, f"{_result(one)} so far", f"played {one.played}" if one.played else ""]
    amounts = {"won": one.prize + one.bounties, "spent": one.spent}
    money = (f"{verb} {Decimal(n) / minor_units:,f}" for verb, n in amounts.items() if n)
    return [_result(one), name, _day(one), *money]


def _day(entry: Entry) -> str:
    date = entry.occasion.date if entry.occasion else None
    return f"{date.day} {date:%b %Y}" if date else ""


def _result(entry: Entry) -> str:
    if entry.place:
        return ordinal(entry.place)
    if entry.points is None:
        return ""
    return f"{entry.points:.10g} {'point' if entry.points == 1 else 'points'}"
