"""QR codes."""

import io
import re
from functools import lru_cache
from typing import Any

import qrcode
from typing_extensions import TypedDict

_QUIET_MODULES = 4  # scanners need this much white around the code


class QrCode(TypedDict):
    """An SVG path of the dark modules, in a square of `size` that includes the margin."""

    size: int
    path: str


@lru_cache(maxsize=256)
def qr_code(text: str) -> QrCode:
    matrix = _encode(text, _QUIET_MODULES).get_matrix()
    strokes = (
        f"M{run.start()} {y}h{len(run[0])}v1h-{len(run[0])}z"
        for y, row in enumerate(matrix)
        for run in re.finditer("#+", "".join("#" if dark else " " for dark in row))
    )
    return {"size": len(matrix), "path": "".join(strokes)}


def qr_for_terminal(text: str) -> str:
    """Drawn light on dark, as most terminals are."""
    out = io.StringIO()
    _encode(text, 2).print_ascii(out, invert=True)
    return out.getvalue()


def _encode(text: str, border: int) -> "qrcode.QRCode[Any]":
    code = qrcode.QRCode(error_correction=qrcode.ERROR_CORRECT_M, border=border)
    code.add_data(text)
    return code
