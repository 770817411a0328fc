"""Where a host's pictures and sounds are used."""

import json
from collections import defaultdict
from collections.abc import Iterator

from sqlalchemy import or_, select
from sqlalchemy.orm import undefer

from app.accounts.models import User
from app.club import service as club
from app.core.errors import RefusalError
from app.db.connection import db, transaction
from app.designs import blocks
from app.designs.models import StoredLayout
from app.games import presets
from app.games import service as games
from app.games.models import Loan, StoredGame
from app.leagues.models import League, StoredMember
from app.scoring.options import options_of
from app.uploads import service as uploads
from languages import _
from layouts import ARTWORK, FOLDERS, references


def uses(user: User) -> dict[str, list[str]]:
    """For each reference, where the host uses it, in words."""
    found: dict[str, list[str]] = defaultdict(list)
    for ref, place in dict.fromkeys(_uses(user)):
        found[ref].append(place)
    return found


def delete_unused(user: User, name: str) -> None:
    """Take the upload whose reference ends in `name` out of the host's library."""
    with transaction():
        held = (one for one in uploads.held_by(user) if one.ref.endswith(f"/{name}"))
        if (holding := next(held, None)) is None:
            raise RefusalError(404, _("Your library has no upload with that name."))
        if places := ", ".join(uses(user)[holding.ref]):
            message = _(
                "“{title}” is in use: {places}. Replace it there first.",
                title=holding.title,
                places=places,
            )
            raise RefusalError(409, message)
        uploads.release(holding)


def _uses(user: User) -> Iterator[tuple[str, str]]:
    if logo := club.current().logo:
        yield logo, "the club’s logo"
    yield from ((picture, "the club’s sponsors") for picture in club.current().sponsors)
    if kit := club.brand():
        yield from ((font, "the club’s brand kit") for font in kit.uploaded_fonts)

    for league in db.session.scalars(select(League).filter_by(owner_id=user.id)).all():
        yield from ((ref, f"the league “{league.name}”") for ref in options_of(league).uploads)
        pictured_members = select(StoredMember).filter_by(league_id=league.id)
        for member in db.session.scalars(pictured_members.where(StoredMember.photo.is_not(None))):
            yield member.photo or "", f"{member.name}’s photo in “{league.name}”"

    layouts = select(StoredLayout).filter_by(owner_id=user.id).order_by(StoredLayout.name)
    for layout in db.session.scalars(layouts.options(undefer(StoredLayout.document))):
        for ref in references(json.loads(layout.document)):
            yield ref, f"the layout “{layout.name}”"

    for block in blocks.owned_by(user):
        for ref in references(block.layout):
            yield ref, f"the block “{block.name}”"

    own = StoredGame.owner_id == user.id
    pictured = or_(StoredGame.state.contains(FOLDERS["image"]), StoredGame.state.contains(ARTWORK))
    for stored in db.session.scalars(select(StoredGame).where(own, pictured)):
        game = games.game_of(stored)
        for ref in game.photos:
            yield ref, _("the game “{name}”", name=game.name)

    for preset in presets.owned_by(user).values():
        for ref in preset.game().photos:
            yield ref, f"the preset “{preset.name}”"

    in_use = Loan.layout_id == StoredGame.layout_id
    on_loan = select(StoredGame, Loan.document).join(Loan).where(own, in_use)
    for stored, document in db.session.execute(on_loan):
        for ref in references(json.loads(document)):
            yield ref, _("the game “{name}”", name=games.game_of(stored).name)
