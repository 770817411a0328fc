"""Finding what a host organises, changing it, and telling its screens and phones."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

from pydantic import Field
from sqlalchemy import delete, func, select

from app.accounts.models import User
from app.core import codes
from app.core.errors import RefusalError
from app.db.connection import db, transaction
from app.db.models import MAX_ID
from app.games import co_hosts
from app.games import service as games
from app.games.models import StoredGame
from app.leagues.models import League, StoredMember, StoredNight, StoredSeason
from app.live import rooms
from app.live.hub import Broadcast
from app.live.messages import encode
from app.scoring import leagues
from app.scoring.options import OPTIONS_FORMAT, LeagueOptions, options_of
from app.uploads import service as uploads
from common.values import Flag, Name

_Row = TypeVar("_Row", League, StoredMember, StoredSeason, StoredNight)

_NOUNS = {League: "league", StoredMember: "member", StoredSeason: "season", StoredNight: "night"}


class LeagueChange(LeagueOptions):
    """Only the keys given are changed."""

    name: Name = "League"
    new_code: Flag = Field(
        default=False, description="Replace the link. The old one stops working."
    )


def find(user: User, kind: type[_Row], id_: int) -> _Row:
    """Something of a league that the user organises."""
    row = db.session.get(kind, id_) if 0 < id_ <= MAX_ID else None
    if row is None or not leagues.organises(user, row.league.id):
        noun = _NOUNS[kind]
        raise RefusalError(404, f"You have no {noun} with that number. It may have been deleted.")
    return row


@contextmanager
def changing(
    user: User, kind: type[_Row], id_: int, *, also: int | None = None, ends_access: bool = False
) -> Iterator[_Row]:
    """A transaction that changes a league. `also` is a game that joins it."""
    league: League = find(user, kind, id_).league
    ids = [*filter(None, [*db.session.scalars(leagues.game_ids([league.id])), also])]
    room, these = f"l/{league.public_code}", StoredGame.id.in_(ids)
    with co_hosts.taking_access(ids) if ends_access else games.changing_screens(these):
        db.session.flush()
        db.session.expire_all()  # another host may have been quicker
        row = find(user, kind, id_)
        leagues.touch(league)  # so that a table that is worked out half way is never seen again
        yield row
        leagues.touch(league)
    rooms.changed(room)


def require_owner(user: User, league: League) -> None:
    if league.owner_id != user.id:
        raise RefusalError(403, "Only the league’s owner can do that.")


def require_a_league(league: League) -> None:
    """A host's own list fills from all their games, so it is never shared."""
    if league.is_own_list:
        raise RefusalError(409, "That is your own list of players. Start a league instead.")


def organised_by(user: User) -> list[League]:
    query = select(League).where(League.id.in_(leagues.ids_organised_by(user)))
    return list(db.session.scalars(query.order_by(func.lower(League.name), League.id)))


def with_code(typed: str) -> League | None:
    query = select(League).filter_by(public_code=codes.normalise(typed), is_own_list=False)
    return db.session.scalar(query)


@transaction()
def create(user: User, name: str, options: LeagueOptions) -> League:
    return leagues.add(user, name, options)


def change(user: User, league_id: int, wanted: LeagueChange) -> None:
    with changing(user, League, league_id) as league:
        require_owner(user, league)
        require_a_league(league)
        given = wanted.model_fields_set
        changes = {key: getattr(wanted, key) for key in given & LeagueOptions.model_fields.keys()}
        options = options_of(league).but(**changes)
        uploads.hold(user, options.uploads, league.name)
        league.options = OPTIONS_FORMAT.write(options)
        league.name = wanted.name if "name" in given else league.name
        if wanted.new_code:
            league.public_code = codes.new_code(codes.PUBLIC_LENGTH)


def remove(user: User, league_id: int) -> None:
    """Its games stay with their owners."""
    with changing(user, League, league_id, ends_access=True) as league:
        require_owner(user, league)
        require_a_league(league)
        db.session.execute(delete(League).filter_by(id=league.id))
        db.session.expire_all()


def games_in(league: League) -> list[StoredGame]:
    query = select(StoredGame).where(StoredGame.id.in_(leagues.game_ids([league.id])))
    return list(db.session.scalars(query.order_by(StoredGame.id)))


def version_of(league: League) -> int:
    """It rises with anything that the league's page shows."""
    unfinished = leagues.game_ids([league.id]).where(StoredNight.outcome.is_(None))
    played = select(func.sum(StoredGame.version)).where(StoredGame.id.in_(unfinished))
    return (league.version << 28) + (db.session.scalar(played) or 0)


@rooms.source("l")
def _load(code: str, _language: str | None) -> Broadcast | None:
    """A page that hears of a newer version fetches itself again."""
    league = with_code(code)
    if league is None or not options_of(league).public:
        return None
    version = version_of(league)
    return Broadcast(version, (), encode({"type": "league", "version": version}))
