"""The layouts that a host can choose from: built in, their own, shared, and on loan."""

import hashlib
import json
from dataclasses import dataclass, replace

from pydantic import Field
from sqlalchemy import ColumnElement, Select, or_, select

from app.accounts.models import User
from app.club import service as club
from app.club.brand import Brand
from app.core import builtin
from app.core.errors import RefusalError
from app.db.connection import db
from app.designs.models import StoredLayout
from app.games.models import Key, Loan, StoredGame
from app.scoring import leagues
from app.scoring.options import brand_for
from app.screens.models import Screen
from app.uploads import service as uploads
from common.values import Frozen
from layouts import Json, LayoutFile, classic_layout, references, with_palette
from layouts.standings import with_standings
from tournament import Classic, Game

CLASSIC = "classic"

_BRANDED = ".club"  # after a built-in's id, it names that layout in the club's colours
_GONE = "You have no layout with that id. It may have been deleted."


class LayoutSummary(Frozen):
    id: str
    name: str
    builtin: bool
    revision: int
    mine: bool = False
    shared: bool = Field(
        default=False, description="True if every host can use or copy the layout."
    )
    owner: str | None = Field(
        default=None, description="The owner's name, if the layout is another host's."
    )
    branded: bool = Field(
        default=False,
        description="True for a built-in in the club's colours. Its id ends in `.club`, and its "
        "revision is a checksum of the brand kit.",
    )


@dataclass(frozen=True)
class ShownLayout:
    """Identifies one revision of the layout on a game's screens, so it is a safe cache key."""

    id: str
    revision: int = 1
    lent_to: int | None = None
    classic: Classic | None = None
    has_codes: bool = False
    brand: Brand | None = None
    has_standings: bool = False  # a built-in, in a league's game

    @property
    def original_id(self) -> str:
        """The same for a built-in in its own look and in the club's colours."""
        return self.id.removesuffix(_BRANDED)


def listing(user: User, game: StoredGame | None = None) -> list[LayoutSummary]:
    """With a game that the user runs, also whatever its screens show."""
    query = select(StoredLayout).where(or_(StoredLayout.owner_id == user.id, StoredLayout.shared))
    in_use = _loans(user).where(Loan.layout_id == StoredGame.layout_id)
    found = [] if user.guest else [*db.session.scalars(in_use), *db.session.scalars(query)]
    rows = [*(_rows_on_screens(game).values() if game else []), *found]
    by_id = {entry.id: entry for entry in (_summary(user, row) for row in rows)}
    stored = sorted(by_id.values(), key=lambda entry: (not entry.mine, entry.name.casefold()))
    endings = ("", _BRANDED) if club.brand() else ("",)
    built_in = (id_ + ending for ending in endings for id_ in builtin.layout_ids())
    return [*(summary(user, id_) for id_ in built_in), *stored]


def summary(user: User, layout_id: str) -> LayoutSummary:
    if shown := _built_in(layout_id):
        name, branded = _built_in_file(shown).name, bool(shown.brand)
        return LayoutSummary(
            id=shown.id, name=name, builtin=True, revision=shown.revision, branded=branded
        )
    return _summary(user, _visible(user, layout_id))


def may_use(user: User, layout_id: str) -> bool:
    """Whether the host can put a layout on any game. A co-host can open more than that."""
    return bool(_built_in(layout_id) or _offered(user, layout_id))


def own_layout_of(screen: Screen) -> str | None:
    """None if it was deleted. With no brand kit, a built-in in club colours is the plain one."""
    if not (layout_id := screen.layout_id):
        return None
    if shown := _built_in(layout_id):
        return shown.id
    stored = screen.game
    row = _row_for(stored, layout_id) if stored else db.session.get(StoredLayout, layout_id)
    return layout_id if row else None


def owned(user: User, layout_id: str, *, lock: bool = False) -> StoredLayout:
    if not summary(user, layout_id).mine:
        raise RefusalError(403, "That layout is not yours to change. Make a copy of it.")
    return db.session.get_one(StoredLayout, layout_id, with_for_update=lock or None)


