"""Conditions such as `players.left <= 10 and not onBreak`: parsing, variables, evaluation."""

from conditions.facts import FACTS, Fact, find_fact, read_facts
from conditions.forms import parse
from conditions.lexer import ConditionError
from conditions.tree import COMPARISONS, Tree, holds, variables
from conditions.words import in_words
from conditions.situations import worlds

__all__ = [
    "COMPARISONS",
    "FACTS",
    "ConditionError",
    "Fact",
    "Tree",
    "find_fact",
    "holds",
    "in_words",
    "parse",
    "read_facts",
    "variables",
    "worlds",
]
