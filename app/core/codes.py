"""Codes that people read out and type."""

import secrets

_ALPHABET = "23456789ABCDEFGHJKMNPQRSTVWXYZ"  # no 0, O, 1, I, L or U, which get confused
PUBLIC_LENGTH = 8
PAIRING_LENGTH = 6
EDIT_LENGTH = 20  # 98 bits


def new_code(length: int) -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(length))


def normalise(typed: str) -> str:
    """Case, spaces and dashes do not count."""
    return "".join(character for character in typed.upper() if character.isalnum())
