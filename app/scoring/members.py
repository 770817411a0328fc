"""Finding a league's members by name, and adding those who are new."""

from collections.abc import Iterable, Mapping

from sqlalchemy import delete, select

from app.db.connection import db
from app.leagues.models import League, Spelling, StoredMember
from app.scoring import leagues
from common.names import name_key
from league import Member

ERASED_NAME = "Former member"


def find(league: League, keys: Iterable[str]) -> dict[str, StoredMember]:
    """By key, which for a name is its `name_key`. A member may have been merged since."""
    query = select(Spelling).where(Spelling.league_id == league.id, Spelling.key.in_(set(keys)))
    return {spelling.key: spelling.member for spelling in db.session.scalars(query)}


def whose(league: League, names: Iterable[str]) -> dict[str, int | str]:
    """For each name, the id of the member whom it finds, or else its key."""
    keys = {name: name_key(name) for name in names}
    known = find(league, keys.values())
    return {name: kept(known[key]).id if key in known else key for name, key in keys.items()}


def enrol(
    league: League, names: Iterable[str], game_id: int | None = None
) -> dict[str, StoredMember]:
    """The member for each name, by its key. `game_id` is the game in which they were named."""
    wanted = {name_key(name): name for name in reversed(list(names))}
    known = find(league, wanted)
    for member in known.values():
        if member.only_in != game_id:
            member.only_in = None
    new = {
        key: StoredMember(league_id=league.id, name=name, only_in=game_id)
        for key, name in reversed(wanted.items())
        if key not in known
    }
    db.session.add_all(
        Spelling(league_id=league.id, key=key, text=member.name, member=member)
        for key, member in new.items()
    )
    if new:
        leagues.touch(league)
    return known | new


def forget_unless_named(league: League, game_id: int, names: Iterable[str]) -> None:
    """A typing mistake that was put right, or a buy-in that was undone, leaves no member."""
    keys = set(map(name_key, names))
    its_own = select(StoredMember.id, StoredMember.name).filter_by(only_in=game_id)
    added = db.session.execute(its_own.filter_by(league_id=league.id))
    if gone := [id_ for id_, name in added if name_key(name) not in keys]:
        db.session.execute(delete(StoredMember).where(StoredMember.id.in_(gone)))
        leagues.touch(league)


def kept(member: StoredMember) -> StoredMember:
    """The member whom this one has become by merging, or else this one."""
    while member.merged_into:
        member = db.session.get_one(StoredMember, member.merged_into)
    return member


def everyone(league_id: int) -> dict[int, Member]:
    """By id. The id of someone who was merged gives the member who was kept."""
    columns = StoredMember.id, StoredMember.name, StoredMember.photo, StoredMember.merged_into
    rows = db.session.execute(select(*columns).filter_by(league_id=league_id)).all()
    members = {id_: Member(id_, name, photo) for id_, name, photo, _ in rows}
    merges = {id_: into for id_, _, _, into in rows if into}
    return members | {id_: members[_followed(id_, merges)] for id_ in merges}


def _followed(id_: int, merges: Mapping[int, int]) -> int:
    while id_ in merges:
        id_ = merges[id_]
    return id_
