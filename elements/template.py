"""Texts with `<name>`s in them. web/stage/template.ts splits them the same way."""

import re

_TOKEN = re.compile(r"<([A-Za-z][A-Za-z0-9.]*)>")


def split(text: str) -> list[str]:
    """Plain text at the even places, and the names between them at the odd ones."""
    return _TOKEN.split(text)


def names_in(text: str) -> list[str]:
    return split(text)[1::2]
