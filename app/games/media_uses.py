"""Where a host's pictures and sounds are used."""

import json
from collections import defaultdict
from collections.abc import Iterator

from sqlalchemy import select
from sqlalchemy.orm import undefer

from app.accounts.models import User
from app.club import service as club
from app.core import builtin
from app.core.errors import RefusalError
from app.db.connection import db, transaction
from app.designs import blocks
from app.designs.models import StoredLayout
from app.games import presets
from app.games.models import GamePicture, Loan, StoredGame
from app.leagues.models import League, StoredMember
from app.scoring.options import options_of
from app.uploads import service as uploads
from app.uploads.models import Holding
from languages import _
from layouts import references

_GAMES_NAMED = 3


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
    yield from _uses_in_games(user)

    for preset in presets.owned_by(user).values():
        for ref in preset.game().photos:
            yield ref, f"the preset “{preset.name}”"

    in_use = Loan.layout_id == StoredGame.layout_id
    on_loan = select(StoredGame.name, Loan.document).join(Loan).where(own, in_use)
    for name, document in db.session.execute(on_loan):
        for ref in references(json.loads(document)):
            yield ref, _("the game “{name}”", name=name)


def _uses_in_games(user: User) -> Iterator[tuple[str, str]]:
    """A member's photo is in every game that they have played, so only the newest are named."""
    artwork = select(GamePicture.ref).where(GamePicture.ref.in_(builtin.artwork_titles()))
    refs = select(Holding.ref).filter_by(owner_id=user.id).union(artwork).subquery()
    using = select(StoredGame.name).join(GamePicture).where(StoredGame.owner_id == user.id)
    using = using.where(GamePicture.ref == refs.c.ref).order_by(GamePicture.game_id.desc())
    newest = (using.offset(n).limit(1).scalar_subquery() for n in range(_GAMES_NAMED + 1))
    for ref, *names, another in db.session.execute(select(refs.c.ref, *newest)):
        yield from ((ref, _("the game “{name}”", name=name)) for name in filter(None, names))
        if another:
            yield ref, "older games"
