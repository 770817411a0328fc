"""Listing a league's members, and what an organiser does to them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from pydantic import Field
from sqlalchemy import delete, func, select

from app.accounts.models import User
from app.core.errors import RefusalError
from app.db.connection import db, transaction
from app.leagues import service
from app.leagues.models import League, Spelling, StoredMember
from app.scoring import leagues, members
from app.uploads import service as uploads
from common.names import name_key
from common.values import Flag, Frozen, Name, Picture

MOST_MEMBERS = 50_000
_MOST_SPELLINGS = 50


class MergedMember(Frozen):
    id: int
    name: str


class MemberView(Frozen):
    id: int
    name: str
    photo: str | None
    retired: bool = Field(description="They keep their results, and the door does not offer them.")
    spellings: list[str] = Field(description="The other names that find them.")
    merged: list[MergedMember] = Field(description="Those who were merged into them.")


class MemberChange(Frozen):
    """Only the keys given are changed. The old name stays as a spelling."""

    name: Name | None = None
    photo: Picture | None = None
    retired: Flag = False
    add_spelling: Name | None = None
    remove_spelling: Name | None = None


def listed(league: League) -> list[MemberView]:
    """By name, without those who were merged away or erased."""
    query = select(StoredMember).filter_by(league_id=league.id, erased=False)
    rows = db.session.scalars(query.order_by(StoredMember.id)).all()
    merged, spellings = defaultdict(list), defaultdict(list)
    for row in rows:
        merged[row.merged_into].append(MergedMember(id=row.id, name=row.name))
    kept = members.everyone(league.id)
    written = select(Spelling.member_id, Spelling.text).filter_by(league_id=league.id)
    for id_, text in db.session.execute(written.order_by(Spelling.key)):
        if text and id_ in kept and name_key(text) != name_key(kept[id_].name):
            spellings[kept[id_].id].append(text)
    views = (
        MemberView(
            **{key: getattr(row, key) for key in ("id", "name", "photo", "retired")},
            spellings=spellings[row.id],
            merged=merged[row.id],
        )
        for row in rows
        if not row.merged_into
    )
    return sorted(views, key=lambda view: name_key(view.name))


@transaction()
def own_list(user: User) -> League:
    return leagues.made_own_list(user)


def add(user: User, league_id: int, names: Sequence[str]) -> None:
    """Names that the league knows already are skipped."""
    with service.changing(user, League, league_id) as league:
        enrol(league, names)


def enrol(league: League, names: Iterable[str]) -> dict[str, StoredMember]:
    """Call it in a transaction."""
    found = members.enrol(league, names)
    count = select(func.count()).select_from(StoredMember).filter_by(league_id=league.id)
    if db.session.scalars(count).one() > MOST_MEMBERS:
        raise RefusalError(409, f"A league holds at most {MOST_MEMBERS:,} members.")
    return found


def change(user: User, member_id: int, wanted: MemberChange) -> League:
    with service.changing(user, StoredMember, member_id) as member:
        given = wanted.model_fields_set
        require_current(member).only_in = None
        for key, name in (("name", wanted.name), ("addSpelling", wanted.add_spelling)):
            if name:
                add_spelling(member, name, key)
        member.name = wanted.name or member.name
        if wanted.remove_spelling:
            _remove_spelling(member, wanted.remove_spelling)
        if "photo" in given:
            uploads.hold(member.league.owner, filter(None, [wanted.photo]), member.name)
            member.photo = wanted.photo
        member.retired = wanted.retired if "retired" in given else member.retired
    return member.league


def merge(user: User, member_id: int, into_id: int) -> League:
    """Nothing is moved, so that it can be undone at any time."""
    with service.changing(user, StoredMember, member_id) as member:
        into = require_current(in_league(user, member.league, into_id))
        if into is member:
            raise RefusalError(409, "Choose two different members.", "into")
        if member.merged_into != into.id:  # or it is being sent again
            require_current(member).merged_into = into.id
        member.only_in = into.only_in = None
    return member.league


def unmerge(user: User, member_id: int) -> League:
    with service.changing(user, StoredMember, member_id) as member:
        if member.erased:
            raise RefusalError(409, "That member has been erased.")
        kept = members.kept(member)
        if kept is not member and name_key(kept.name) == name_key(member.name):
            raise RefusalError(409, f"Both would be called {kept.name}. Rename this one first.")
        member.merged_into = None
    return member.league


def in_league(user: User, league: League, member_id: int) -> StoredMember:
    member = service.find(user, StoredMember, member_id)
    if member.league_id != league.id:
        raise RefusalError(404, "This league has no member with that number.")
    return member


def require_current(member: StoredMember) -> StoredMember:
    if member.erased:
        raise RefusalError(409, "That member has been erased.")
    if member.merged_into:
        raise RefusalError(409, f"{member.name} has been merged into {members.kept(member).name}.")
    return member


def add_spelling(member: StoredMember, name: str, path: str = "") -> None:
    key = name_key(name)
    if spelling := db.session.get(Spelling, (member.league_id, key)):
        if (other := members.kept(spelling.member)) is not member:
            message = f"“{name}” finds the member {other.name}. If they are one person, merge them."
            raise RefusalError(409, message, path)
        spelling.text = name
        return
    count = select(func.count()).where(Spelling.member_id == member.id, Spelling.text.is_not(None))
    if db.session.scalars(count).one() >= _MOST_SPELLINGS:
        raise RefusalError(409, f"A member has at most {_MOST_SPELLINGS} spellings.", path)
    db.session.add(Spelling(league_id=member.league_id, key=key, text=name, member=member))


def _remove_spelling(member: StoredMember, name: str) -> None:
    spelling = db.session.get(Spelling, (member.league_id, name_key(name)))
    if spelling is None or members.kept(spelling.member) is not member:
        return
    if spelling.key == name_key(member.name):
        raise RefusalError(409, "That is the member’s name. Rename them first.")
    if spelling.key == name_key(spelling.member.name):
        raise RefusalError(409, "That is the name of a merged member. Undo the merge instead.")
    db.session.execute(delete(Spelling).filter_by(league_id=member.league_id, key=spelling.key))
