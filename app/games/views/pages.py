"""The host's pages."""

from itertools import accumulate

from flask import Blueprint, render_template

from app.club import service as club
from app.core import builtin
from app.core.runtime import now
from app.games import presets
from app.games import service as games
from app.games.host_view import GameView, view_of
from app.guests import expiry
from app.http.access import acting, signed_in
from app.http.bodies import PageBoot
from app.http.boot import Boot, asked_game, boot_for
from app.http.locality import currencies, local_settings
from app.screens import scene
from elements import formats, read_values
from tournament import Moment, Preset, Settings

blueprint = Blueprint("pages", __name__)


class Catalogue(PageBoot):
    chip_sets: list[builtin.ChipSet]
    currencies: dict[str, str]


class NewGameBoot(Catalogue):
    settings: Settings
    structures: list[builtin.ReadyMade]
    presets: dict[str, Preset]


class GameBoot(Catalogue):
    live: Boot
    game: GameView
    ask_timer: bool


@blueprint.get("/healthz")
def health() -> dict[str, str]:
    return {"status": "ok"}


@blueprint.get("/")
def home() -> str:
    at = now()
    cards = [
        (stored, read_values(Moment.at(games.game_of(stored), at), at))
        for stored in games.managed_by(signed_in())
    ]
    current, archived = (
        [card for card in cards if card[0].archived == one] for one in (False, True)
    )
    return render_template("home.html", cards=current, archived=archived)


@blueprint.get("/games/new")
def new_game() -> str:
    boot = NewGameBoot(
        **dict(_catalogue()),
        settings=local_settings().but(timer=signed_in().timer or "layouts"),
        structures=list(builtin.structures().values()),
        presets=presets.owned_by(signed_in()),
    )
    return render_template("new_game.html", boot=boot.model_dump_json())


@blueprint.get("/games/<int:game_id>")
def game(game_id: int) -> str:
    stored = games.managed(acting(), game_id)
    expiry.note_use(stored)
    view = view_of(stored, games.game_of(stored))
    boot = GameBoot(
        **dict(_catalogue()),
        live=boot_for(stored),
        game=view,
        ask_timer=not (acting().guest or acting().timer),
    )
    return render_template("game.html", name=view.name, boot=boot.model_dump_json())


@blueprint.get("/games/<int:game_id>/sheet")
def sheet(game_id: int) -> str:
    game = games.game_of(games.managed(acting(), game_id))
    moment = Moment.at(game, now(), club.current())
    return render_template(
        "sheet.html",
        game=game,
        value=read_values(moment, now()),
        structure=scene.structure(game),
        starts=[
            _time_after(game.settings, n)
            for n in accumulate((r.seconds for r in game.rows), initial=0)
        ],
    )


def _time_after(settings: Settings, seconds: int) -> str:
    """By the clock on the wall if the game has a starting time, and otherwise from the start."""
    start = settings.start_time
    if start is None:
        return f"+{seconds // 3600}:{seconds // 60 % 60:02}"
    hour, minute = divmod(start.hour * 60 + start.minute + seconds // 60, 60)
    return formats.time_of_day(hour % 24, minute, settings.locale)


@blueprint.get("/layouts")
def layouts() -> str:
    own = games.managed_by(signed_in())
    shown = asked_game() or next(iter(own), None)
    return render_template(
        "layouts.html",
        games={row.id: games.game_of(row).name for row in own},
        boot=boot_for(shown) if shown else None,
    )


def _catalogue() -> Catalogue:
    return Catalogue(chip_sets=builtin.chip_sets(), currencies=currencies())
