"""Formulas for points, such as `sqrt(n * b * b / e) / (r + 1)`. They are parsed, never run."""

import math
import operator
import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from languages import N_

LONGEST_FORMULA = 2000
MOST_POINTS = 10**9

_DEEPEST = 40


class Figures(NamedTuple):
    """What a formula knows of one player's night. Money is in whole units."""

    n: float  # the field
    r: float  # the place
    b: float  # the buy-in
    e: float  # all that the player spent
    k: float  # their knockouts


_Term = Callable[[Figures], float]
_Operator = Callable[[float, float], float]


class FormulaError(ValueError):
    """A formula cannot be read. The message names the column."""

    def __init__(self, column: int, complaint: str) -> None:
        super().__init__(f"Column {column}: {complaint}")
        self.column = column


class NoPointsError(ArithmeticError):
    """A formula has no value for some figures. The message follows “The formula”."""


class Formula(NamedTuple):
    term: _Term
    variables: frozenset[str]

    def points(self, figures: Figures) -> float:
        try:
            points = self.term(figures)
        except ZeroDivisionError:
            raise NoPointsError(N_("divides by zero")) from None
        except ValueError:
            raise NoPointsError(
                N_("takes a root, a power or a logarithm that has no value")
            ) from None
        except OverflowError:
            points = math.inf
        if not abs(points) <= MOST_POINTS:
            raise NoPointsError(N_("gives a number that is too large"))
        return float(points)


def _half_up(number: float, places: float = 0) -> float:
    """As a spreadsheet rounds. Python's own rounding makes 2 of 2.5."""
    scale = math.pow(10, places)
    return math.copysign(math.floor(_snapped(abs(number) * scale) + 0.5), number) / scale


def _snapped(number: float) -> float:
    """0.1 * 30 is a hair over 3 in binary, and must not be rounded up to 4."""
    return round(number, 9)


def _comparing(compare: Callable[[float, float], bool]) -> _Operator:
    return lambda left, right: float(compare(_snapped(left), _snapped(right)))


# From the loosest to the tightest.
_LEVELS: tuple[dict[str, _Operator], ...] = (
    {
        "<": _comparing(operator.lt),
        "<=": _comparing(operator.le),
        ">": _comparing(operator.gt),
        ">=": _comparing(operator.ge),
        "=": _comparing(operator.eq),
        "!=": _comparing(operator.ne),
    },
    {"+": operator.add, "-": operator.sub},
    {"*": operator.mul, "/": operator.truediv},
)
_FUNCTIONS: dict[str, Callable[..., float]] = {
    "sqrt": math.sqrt,
    "ln": math.log,
    "log10": math.log10,
    "abs": abs,
    "floor": lambda number: float(math.floor(_snapped(number))),
    "ceil": lambda number: float(math.ceil(_snapped(number))),
    "round": _half_up,
    "pow": math.pow,
    "min": min,
    "max": max,
}
# The fewest and the most values that each takes.
_TAKES = dict.fromkeys(_FUNCTIONS, (1, 1)) | {
    "round": (1, 2),
    "pow": (2, 2),
    "min": (2, LONGEST_FORMULA),
    "max": (2, LONGEST_FORMULA),
    "if": (3, 3),
    "places": (1, LONGEST_FORMULA),
}
_SPELLINGS = {"×": "*", "÷": "/", "−": "-", "–": "-", "≤": "<=", "≥": ">="}
_SPELLINGS |= {"**": "^", "==": "=", "<>": "!=", ";": ","}
_NUMBER = re.compile(r"[0-9]+\.?[0-9]*|\.[0-9]+")
_TOKEN = re.compile(rf"{_NUMBER.pattern}|[^\W\d]\w*|\*\*|[<>=!]=|<>|\S")
_END = ""


class _Token(NamedTuple):
    text: str
    column: int


@lru_cache(maxsize=256)
def parse(text: str) -> Formula:
    """Raises `FormulaError`."""
    if len(text) > LONGEST_FORMULA:
        raise FormulaError(
            LONGEST_FORMULA, f"a formula has at most {LONGEST_FORMULA:,} characters."
        )
    parser = _Parser(text)
    term = parser.operation()
    parser.expect(_END, "an operator such as + or *")
    return Formula(term, frozenset(parser.variables))


