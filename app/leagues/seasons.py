"""Seasons, their rules and their adjustments."""

from pydantic import Field
from sqlalchemy import delete, func, select

from app.accounts.models import User
from app.core.errors import RefusalError
from app.db.connection import db
from app.db.models import MAX_ID
from app.leagues import members, service
from app.leagues.models import League, StoredAdjustment, StoredNight, StoredSeason
from app.scoring import seasons
from common.values import Frozen, Id, Name, RuleError, Whole
from league import RULES_FORMAT, FormulaError, Points, Rules, require_workable

MOST_ADJUSTMENTS = 50_000


class NewSeason(Rules):
    name: Name


class SeasonChange(Rules):
    """Only the keys given are changed."""

    name: Name | None = None


class NewAdjustment(Frozen):
    id: Id | None = Field(default=None, description="A repeated id is applied once.")
    member: Whole
    points: Points
    reason: Name


def of(league: League) -> list[StoredSeason]:
    """The one with the latest night first. Those with no night yet come last, the newest first."""
    latest = select(func.max(StoredNight.date)).filter_by(season_id=StoredSeason.id)
    order = latest.scalar_subquery().desc().nulls_last(), StoredSeason.id.desc()
    query = select(StoredSeason).filter_by(league_id=league.id)
    return list(db.session.scalars(query.order_by(*order)))


def create(user: User, league_id: int, wanted: NewSeason) -> StoredSeason:
    with service.changing(user, League, league_id) as league:
        service.require_a_league(league)
        season = StoredSeason(league=league, name=wanted.name, rules=_changed(Rules(), wanted))
        db.session.add(season)
    return season


def change(user: User, season_id: int, wanted: SeasonChange) -> StoredSeason:
    with service.changing(user, StoredSeason, season_id) as season:
        season.name = wanted.name or season.name
        season.rules = _changed(seasons.rules_of(season), wanted)
    return season


def remove(user: User, season_id: int) -> League:
    """Its games stay with their owners."""
    with service.changing(user, StoredSeason, season_id, ends_access=True) as season:
        service.require_owner(user, league := season.league)
        db.session.execute(delete(StoredSeason).filter_by(id=season.id))
        db.session.expire_all()
    return league


def adjust(user: User, season_id: int, wanted: NewAdjustment) -> StoredSeason:
    with service.changing(user, StoredSeason, season_id) as season:
        member = members.in_league(user, season.league, wanted.member)
        theirs = select(func.count()).select_from(StoredAdjustment).filter_by(season_id=season.id)
        if wanted.id and db.session.scalar(theirs.filter_by(key=wanted.id)):
            return season
        require_room_for_adjustments(season, 1)
        member.only_in = None
        given = {"key": wanted.id, "points": wanted.points, "reason": wanted.reason}
        db.session.add(StoredAdjustment(season_id=season.id, member_id=member.id, **given))
    return season


def require_room_for_adjustments(season: StoredSeason, more: int) -> None:
    count = select(func.count()).select_from(StoredAdjustment).filter_by(season_id=season.id)
    if db.session.scalars(count).one() + more > MOST_ADJUSTMENTS:
        raise RefusalError(409, f"A season holds at most {MOST_ADJUSTMENTS:,} adjustments.")


def remove_adjustment(user: User, season_id: int, adjustment_id: int) -> StoredSeason:
    with service.changing(user, StoredSeason, season_id) as season:
        this = {"season_id": season.id, "id": min(adjustment_id, MAX_ID)}
        db.session.execute(delete(StoredAdjustment).filter_by(**this))
    return season


def _changed(rules: Rules, wanted: Rules) -> str:
    given = wanted.model_fields_set & Rules.model_fields.keys()
    if "formula" in given:
        try:
            require_workable(wanted.formula)
        except (FormulaError, RuleError) as error:
            raise RefusalError(400, str(error), "formula") from None
    return RULES_FORMAT.write(rules.but(**{key: getattr(wanted, key) for key in given}))
