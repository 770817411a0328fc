"""A large JSON file, cut down to the little that has to be parsed.

Parsed JSON takes up to 30 times its size, and the parser lets no other thread run meanwhile. Nearly
all of a real layout file is base64 or indentation. So long strings stay in the file until they are
asked for, white space is shortened, and what remains must be small before a parser sees it.
"""

import io
import json
import re
import secrets
from array import array
from bisect import bisect_right
from codecs import BOM_UTF8
from collections.abc import Callable
from typing import Any

from layouts.problems import LayoutError, TooLargeError
from layouts.strict_json import load_json
from media.model import MIB

MAX_LAYOUT_BYTES = MIB
TOO_LARGE = (
    "The file is over the limit of 1 MiB, not counting its pictures, sounds and fonts. "
    "Check that it is a layout, and if so, make it smaller."
)

_MAX_OUTLINE_BYTES = 4 * MAX_LAYOUT_BYTES  # escapes and spaces do not count towards a layout's size
_MAX_PUNCTUATION = MAX_LAYOUT_BYTES + 4096  # with room for the lists of media
_MAX_PIECES = 250_000  # an indented file has one for each line
_PUNCTUATION = b'[]{},:"'

_STRING = rb'"(?:[^"\\]++|\\.?)*+"?'
_LONG_STRING = re.compile(rb'"([^"]{4096,}+)(?:(?<!\\)"|\Z)')
# Up to the next long string or wide gap, with the first four characters of that gap.
_STRETCH = re.compile(
    rb'((?:%b)?+(?:[^"\s]++|\s{1,4}+(?!\s)|(?!"[^"]{4096})%b)*+\s{0,4}+)\s*+' % (_STRING, _STRING),
    re.DOTALL,
)


class Outline:
    def __init__(self, data: bytes) -> None:
        """Raises `LayoutError`."""
        self._file = _as_utf8(data)
        self._text = bytearray()
        self._prefix = secrets.token_hex(8)  # so that no file can imitate a placeholder
        self._long_strings: dict[str, slice] = {}  # by placeholder, the string's span in the file
        # Where each piece starts, to give a mistake's place in the file.
        self._starts_in_text, self._starts_in_file = array("I", [0]), array("I", [0])
        at = len(BOM_UTF8) if data.startswith(BOM_UTF8) else 0
        while at < len(self._file):
            at = self._copy_piece(at)
            if len(self._text) > _MAX_OUTLINE_BYTES or len(self._starts_in_text) > _MAX_PIECES:
                raise TooLargeError(TOO_LARGE)
        if sum(map(self._text.count, _PUNCTUATION)) > _MAX_PUNCTUATION:
            raise TooLargeError(TOO_LARGE)

    def parse(self, make_object: Callable[[list[tuple[str, Any]]], Any] | None = None) -> Any:
        """The document, with a placeholder for each long string. Raises `LayoutError`."""
        return load_json(bytes(self._text), make_object, self._place_in_file)

    def spelling(self, string: str) -> memoryview:
        """A string or a placeholder as JSON spells it, without the quotation marks."""
        if span := self._long_strings.get(string):
            return memoryview(self._file)[span]
        return memoryview(json.dumps(string)[1:-1].encode())

    def filled_in(self, value: Any) -> Any:
        """A part of the document, with its long strings back in place. Raises `LayoutError`."""
        pieces = re.split(rf'"({self._prefix}\d+)"', json.dumps(value))
        if len(pieces) == 1:
            return value
        if sum(map(len, map(self.spelling, pieces[1::2]))) > _MAX_OUTLINE_BYTES:
            raise TooLargeError(TOO_LARGE)
        pieces[1::2] = [json.dumps(self._long_string(name)) for name in pieces[1::2]]
        return json.loads("".join(pieces))

    def _long_string(self, placeholder: str) -> Any:
        span = self._long_strings[placeholder]
        quoted = b'"%b"' % self._file[span]
        return load_json(quoted, place=lambda at: self._line_and_column(span.start - 1 + at))

    def _copy_piece(self, at: int) -> int:
        """Returns where the next piece starts."""
        self._starts_in_text.append(len(self._text))
        self._starts_in_file.append(at)
        if found := _LONG_STRING.match(self._file, at):
            placeholder = f"{self._prefix}{len(self._long_strings)}"
            self._long_strings[placeholder] = slice(*found.span(1))
            self._text += b'"' + placeholder.encode() + self._file[found.end(1) : found.end()]
            return found.end()
        # The search stops just past the limit, so a stretch that it cuts short is refused anyway.
        found = _STRETCH.match(self._file, at, at + _MAX_OUTLINE_BYTES + 4097)
        assert found  # every part of the pattern is optional
        self._text += memoryview(self._file)[at : found.end(1)]
        return found.end()

    def _place_in_file(self, offset: int) -> tuple[int, int]:
        piece = bisect_right(self._starts_in_text, offset) - 1
        at = self._starts_in_file[piece] + offset - self._starts_in_text[piece]
        return self._line_and_column(at)

    def _line_and_column(self, at: int) -> tuple[int, int]:
        line_start = self._file.rfind(b"\n", 0, at) + 1
        line = memoryview(self._file)[line_start:at]
        pieces = (line[start : start + MIB] for start in range(0, len(line), MIB))
        column = sum(len(str(piece, "utf-8-sig", "ignore")) for piece in pieces)
        return self._file.count(b"\n", 0, at) + 1, column + 1


def _as_utf8(data: bytes) -> bytes:
    """The patterns above need UTF-8. One emoji quadruples a whole string, so it goes in pieces."""
    encoding = json.detect_encoding(data)  # the rule that json.loads itself follows
    if encoding.startswith("utf-8"):
        return data
    text, converted = io.TextIOWrapper(io.BytesIO(data), encoding, newline=""), io.BytesIO()
    try:
        while piece := text.read(MIB // 4):
            converted.write(piece.encode())
    except UnicodeDecodeError as error:
        byte = text.buffer.tell() - len(error.object) + error.start + 1
        raise LayoutError(f"The text is damaged or cut off at byte {byte:,}.") from None
    return converted.getvalue()
