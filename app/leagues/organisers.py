"""Who runs a league with its owner."""

from contextlib import suppress

from sqlalchemy import delete, select

from app.accounts import service as accounts
from app.accounts.models import User
from app.core.errors import RefusalError
from app.db.connection import db
from app.designs import service as designs
from app.games import borrowers, co_hosts
from app.games import service as games
from app.games.models import Key, StoredGame
from app.leagues import service
from app.leagues.models import League, Organiser
from app.scoring import following
from app.screens import service as screens
from app.screens.models import Screen


def of(league: League) -> list[User]:
    query = select(User).join(Organiser).where(Organiser.league_id == league.id)
    return list(db.session.scalars(query.order_by(User.id != league.owner_id, User.name_key)))


def add(owner: User, league_id: int, name: str) -> None:
    with service.changing(owner, League, league_id) as league:
        service.require_owner(owner, league)
        service.require_a_league(league)
        user = accounts.find_user(name)
        if user is None or user.disabled:
            raise RefusalError(404, "No account has that name.", "name")
        db.session.merge(Organiser(league_id=league.id, user_id=user.id))


def remove(user: User, league_id: int, user_id: int) -> None:
    """The owner removes an organiser, or one leaves. They lose every way into its games."""
    with service.changing(user, League, league_id, ends_access=True) as league:
        if user_id != user.id:
            service.require_owner(user, league)
        leaver = next((one for one in of(league) if one.id == user_id), None)
        if leaver is None:
            raise RefusalError(404, "That account does not organise this league.")
        if leaver.id == league.owner_id:
            raise RefusalError(409, "A league keeps its owner.")
        for stored in service.games_in(league):
            _take_from(leaver, stored, league.owner)
        db.session.execute(delete(Organiser).filter_by(league_id=league.id, user_id=leaver.id))
    borrowers.hand_out_orphans()


def _take_from(leaver: User, stored: StoredGame, owner: User) -> None:
    """They keep a finished game of their own, whose results the league keeps too."""
    game = games.game_of(stored)
    if stored.owner_id == leaver.id and game.over:
        following.part(stored, keep_results=True)
        return
    if stored.owner_id == leaver.id:
        stored.owner, stored.owner_id, stored.made_from = owner, owner.id, None
        games.rewrite(stored, game)  # the new owner's library takes its photos
        with suppress(RefusalError):  # its layout may have gone, which leaves the default
            designs.lend_if_needed(leaver, stored, game.layout or "")
    for screen in screens.where(Screen.game_id == stored.id, Screen.paired_by_id == leaver.id):
        if screen.owner_id != leaver.id:
            screens.unpair(screen)
            screen.version += 1
    holders = Key.user_id.in_([leaver.id, stored.owner_id])
    db.session.execute(delete(Key).where(Key.game_id == stored.id, holders))
    co_hosts.renew_edit_code(stored)
