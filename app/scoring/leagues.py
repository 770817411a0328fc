"""Making a league, and knowing who organises it."""

import secrets

from sqlalchemy import Select, select, update

from app.accounts.models import User
from app.core import codes
from app.db.connection import db
from app.leagues.models import League, Organiser, StoredNight, StoredSeason
from app.live import rooms
from app.scoring.options import OPTIONS_FORMAT, LeagueOptions


def add(owner: User, name: str, options: LeagueOptions, *, is_own_list: bool = False) -> League:
    league = League(
        owner=owner,
        is_own_list=is_own_list,
        name=name,
        public_code=codes.new_code(codes.PUBLIC_LENGTH),
        options=OPTIONS_FORMAT.write(options),
        version=0,
        stamp=secrets.token_hex(8),
    )
    db.session.add(league)
    db.session.flush()
    db.session.add(Organiser(league_id=league.id, user_id=owner.id))
    return league


def own_list(user: User) -> League | None:
    return db.session.scalar(select(League).filter_by(owner_id=user.id, is_own_list=True))


def made_own_list(user: User) -> League:
    """Call it in a transaction."""
    if league := own_list(user):
        return league
    # Locked, or two games' commands could each make one.
    db.session.execute(select(User.id).filter_by(id=user.id).with_for_update(key_share=True))
    return own_list(user) or add(user, "My players", LeagueOptions(), is_own_list=True)


def ids_organised_by(user: User) -> Select[int]:
    return select(Organiser.league_id).filter_by(user_id=user.id)


def organises(user: User, league_id: int) -> bool:
    return db.session.get(Organiser, (league_id, user.id)) is not None


def game_ids(league_ids: Select[int] | list[int]) -> Select[int | None]:
    nights = select(StoredNight.game_id).join(StoredSeason)
    return nights.where(StoredSeason.league_id.in_(league_ids), StoredNight.game_id.is_not(None))


def lock(league: League) -> None:
    """On PostgreSQL two games' commands run side by side, and each could add the same member."""
    db.session.execute(select(League.id).filter_by(id=league.id).with_for_update(key_share=True))


def touch(league: League) -> None:
    """Call it in any transaction that changes what a league's tables show."""
    changes = {"version": League.version + 1, "stamp": secrets.token_hex(8)}
    touching = update(League).filter_by(id=league.id).values(changes)
    db.session.execute(touching, execution_options={"synchronize_session": "fetch"})


def tell_phones(league: League) -> None:
    rooms.changed(f"l/{league.public_code}")
