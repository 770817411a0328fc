"""Knowing a browser again, so that only it can change what it answered without an account."""

import hashlib
import secrets
from datetime import timedelta

from flask import Response, current_app, request

# Apart from the session, which signing in or out replaces.
_COOKIE = "feltcast-answers"


def author() -> str:
    """Stands for this browser. Empty if it has no cookie."""
    secret = request.cookies.get(_COOKIE, "")
    return secret and hashlib.sha256(secret.encode()).hexdigest()


def marking(response: Response) -> Response:
    response.set_cookie(
        _COOKIE,
        request.cookies.get(_COOKIE) or secrets.token_urlsafe(24),
        max_age=timedelta(days=365),
        secure=current_app.config["SESSION_COOKIE_SECURE"],
        httponly=True,
        samesite="Lax",
    )
    return response
