"""The language of a request. A player's pages are in their own, and a host's in English."""

import json
import re
from contextlib import ExitStack
from datetime import timedelta
from functools import cache
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlencode

from flask import Flask, Response, current_app, g, request

import languages
from app.http.bodies import contract_of
from languages import ENGLISH

HEADER = "X-Feltcast-Language"  # a page's scripts name the language that it is in

_COOKIE = "feltcast-language"
_PLAYERS_BLUEPRINTS = {"display", "league_page"}
_PLAYERS_ENDPOINTS = {
    *("screens.page", "clocks.page", "polls.page", "cash_games.page"),
    *("cash_games.cash_up", "cash_games.cash_up_manifest", "cash_games.take_over_page"),
}
# As in web/pages/display/device.ts, which can also ask about touch.
_TV = re.compile(r"SMART-TV|SmartTV|Web0S|\bAFT|BRAVIA|Android TV|GoogleTV|CrKey")
_HANDHELD = re.compile(r"iPhone|iPad|Mobile|Android")


class Choice(NamedTuple):
    code: str
    name: str
    address: str


def install(app: Flask) -> None:
    """Call this first, so that every refusal is in the right language."""

    @app.before_request
    def begin() -> None:
        g.speaking = ExitStack()
        speak(_of_request())

    @app.teardown_request
    def end(_: BaseException | None) -> None:
        g.pop("speaking", ExitStack()).close()

    app.after_request(_remember_choice)
    app.jinja_env.globals.update(
        _=languages._,
        ngettext=languages.ngettext,
        pgettext=languages.pgettext,
        language=languages.current,
        language_choices=choices,
        words_for=words_for,
    )


def speak(code: str | None) -> None:
    """For the rest of this request."""
    g.speaking.enter_context(languages.speaking(code))


def browsers() -> str | None:
    """The first of the browser's languages that Feltcast has."""
    accepted = (tag for tag, quality in request.accept_languages if quality)
    wishes = (tag.replace("_", "-").partition("-")[0].lower() for tag in accepted)
    return next(filter(None, map(_known, wishes)), None)


def named() -> str | None:
    """What a page's script asks for. It outranks the cookie, which another tab may have changed."""
    return _known(request.headers.get(HEADER))


def own() -> str | None:
    """What the reader has chosen, or else their browser's."""
    return _chosen() or _known(request.cookies.get(_COOKIE)) or browsers()


def own_on_a_display() -> str | None:
    """None for a TV or a laptop, which shows the room the game's language."""
    agent, device = request.user_agent.string, request.args.get("device")
    is_handheld = _HANDHELD.search(agent) and not _TV.search(agent)
    return own() if (device in ("mobile", "tablet") if device else is_handheld) else _chosen()


def is_for_players() -> bool:
    return request.blueprint in _PLAYERS_BLUEPRINTS or request.endpoint in _PLAYERS_ENDPOINTS


def choices() -> list[Choice]:
    """This page in each language. A host's page has none."""
    if not is_for_players() or request.method != "GET" or len(languages.names()) == 1:
        return []
    others = request.args.to_dict()
    names = languages.names().items()
    return [Choice(code, name, "?" + urlencode(others | {"lang": code})) for code, name in names]


def words_for(bundle: str) -> dict[str, object] | None:
    """What that bundle's scripts need of the page's language."""
    spoken = languages.current()
    return None if spoken.code == ENGLISH else _words(spoken, bundle, current_app.static_folder)


@cache
def _words(language: languages.Language, bundle: str, static: str) -> dict[str, object]:
    return language.for_a_browser(
        set(json.loads(Path(static, "sources.json").read_bytes())[bundle])
    )


def _of_request() -> str | None:
    if code := named():
        return code
    contract = contract_of(current_app.view_functions.get(request.endpoint or ""))
    if is_for_players() or (contract and contract.public):
        return own()
    return None if contract else ENGLISH


def _chosen() -> str | None:
    return _known(request.args.get("lang"))


def _known(code: str | None) -> str | None:
    return code if code in languages.names() else None


def _remember_choice(response: Response) -> Response:
    if code := _chosen():
        response.set_cookie(_COOKIE, code, timedelta(days=400), httponly=True, samesite="Lax")
    return response
