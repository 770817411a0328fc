"""Expressions. Each method of the parser is one level of precedence, loosest first."""

from collections.abc import Callable
from math import isfinite

from conditions.facts import find_fact, nearest_fact
from conditions.lexer import ConditionError, Kind, Token, tokenize
from conditions.tree import Tree

MAX_LENGTH = 500
MAX_DEPTH = 20


def parse_expression(source: str) -> Tree:
    if len(source) > MAX_LENGTH:
        raise ConditionError(f"A condition holds at most {MAX_LENGTH} characters.", MAX_LENGTH + 1)
    return _Parser(tokenize(source)).whole()


class _Parser:
    def __init__(self, tokens: list[Token]) -> None:
        self._tokens = tokens[::-1]
        self._depth = 0

    def whole(self) -> Tree:
        tree = self._or()
        if not self._take("end"):
            raise self._unexpected_token()
        return tree

    def _or(self) -> Tree:
        return self._series("or", self._and)

    def _and(self) -> Tree:
        return self._series("and", self._negation)

    def _negation(self) -> Tree:
        if token := self._take("not"):
            return ("not", self._nested(self._negation, token))
        return self._comparison()

    def _comparison(self) -> Tree:
        left = self._operand()
        if not (sign := self._take("comparison")):
            return left
        right = self._operand()
        if second := self._take("comparison"):
            raise ConditionError("Join two comparisons with “and”.", second.column)
        return (sign.standard, left, right)

    def _operand(self) -> Tree:
        if token := self._take("number"):
            return _number(token)
        if token := self._take("name"):
            return _name(token)
        if token := self._take("("):
            tree = self._nested(self._or, token)
            if self._take("end"):
                raise ConditionError("This “(” is never closed.", token.column)
            if not self._take(")"):
                raise self._unexpected_token()
            return tree
        token = self._tokens[-1]
        found = f", not “{token.text}”" if token.text else ""
        raise ConditionError(f"A number or a variable must come here{found}.", token.column)

    def _series(self, joiner: Kind, part: Callable[[], Tree]) -> Tree:
        parts = [part()]
        while self._take(joiner):
            parts.append(part())
        return parts[0] if len(parts) == 1 else (joiner, *parts)

    def _nested(self, part: Callable[[], Tree], opener: Token) -> Tree:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise ConditionError(f"A condition nests at most {MAX_DEPTH} deep.", opener.column)
        tree = part()
        self._depth -= 1
        return tree

    def _take(self, kind: Kind) -> Token | None:
        return self._tokens.pop() if self._tokens[-1].kind == kind else None

    def _unexpected_token(self) -> ConditionError:
        token = self._tokens[-1]
        if token.kind == ")":
            return ConditionError("This “)” closes nothing.", token.column)
        message = f"“and”, “or” or a comparison must come before “{token.text}”."
        return ConditionError(message, token.column)


def _number(token: Token) -> Tree:
    number = float(token.text)
    if not isfinite(number):
        raise ConditionError("This number is too large.", token.column)
    return number


def _name(token: Token) -> Tree:
    if token.standard in ("true", "false"):
        return token.standard == "true"
    if fact := find_fact(token.text):
        return fact.name
    nearest = nearest_fact(token.text)
    hint = f" Did you mean “{nearest}”?" if nearest else ""
    raise ConditionError(f"“{token.text}” is not a variable.{hint}", token.column)
