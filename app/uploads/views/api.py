"""The library of pictures, sounds, videos and fonts."""

from typing import Annotated

from flask import Blueprint, request
from pydantic import Field

from app.core import builtin
from app.core.limits import Limit
from app.core.runtime import runtime
from app.games.media_uses import delete_unused, uses
from app.http.access import acting, client, signed_in
from app.http.bodies import ANY_FILE, json_view
from app.uploads import service as uploads
from common.values import Frozen
from layouts import kind_of
from media.formats import warning_for
from media.model import Kind
from media.uploads import read_media

blueprint = Blueprint("media_api", __name__, url_prefix="/api/v1/media")

_Title = Annotated[
    str, Field(description="The file's name, which becomes its title, unless it is a font.")
]
_Kind = Annotated[Kind | None, Field(description="Refuse a file of any other kind.")]


class MediaItem(Frozen):
    ref: str = Field(description="The file's address, by which layouts and games refer to it.")
    kind: Kind
    title: str
    builtin: bool
    uses: list[str] = Field(description="The places where you use the file.")
    warning: str | None = Field(description="Which screens cannot play the file, if any.")


class MediaList(Frozen):
    items: list[MediaItem]
    uploads_left: int = Field(description="How many more files you may upload within 24 hours.")


@blueprint.get("")
@json_view()
def list_media() -> MediaList:
    """List your uploads, newest first, and then the built-in artwork."""
    return _listing()


@blueprint.post("")
@json_view(201, upload=ANY_FILE, statuses=[403, 429])
def upload_media(*, name: _Title = "", kind: _Kind = None) -> MediaItem:
    """Upload a picture, a sound, a video or a font to your library."""
    user = acting()
    media = read_media(request.get_data(), kind)
    if media.kind == "video":
        signed_in()  # only layouts show videos, and visitors have none
    ref = uploads.ref_for(media)
    uploads.add(user, media, media.title or name.rpartition(".")[0] or name, client())
    return next(item for item in _listing().items if item.ref == ref)


@blueprint.delete("/<name>")
@json_view(statuses=[409])
def delete_media(name: str) -> MediaList:
    """Remove an upload from your library, unless it is in use.

    `name` is the last part of the upload's `ref`.
    """
    delete_unused(acting(), name)
    return _listing()


def _listing() -> MediaList:
    user = acting()
    artwork, used = builtin.artwork_in_words(), uses(user)
    held = uploads.held_by(user)
    titles = {holding.ref: holding.title for holding in held} | artwork
    warnings = {holding.ref: warning_for(holding.media.type) for holding in held}
    items = [
        MediaItem(
            ref=ref,
            kind=kind_of(ref),
            title=title,
            builtin=ref in artwork,
            uses=used[ref],
            warning=warnings.get(ref),
        )
        for ref, title in titles.items()
    ]
    left = uploads.allowance_left(user)
    if user.guest:
        left = min(left, runtime().limits.left(Limit.VISITOR_UPLOAD, client()))
    return MediaList(items=items, uploads_left=left)
