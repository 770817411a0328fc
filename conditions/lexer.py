"""Splits an expression into tokens."""

import re
from dataclasses import dataclass
from typing import Literal

from conditions.tree import COMPARISONS

Kind = Literal["number", "name", "comparison", "and", "or", "not", "(", ")", "end"]

_TOKEN = re.compile(r"[0-9]+(?:\.[0-9]+)?|[A-Za-z][A-Za-z0-9_.]*|<=|>=|==|!=|<>|&&|\|\||\S")
_SPELLINGS = {"&&": "and", "||": "or", "!": "not", "==": "=", "<>": "!="}
_FIXED: dict[str, Kind] = {"and": "and", "or": "or", "not": "not", "(": "(", ")": ")"}
_HINTS = {
    "+-*/%": "Conditions have no arithmetic and no negative numbers.",
    "\"'“”‘’": "Conditions compare numbers, not text.",
    ",": "Write numbers without separators, such as 10000.",
    "&|": "Join conditions with “and” or “or”.",
}


class ConditionError(ValueError):
    def __init__(self, message: str, column: int | None = None) -> None:
        super().__init__(f"Column {column}: {message}" if column else message)
        self.message = message
        self.column = column  # counted from 1; None where the condition is not text


@dataclass(frozen=True)
class Token:
    kind: Kind
    text: str  # as typed
    standard: str
    column: int


def tokenize(source: str) -> list[Token]:
    tokens = []
    for match in _TOKEN.finditer(source):
        text, column = match[0], match.start() + 1
        standard = _SPELLINGS.get(text, text.lower())
        tokens.append(Token(_kind(text, standard, column), text, standard, column))
    return [*tokens, Token("end", "", "", len(source.rstrip()) + 1)]


def _kind(text: str, standard: str, column: int) -> Kind:
    if standard in _FIXED:
        return _FIXED[standard]
    if standard in COMPARISONS:
        return "comparison"
    if text.isascii() and text[0].isalnum():
        return "number" if text[0].isdigit() else "name"
    hint = next((hint for marks, hint in _HINTS.items() if text in marks), "")
    raise ConditionError(f"“{text}” cannot be used here. {hint}".strip(), column)
