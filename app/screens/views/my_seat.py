"""What a player may look up on their phone."""

from flask import Blueprint
from pydantic import Field

from app.core.errors import RefusalError
from app.games import service as games
from app.http.bodies import json_view
from app.http.boot import watched
from common.values import Frozen
from common.words import ordinal
from elements import formats, reward_in_words
from tournament import Game, winnings

blueprint = Blueprint("my_seat", __name__, url_prefix="/d/<code>/seats")


class SeatedPlayers(Frozen):
    names: dict[str, str] = Field(description="Each player's name, by the id of their entry.")


class MySeat(Frozen):
    name: str
    table: int | None
    seat: int | None
    place: str | None
    prize: str


@blueprint.get("")
@json_view(public=True, statuses=[429])
def list_seated_players(code: str) -> SeatedPlayers:
    """List the players who can look up their seat in a game, by the game's public code."""
    game = _seated_game(code).in_public
    # Someone with no name on show goes by a new number after each re-entry.
    listed = (entry for entry in game.entries if not (entry.re_entry and entry.name))
    return SeatedPlayers(names={entry.id: game.label_of(entry) for entry in listed})


@blueprint.get("/<player>")
@json_view(public=True, statuses=[429])
def read_seat(code: str, player: str) -> MySeat:
    """Get a player's seat, place and prize, by the game's public code.

    For a player who has re-entered, the answer describes the newest entry.
    """
    game = _seated_game(code)
    first = game.entry(player)
    if first is None:
        raise RefusalError(404, "That player is no longer in this game.")
    entry = game.current_entries[first.person]
    place, settings = game.places.get(entry.id), game.settings
    money = winnings(game).get(entry.id)
    won = [formats.money(money, settings.currency, settings.locale)] if money else []
    won += [reward_in_words(r, settings.locale) for r in settings.rewards if r.place == place]
    return MySeat(
        name=game.label_of(entry) if settings.show_names else entry.but(name=None).label,
        table=entry.table,
        seat=entry.seat,
        place=ordinal(place) if place else None,
        prize=" + ".join(won) if settings.show_payouts else "",
    )


def _seated_game(code: str) -> Game:
    game = games.game_of(watched(code))
    if not any(entry.seat for entry in game.entries):
        raise RefusalError(404, "The seats have not been drawn.")
    return game
