"""Signing up for a night from the league's page, and withdrawing."""

import datetime
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from sqlalchemy import select

from app.accounts.models import User
from app.core.errors import RefusalError
from app.core.runtime import now
from app.db.connection import db
from app.games import service as games
from app.games.models import StoredGame
from app.leagues import service
from app.leagues.models import League, SignUp, StoredMember, StoredNight, StoredSeason
from app.scoring import following, leagues, members, seasons, sign_ups
from app.scoring.options import options_of
from common.names import name_key
from languages import _
from tournament import Game

_MOST_SHOWN = 6
_MOST_FROM_ONE_BROWSER = 6
_MOST_FOR_A_NIGHT = 6000
_CONTACT = re.compile(r"@\w+\.|\d[\d ()./-]{5,}\d")


class Coming(NamedTuple):
    """A night that has not begun."""

    night: StoredNight
    stored: StoredGame
    game: Game


def coming(league: League) -> list[Coming]:
    """The soonest first."""
    # Somewhere it is still yesterday, so each game's own time zone decides.
    yesterday = datetime.datetime.fromtimestamp(now() / 1000 - 86_400, datetime.UTC).date()
    query = (
        select(StoredNight, StoredGame)
        .join(StoredGame, StoredGame.id == StoredNight.game_id)
        .where(StoredNight.season.has(StoredSeason.league_id == league.id))
        .where(StoredNight.outcome.is_(None), StoredNight.date >= yesterday, ~StoredGame.archived)
    )
    found = []
    for night, stored in db.session.execute(query.order_by(*seasons.IN_ORDER)):
        game = games.game_of(stored)
        if not seasons.has_begun(game) and night.date >= following.today(game, league):
            found.append(Coming(night, stored, game))
        if len(found) == _MOST_SHOWN:
            break
    return found


def sign_up(
    league: League, night_id: int, author: str, name: str, count: Callable[[], None]
) -> None:
    """`count` is called if it is a new sign-up, and may refuse it."""
    if _CONTACT.search(name):
        raise RefusalError(400, _("Give only your name, which the league’s page may show."), "name")
    with _changing(league, night_id) as (night, _stored, game):
        if not options_of(league).sign_ups:
            raise RefusalError(409, _("This league is not taking sign-ups."))
        everyone = sign_ups.of(night)
        staying = [one for one in everyone if not one.left]
        names = [*sign_ups.names_in(game), *(one.name for one in staying)]
        known = members.find(league, map(name_key, [name, *names, *(o.name for o in everyone)]))

        def whose(written: str) -> str:
            member = known.get(name_key(written))
            return members.kept(member).name if member else written

        key, own = name_key(whose(name)), [one.name for one in staying if one.author == author]
        if (member := known.get(name_key(name))) and _is_on_the_page(members.kept(member)):
            name = whose(name)
        if key in (name_key(whose(one)) for one in own):
            return  # a second tap
        if key in (name_key(whose(one)) for one in names):
            advice = _("If that is someone else, add an initial to your name.")
            listed = _("{name} is on the list already.", name=name)
            raise RefusalError(409, f"{listed} {advice}", "name")
        if len(own) >= _MOST_FROM_ONE_BROWSER or len(everyone) >= _MOST_FOR_A_NIGHT:
            raise RefusalError(409, _("No more can be signed up from here. Ask an organiser."))
        count()
        for earlier in everyone:
            if name_key(whose(earlier.name)) == key:
                earlier.left = sign_ups.WITHDREW  # or the name would bring that one back too
        db.session.add(SignUp(night_id=night.id, author=author, name=name))


def _is_on_the_page(member: StoredMember) -> bool:
    """If not, a nickname must not give their name away."""
    stored = db.session.scalars(select(StoredSeason).filter_by(league_id=member.league_id)).all()
    tables = (seasons.season_of(one).standings for one in stored)
    return any(one.record.member.id == member.id for table in tables for one in table)


def withdraw(league: League, night_id: int, author: str, sign_up_id: int) -> None:
    with _changing(league, night_id) as (night, _stored, game):
        own = (one for one in sign_ups.of(night) if (one.id, one.author) == (sign_up_id, author))
        if (leaving := next(own, None)) is None:
            raise RefusalError(403, _("Only the phone that signed someone up can withdraw them."))
        if leaving.id in sign_ups.listed(game.but(expected=()), [leaving]):
            raise RefusalError(409, _("{name} has bought in. Ask an organiser.", name=leaving.name))
        leaving.left = sign_ups.WITHDREW


def turn_away(user: User, night_id: int, sign_up_id: int) -> StoredNight:
    """An organiser takes someone off the waiting list."""
    with service.changing(user, StoredNight, night_id) as night:
        stored = db.session.get(StoredGame, night.game_id) if night.game_id else None
        waiting = sign_ups.waiting(games.game_of(stored), sign_ups.of(night)) if stored else []
        if (one := next((one for one in waiting if one.id == sign_up_id), None)) is None:
            raise RefusalError(409, "They are no longer waiting. They may have been given a place.")
        one.left = sign_ups.REMOVED
    return night


@contextmanager
def _changing(league: League, night_id: int) -> Iterator[Coming]:
    """A transaction, at whose end the game's list follows the sign-ups."""
    with games.changing_screens(StoredGame.id == _open(league, night_id).stored.id):
        db.session.flush()
        db.session.expire_all()
        night, stored, game = found = _open(league, night_id)
        yield found
        games.rewrite(stored, sign_ups.settle(night, game))
    leagues.tell_phones(league)


def _open(league: League, night_id: int) -> Coming:
    if found := next((one for one in coming(league) if one.night.id == night_id), None):
        return found
    raise RefusalError(409, _("That night has begun, or is no longer planned. Ask an organiser."))
