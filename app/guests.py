"""Visitors with no account: their quick clocks, and what becomes of them."""

import secrets

from sqlalchemy import delete, exists, func, select, update

from app import builtin, house, uploads
from app.db import db, transaction
from app.home_games.models import HomeGame
from app.live import rooms
from app.models import Key, LogEntry, StoredGame, Token, User
from app.runtime import now
from tournament import Game, SetEntries, Settings, apply, new_game

DAY_MS = 86_400_000


def add() -> User:
    # No typed name has a line break, so no sign-in can find it.
    key = f"\n{secrets.token_hex(16)}"
    guest = User(name="Guest", name_key=key, password_hash="", admin=False, guest=True)
    with transaction():
        db.session.add(guest)
    return guest


def quick_clock(settings: Settings) -> Game:
    rows = builtin.structures()[builtin.DEFAULT_STRUCTURE].rows
    game = new_game(
        "Poker Tournament", rows, settings.updated(Settings(timer="classic", rounding="venue"))
    )
    return apply(game, SetEntries(count=1, seed=0), 0)


def adopt(guest: User, user: User) -> None:
    """On signing in, what a browser made as a visitor goes to the account."""
    with transaction():
        db.session.execute(update(StoredGame).filter_by(owner_id=guest.id).values(owner_id=user.id))
        db.session.execute(update(HomeGame).filter_by(owner_id=guest.id).values(owner_id=user.id))
        db.session.execute(update(LogEntry).filter_by(user_id=guest.id).values(user_id=user.id))
        uploads.store(user, [], {holding.ref: holding.title for holding in uploads.held_by(guest)})
        for key in db.session.scalars(select(Key).filter_by(user_id=guest.id)).all():
            if not db.session.get(Key, (key.game_id, user.id)):
                db.session.add(Key(game_id=key.game_id, user_id=user.id, by_code=True))
        _remove(guest)


def note_opened(stored: StoredGame) -> None:
    if now() - (stored.opened_ms or stored.changed_ms) > DAY_MS // 2:
        with transaction():
            stored.opened_ms = now()


def clear_out() -> None:
    """Remove quick clocks that nobody opens, and then visitors who have nothing left."""
    guests = select(User.id).where(User.guest)
    watched = StoredGame.public_code.in_(rooms.watched("d"))
    long_ago = now() - house.current().quick_clock_days * DAY_MS
    unopened = (StoredGame.changed_ms < long_ago, func.coalesce(StoredGame.opened_ms, 0) < long_ago)
    owns = exists().where(StoredGame.owner_id == User.id)
    returns = exists().where(Token.user_id == User.id, Token.expires_ms > now())
    with transaction():
        db.session.execute(update(StoredGame).where(watched).values(opened_ms=now()))
        db.session.execute(delete(StoredGame).where(StoredGame.owner_id.in_(guests), *unopened))
        for guest in db.session.scalars(select(User).where(User.guest, ~owns, ~returns)).all():
            _remove(guest)


def _remove(guest: User) -> None:
    for holding in uploads.held_by(guest):
        uploads.release(holding)
    db.session.flush()
    db.session.delete(guest)
