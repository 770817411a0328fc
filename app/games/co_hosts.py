"""Who may run a game besides its owner: co-hosts, and those who have loaded its edit code."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from sqlalchemy import delete, select

from app.accounts import service as accounts
from app.accounts.models import User
from app.core import codes
from app.core.errors import RefusalError
from app.db.connection import db, transaction
from app.games import borrowers
from app.games import service as games
from app.games.models import Key, StoredGame
from app.live import rooms
from app.screens import service as screens
from app.screens.models import Screen


def key_holders(stored: StoredGame, *, by_code: bool) -> list[User]:
    """Those who loaded the game's edit code, or else its co-hosts."""
    query = select(User).join(Key).where(Key.game_id == stored.id, Key.by_code == by_code)
    return list(db.session.scalars(query.order_by(User.name_key)))


def carried_over(stored: StoredGame, user: User) -> list[User]:
    """The co-hosts of the game that `user` makes to follow this one.

    Someone who has only the edit code is not one of the hosts, and makes a game of their own.
    """
    hosts = [stored.owner, *key_holders(stored, by_code=False)]
    others = [host for host in hosts if host.id != user.id]
    if others == hosts:
        return []
    return [host for host in others if not (host.disabled or host.guest)]


def tvs_lost_with(stored: StoredGame, user_id: int) -> list[Screen]:
    """The owner's TVs that a co-host, or a holder of the edit code, paired."""
    pairers = {user_id, *(user.id for user in key_holders(stored, by_code=True))} - {
        stored.owner_id
    }
    return screens.where(Screen.owner_id == stored.owner_id, Screen.paired_by_id.in_(pairers))


def add_co_host(owner: User, game_id: int, name: str) -> StoredGame:
    with transaction():
        stored = games.owned(owner, game_id, lock=True)
        user = accounts.find_user(name)
        if user is None or user.disabled:
            raise RefusalError(404, "No account has that name.", "name")
        if user.id == owner.id:
            raise RefusalError(409, "You own this game already.", "name")
        db.session.merge(Key(game_id=stored.id, user_id=user.id, by_code=False))
    return stored


def remove_co_host(owner: User, game_id: int, user_id: int) -> StoredGame:
    """The edit code's holders and their TVs go too, since any of them could be the same person."""
    with _taking_keys(games.owned(owner, game_id)) as stored:
        if user_id not in [user.id for user in key_holders(stored, by_code=False)]:
            raise RefusalError(404, "That account is not a co-host of this game.")
        lost = tvs_lost_with(stored, user_id)
        for screen in lost:
            screens.unpair(screen)
            screen.version += 1
        db.session.execute(delete(Key).filter_by(game_id=stored.id, user_id=user_id))
        renew_edit_code(stored)
    rooms.all_changed([f"t/{screen.code}" for screen in lost])
    borrowers.hand_out_orphans()
    return stored


def replace_codes(owner: User, game_id: int, *, public: bool, edit: bool) -> StoredGame:
    with _taking_keys(games.owned(owner, game_id)) as stored:
        old_code = stored.public_code
        if public:
            stored.public_code = codes.new_code(codes.PUBLIC_LENGTH)
        if edit:
            renew_edit_code(stored)
    if public:  # last, so that a host's page hears why before its socket closes
        rooms.changed(f"d/{old_code}")
    return stored


def replace_edit_codes_seen_by(user: User) -> None:
    for stored in games.managed_by(user, StoredGame.edit_code.is_not(None)):
        with _taking_keys(stored):
            renew_edit_code(stored)


def may_show(screen: Screen, stored: StoredGame) -> bool:
    """A paired TV shows only games that its owner runs."""
    owner = db.session.get(User, screen.owner_id) if screen.owner_id else None
    return games.may_manage(owner, stored)


def renew_edit_code(stored: StoredGame) -> None:
    if stored.edit_code:
        stored.edit_code = codes.new_code(codes.EDIT_LENGTH)
    db.session.execute(delete(Key).filter_by(game_id=stored.id, by_code=True))


@contextmanager
def _taking_keys(stored: StoredGame) -> Iterator[StoredGame]:
    with taking_access([stored.id]):
        db.session.refresh(stored, with_for_update=True)
        yield stored


@contextmanager
def taking_access(game_ids: Sequence[int]) -> Iterator[None]:
    """A transaction that ends someone's access, and then closes the pages and TVs that had it."""
    with games.changing_screens(StoredGame.id.in_(game_ids)):
        yield
        # Their TVs leave before the commit, or they would be sent the new public code.
        showing = screens.where(Screen.game_id.in_(game_ids))
        leaving = [one for one in showing if one.game and not may_show(one, one.game)]
        for screen in leaving:
            db.session.refresh(screen, with_for_update=True)
            screen.game = screen.layout_id = None
            screen.version += 1
    rooms.all_changed([f"t/{screen.code}" for screen in leaving])
    accounts.announce_lost_access()
