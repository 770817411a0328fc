"""Removing what visitors have left behind, so that it does not fill the disk."""

import logging

from sqlalchemy import exists, select, update

from app.accounts.models import User
from app.club import house
from app.db import running_time
from app.db.connection import db, transaction, unless_unwritable
from app.games.models import StoredGame
from app.games.retention import TEMPORARY
from app.guests import service as guests
from app.homegames.models import HomeGame
from app.live import rooms

logger = logging.getLogger("feltcast")


def note_use(used: StoredGame | User) -> None:
    owner = used.owner if isinstance(used, StoredGame) else used
    if owner.guest and used.used_day != running_time.day():
        with unless_unwritable(), transaction():
            used.used_day = running_time.day()


def anyone_is_visiting() -> bool:
    return db.session.scalar(select(User.id).where(User.guest).limit(1)) is not None


def clear_out() -> None:
    """Remove quick clocks that nobody opens, and then visitors who have none and stay away."""
    days = house.current().quick_clock_days
    with transaction():
        today = running_time.day()
        watched = StoredGame.public_code.in_(rooms.watched("d")), StoredGame.used_day != today
        db.session.execute(update(StoredGame).where(*watched, *TEMPORARY).values(used_day=today))
        unopened = select(StoredGame).where(*TEMPORARY, StoredGame.used_day < today - days)
        removed = []
        for stored in db.session.scalars(unopened).all():
            removed.append(f"the quick clock {stored.name!r} (game {stored.id})")
            db.session.delete(stored)
        owns = exists().where(StoredGame.owner_id == User.id)
        away = select(User).where(User.guest, ~owns, User.used_day < today - days)
        for guest in db.session.scalars(away).all():
            tables = db.session.scalars(select(HomeGame.id).filter_by(owner_id=guest.id)).all()
            removed += [f"a visitor's cash game (number {table})" for table in tables]
            removed.append(f"visitor {guest.id}, with any pictures and TVs of theirs")
            guests.remove(guest)
    for what in removed:
        logger.warning("Removed %s: unused for %d days.", what, days)
