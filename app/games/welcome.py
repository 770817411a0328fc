"""Whether a host is still being led through a first run, and how far they have got."""

from sqlalchemy import ColumnElement, select

from app.accounts.models import User
from app.db.connection import db, set_setting, setting, transaction, unless_unwritable
from app.designs import service as designs
from app.games.models import SAMPLE, StoredGame
from app.screens import service as screens
from app.screens.models import Screen

_OPEN, _CLOSED = "open", "closed"


def begin(user: User) -> None:
    """It then outlasts their first game, so that the steps can be taken in any order."""
    _store(user, _OPEN)


def end(user: User) -> None:
    _store(user, _CLOSED)


def is_due(user: User) -> bool:
    """Once it is not, that is stored, so that deleting a game or a TV cannot bring it back."""
    state = setting(_key(user))
    if state == _CLOSED:
        return False
    due = not _is_done(user) if state == _OPEN else is_install_empty()
    if not due:
        with unless_unwritable():
            end(user)
    return due


def is_install_empty() -> bool:
    return not _any_real_game(StoredGame.owner.has(guest=False))


def has_game(user: User) -> bool:
    return _any_real_game(designs.run_by(user))


def has_tv(user: User) -> bool:
    return bool(screens.where(Screen.owner_id == user.id))


def _is_done(user: User) -> bool:
    """A home host has no club, so that step is not waited for."""
    return has_tv(user) and has_game(user)


def _any_real_game(which: ColumnElement[bool]) -> bool:
    query = select(StoredGame.id).where(which, StoredGame.made_from.is_distinct_from(SAMPLE))
    return db.session.scalar(query.limit(1)) is not None


def _key(user: User) -> str:
    return f"welcome.{user.id}"


def _store(user: User, state: str) -> None:
    with transaction():
        set_setting(_key(user), state)
