"""Moves a TV to this install's own name, from an address that may lead elsewhere next week."""

from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

from flask import current_app, request, url_for
from itsdangerous import BadData, URLSafeSerializer

from app.club.address import named_origin, own_name
from app.core.addresses import LOCAL_NAME
from app.core.runtime import now, runtime
from app.http import language
from app.screens import service as screens
from app.screens.models import Screen

_TICKET_MS = 60_000


class Move(NamedTuple):
    proof: str  # a picture that loads only if the name leads the TV to this very process
    to: str


def offered_to(screen: Screen) -> Move | None:
    """None unless the page was opened at feltcast.local, or at an address that is announced."""
    origin, names = named_origin(own_name()), runtime().local_names
    opened_at = urlsplit(request.host_url).hostname
    if not origin or opened_at not in (LOCAL_NAME, *names.ips.get(own_name(), ())):
        return None
    ticket = _tickets().dumps([screen.id, now() + _TICKET_MS])
    query = request.args.to_dict()
    if (own := language.own()) and own != language.browsers():
        query["lang"] = own  # its cookie stays behind
    return Move(
        origin + url_for("screens.proof", token=names.token),
        origin + with_query(url_for("screens.moved", ticket=ticket), query),
    )


def screen_with(ticket: str) -> Screen | None:
    try:
        screen_id, until_ms = _tickets().loads(ticket)
    except BadData:
        return None
    return next(iter(screens.where(Screen.id == screen_id)), None) if now() < until_ms else None


def with_query(path: str, query: dict[str, str]) -> str:
    return f"{path}?{urlencode(query)}" if query else path


def _tickets() -> URLSafeSerializer:
    return URLSafeSerializer(current_app.config["SECRET_KEY"], salt="tv-move")
