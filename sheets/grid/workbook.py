"""The sheets of an xlsx, xls or ods file, as the text that their cells show.

They are read in a process of their own, because the library lays a sheet out whole. One cell in a
far corner would otherwise take all the server's memory.
"""

import io
import json
import zipfile
from contextlib import suppress

from common import isolation
from languages import N_, _
from sheets.grid.model import Sheet, UnreadableError, grid_of

_MAX_UNPACKED_BYTES = 16 * 1024 * 1024
_SECONDS = 20
_ADVICE = N_("Save one sheet as CSV, or copy the table and paste it.")


def sheets(data: bytes) -> list[Sheet]:
    # An xls is no zip, and a damaged zip is refused by the reader below.
    with suppress(zipfile.BadZipFile, NotImplementedError, ValueError):
        parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
        if sum(part.file_size for part in parts) > _MAX_UNPACKED_BYTES:
            cause = _("The workbook unpacks to over 16 MiB.")
            raise UnreadableError(f"{cause} {_(_ADVICE)}")
    try:
        answer = json.loads(isolation.run("sheets.grid.workbook_reader", data, _SECONDS))
    except isolation.RefusedError as refusal:
        raise UnreadableError(f"{refusal} {_(_ADVICE)}") from None
    except isolation.StoppedError:
        cause = _("This is no readable workbook, or it has a cell very far from the others.")
        raise UnreadableError(f"{cause} {_(_ADVICE)}") from None
    return [Sheet(name, grid_of(rows)) for name, rows in answer]
