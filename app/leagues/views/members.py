"""A league's members."""

from typing import Annotated, NotRequired

from flask import Blueprint
from pydantic import Field
from typing_extensions import TypedDict

from app.games import service as games
from app.http.access import acting, signed_in
from app.http.bodies import json_view
from app.leagues import erasing, members, service
from app.leagues.members import MemberChange, MemberView
from app.leagues.models import League
from common.names import name_key
from common.values import Frozen, Name, Whole
from tournament.invariants import MAX_ENTRIES

blueprint = Blueprint("members_api", __name__, url_prefix="/api/v1")

_ForGame = Annotated[int | None, Field(description="List those whom this game's door offers.")]


class MemberList(Frozen):
    members: list[MemberView]


class NewMembers(Frozen):
    names: Annotated[list[Name], Field(min_length=1, max_length=MAX_ENTRIES)]


class Merge(Frozen):
    into: Whole = Field(description="The member whose name and photo are kept.")


class Regular(TypedDict):
    name: str
    photo: str | None
    spellings: NotRequired[list[str]]


class Regulars(Frozen):
    regulars: list[Regular]


@blueprint.get("/regulars")
@json_view(statuses=[404])
def list_regulars(*, game: _ForGame = None) -> Regulars:
    """List the players on your own list and in your leagues, but not those who have retired."""
    lists = sorted(service.organised_by(acting()), key=lambda league: league.is_own_list)
    if game is not None:
        night = games.managed(acting(), game).night
        its_own = [league for league in lists if night and league.id == night.league.id]
        lists = its_own or [league for league in lists if league.is_own_list]
    people = (one for league in lists for one in members.listed(league) if not one.retired)
    known = {name_key(one.name): one for one in people}.values()
    return Regulars(regulars=[_regular(one) for one in sorted(known, key=lambda one: one.id)])


@blueprint.get("/leagues/<int:league_id>/members")
@json_view()
def list_members(league_id: int) -> MemberList:
    """List a league's members by name."""
    return _listing(service.find(signed_in(), League, league_id))


@blueprint.post("/leagues/<int:league_id>/members")
@json_view(statuses=[409])
def add_members(league_id: int, body: NewMembers) -> MemberList:
    """Add a member for each name that the league does not know. Nobody is bought in."""
    members.add(signed_in(), league_id, body.names)
    return _listing(service.find(signed_in(), League, league_id))


@blueprint.patch("/members/<int:member_id>")
@json_view(statuses=[409])
def change_member(member_id: int, body: MemberChange) -> MemberList:
    """Rename or retire a member, or change their photo or their spellings."""
    return _listing(members.change(signed_in(), member_id, body))


@blueprint.put("/members/<int:member_id>/merge")
@json_view(statuses=[409])
def merge_member(member_id: int, body: Merge) -> MemberList:
    """Count a member's results and spellings as another's."""
    return _listing(members.merge(signed_in(), member_id, body.into))


@blueprint.delete("/members/<int:member_id>/merge")
@json_view(statuses=[409])
def unmerge_member(member_id: int) -> MemberList:
    """Undo a merge, so that the member has their own results and spellings again."""
    return _listing(members.unmerge(signed_in(), member_id))


@blueprint.delete("/members/<int:member_id>")
@json_view(statuses=[409])
def erase_member(member_id: int) -> MemberList:
    """Erase a person's names and photo from the league and its games permanently. Owner only.

    Their places and points stay, under “Former member”. Nothing in those games can be undone.
    """
    return _listing(erasing.erase(signed_in(), member_id))


def _listing(league: League) -> MemberList:
    return MemberList(members=members.listed(league))


def _regular(member: MemberView) -> Regular:
    regular: Regular = {"name": member.name, "photo": member.photo}
    return {**regular, "spellings": member.spellings} if member.spellings else regular
