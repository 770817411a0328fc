"""Answers that a browser saves as a file."""

import re
from io import BytesIO
from pathlib import Path
from typing import Annotated, Literal

from flask import Response, request, send_file
from pydantic import Field

from app.http.wsgi import STREAMED
from sheets.writing import Table, to_csv

CsvForm = Annotated[
    Literal["plain", "locale"],
    Field(
        description="`plain` has commas and decimal points, for programs. "
        "`locale` is for a spreadsheet in the game's or the league's locale."
    ),
]

MEDIA_TYPES = {
    "csv": "text/csv",
    "html": "text/html",
    "ics": "text/calendar",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


def attachment(data: bytes, name: str, extension: str) -> Response:
    plain = " ".join(re.findall(r"[\w-]+", name))
    file_name = f"{plain}.{extension}"
    response = send_file(BytesIO(data), MEDIA_TYPES[extension], True, file_name, conditional=False)
    response.headers["Cache-Control"] = "no-store"
    return response


def large_attachment(file: Path, media_type: str) -> Response:
    """The gateway never holds the whole of it in memory."""
    response = send_file(file.resolve(), media_type, True, conditional=False, etag=False)
    response.headers["Cache-Control"] = "no-store"
    del response.headers["Expires"]
    if request.method == "GET" and STREAMED in request.environ:
        response.close()
        response.response = []
        request.environ[STREAMED].append(file.open("rb"))
    return response


def csv_attachment(table: Table, name: str, form: CsvForm, locale: str) -> Response:
    return attachment(to_csv(table, locale) if form == "locale" else to_csv(table), name, "csv")
