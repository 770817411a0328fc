"""Conditions such as `players.left <= 10 and not onBreak`: parsing, variables, evaluation."""
