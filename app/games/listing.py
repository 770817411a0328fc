"""Lists of a host's games. They come from columns, so that no game has to be read."""

import calendar
import datetime

from pydantic import Field, TypeAdapter
from sqlalchemy import ColumnElement, func, or_, select

from app.accounts.models import User
from app.core.projection import Projection
from app.db.connection import db
from app.designs import service as designs
from app.games.models import StoredGame
from app.leagues.models import League, StoredNight, StoredSeason
from common.names import name_key
from common.values import Frozen

NEWEST_FIRST = StoredGame.changed_ms.desc(), StoredGame.id.desc()
_MOST_WORDS = 10
_LONGEST_SEARCH = 120
_AROUND_A_WORD = "\"'‘‚“”„«»,"


class GameSeason(Frozen):
    id: int
    name: str
    league: str


class GameSummary(Projection):
    id: int
    name: str
    public_code: str
    archived: bool
    date: datetime.date | None
    venue: str
    season: GameSeason | None = Field(description="The season in which the game counts.")


_SUMMARIES = TypeAdapter(list[GameSummary])


def summaries(
    user: User, *which: ColumnElement[bool], most: int | None = None
) -> list[GameSummary]:
    """The most recently changed first."""
    names = [name for name in GameSummary.model_fields if name != "season"]
    query = select(*(getattr(StoredGame, name) for name in names), StoredNight.season_id)
    query = query.outerjoin(StoredGame.night).where(designs.run_by(user), *which)
    rows = db.session.connection().execute(query.order_by(*NEWEST_FIRST).limit(most)).all()
    seasons = _seasons({row[-1] for row in rows})
    return _SUMMARIES.validate_python(
        [dict(zip(names, row, strict=False), season=seasons.get(row[-1])) for row in rows]
    )


def count(user: User, *which: ColumnElement[bool]) -> int:
    query = select(func.count()).select_from(StoredGame).where(designs.run_by(user), *which)
    return db.session.scalars(query).one()


def matching(search: str) -> list[ColumnElement[bool]]:
    """Every word, in any case and with or without accents, in the name, the venue or the date."""
    typed = name_key(search[:_LONGEST_SEARCH].replace("\0", "")).split()[:_MOST_WORDS]
    return [_holding(word.strip(_AROUND_A_WORD)) for word in typed]


def _holding(word: str) -> ColumnElement[bool]:
    """A date is stored as 2027-01-15, but a card shows it as Jan 15, 2027."""
    months = (
        f"-{number:02}-"
        for number in range(1, 13)
        if word in (calendar.month_name[number].lower(), calendar.month_abbr[number].lower())
    )
    return or_(*(StoredGame.words.contains(one, autoescape=True) for one in (word, *months)))


def _seasons(ids: set[int | None]) -> dict[int, GameSeason]:
    query = select(StoredSeason.id, StoredSeason.name, League.name).join(StoredSeason.league)
    rows = db.session.execute(query.where(StoredSeason.id.in_(ids - {None})))
    return {id_: GameSeason(id=id_, name=name, league=league) for id_, name, league in rows}
