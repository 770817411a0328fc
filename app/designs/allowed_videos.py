"""Videos on other sites. A game's screens play only those that its owner has allowed."""

import secrets
from collections.abc import Collection
from contextlib import suppress

from sqlalchemy import delete, select

from app.accounts.models import User
from app.club import video_sites
from app.db.connection import db
from app.designs.models import AllowedVideo
from media.model import MediaError
from media.video_sites import Source, source_of

PLAYERS = "/player/"


def source(address: str) -> Source:
    """Raises `MediaError` if Feltcast cannot play the address."""
    return source_of(address, video_sites.approved())


def players(owner_id: int, addresses: Collection[str]) -> dict[str, str]:
    """The path of the page that plays each address, for those that are allowed and can play."""
    if not addresses:
        return {}
    query = select(AllowedVideo).filter_by(owner_id=owner_id).order_by(AllowedVideo.address)
    rows = db.session.scalars(query.where(AllowedVideo.address.in_(addresses)))
    return {row.address: PLAYERS + row.secret for row in rows if _playable(row)}


def played_at(secret: str) -> Source | None:
    row = db.session.scalar(select(AllowedVideo).filter_by(secret=secret))
    return _playable(row) if row else None


def allow(user: User, address: str) -> None:
    """Call it in a transaction. Allowing an address twice is harmless."""
    source(address)
    if db.session.get(AllowedVideo, (user.id, address)) is None:
        db.session.add(
            AllowedVideo(owner_id=user.id, address=address, secret=secrets.token_hex(16))
        )


def withdraw(user: User, address: str) -> None:
    """Call it in a transaction."""
    db.session.execute(delete(AllowedVideo).filter_by(owner_id=user.id, address=address))


def _playable(row: AllowedVideo) -> Source | None:
    with suppress(MediaError):  # the administrator may have taken its site off the list
        return source(row.address)
    return None
