"""Answers that a browser saves as a file."""

import re
from io import BytesIO

from flask import Response, send_file

_TYPES = {
    "csv": "text/csv",
    "ics": "text/calendar",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


def attachment(data: bytes, name: str, extension: str) -> Response:
    plain = " ".join(re.findall(r"[\w-]+", name))
    response = send_file(BytesIO(data), _TYPES[extension], True, f"{plain}.{extension}")
    response.headers["Cache-Control"] = "no-store"
    return response
