"""The layouts that a host can choose from: built in, their own, shared, and on loan."""

import hashlib
import json
from dataclasses import dataclass

from pydantic import Field
from sqlalchemy import Select, or_, select

from app.accounts.models import User
from app.core import builtin
from app.core.errors import RefusalError
from app.db.connection import db
from app.designs.models import StoredLayout
from app.games.models import Loan, StoredGame
from app.uploads import service as uploads
from common.values import Frozen
from layouts import Json, LayoutFile, classic_layout, references
from tournament import Classic, Game

CLASSIC = "classic"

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


@dataclass(frozen=True)
class ShownLayout:
    """Identifies one revision of the layout on a game's screens, so it is a safe cache key."""

    id: str
    revision: int = 1
    lent_to: int | None = None
    classic: Classic | None = None
    has_codes: bool = False


def listing(user: User) -> list[LayoutSummary]:
    query = select(StoredLayout).where(or_(StoredLayout.owner_id == user.id, StoredLayout.shared))
    in_use = _loans(user).where(Loan.layout_id == StoredGame.layout_id)
    found = [] if user.guest else [*db.session.scalars(in_use), *db.session.scalars(query)]
    by_id = {entry.id: entry for entry in (_summary(user, row) for row in found)}
    stored = sorted(by_id.values(), key=lambda entry: (not entry.mine, entry.name.casefold()))
    return [*(summary(user, id_) for id_ in builtin.layout_ids()), *stored]


def summary(user: User, layout_id: str) -> LayoutSummary:
    if layout_id in builtin.layout_ids():
        name = builtin.layout(layout_id).name
        return LayoutSummary(id=layout_id, name=name, builtin=True, revision=1)
    return _summary(user, _visible(user, layout_id))


def owned(user: User, layout_id: str, *, lock: bool = False) -> StoredLayout:
    if not summary(user, layout_id).mine:
        raise RefusalError(403, "That layout is not yours to change. Make a copy of it.")
    return db.session.get_one(StoredLayout, layout_id, with_for_update=lock or None)


def file_of(user: User, layout_id: str) -> LayoutFile:
    """A layout as a file, without its pictures and sounds."""
    if layout_id in builtin.layout_ids():
        return builtin.layout(layout_id)
    row = _visible(user, layout_id)
    rest = json.loads(row.rest_of_file) if isinstance(row, StoredLayout) else {}
    return LayoutFile(row.name, json.loads(row.document), rest)


def lend_if_needed(user: User, stored: StoredGame, layout_id: str) -> None:
    """Check that the host can use a layout. If it is another host's, lend it to the game."""
    entry = summary(user, layout_id)
    if entry.builtin or (entry.mine and user.id == stored.owner_id):
        return
    layout = file_of(user, layout_id).layout
    uploads.store(stored.owner, [], dict.fromkeys(references(layout), entry.name))
    db.session.merge(
        Loan(
            game_id=stored.id,
            layout_id=layout_id,
            revision=entry.revision,
            name=entry.name,
            lender=entry.owner or user.name,
            document=json.dumps(layout),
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
    """The game's layout, or the default if it has been deleted. `own` overrides the game's."""
    layout_id = own or stored.layout_id or builtin.DEFAULT_LAYOUT
    if layout_id in builtin.layout_ids():
        return ShownLayout(layout_id)
    row = db.session.get(StoredLayout, layout_id)
    if row and row.owner_id == stored.owner_id:
        return ShownLayout(layout_id, row.revision)
    loan = db.session.get(Loan, (stored.id, layout_id))
    return (
        ShownLayout(layout_id, loan.revision, stored.id)
        if loan
        else ShownLayout(builtin.DEFAULT_LAYOUT)
    )


def on_screens(stored: StoredGame, game: Game, own: str | None = None) -> ShownLayout:
    """What a screen shows: a paired TV's `own` layout, the classic timer, or the game's layout."""
    if own or game.settings.timer != CLASSIC:
        return shown_in(stored, own)
    has_codes = bool(stored.edit_code) or not stored.owner.guest
    return ShownLayout(CLASSIC, classic=game.settings.classic, has_codes=has_codes)


def document(shown: ShownLayout) -> Json:
    if shown.classic:
        return classic_layout(shown.classic, has_codes=shown.has_codes)
    if shown.id in builtin.layout_ids():
        return builtin.layout(shown.id).layout
    row = (
        db.session.get_one(Loan, (shown.lent_to, shown.id))
        if shown.lent_to
        else db.session.get_one(StoredLayout, shown.id)
    )
    layout: Json = json.loads(row.document)
    return layout


def _copy_prefix(user: User, layout_id: str) -> str:
    return hashlib.sha256(f"{layout_id} {user.id}".encode()).hexdigest()[:12]


def _visible(user: User, layout_id: str) -> StoredLayout | Loan:
    row = db.session.get(StoredLayout, layout_id)
    if row and (row.owner_id == user.id or (row.shared and not user.guest)):
        return row
    in_use = _loans(user).where(Loan.layout_id == layout_id, StoredGame.layout_id == layout_id)
    if loans := db.session.scalars(in_use).all():
        return loans[-1]
    raise RefusalError(404, _GONE)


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
