"""Answers in gzip, which is all that a browser accepts over plain HTTP."""

import gzip
import os

from flask import Flask, Response, g, request
from werkzeug.security import safe_join


class PrecompressedFlask(Flask):
    """Serves a static file from the `.gz` that the build has left beside it, if there is one."""

    def send_static_file(self, filename: str) -> Response:
        packed = safe_join(self.static_folder or "", f"{filename}.gz")
        if not (packed and os.path.isfile(packed)):  # noqa: PTH113 - Path raises at a long name
            return super().send_static_file(filename)
        # Werkzeug reads both the type and the encoding from a name such as `display.js.gz`.
        response = super().send_static_file(f"{filename}.gz" if _takes_gzip() else filename)
        response.headers.pop("Content-Disposition", None)
        response.vary.add("Accept-Encoding")
        return response


def public_page(html: str) -> Response:
    """For a page that tells nothing to someone who does not already have its address.

    Compressed beside a player's name, a secret could be guessed from the answer's length (BREACH).
    So a page for which a CSRF token was made is sent as it is.
    """
    response = Response(html, mimetype="text/html")
    response.vary.add("Accept-Encoding")
    if _takes_gzip() and "csrf_token" not in g:
        response.set_data(gzip.compress(response.get_data(), compresslevel=6, mtime=0))
        response.content_encoding = "gzip"
    return response


def _takes_gzip() -> bool:
    return request.accept_encodings["gzip"] > 0
