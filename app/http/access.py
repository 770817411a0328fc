"""Who is asking, and whether they really meant to."""

from collections.abc import Callable
from typing import TypeVar

from flask import Flask, Response, g, request, session
from flask_wtf.csrf import CSRFProtect

from app.accounts import service as accounts
from app.accounts.models import User
from app.accounts.service import Kind
from app.core.errors import RefusalError
from app.core.limits import Limit
from app.core.runtime import runtime
from app.guests import expiry
from app.guests import service as guests
from app.http.cookie import UndatedCookie

_Found = TypeVar("_Found")
_OPEN_TO_VISITORS = {"clocks.make_quick_clock", "clocks.load_code"}
_OPEN_TO_VISITORS |= {"polls.give_own_answer", "polls.withdraw_own_answer", "cash_games.take_over"}


def install(app: Flask) -> None:
    # A display stays open all night, so its token lasts as long as the session.
    app.config.update(WTF_CSRF_CHECK_DEFAULT=False, WTF_CSRF_TIME_LIMIT=None)
    csrf = CSRFProtect(app)

    @app.before_request
    def guard() -> None:
        if request.method in ("GET", "HEAD", "OPTIONS") or request.endpoint is None:
            return
        if is_api() and request.endpoint not in _OPEN_TO_VISITORS:
            acting()  # 401 says more than a missing CSRF token would
        if (
            _bearer() is None or current_user() is None
        ):  # a browser never adds that header by itself
            csrf.protect()

    app.session_interface = UndatedCookie()
    app.after_request(_renew_sign_in)
    app.add_template_global(current_user)


def is_api() -> bool:
    return request.path.startswith("/api/")


def current_user() -> User | None:
    if "user" not in g:
        secret, kind = own_secret(), Kind.SESSION if _bearer() is None else Kind.API
        g.user = accounts.holder_of(secret, kind) if secret else None
    user: User | None = g.user
    return user


def own_secret() -> str:
    """The API token or the session that this request came with, if any."""
    bearer = _bearer()
    return str(session.get("token", "")) if bearer is None else bearer


def acting() -> User:
    """An account or a visitor. A view gets its user from here, so it cannot forget to ask."""
    user = current_user()
    if user is None:
        wrong = "That API token is not valid." if _bearer() is not None else "Sign in to do that."
        raise RefusalError(401, wrong)
    return user


def signed_in() -> User:
    user = acting()
    if user.guest:
        raise RefusalError(403 if is_api() else 401, "That needs an account. Sign in first.")
    return user


def visiting() -> User:
    """Whoever is asking, who becomes a visitor if they are nobody yet."""
    user = current_user()
    if user is None:
        user = guests.add()
        begin_session(user)
    return user


def client() -> str:
    return request.remote_addr or ""


def guess(find: Callable[[], _Found | None], refusal: str) -> _Found:
    """Look something up by its code. A wrong one makes the client wait, even with a right one."""
    limits = runtime().limits
    limits.check(Limit.WRONG_CODE, client())
    found = find()
    if found is None:
        limits.count(Limit.WRONG_CODE, client())
        raise RefusalError(404, refusal)
    return found


def administrator() -> User:
    user = signed_in()
    if not user.admin:
        raise RefusalError(403, "Only the administrator can change that.")
    return user


def begin_session(user: User) -> None:
    earlier = current_user()
    if earlier and earlier.guest and earlier.id != user.id:
        guests.adopt(earlier, user, leaving=own_secret())
    if secret := session.get("token"):
        accounts.spend_token(secret, Kind.SESSION)
    if not user.guest:  # a visitor's open pages keep their CSRF token
        session.clear()
    session["token"] = accounts.issue_token(user, Kind.SESSION)
    session.permanent = True
    g.user = user


def end_session() -> None:
    if secret := session.get("token"):
        accounts.spend_token(secret, Kind.SESSION)
    session.clear()
    g.user = None


def _renew_sign_in(response: Response) -> Response:
    """Only where a view has asked who this is, so that files stay free of cookies."""
    if (user := g.get("user")) and _bearer() is None and response.status_code < 500:
        expiry.note_use(user)
        if accounts.renew_session(own_secret()):
            session.modified = True
    return response


def _bearer() -> str | None:
    given = request.authorization
    return (given.token or "") if given and given.type == "bearer" else None
