"""The process that checks a font with fontTools, and answers with the font's name.

Browsers are stricter than fontTools, so this also checks what they most often refuse a font for.
"""

import io
import string
from itertools import pairwise

from fontTools.pens.boundsPen import ControlBoundsPen
from fontTools.ttLib import TTFont

from common.isolation import serve
from media.fonts import MAX_UNPACKED_BYTES
from media.model import CutOffError, DamagedError, MediaError

_REQUIRED = ("cmap", "head", "hhea", "hmtx", "maxp", "name", "OS/2", "post")
_OUTLINES = ("glyf", "CFF ", "CFF2")
_LAYOUT = ("GDEF", "GPOS", "GSUB", "fvar", "avar", "HVAR")
_ALPHABETS = (string.digits, string.ascii_uppercase, string.ascii_lowercase)
_MAX_GLYPHS_DRAWN = 1_500  # all of a Chinese font's would take a minute


def read(data: bytes) -> bytes:
    try:
        font = TTFont(io.BytesIO(data))
        _check_directory(font, len(data))
        _check_tables(font)
        _check_glyphs(font)
        return _name(font).encode(errors="replace")
    except (MediaError, MemoryError):
        raise
    except Exception:  # fontTools lets every kind of error through
        raise DamagedError from None


def _check_directory(font: TTFont, size: int) -> None:
    tables = font.reader.tables.values()
    if font.flavor:
        unpacked = sum(table.origLength for table in tables)
        if font.reader.length != size or unpacked > MAX_UNPACKED_BYTES:  # its header lied
            raise DamagedError
    if font.flavor != "woff2":  # whose tables are one packed block
        spans = sorted((one.offset, one.offset + one.length) for one in tables if one.length)
        if any(end > size for _, end in spans):
            raise CutOffError
        overlaps = any(end > start for (_, end), (start, _) in pairwise(spans))
        if overlaps or any(start % 4 for start, _ in spans):
            raise DamagedError


def _check_tables(font: TTFont) -> None:
    if missing := [tag for tag in _REQUIRED if tag not in font]:
        raise MediaError(
            f"This font lacks a part that browsers need (its “{missing[0]}” table). "
            "Download it again, or look for its web version."
        )
    if not any(tag in font for tag in _OUTLINES):
        raise MediaError("This font holds only bitmaps, which cannot be enlarged. Choose another.")
    for tag in (*_REQUIRED, *_LAYOUT):
        font.get(tag)  # reading a table checks it
    head = font["head"]
    is_sound = head.magicNumber == 0x5F0F3CF5 and 16 <= head.unitsPerEm <= 16_384
    if not is_sound or head.xMin > head.xMax or head.yMin > head.yMax:
        raise DamagedError


def _check_glyphs(font: TTFont) -> None:
    glyphs, by_code = font.getGlyphSet(), font.getBestCmap() or {}

    def is_inked(name: str) -> bool:
        pen = ControlBoundsPen(glyphs)
        glyphs[name].draw(pen)
        return pen.bounds is not None or "COLR" in font

    def has(character: str) -> bool:
        return ord(character) in by_code and is_inked(by_code[ord(character)])

    if not set(by_code.values()) <= set(font.getGlyphOrder()):
        raise DamagedError
    for name in font.getGlyphOrder()[:_MAX_GLYPHS_DRAWN]:
        is_inked(name)
    # Half will do. One letter will not: the other parts of a split web font each have an A.
    if not any(2 * sum(map(has, alphabet)) >= len(alphabet) for alphabet in _ALPHABETS):
        raise MediaError(
            "This font has no Latin letters or digits, so it cannot draw a clock or the blinds. "
            "If it came as several files, choose the one with “latin” in its name."
        )


def _name(font: TTFont) -> str:
    """A variable font is named after its first weight, often Thin, which is not the one drawn."""
    names = font["name"]
    if "fvar" in font:
        is_italic = font["head"].macStyle & 2
        return f"{names.getBestFamilyName() or ''}{' Italic' if is_italic else ''}"
    return str(names.getBestFullName() or "")


if __name__ == "__main__":
    serve(read, MediaError)
