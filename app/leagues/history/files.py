"""What a file holds for a season. The page keeps that, and sends it back with the other files'."""

import base64
from datetime import UTC
from zoneinfo import ZoneInfo

from pydantic import Field

from app.core.errors import RefusalError
from app.leagues.models import StoredSeason
from app.scoring.options import options_of
from common.json_size import count_values
from common.locales import minor_units_of
from common.values import Frozen
from sheets.grid.model import UnreadableError
from sheets.reading.report import Choices
from sheets.results.model import ReadNight, ReadTotal, Setting
from sheets.results.reading import ResultsReport, preview_results

_MOST_VALUES = 2_500_000  # more than the largest table gives
_USE_THE_PAGE = "Open it under “Bring your history” in the league."


class Contents(Frozen):
    nights: list[ReadNight] = Field(default=[], fail_fast=True)
    totals: list[ReadTotal] = Field(default=[], fail_fast=True)


class HistoryReport(ResultsReport):
    contents: str = Field(description="The nights and totals, packed, to send as one of `files`.")


def preview(season: StoredSeason, data: bytes, choices: Choices) -> HistoryReport:
    report = _read(season, data, choices)
    contents = Contents(nights=report.nights, totals=report.totals)
    packed = base64.b64encode(contents.model_dump_json(exclude_defaults=True).encode())
    return HistoryReport(**dict(report), contents=packed.decode())


def unpack(packed: str) -> Contents:
    try:
        data = base64.b64decode(packed, validate=True)
        if count_values(data) <= _MOST_VALUES:
            return Contents.model_validate_json(data)
    except ValueError:
        pass
    raise RefusalError(400, "Each file must be the `contents` that its preview gave.", "files")


def one_night(season: StoredSeason, data: bytes) -> ReadNight:
    """Nobody is there to answer, so any question refuses the file."""
    report = _read(season, data, Choices())
    if report.problems:
        first = report.problems[0]
        row = "" if first.line is None else f"Row {first.line}: "
        raise UnreadableError(row + first.message)
    if report.asks:
        raise UnreadableError(f"{report.asks[0].question} {_USE_THE_PAGE}")
    if len(report.nights) != 1:
        holds = "totals" if report.totals else f"{len(report.nights)} nights"
        raise UnreadableError(f"The file holds {holds}, not one night. {_USE_THE_PAGE}")
    return report.nights[0]


def _read(season: StoredSeason, data: bytes, choices: Choices) -> ResultsReport:
    options = options_of(season.league)
    zone = ZoneInfo(options.time_zone) if options.time_zone else UTC
    return preview_results(data, choices, Setting(zone, minor_units_of(options.currency)))
