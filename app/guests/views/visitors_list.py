"""A visitor has no pages of games, so the pages that let them in list what their browser runs."""

from typing import NamedTuple

from babel.dates import format_date
from flask import Blueprint, url_for

from app.games import service as games
from app.games.models import StoredGame
from app.homegames import cash
from app.homegames import service as homegames
from app.homegames.models import HomeGame
from app.http.sessions import current_user
from languages import _, ngettext

blueprint = Blueprint("visitors_list", __name__)


class Item(NamedTuple):
    name: str
    detail: str
    changed_ms: int
    url: str


@blueprint.app_template_global()
def visitors_games() -> list[Item]:
    """The most recently changed first, and those in the archive last."""
    user = current_user()
    if user is None or not user.guest:
        return []
    clocks = games.managed_by(user)
    current = [_clock(stored) for stored in clocks if not stored.archived]
    current += map(_table, homegames.owned_by(user, homegames.Kind.CASH))
    current.sort(key=lambda item: -item.changed_ms)
    return current + [_clock(stored) for stored in clocks if stored.archived]


def _clock(stored: StoredGame) -> Item:
    game = games.game_of(stored)
    size = ngettext("{count} entry", "{count} entries", len(game.entries))
    kind = _("Archived clock") if stored.archived else _("Clock")
    url = url_for("display.page", code=stored.public_code)
    settings = game.settings
    date = format_date(settings.date, locale=settings.locale) if settings.date else ""
    detail = " · ".join(filter(None, (kind, size, date, settings.venue)))
    return Item(game.name, detail, stored.changed_ms, url)


def _table(stored: HomeGame) -> Item:
    game = cash.game_of(stored)
    size = ngettext("{count} player", "{count} players", len(game.players))
    url = url_for("cash_games.page", code=stored.public_code)
    return Item(game.name, f"{_('Cash game')} · {size}", stored.changed_ms, url)
