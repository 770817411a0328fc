"""What a player may look up on their phone."""

from typing import Any

from flask import Blueprint, url_for
from pydantic import Field

from app.core.errors import RefusalError
from app.games import service as games
from app.games.models import StoredGame
from app.http.bodies import json_view
from app.http.boot import watched
from app.scoring.options import options_of
from app.scoring.seasons import table_for
from app.screens.standings import NO_POINTS
from common.values import Frozen
from elements import formats, reward_in_words
from languages import _, ordinal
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
    points: str = Field(description="In a league's game: tonight's points and the season's rank.")
    league: str | None = Field(description="The address of their page in the league, if it is on.")


@blueprint.get("")
@json_view(public=True, statuses=[429])
def list_seated_players(code: str) -> SeatedPlayers:
    """List the players who can look up their seat in a game, by the game's public code."""
    game = _seated_game(watched(code)).in_public
    # Someone with no name on show goes by a new number after each re-entry.
    listed = (entry for entry in game.entries if not (entry.re_entry and entry.name))
    return SeatedPlayers(names={entry.id: game.label_of(entry) for entry in listed})


@blueprint.get("/<player>")
@json_view(public=True, statuses=[429])
def read_seat(code: str, player: str) -> MySeat:
    """Get a player's seat, place and prize, by the game's public code.

    For a player who has re-entered, the answer describes the newest entry.
    """
    stored = watched(code)
    game = _seated_game(stored)
    first = game.entry(player)
    if first is None:
        raise RefusalError(404, _("That player is no longer in this game."))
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
        **_in_the_league(stored, game, entry.person),
    )


def _in_the_league(stored: StoredGame, game: Game, person: str) -> dict[str, Any]:
    night, table = stored.night, table_for(stored, game)
    member = night and table and table.season.members.get(night.players.get(person, (0,))[0])
    if not (night and table and member):
        return {"points": "", "league": None}
    words, tonight = [], table.tonight
    if tonight and (score := tonight.scores.get(member.id)):
        points = formats.points(score.points, game.settings.locale)
        words.append(_("Points tonight: {points}", points=points))
        if table.is_live and game.current_entries[person].id not in game.places:
            words[0] += _(", if it ended now")
    elif tonight:
        words.append(_(NO_POINTS))
    own = next((one for one in table.standings() if one.record.member == member), None)
    if own:
        words.append(_("{place} in {season}", place=ordinal(own.rank), season=night.season.name))
    page: dict[str, Any] = {
        "code": night.league.public_code,
        "member_id": member.id,
        "season": night.season_id,
    }
    is_linked = own and options_of(night.league).public
    league = url_for("league_page.member", **page) if is_linked else None
    return {"points": " · ".join(words), "league": league}


def _seated_game(stored: StoredGame) -> Game:
    """In a league's game there are points to look up, even with no seats."""
    game = games.game_of(stored)
    if not (stored.night or any(entry.seat for entry in game.entries)):
        raise RefusalError(404, _("The seats have not been drawn."))
    return game
