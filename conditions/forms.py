"""The three ways a layout writes a condition: a keyword, an object of clauses, an expression."""

import re

from conditions.lexer import ConditionError
from conditions.parser import parse_expression
from conditions.tree import Tree

KEYWORDS: dict[str, Tree] = {
    "always": True,
    "running": "running",
    "paused": "paused",
    "on_break": "onBreak",
    "pre_game": "preGame",
    "game_over": "gameOver",
    "has_ante": "hasAnte",
    "has_rebuys": "hasRebuys",
}

_ROUND_WORDS: dict[str, Tree] = {
    "all": True,
    "even": ("even", "round"),
    "odd": ("not", ("even", "round")),
}
_ROUND_COMPARISON = re.compile(r"\s*(<=|>=|!=|<|>|=)?\s*([0-9]{1,3})\s*")


def parse(condition: object) -> Tree:
    """Raises `ConditionError`. An absent or empty condition is always true."""
    if condition is None:
        return True
    if isinstance(condition, dict):
        return ("and", *(_clause(key, value) for key, value in condition.items()))
    if not isinstance(condition, str):
        raise ConditionError("A condition must be text or an object of clauses.")
    whole = condition.strip() or "always"
    return KEYWORDS[whole] if whole in KEYWORDS else parse_expression(condition)


def _clause(key: str, value: object) -> Tree:
    match key, value:
        case "state", str(word) if word in KEYWORDS:
            return KEYWORDS[word]
        case "state", _:
            raise ConditionError(f"“state” must be one of {', '.join(KEYWORDS)}.")
        case "hasAnte" | "hasRebuys", bool(wanted):
            return key if wanted else ("not", key)
        case "hasAnte" | "hasRebuys", _:
            raise ConditionError(f"“{key}” must be true or false.")
        case "round", str(word) if word in _ROUND_WORDS:
            return _ROUND_WORDS[word]
        case "round", str(text) if found := _ROUND_COMPARISON.fullmatch(text):
            return (found[1] or "=", "round", float(found[2]))
        case "round", _:
            raise ConditionError("“round” must be text: all, even, odd, or such as “3” or “>=3”.")
    raise ConditionError(f"“{key}” is not a clause. Use state, hasAnte, hasRebuys or round.")
