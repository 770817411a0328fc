"""Sign-in, through Flask-Login. A cookie or a bearer header holds a token that can be revoked."""

from dataclasses import dataclass

import flask_login
from flask import Flask, Request, Response, after_this_request, request, session

from app.accounts import service as accounts
from app.accounts.models import User
from app.accounts.service import Kind
from app.guests import expiry
from app.guests import service as guests
from app.http.cookie import UndatedCookie


@dataclass
class Login(flask_login.UserMixin):  # type: ignore[misc]
    """Flask-Login keeps `id` in the cookie. It is the token's secret, not the user's number."""

    id: str
    user: User


def install(app: Flask) -> None:
    manager = flask_login.LoginManager()
    manager.session_protection = None  # a phone's address changes during a night
    manager.user_loader(_from_cookie)
    manager.request_loader(_from_header)
    # `init_app` would also read the cookie after every request, so that no file could be cached.
    app.login_manager = manager  # type: ignore[attr-defined]
    # Never set. Another program's cookie of the default name would hide the bearer header.
    app.config["REMEMBER_COOKIE_NAME"] = "feltcast_remember"
    app.session_interface = UndatedCookie()


def current_user() -> User | None:
    return getattr(flask_login.current_user, "user", None)


def current_secret() -> str:
    """The secret of the session or API token that signed this request in, if any."""
    return flask_login.current_user.get_id() or ""


def bearer() -> str | None:
    given = request.authorization
    return (given.token or "") if given and given.type == "bearer" else None


def sign_in(user: User) -> None:
    earlier = current_user()
    if earlier and earlier.guest and earlier.id != user.id:
        guests.adopt(earlier, user, leaving=current_secret())
    _revoke_session()
    if not user.guest:  # a visitor's open pages keep their CSRF token
        session.clear()
    flask_login.login_user(Login(accounts.issue_token(user, Kind.SESSION), user))
    session.permanent = True


def sign_out() -> None:
    _revoke_session()
    flask_login.logout_user()
    session.clear()


def _revoke_session() -> None:
    if secret := session.get("_user_id"):
        accounts.spend_token(secret, Kind.SESSION)


def _from_header(_: Request) -> Login | None:
    secret = bearer()
    user = accounts.holder_of(secret, Kind.API) if secret else None
    return Login(secret, user) if secret and user else None


def _from_cookie(secret: str) -> Login | None:
    """A request with a bearer header is judged by that header alone."""
    user = accounts.holder_of(secret, Kind.SESSION) if bearer() is None else None
    if user is None:
        return None

    @after_this_request
    def renew(response: Response) -> Response:
        if response.status_code < 500 and current_secret() == secret:
            expiry.note_use(user)
            if accounts.renew_session(secret):
                session.modified = True
        return response

    return Login(secret, user)
