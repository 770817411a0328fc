"""Answers that a browser saves as a file."""

import re
from io import BytesIO

from flask import Response, send_file

MEDIA_TYPES = {
    "csv": "text/csv",
    "ics": "text/calendar",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


def attachment(data: bytes, name: str, extension: str) -> Response:
    plain = " ".join(re.findall(r"[\w-]+", name))
    file_name = f"{plain}.{extension}"
    response = send_file(BytesIO(data), MEDIA_TYPES[extension], True, file_name, conditional=False)
    response.headers["Cache-Control"] = "no-store"
    return response
