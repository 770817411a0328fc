"""Visitors with no account: their quick clocks, and how those change hands."""

import secrets

from sqlalchemy import delete, func, select, update

from app.accounts import service as accounts
from app.accounts.models import User
from app.core import builtin
from app.core.errors import RefusalError
from app.db import running_time
from app.db.connection import db, transaction
from app.games import service as games
from app.games.models import Key, LogEntry, StoredGame
from app.homegames.models import HomeGame
from app.screens.models import Screen
from app.uploads import service as uploads
from languages import _
from tournament import Game, SetEntries, Settings, apply, new_game

MOST_GAMES = 10_000  # clocks and cash games, of all visitors together


def add() -> User:
    with transaction():
        return _new()


def require_room() -> None:
    """Refuse a new clock or cash game if visitors already have the most allowed."""
    counts = (
        select(func.count()).select_from(table).join(User, table.owner_id == User.id)
        for table in (StoredGame, HomeGame)
    )
    if sum(db.session.scalars(count.where(User.guest)).one() for count in counts) >= MOST_GAMES:
        raise RefusalError(
            409, _("This Feltcast has no room for more visitors’ games. Sign in first.")
        )


def quick_clock(settings: Settings) -> Game:
    rows = builtin.structures()[builtin.DEFAULT_STRUCTURE].rows
    game = new_game(
        _("Poker Tournament"), rows, settings.updated(Settings(timer="classic", rounding="venue"))
    )
    return apply(game, SetEntries(count=1, seed=0), 0)


def adopt(guest: User, user: User, *, leaving: str) -> None:
    """Give all of a visitor's things to `user`, as whom the session `leaving` has signed in."""
    with transaction():
        its_games = games.managed_by(guest)
        for owned in (StoredGame, HomeGame, Screen):
            db.session.execute(update(owned).filter_by(owner_id=guest.id).values(owner_id=user.id))
        paired = update(Screen).filter_by(paired_by_id=guest.id)
        db.session.execute(paired.values(paired_by_id=user.id))
        db.session.execute(update(LogEntry).filter_by(user_id=guest.id).values(user_id=user.id))
        uploads.store(user, [], {holding.ref: holding.title for holding in uploads.held_by(guest)})
        for stored in its_games:
            db.session.refresh(stored)
            let_in(user, stored)
            if stored.owner_id == user.id and not stored.night:
                games.follow_afresh(stored, games.game_of(stored))
        if not accounts.has_session(guest, besides=leaving):
            remove(guest)
            return
        for stored in its_games:  # the visitor's other browsers keep control
            let_in(guest, stored)


@transaction()
def load_edit_code(user: User, stored: StoredGame, code: str) -> bool:
    """False if the code has been replaced since the game was looked up."""
    db.session.refresh(stored, with_for_update=True)
    if code == stored.edit_code:
        let_in(user, stored)
    return code == stored.edit_code


@transaction()
def share(guest: User, public_code: str, user: User) -> None:
    """Let a phone that is already someone else run a visitor's game, without merging the two."""
    stored = games.with_public_code(public_code)
    if stored and games.may_manage(guest, stored):
        let_in(user, stored)


def let_in(user: User, stored: StoredGame) -> None:
    """Let a user run a game. If its visitor has no browser left, the user becomes its owner."""
    if stored.owner.guest and not accounts.has_session(stored.owner):
        its_tvs = update(Screen).filter_by(owner_id=stored.owner_id, game_id=stored.id)
        db.session.execute(its_tvs.values(owner_id=user.id))
        _give(stored, user)
    elif not games.may_manage(user, stored):
        db.session.add(Key(game_id=stored.id, user_id=user.id, by_code=True))


@transaction()
def put_away(user: User, game_id: int) -> None:
    """Unload a game, so that only its edit code reopens it. An account keeps its own games."""
    stored = games.managed(user, game_id, lock=True)
    db.session.execute(delete(Key).filter_by(game_id=stored.id, user_id=user.id, by_code=True))
    if user.guest and stored.owner_id == user.id and stored.edit_code:
        _give(stored, _new())


def remove(guest: User) -> None:
    for holding in uploads.held_by(guest):
        uploads.release(holding)
    db.session.flush()
    db.session.delete(guest)


def _new() -> User:
    # No typed name has a line break, so no sign-in can find it.
    key = f"\n{secrets.token_hex(16)}"
    guest = User(name="Guest", name_key=key, password_hash="", admin=False, guest=True)
    guest.used_day = running_time.day()
    db.session.add(guest)
    db.session.flush()
    return guest


def _give(stored: StoredGame, user: User) -> None:
    game = games.game_of(stored)
    db.session.execute(delete(Key).filter_by(game_id=stored.id, user_id=user.id))
    uploads.store(user, [], dict.fromkeys(game.photos, game.name))
    stored.owner, stored.used_day = user, running_time.day()
