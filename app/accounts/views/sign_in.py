"""The ways in and out: the first start, a password, and a link for the host's phone."""

import hmac
import re

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.accounts import service as accounts
from app.accounts.service import Kind
from app.core.errors import RefusalError
from app.core.limits import Limit
from app.core.runtime import runtime
from app.games import service as games
from app.games import welcome
from app.games.models import SAMPLE
from app.games.sample import sample_game
from app.guests import service as guests
from app.http import sessions
from app.http.access import client, has_account
from app.http.locality import local_settings
from app.http.sessions import current_user

blueprint = Blueprint("sign_in", __name__)

_OUR_PATH = re.compile(r"(/[\w-]+)+(\?[\w=&-]+)?", re.ASCII)


@blueprint.route("/setup/<secret>", methods=["GET", "POST"])
def setup(secret: str) -> ResponseReturnValue:
    if not hmac.compare_digest(secret.encode(), accounts.setup_secret().encode()):
        raise RefusalError(404, "This is not the set-up link. Open Feltcast again.")
    if accounts.has_administrator():
        if request.method != "POST":  # a second double click still opens it
            return redirect(url_for(".form"))
        raise RefusalError(404, "This link has been used already. Sign in instead.")
    if request.method != "POST":
        return render_template("setup.html")
    name, password = request.form.get("name", ""), request.form.get("password", "")
    try:
        user = accounts.add_user(name, password, admin=True, first=True)
    except RefusalError as error:
        return render_template("setup.html", error=error), error.status
    games.create(user, sample_game(local_settings()), SAMPLE)
    welcome.begin(user)
    sessions.sign_in(user)
    return redirect(url_for("pages.home"), 303)


@blueprint.route("/sign-in", methods=["GET", "POST"])
def form() -> ResponseReturnValue:
    next_page = request.args.get("next", "")
    next_page = next_page if _OUR_PATH.fullmatch(next_page) else "/"
    if request.method != "POST":
        if has_account():
            return redirect(next_page)
        return render_template("sign_in.html", unclaimed=not accounts.all_users())
    runtime().limits.check(Limit.WRONG_PASSWORD, client())
    user = accounts.check_password(request.form.get("name", ""), request.form.get("password", ""))
    if user is None:
        runtime().limits.count(Limit.WRONG_PASSWORD, client())
        error = RefusalError(400, "That name and password do not match.", "password")
        return render_template("sign_in.html", error=error), 400
    if user.disabled:
        error = RefusalError(403, "This account has been disabled. Ask the administrator.")
        return render_template("sign_in.html", error=error), 403
    sessions.sign_in(user)
    return redirect(next_page, 303)


@blueprint.post("/sign-out")
def sign_out() -> ResponseReturnValue:
    sessions.sign_out()
    return redirect(url_for(".form"), 303)


@blueprint.route("/d/<code>/host/<secret>", methods=["GET", "POST"])
def phone(code: str, secret: str) -> ResponseReturnValue:
    """Only a POST spends the link, because camera apps GET or HEAD a link to preview it."""
    if request.method != "POST":
        if accounts.holder_of(secret, Kind.PHONE_LINK):
            return render_template("phone.html")
    elif user := accounts.spend_token(secret, Kind.PHONE_LINK):
        phone_user = current_user()
        if user.guest and phone_user and phone_user.id != user.id:
            guests.share(user, code, phone_user)
        else:
            sessions.sign_in(user)
        return redirect(url_for("display.page", code=code), 303)
    raise RefusalError(
        404, "This code has been used or has expired. Choose “Control from my phone” for a new one."
    )
