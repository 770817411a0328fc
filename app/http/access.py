"""What a view requires of its caller, and the CSRF check."""

from collections.abc import Callable
from typing import TypeVar

from flask import Flask, request
from flask_wtf.csrf import CSRFProtect

from app.accounts.models import User
from app.club import house
from app.core.errors import RefusalError
from app.core.limits import Limit
from app.core.runtime import runtime
from app.guests import service as guests
from app.http.bodies import contract_of
from app.http.sessions import bearer, current_user, sign_in
from languages import _

_Found = TypeVar("_Found")


def install(app: Flask) -> None:
    # A display stays open all night, so its token lasts as long as the session.
    app.config.update(WTF_CSRF_CHECK_DEFAULT=False, WTF_CSRF_TIME_LIMIT=None)
    csrf = CSRFProtect(app)

    @app.before_request
    def guard() -> None:
        if request.method in ("GET", "HEAD", "OPTIONS") or request.endpoint is None:
            return
        contract = contract_of(app.view_functions[request.endpoint])
        if contract and not contract.public:
            acting()  # 401 says more than a missing CSRF token would
        # A browser never adds a bearer header by itself, so another site cannot forge one.
        if bearer() is None or current_user() is None:
            csrf.protect()

    app.add_template_global(current_user)
    app.add_template_global(house.current, "house")


def is_api() -> bool:
    return request.path.startswith("/api/")


def acting() -> User:
    """The caller, who may be an account or a visitor. Refuses a caller who is neither."""
    user = current_user()
    if user is None:
        wrong = "That API token is not valid." if bearer() is not None else _("Sign in to do that.")
        raise RefusalError(401, wrong)
    return user


def signed_in() -> User:
    user = acting()
    if user.guest:
        raise RefusalError(403 if is_api() else 401, _("That needs an account. Sign in first."))
    return user


def visiting() -> User:
    """The caller. One who is not signed in becomes a new visitor."""
    user = current_user()
    if user is None:
        user = guests.add()
        sign_in(user)
    return user


def has_account() -> bool:
    user = current_user()
    return user is not None and not user.guest


def maker(limit: Limit, refusal: str) -> User:
    """The owner of a new clock or cash game. `refusal` is for when visitors may make none."""
    if not has_account():
        if not house.current().quick_clocks:
            raise RefusalError(403, refusal)
        guests.require_room()
        spend(limit)
    return visiting()


def spend(limit: Limit) -> None:
    """Count this request against a limit, or refuse it if the client has reached the limit."""
    runtime().limits.check(limit, client())
    runtime().limits.count(limit, client())


def client() -> str:
    return request.remote_addr or ""


def find_by_code(find: Callable[[], _Found | None], refusal: str) -> _Found:
    """Look something up by its code. After a wrong code, that client must wait."""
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
        raise RefusalError(403, _("Only the administrator can change that."))
    return user
