"""Data that is written as JavaScript, such as `new Round({Minutes: 20})`. It is never evaluated."""

import re
from decimal import Decimal
from typing import Any

from languages import _

_MAX_DEPTH = 150
# A string's closing quote is optional, so that a broken one is not scanned again and again.
_TOKEN = re.compile(r""""(?:[^"\\]++|\\.)*+"?|'(?:[^'\\]++|\\.)*+'?|[\w$.+-]++|\S""", re.S)
_NUMBER = re.compile(r"-?(?:\d{1,20}\.?\d{0,30}|\.\d{1,30})(?:[eE][+-]?\d{1,2})?")
_NAME = re.compile(r"[A-Za-z_$][\w$.]*")
_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|(.))", re.S)
_CONTROLS = dict.fromkeys("bfnrtv0", " ")
_CONSTANTS = {
    **{"true": True, "false": False},
    **dict.fromkeys(("null", "undefined", "NaN", "Infinity", "-Infinity")),
}


class ScriptError(Exception):
    """The message is a clause that says what is wrong."""


def parse(text: str) -> Any:
    """A call gives its only argument, or else a list of them. Every number is a `Decimal`."""
    parser = _Parser(text.rstrip().removesuffix(";"))
    value = parser.value(parser.take(), _MAX_DEPTH)
    if parser.tokens:
        raise _unexpected(parser.take())
    return value


class _Parser:
    def __init__(self, text: str) -> None:
        self.tokens: list[str] = _TOKEN.findall(text)[::-1]

    def take(self) -> str:
        if not self.tokens:
            raise ScriptError(_("it is cut short"))
        return self.tokens.pop()

    def value(self, token: str, depth: int) -> Any:
        if not depth:
            raise ScriptError(_("it is nested too deeply"))
        if token[0] in "\"'":
            return _text(token)
        if token in _CONSTANTS:
            return _CONSTANTS[token]
        if token == "{":
            return self._fields(depth - 1)
        if token == "[":
            return self._items("]", depth - 1)
        if _NUMBER.fullmatch(token):
            return Decimal(token)
        callee = self.take() if token == "new" else token
        if self.take() != "(" or not _NAME.fullmatch(callee):
            raise _unexpected(callee)
        arguments = self._items(")", depth - 1)
        return arguments[0] if len(arguments) == 1 else arguments

    def _items(self, end: str, depth: int) -> list[Any]:
        items, token = [], self.take()
        while token != end:
            items.append(self.value(token, depth))
            token = self._after_item(end)
        return items

    def _fields(self, depth: int) -> dict[str, Any]:
        fields, key = {}, self.take()
        while key != "}":
            if self.take() != ":":
                raise _unexpected(key)
            fields[_text(key) if key[0] in "\"'" else key] = self.value(self.take(), depth)
            key = self._after_item("}")
        return fields

    def _after_item(self, end: str) -> str:
        token = self.take()
        if token not in (",", end):
            raise _unexpected(token)
        return self.take() if token == "," else end


def _text(token: str) -> str:
    text = token[1:-1]
    if "\\" not in text:
        return text
    text = _ESCAPE.sub(_unescaped, text)
    # An emoji is escaped as two halves, which this joins.
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _unescaped(found: re.Match[str]) -> str:
    if found[3]:
        return _CONTROLS.get(found[3], found[3])
    return max(" ", chr(int(found[1] or found[2], 16)))


def _unexpected(token: str) -> ScriptError:
    return ScriptError(_("“{text}” is out of place", text=token[:30]))
