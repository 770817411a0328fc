"""The check of the Host header, and the security headers of every answer."""

from flask import Flask, Response, g, request

from app.core import addresses
from app.core.runtime import runtime

_POLICY = (
    "default-src 'self'; media-src 'self' data: blob:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'self'"
)
_UNKNOWN_HOST = (
    "Feltcast does not answer to this name. Open it by its IP address, "
    "or start it with --public-url and this address."
)


def install(app: Flask) -> None:
    app.before_request(_check_host)
    app.after_request(_add_headers)


def allow_picture(url: str) -> None:
    """Let this request's page load one picture from another origin."""
    g.foreign_picture = url


def _check_host() -> Response | None:
    if addresses.is_ours(request.host, runtime().config.public_url):
        return None
    return Response(_UNKNOWN_HOST, 400, mimetype="text/plain")  # a page would carry a CSRF token


def _add_headers(response: Response) -> Response:
    pictures = f"img-src 'self' data: blob: {g.get('foreign_picture', '')}".rstrip()
    # Older Safari does not count a socket as 'self'.
    sockets = f"connect-src 'self' data: blob: ws://{request.host} wss://{request.host}"
    response.headers.setdefault("Content-Security-Policy", f"{_POLICY}; {pictures}; {sockets}")
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    response.headers["X-Frame-Options"] = "SAMEORIGIN"
    response.headers.setdefault("Cache-Control", "no-store")  # files set their own
    return response