def _tokens(text: str) -> Iterator[_Token]:
    for match in _TOKEN.finditer(text):
        yield _Token(_SPELLINGS.get(match[0], match[0].lower()), match.start() + 1)
    yield _Token(_END, len(text.rstrip()) + 1)


class _Parser:
    def __init__(self, text: str) -> None:
        self.variables: set[str] = set()
        self._tokens = list(_tokens(text))[::-1]
        self._depth = 0
        self._took("=")  # as a spreadsheet's formula begins

    def operation(self, level: int = 0) -> _Term:
        if level == len(_LEVELS):
            return self._signed()
        first = self.operation(level + 1)
        rest: list[tuple[_Operator, _Term]] = []
        while self._tokens[-1].text in _LEVELS[level]:
            if rest and not level:
                raise FormulaError(self._tokens[-1].column, "compare two things at a time.")
            rest.append((_LEVELS[level][self._tokens.pop().text], self.operation(level + 1)))

        def chain(figures: Figures) -> float:
            value = first(figures)
            for operate, term in rest:
                value = operate(value, term(figures))
            return value

        return chain if rest else first

    def expect(self, text: str, wanted: str) -> None:
        if not self._took(text):
            raise _unexpected(self._tokens[-1], wanted)

    def _took(self, text: str) -> bool:
        return self._tokens[-1].text == text and bool(self._tokens.pop())

    def _signed(self) -> _Term:
        self._depth += 1
        if self._depth > _DEEPEST:
            raise FormulaError(self._tokens[-1].column, "this is nested too deeply.")
        term = _calling(operator.neg, self._signed()) if self._took("-") else self._value()
        if self._took("^"):
            term = _calling(math.pow, term, self._signed())
        self._depth -= 1
        return term

    def _value(self) -> _Term:
        text, column = token = self._tokens.pop()
        if text == "(":
            inner = self.operation()
            self.expect(")", "a closing bracket")
            return inner
        if _NUMBER.fullmatch(text):
            number = float(text)
            return lambda _: number
        if text in Figures._fields:
            self.variables.add(text)
            return operator.itemgetter(Figures._fields.index(text))
        if text in _TAKES:
            return self._call(token)
        if text == "log":
            raise FormulaError(
                column,
                "“log” is the natural logarithm in The Tournament Director, and base 10 at "
                "PokerStars. Write ln or log10.",
            )
        if text[:1].isalpha():
            known = ", ".join([*Figures._fields, *_TAKES])
            raise FormulaError(column, f"“{text}” is not known. Use {known}.")
        raise _unexpected(token, "a number, a letter or a bracket")

    def _call(self, token: _Token) -> _Term:
        name = token.text
        self.expect("(", f"an opening bracket after {name}")
        terms = [self.operation()]
        while self._took(","):
            terms.append(self.operation())
        self.expect(")", "a comma or a closing bracket")
        fewest, most = _TAKES[name]
        if not fewest <= len(terms) <= most:
            count = f"at least {fewest}" if len(terms) < fewest < most else most
            values = "value" if most == 1 else "values"
            raise FormulaError(token.column, f"{name} takes {count} {values}, not {len(terms)}.")
        # These two work out only the value that they give, so the others may have none.
        if name == "if":
            test, then, otherwise = terms
            return lambda figures: then(figures) if test(figures) else otherwise(figures)
        if name == "places":
            self.variables.add("r")
            return lambda f: terms[int(f.r) - 1](f) if f.r <= len(terms) else 0.0
        return _calling(_FUNCTIONS[name], *terms)


def _calling(function: Callable[..., float], *terms: _Term) -> _Term:
    return lambda figures: function(*[term(figures) for term in terms])


def _unexpected(token: _Token, wanted: str) -> FormulaError:
    if token.text == _END:
        return FormulaError(token.column, f"the formula ends where {wanted} should be.")
    hint = " Write decimals with a point." if token.text == "," else ""
    return FormulaError(token.column, f"“{token.text}” stands where {wanted} should be.{hint}")
