"""The tournament and the cash game that a poll makes for its chosen night.

Each is marked with the poll and the night, so asking again finds it, and deleting it leaves nothing
behind. A game follows the poll to another night until it has begun.
"""

from collections.abc import Callable, Iterable
from typing import TypeVar

from sqlalchemy import select

from app.accounts.models import User
from app.core import builtin
from app.core.errors import RefusalError
from app.db.connection import db, transaction
from app.games import people, presets
from app.games import service as games
from app.games.models import StoredGame
from app.homegames import cash
from app.homegames.models import HomeGame
from app.homegames.new_cash_game import NewCashGame, open_table
from app.homegames.polls import poll_of
from common.names import name_key
from homegame.poll import Invitation, Poll, coming
from languages import _
from tournament import HOME_GAME_PLAYERS, Configure, Expected, Game, Preset, Settings

_Row = TypeVar("_Row", StoredGame, HomeGame)


def chosen_day(poll: Poll) -> str:
    if poll.chosen is None:
        raise RefusalError(409, _("No date has been chosen yet."))
    return poll.chosen


def tournament_of(stored: HomeGame) -> StoredGame | None:
    return _made(StoredGame, stored, lambda row: _has_begun(games.game_of(row)))


def cash_game_of(stored: HomeGame) -> HomeGame | None:
    return _made(HomeGame, stored, lambda row: bool(cash.game_of(row).lines))


def make_tournament(
    user: User, stored: HomeGame, local: Settings, *, maybes: bool, preset_id: str | None
) -> StoredGame:
    poll = poll_of(stored)
    names = _players(poll, maybes)
    if made := tournament_of(stored):
        return made
    preset = presets.owned(user, preset_id) if preset_id else _usual(user, local, len(names))
    night = _night(poll.invitation, chosen_day(poll))
    game = preset.but(name=poll.invitation.name).game(**{k: v for k, v in night.items() if v})
    expected = people.with_own_photos(user, names)
    return games.create(user, people.expecting(game, expected), _mark(stored, poll.chosen))


def make_cash_game(user: User, stored: HomeGame, local: Settings, *, maybes: bool) -> HomeGame:
    poll = poll_of(stored)
    wanted = NewCashGame(name=poll.invitation.name, players=_players(poll, maybes))
    return cash_game_of(stored) or open_table(user, wanted, local, _mark(stored, poll.chosen))


def follow(user: User, stored: HomeGame, before: Invitation) -> None:
    """Give a poll's games its new night, time and place, except where the host set their own."""
    poll, made = poll_of(stored), tournament_of(stored)
    if made and not _has_begun(game := games.game_of(made)):
        day = (made.made_from or "").removeprefix(_mark(stored, ""))
        old, new = _night(before, day), _night(poll.invitation, poll.chosen or day)
        changes = {
            key: value
            for key, value in new.items()
            if value != old[key] and getattr(game.settings, key) == old[key]
        }
        if changes:
            games.run(user, made.id, Configure(settings=Settings.model_validate(changes)))
    if poll.chosen:
        with transaction():
            for row in (tournament_of(stored), cash_game_of(stored)):
                if row:
                    row.made_from = _mark(stored, poll.chosen)


def unlisted(poll: Poll, listed: Iterable[str]) -> list[str]:
    """Those who said yes to the chosen night, and are not among `listed`."""
    keys = set(map(name_key, listed))
    return [name for name in coming(poll, poll.chosen or "", "yes") if name_key(name) not in keys]


def not_coming(poll: Poll, game: Game) -> list[Expected]:
    """Those whom the game expects, and who now say no."""
    keys = set(map(name_key, coming(poll, poll.chosen or "", "no")))
    return [one for one in game.expected if name_key(one.name) in keys]


def _has_begun(game: Game) -> bool:
    """A host may record a whole game without starting its clock."""
    return game.clock.started or game.over


def _mark(stored: HomeGame, day: str | None) -> str:
    return f"poll {stored.id} {day}"


def _made(table: type[_Row], stored: HomeGame, has_begun: Callable[[_Row], bool]) -> _Row | None:
    query = select(table).filter_by(owner_id=stored.owner_id).order_by(table.id.desc())
    rows = db.session.scalars(query.where(table.made_from.startswith(_mark(stored, "")))).all()
    mark = _mark(stored, poll_of(stored).chosen)
    for_the_night = next((row for row in rows if row.made_from == mark), None)
    return for_the_night or next((row for row in rows if not has_begun(row)), None)


def _players(poll: Poll, maybes: bool) -> tuple[str, ...]:
    day = chosen_day(poll)
    return (*coming(poll, day, "yes"), *(coming(poll, day, "maybe") if maybes else ()))


def _night(invitation: Invitation, day: str) -> dict[str, object]:
    """The settings that a poll decides."""
    given = {
        "date": day,
        "venue": invitation.place,
        "start_time": invitation.start,
        "time_zone": invitation.time_zone,
    }
    settings = Settings.model_validate(given)
    return {key: getattr(settings, key) for key in given}


def _usual(user: User, local: Settings, players: int) -> Preset:
    structure = builtin.structures()[builtin.DEFAULT_STRUCTURE]
    rule = "third" if players <= HOME_GAME_PLAYERS else "standard"
    settings = local.but(timer=user.timer or "layouts", places_rule=rule)
    return Preset(name=structure.name, rows=structure.rows, settings=settings)