def file_of(user: User, layout_id: str) -> LayoutFile:
    """A layout as a file, without its pictures, sounds and fonts."""
    if shown := _built_in(layout_id):
        return _built_in_file(shown)
    return stored_file(_visible(user, layout_id))


def stored_file(row: StoredLayout | Loan) -> LayoutFile:
    if isinstance(row, Loan):  # the game's owner holds a loan's media
        holder_id, rest = db.session.get_one(StoredGame, row.game_id).owner_id, {}
    else:
        holder_id, rest = row.owner_id, json.loads(row.rest_of_file)
    layout = json.loads(row.document)
    names = uploads.titles_of(holder_id, references(layout))
    return LayoutFile(row.name, layout, rest, names=names)


def lend_if_needed(user: User, stored: StoredGame, layout_id: str) -> None:
    """Check that the host can use a layout. If it is another host's, lend it to the game."""
    entry = summary(user, layout_id)
    if not may_use(user, layout_id):
        if layout_id in _rows_on_screens(stored):
            return
        message = f"{entry.owner} has not shared that layout. Make a copy of it for this game."
        raise RefusalError(403, message)
    if entry.builtin or (entry.mine and user.id == stored.owner_id):
        return
    file = file_of(user, layout_id)
    titles = {ref: file.names.get(ref, entry.name) for ref in references(file.layout)}
    uploads.store(stored.owner, [], titles)
    db.session.merge(
        Loan(
            game_id=stored.id,
            layout_id=layout_id,
            revision=entry.revision,
            name=entry.name,
            lender=entry.owner or user.name,
            document=json.dumps(file.layout),
        )
    )


def copy_id(user: User, layout_id: str, revision: int) -> str:
    """The id of a borrower's copy. It is derived, so that a revision is copied only once."""
    return f"{_copy_prefix(user, layout_id)}{revision % 16**4:04x}"


def copies_kept(user: User, layout_id: str | None) -> list[str]:
    """The host's own copies of a withdrawn layout, newest revision first."""
    if not layout_id or ((row := db.session.get(StoredLayout, layout_id)) and row.shared):
        return []
    theirs = select(StoredLayout.id).filter_by(owner_id=user.id)
    copies = theirs.where(StoredLayout.id.startswith(_copy_prefix(user, layout_id)))
    return sorted(db.session.scalars(copies), reverse=True)


def shown_in(stored: StoredGame, own: str | None = None) -> ShownLayout:
    """The first that has not been deleted of a TV's `own` layout, the game's and the default."""
    for layout_id in filter(None, (own, stored.layout_id)):
        if shown := _built_in(layout_id):
            return _for_its_league(stored, shown)
        if row := _row_for(stored, layout_id):
            lent_to = stored.id if isinstance(row, Loan) else None
            return ShownLayout(layout_id, row.revision, lent_to)
    return _for_its_league(stored, ShownLayout(builtin.DEFAULT_LAYOUT))


def _for_its_league(stored: StoredGame, built_in: ShownLayout) -> ShownLayout:
    if kit := brand_for(stored):
        built_in = replace(built_in, revision=kit.checksum, brand=kit)
    return replace(built_in, has_standings=True) if stored.night else built_in


def shows(layout_id: str) -> ColumnElement[bool]:
    """A filter for the games that have a layout on a screen."""
    on_a_tv = StoredGame.id.in_(select(Screen.game_id).filter_by(layout_id=layout_id))
    return (StoredGame.layout_id == layout_id) | on_a_tv


def run_by(user: User) -> ColumnElement[bool]:
    """A filter for the games that a user owns, has a key to, or organises."""
    keys = select(Key.game_id).filter_by(user_id=user.id)
    organised = StoredGame.id.in_(leagues.game_ids(leagues.ids_organised_by(user)))
    return (StoredGame.owner_id == user.id) | StoredGame.id.in_(keys) | organised


