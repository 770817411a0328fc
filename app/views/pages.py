"""The host's pages."""

from babel.numbers import get_currency_name
from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app import builtin, games
from app.errors import RefusalError
from app.runtime import now
from app.views.access import signed_in
from app.views.display import boot_for
from app.views.forms import game_from_form, local_settings
from app.views.previews import asked_game
from elements import read_values
from tournament import Moment

blueprint = Blueprint("pages", __name__)

_COMMON_CURRENCIES = "USD EUR GBP CAD AUD NZD CHF SEK NOK DKK PLN CZK BRL MXN INR JPY ZAR"


@blueprint.get("/healthz")
def health() -> dict[str, str]:
    return {"status": "ok"}


@blueprint.get("/")
def home() -> str:
    at = now()
    cards = [
        (stored, read_values(Moment.at(games.game_of(stored), at), at))
        for stored in games.owned_by(signed_in())
    ]
    return render_template("home.html", cards=cards)


@blueprint.route("/games/new", methods=["GET", "POST"])
def new_game() -> ResponseReturnValue:
    user, error = signed_in(), None
    if request.method == "POST":
        try:
            stored = games.create(user, game_from_form())
            return redirect(url_for(".game", game_id=stored.id), 303)
        except RefusalError as refusal:
            error = refusal
    codes = dict.fromkeys([local_settings().currency, *_COMMON_CURRENCIES.split()])
    page = render_template(
        "new_game.html",
        structures=builtin.structures(),
        usual=builtin.DEFAULT_STRUCTURE,
        currencies={code: get_currency_name(code, locale="en") for code in codes},
        error=error,
    )
    return page, error.status if error else 200


@blueprint.get("/games/<int:game_id>")
def game(game_id: int) -> str:
    stored = games.managed(signed_in(), game_id)
    return render_template(
        "game.html",
        name=games.game_of(stored).name,
        boot=boot_for(stored),
        chip_sets=[one.model_dump(mode="json") for one in builtin.chip_sets()],
    )


@blueprint.get("/layouts")
def layouts() -> str:
    own = games.owned_by(signed_in())
    shown = asked_game() or next(iter(own), None)
    return render_template(
        "layouts.html",
        games={row.id: games.game_of(row).name for row in own},
        boot=boot_for(shown) if shown else None,
    )
