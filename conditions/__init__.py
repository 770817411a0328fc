"""Conditions such as `players.left <= 10 and not onBreak`: parsing, variables, evaluation."""

from conditions.facts import FACTS, find_fact, read_facts
from conditions.forms import parse
from conditions.lexer import ConditionError
from conditions.situations import sample_situations
from conditions.tree import COMPARISONS, Tree, holds, variables
from conditions.words import in_words

__all__ = [
    "COMPARISONS",
    "FACTS",
    "ConditionError",
    "Tree",
    "find_fact",
    "holds",
    "in_words",
    "parse",
    "read_facts",
    "sample_situations",
    "variables",
]
