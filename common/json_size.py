"""Sizing up JSON before it is parsed, which takes up to 30 times its bytes in memory."""


def count_values(data: bytes) -> int:
    """Roughly: commas and brackets inside strings are counted too."""
    return sum(map(data.count, b",[{"))
