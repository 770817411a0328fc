"""Who is asking, and whether they really meant to."""

from flask import Flask, g, request, session
from flask_wtf.csrf import CSRFProtect

from app import accounts
from app.accounts import Kind
from app.errors import RefusalError
from app.models import User
from layouts import MAX_FILE_BYTES
from media import MAX_IMAGE_BYTES
from tournament import reading

MAX_BODY_BYTES = 1024 * 1024

_TAKE_FILES = {
    "layouts_api": MAX_FILE_BYTES,
    "media_api": MAX_IMAGE_BYTES,
    "planning_api": reading.MAX_FILE_BYTES,
}


def install(app: Flask) -> None:
    # A display stays open all night, so its token lasts as long as the session.
    app.config.update(WTF_CSRF_CHECK_DEFAULT=False, WTF_CSRF_TIME_LIMIT=None)
    csrf = CSRFProtect(app)

    @app.before_request
    def guard() -> None:
        # One over, so that a body with no stated length is seen to be too long rather than cut.
        request.max_content_length = _TAKE_FILES.get(request.blueprint or "", MAX_BODY_BYTES) + 1
        if request.method in ("GET", "HEAD", "OPTIONS") or request.endpoint is None:
            return
        if is_api():
            signed_in()  # 401 says more than a missing CSRF token would
        if _bearer() is None:  # a browser never adds that header by itself
            csrf.protect()

    app.add_template_global(current_user)


def is_api() -> bool:
    return request.path.startswith("/api/")


def current_user() -> User | None:
    if "user" not in g:
        bearer = _bearer()
        secret, kind = (
            (session.get("token"), Kind.SESSION) if bearer is None else (bearer, Kind.API)
        )
        g.user = accounts.holder_of(secret, kind) if secret else None
    user: User | None = g.user
    return user


def signed_in() -> User:
    """A view gets its user from here, so it cannot forget to require one."""
    user = current_user()
    if user is None:
        wrong = "That API token is not valid." if _bearer() is not None else "Sign in to do that."
        raise RefusalError(401, wrong)
    return user


def administrator() -> User:
    user = signed_in()
    if not user.admin:
        raise RefusalError(403, "Only the administrator can change that.")
    return user


def begin_session(user: User) -> None:
    end_session()
    session["token"] = accounts.issue_token(user, Kind.SESSION)
    session.permanent = True


def end_session() -> None:
    if secret := session.get("token"):
        accounts.spend_token(secret, Kind.SESSION)
    session.clear()


def _bearer() -> str | None:
    given = request.authorization
    return (given.token or "") if given and given.type == "bearer" else None
