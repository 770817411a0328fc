"""Pictures and sounds, for any screen. An upload is named by its hash, so none can guess it."""

from io import BytesIO

from flask import Blueprint, Response, abort, request, send_file

from app.core import builtin
from app.uploads import service as uploads
from layouts import ARTWORK, FOLDERS

blueprint = Blueprint("media_files", __name__)

_DAY_SECONDS = 86_400


@blueprint.get(f"{FOLDERS['image']}<name>")
@blueprint.get(f"{FOLDERS['sound']}<name>")
def upload(name: str) -> Response:
    """`?small` gives a picture at the size of a thumbnail."""
    row = uploads.find(request.path) or abort(404)
    if "small" in request.args and row.small and row.small_type:
        response = _send(row.small, row.small_type, f"small-{name}", days=365)
    else:
        response = _send(row.data, row.type, name, days=365)
    response.cache_control.immutable = True
    return response


@blueprint.get(f"{ARTWORK}<name>")
def artwork(name: str) -> Response:
    """An update may redraw it under the same name, so it is cached for less long."""
    if not builtin.is_artwork(ARTWORK + name):
        abort(404)
    picture = builtin.artwork(ARTWORK + name)
    return _send(picture.data, picture.type, picture.name, days=30)


def _send(data: bytes, type_: str, etag: str, days: int) -> Response:
    return send_file(BytesIO(data), type_, etag=etag, max_age=days * _DAY_SECONDS)
