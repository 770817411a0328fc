"""Estimating the size of JSON before parsing, which can take 30 times its bytes in memory."""


def count_values(data: bytes) -> int:
    """Roughly: commas and brackets inside strings are counted too."""
    return sum(map(data.count, b",[{"))