def on_screens(stored: StoredGame, game: Game, own: str | None = None) -> ShownLayout:
    """What a screen shows: a paired TV's `own` layout, the classic timer, or the game's layout."""
    if own or game.settings.timer != CLASSIC:
        return shown_in(stored, own)
    has_codes = bool(stored.edit_code) or not stored.owner.guest
    return ShownLayout(CLASSIC, classic=game.settings.classic, has_codes=has_codes)


def document(shown: ShownLayout) -> Json:
    if shown.classic:
        return classic_layout(shown.classic, has_codes=shown.has_codes)
    if shown.original_id in builtin.layout_ids():
        built_in = _built_in_file(shown).layout
        return with_standings(built_in, builtin.standings()) if shown.has_standings else built_in
    row = (
        db.session.get_one(Loan, (shown.lent_to, shown.id))
        if shown.lent_to
        else db.session.get_one(StoredLayout, shown.id)
    )
    layout: Json = json.loads(row.document)
    return layout


def _copy_prefix(user: User, layout_id: str) -> str:
    return hashlib.sha256(f"{layout_id} {user.id}".encode()).hexdigest()[:12]


def _built_in(layout_id: str) -> ShownLayout | None:
    original = layout_id.removesuffix(_BRANDED)
    if original not in builtin.layout_ids():
        return None
    if layout_id != original and (kit := club.brand()):
        return ShownLayout(layout_id, kit.checksum, brand=kit)
    return ShownLayout(original)


def _built_in_file(shown: ShownLayout) -> LayoutFile:
    file = builtin.layout(shown.original_id)
    if shown.brand is None:
        return file
    layout = with_palette(file.layout, shown.brand.palette)
    return replace(file, name=f"{file.name} in club colours", layout=layout)


def _visible(user: User, layout_id: str) -> StoredLayout | Loan:
    """Whoever runs a game can open and copy what its screens show."""
    if row := _offered(user, layout_id):
        return row
    for stored in db.session.scalars(select(StoredGame).where(run_by(user), shows(layout_id))):
        if row := _row_for(stored, layout_id):
            return row
    raise RefusalError(404, _GONE)


def _offered(user: User, layout_id: str) -> StoredLayout | Loan | None:
    row = db.session.get(StoredLayout, layout_id)
    if row and (row.owner_id == user.id or (row.shared and not user.guest)):
        return row
    in_use = _loans(user).where(Loan.layout_id == layout_id, StoredGame.layout_id == layout_id)
    loans = db.session.scalars(in_use).all()
    return loans[-1] if loans else None


def _row_for(stored: StoredGame, layout_id: str) -> StoredLayout | Loan | None:
    """What a game's screens draw for that id: its owner's layout, or else its loan."""
    row = db.session.get(StoredLayout, layout_id)
    if row and row.owner_id == stored.owner_id:
        return row
    return db.session.get(Loan, (stored.id, layout_id))


def _rows_on_screens(stored: StoredGame) -> dict[str, StoredLayout | Loan]:
    on_tvs = db.session.scalars(select(Screen.layout_id).filter_by(game_id=stored.id))
    ids = filter(None, [stored.layout_id, *on_tvs])
    return {id_: row for id_ in ids if (row := _row_for(stored, id_))}


def _loans(user: User) -> Select[Loan]:
    """The loans of a host's games, oldest revision first."""
    return (
        select(Loan).join(StoredGame).where(StoredGame.owner_id == user.id).order_by(Loan.revision)
    )


def _summary(user: User, row: StoredLayout | Loan) -> LayoutSummary:
    entry = LayoutSummary(id="", name=row.name, builtin=False, revision=row.revision)
    if isinstance(row, Loan):
        return entry.but(id=row.layout_id, owner=row.lender)
    mine = row.owner_id == user.id
    return entry.but(
        id=row.id, mine=mine, shared=row.shared, owner=None if mine else row.owner.name
    )
