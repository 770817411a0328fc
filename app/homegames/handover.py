"""Passing the bank on. On the same install the table moves; anywhere else it is copied."""

import hashlib
import hmac
from collections.abc import Callable

from app.accounts.models import User
from app.core.runtime import signature
from app.homegames import service as homegames
from app.homegames.models import HomeGame
from app.homegames.service import Kind, cash_store
from homegame.handoff import handoff_code, origin_of, read_code

_SIGNATURE_LENGTH = 16


def code_of(stored: HomeGame) -> str:
    return handoff_code(cash_store.read(stored), _signed(stored.public_code))


def take_over(code: str, user: User | None, new_banker: Callable[[], User]) -> HomeGame:
    """`new_banker` may make a visitor, so it is called only if a table is needed."""
    game, old = read_code(code), _table_of(origin_of(code))
    moved = old and homegames.successor(old)
    if old and not moved:
        return homegames.move(old, new_banker())
    # Opening the message again must lead to the game as it is now, not to a stale second copy.
    if user and moved and moved.owner_id == user.id:
        return moved
    digest = hashlib.sha256(game.model_dump_json().encode()).hexdigest()
    earlier = homegames.made_from(user, digest) if user else None
    return earlier or homegames.create(new_banker(), Kind.CASH, game, digest)


def _signed(public_code: str) -> str:
    """Every player knows the code and the ledger, and must not be able to close the table."""
    return f"{public_code}.{signature(f'handover {public_code}')[:_SIGNATURE_LENGTH]}"


def _table_of(origin: str) -> HomeGame | None:
    public_code = origin.partition(".")[0]
    genuine = origin.isascii() and hmac.compare_digest(origin, _signed(public_code))
    return homegames.with_code(Kind.CASH, public_code) if genuine else None
