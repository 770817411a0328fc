"""Uploads and artwork, for any screen. An upload is named by its hash, so none can guess it."""

from collections.abc import Callable
from io import BytesIO
from typing import Annotated

from flask import Blueprint, Response, abort, request, send_file
from pydantic import Field

from app.core import builtin
from app.http.bodies import file_view
from app.uploads import phone_copies
from app.uploads import service as uploads
from layouts import ARTWORK, FOLDERS

blueprint = Blueprint("media_files", __name__)

_DAY_SECONDS = 86_400
_LONGEST_RANGE = 2 * 2**20
_CONDITIONAL = (206, 304, 412, 416)  # answers to the Range and If-… headers

_PHONE = "phone"
_FOR_A_PHONE = (
    f"With `{_PHONE}`, the answer may be a WebP of a phone's size, if `Accept` names WebP."
)
_Small = Annotated[
    str | None, Field(description=f"{_FOR_A_PHONE} With any other value or none, a thumbnail.")
]


@blueprint.get(f"{FOLDERS['image']}<name>")
@file_view("image/*", public=True, statuses=_CONDITIONAL)
def picture(name: str, *, small: _Small = None) -> Response:
    """Get an uploaded picture."""
    if small != _PHONE:
        return _upload(name, small=small is not None)
    row = uploads.find(request.path) or abort(404)
    response = _for_a_phone(lambda: row.data, row.type, name, days=365)
    response.cache_control.immutable = True
    return response


@blueprint.get(f"{FOLDERS['sound']}<name>")
@file_view("audio/*", public=True, statuses=_CONDITIONAL)
def sound(name: str) -> Response:
    """Get an uploaded sound."""
    return _upload(name, small=False)


@blueprint.get(f"{FOLDERS['video']}<name>")
@file_view("video/*", public=True, statuses=_CONDITIONAL)
def video(name: str) -> Response:
    """Get an uploaded video.

    A range is answered with at most its first 2 MiB, as `Content-Range` then says.
    `X-Content-Duration` gives the video's length in seconds, if the file states it.
    """
    row = uploads.find(request.path) or abort(404)
    response = Response(mimetype=row.type, headers={"Accept-Ranges": "bytes"})
    if row.length:
        response.headers["X-Content-Duration"] = str(row.length.ms / 1000)
    response.set_etag(name)
    response.headers["Cache-Control"] = f"public, max-age={365 * _DAY_SECONDS}, immutable"
    response.make_conditional(request, accept_ranges=True, complete_length=row.size)
    start, stop = 0, row.size
    if response.status_code == 206:
        asked = response.content_range
        start = asked.start or 0
        stop = min(asked.stop or row.size, start + _LONGEST_RANGE)
        asked.set(start, stop, row.size)
    if response.status_code in (200, 206):
        if request.method != "HEAD":
            response.set_data(uploads.read_video(row.ref, start, stop))
        response.content_length = stop - start
    return response


@blueprint.get(f"{FOLDERS['font']}<name>")
@file_view("font/*", public=True, statuses=_CONDITIONAL)
def font(name: str) -> Response:
    """Get an uploaded font."""
    return _upload(name, small=False)


@blueprint.get(f"{ARTWORK}<name>")
@file_view("image/*", public=True, statuses=_CONDITIONAL)
def artwork(
    name: str, *, small: Annotated[str | None, Field(description=_FOR_A_PHONE)] = None
) -> Response:
    """Get a built-in picture.

    An update may redraw the picture under the same name, so it is cached for only 30 days.
    """
    if not builtin.is_artwork(ARTWORK + name):
        abort(404)
    drawn = builtin.artwork(ARTWORK + name)
    if small == _PHONE:
        return _for_a_phone(lambda: drawn.data, drawn.type, drawn.name, days=30)
    return _send(drawn.data, drawn.type, drawn.name, days=30)


def _upload(name: str, *, small: bool) -> Response:
    row = uploads.find(request.path) or abort(404)
    if small and row.small and row.small_type:
        response = _send(row.small, row.small_type, f"small-{name}", days=365)
    else:
        response = _send(row.data, row.type, name, days=365)
    response.cache_control.immutable = True
    return response


def _for_a_phone(original: Callable[[], bytes], type_: str, etag: str, days: int) -> Response:
    # By name, because Safari 13 accepts `image/*` and cannot draw a WebP.
    takes_webp = any(kind == "image/webp" and wish for kind, wish in request.accept_mimetypes)
    if copy := takes_webp and phone_copies.of(request.path, original):
        response = _send(copy.data, copy.type, copy.name, days)
    else:
        response = _send(original(), type_, etag, days)
    response.vary.add("Accept")
    return response


def _send(data: bytes, type_: str, etag: str, days: int) -> Response:
    return send_file(BytesIO(data), type_, etag=etag, max_age=days * _DAY_SECONDS)
