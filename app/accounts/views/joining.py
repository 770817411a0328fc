"""Getting an account, getting back into one, and being told that access has ended.

Only a POST spends a link, because chat and camera apps fetch a link to preview it.
"""

from collections.abc import Callable

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue

from app.accounts import service as accounts
from app.accounts.models import User
from app.accounts.service import Kind
from app.club import house
from app.core.errors import RefusalError
from app.core.limits import Limit
from app.http import sessions
from app.http.access import spend

blueprint = Blueprint("joining", __name__)

_SPENT = "This link has been used or has expired. Ask the administrator for a new one."


@blueprint.route("/sign-up", methods=["GET", "POST"])
def sign_up() -> ResponseReturnValue:
    if not house.current().sign_up:
        raise RefusalError(403, "Accounts here are by invitation. Ask the administrator for one.")

    def add(name: str, password: str) -> User:
        # A refused try counts too: it costs a hash, and tells whether a name is taken.
        spend(Limit.NEW_ACCOUNT)
        return accounts.add_user(name, password)

    return _form("sign_up.html", add)


@blueprint.route("/invitation/<secret>", methods=["GET", "POST"])
def invitation(secret: str) -> ResponseReturnValue:
    return _form(
        "sign_up.html",
        lambda name, password: accounts.accept_invitation(secret, name, password),
        inviter=_holder(secret, Kind.INVITATION).name,
    )


@blueprint.route("/reset/<secret>", methods=["GET", "POST"])
def reset(secret: str) -> ResponseReturnValue:
    return _form(
        "reset.html",
        lambda _, password: accounts.reset_password(secret, password),
        name=_holder(secret, Kind.RESET).name,
    )


@blueprint.get("/access-ended")
def ended() -> str:
    """Where an open console or host's display goes once it is refused."""
    return render_template("access_ended.html", signed_out="signed-out" in request.args)


def _holder(secret: str, kind: Kind) -> User:
    user = accounts.holder_of(secret, kind)
    if user is None:
        raise RefusalError(404, _SPENT)
    return user


def _form(
    template: str, submit: Callable[[str, str], User | None], **words: str
) -> ResponseReturnValue:
    """`submit` takes a name and a password, and gives the account to sign in as."""
    if request.method != "POST":
        return render_template(template, **words)
    try:
        user = submit(request.form.get("name", ""), request.form.get("password", ""))
    except RefusalError as error:
        return render_template(template, error=error, **words), error.status
    if user is None:
        raise RefusalError(404, _SPENT)
    sessions.sign_in(user)
    return redirect("/", 303)
