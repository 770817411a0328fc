"""The host's pages."""

import datetime
from itertools import accumulate

from babel.dates import format_date
from flask import Blueprint, Response, render_template, request, url_for

from app.club import service as club
from app.club.address import named_origin
from app.core import builtin
from app.core.projection import Projection
from app.core.runtime import now
from app.db.models import MAX_ID
from app.games import listing, presets, welcome
from app.games import service as games
from app.games.host_view import GameView, seasons_open_to, summary_of, view_of
from app.games.listing import GameSeason, GameSummary
from app.games.models import SAMPLE, StoredGame
from app.games.sample import sample_game
from app.guests import expiry
from app.http import keeping, language
from app.http.access import acting, signed_in
from app.http.bodies import PageBoot, json_view
from app.http.boot import Boot, boot_for, preview_choices
from app.http.links import phone_url
from app.http.locality import currencies, local_settings
from app.http.shell import render_shell
from app.scoring.seasons import club_for
from app.screens import scene
from common.values import Frozen
from elements import formats, read_values
from languages import ENGLISH, names
from tournament import HOME_GAME_PLAYERS, Club, ClubDetails, Moment, Preset, Settings

blueprint = Blueprint("pages", __name__)

_GAMES_A_PAGE = 24
_ON_A_CARD = (
    *("event.name", "clock.status", "round.orBreak", "blinds.now"),
    *("players.winner", "players.left", "players.total", "money.pot"),
)


class SettingsChoices(PageBoot):
    chip_sets: list[builtin.ChipSet]
    currencies: dict[str, str]
    languages: dict[str, str]


class NewGameBoot(SettingsChoices):
    settings: Settings
    structures: list[builtin.ReadyMade]
    presets: dict[str, Preset]
    home_game_players: int
    seasons: list[GameSeason]


class GameBoot(SettingsChoices):
    live: Boot
    game: GameView
    seasons: list[GameSeason]


class GameCard(Projection):
    id: int
    archived: bool
    changed_ms: int
    date: datetime.date | None
    venue: str
    expected: int
    values: dict[str, str]  # by the name of the element


class WelcomeBoot(PageBoot):
    club: ClubDetails | None  # None: this host may not change it
    live: Boot | None  # the game in the picture, which a TV is paired to
    is_sample: bool
    network_url: str | None  # None: no TV could reach this Feltcast
    local_url: str | None
    has_tv: bool
    has_game: bool
    may_restore: bool


class WelcomeState(Frozen):
    shown: bool


class HomeBoot(PageBoot):
    games: list[GameCard]
    welcome: WelcomeBoot | None
    search: str
    in_archive: bool
    page: int
    has_older: bool
    archived: int  # how many of the matching games are in the archive


class GalleryBoot(PageBoot):
    games: list[GameSummary]
    live: Boot | None


@blueprint.get("/healthz")
def health() -> dict[str, str]:
    return {"status": "ok"}


@blueprint.get("/")
def home() -> str:
    search, in_archive = request.args.get("search", "").strip(), "archive" in request.args
    page = min(max(request.args.get("page", 1, type=int), 1), MAX_ID // _GAMES_A_PAGE)
    found, skip = listing.matching(search), (page - 1) * _GAMES_A_PAGE
    shelf = StoredGame.archived == in_archive
    own = games.managed_by(signed_in(), shelf, *found, most=_GAMES_A_PAGE + 1, skip=skip)
    boot = HomeBoot(
        games=list(map(_card, own[:_GAMES_A_PAGE])),
        welcome=None if request.args else _welcome(),
        search=search,
        in_archive=in_archive,
        page=page,
        has_older=len(own) > _GAMES_A_PAGE,
        archived=listing.count(signed_in(), StoredGame.archived.is_(True), *found),
    )
    return render_shell("site", "home", "Games", boot)


def _welcome() -> WelcomeBoot | None:
    user = signed_in()
    if not welcome.is_due(user):
        return None
    shown = games.latest(user, StoredGame.owner_id == user.id)
    return WelcomeBoot(
        club=club.details() if user.admin else None,
        live=boot_for(shown) if shown else None,
        is_sample=shown is None or shown.made_from == SAMPLE,
        network_url=phone_url("/"),
        local_url=named_origin(),
        has_tv=welcome.has_tv(user),
        has_game=welcome.has_game(user),
        may_restore=user.admin and welcome.is_install_empty(),
    )


@blueprint.delete("/api/v1/welcome")
@json_view()
def dismiss_welcome() -> WelcomeState:
    """Take the first run's steps off your list of games for good."""
    welcome.end(signed_in())
    return WelcomeState(shown=False)


@blueprint.post("/api/v1/welcome/sample")
@json_view()
def make_sample() -> GameSummary:
    """Get your sample game, which is made if you have none."""
    return summary_of(games.create(signed_in(), sample_game(local_settings()), SAMPLE))


def _card(stored: StoredGame) -> GameCard:
    at, game = now(), games.game_of(stored)
    values = read_values(Moment.at(game, at, Club(language=ENGLISH)), at)
    shown = {name: values[name] for name in _ON_A_CARD}
    return GameCard.of(stored, expected=len(game.expected), values=shown)


@blueprint.get("/games/new")
def new_game() -> str:
    boot = NewGameBoot(
        **dict(_choices()),
        settings=local_settings().but(timer=signed_in().timer or "layouts"),
        structures=list(builtin.structures().values()),
        presets=presets.owned_by(signed_in()),
        home_game_players=HOME_GAME_PLAYERS,
        seasons=seasons_open_to(signed_in()),
    )
    return render_shell("desk", "new", "New game", boot)


@blueprint.get("/games/<int:game_id>")
def game(game_id: int) -> str:
    stored = games.managed(acting(), game_id)
    expiry.note_use(stored)
    view = view_of(stored)
    boot = GameBoot(
        **dict(_choices()),
        live=boot_for(stored),
        game=view,
        seasons=seasons_open_to(acting()),
    )
    keeping.keep_game(stored)
    return render_shell("desk", "game", view.name, boot)


@blueprint.get("/games/<int:game_id>/manifest.webmanifest")
def manifest(game_id: int) -> Response:
    name = games.managed(acting(), game_id).name
    return keeping.manifest(f"Run {name}", url_for(".game", game_id=game_id))


@blueprint.get("/games/<int:game_id>/sheet")
def sheet(game_id: int) -> str:
    stored = games.managed(acting(), game_id)
    game = games.game_of(stored)
    language.speak(game.settings.language)  # it is printed for the players
    moment = Moment.at(game, now(), club_for(stored, game))
    starts = accumulate((row.seconds for row in game.rows), initial=0)
    date = game.settings.date
    return render_template(
        "sheet.html",
        game=game,
        date=date and format_date(date, "full", game.settings.locale),
        value=read_values(moment, now()),
        structure=scene.structure(game, moment.club),
        starts=[_time_after(game.settings, seconds) for seconds in starts],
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
    choices, live = preview_choices()
    boot = GalleryBoot(games=choices, live=live)
    return render_shell("site", "layouts", "Layouts", boot)


def _choices() -> SettingsChoices:
    return SettingsChoices(
        chip_sets=builtin.chip_sets(), currencies=currencies(), languages=names()
    )
