"""Adding what some files hold to a season, all at once or not at all."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from sqlalchemy import insert, select, update

from app.accounts.models import User
from app.core.errors import RefusalError
from app.db.connection import db
from app.leagues import members, service
from app.leagues import seasons as organising
from app.leagues.history.files import Contents
from app.leagues.history.people import Who, id_key
from app.leagues.history.plan import FileOutcome, NewNight, Plan, total_key
from app.leagues.models import (
    League,
    Spelling,
    StoredAdjustment,
    StoredMember,
    StoredNight,
    StoredSeason,
)
from app.scoring import seasons
from app.scoring.options import options_of
from common.names import name_key
from league import OUTCOME_FORMAT, Outcome, Result, combined


def add(
    user: User, season_id: int, files: Sequence[Contents], matches: Mapping[str, str]
) -> list[FileOutcome]:
    # Planning is slow, so it comes before the transaction, and is repeated only if it is outdated.
    season = service.find(user, StoredSeason, season_id)
    version = select(League.version).filter_by(id=season.league_id)
    planned_at = db.session.scalars(version).one()
    db.session.expire_all()
    plan = Plan(season, files, matches)
    with service.changing(user, StoredSeason, season_id) as season:
        if db.session.scalar(version) != planned_at + 1:  # `changing` itself adds one
            plan = Plan(season, files, matches)
        _require_apart(plan, matches)
        seasons.require_room(season, len(plan.nights))
        ids = _enrol(season, plan)
        _learn_spellings(season, plan, ids, matches)
        _learn_ids(season, plan, ids)
        in_order = sorted(plan.nights, key=lambda night: night.read.date)
        db.session.add_all([_stored(season, night, ids) for night in in_order])
        _bring_forward(season, plan, ids)
    return plan.files


def _enrol(season: StoredSeason, plan: Plan) -> dict[Who, int]:
    """Only those who gain something, so a night that is there already brings nobody back."""
    everyone = list(plan.appearances)
    new = members.enrol(season.league, (who for who in everyone if isinstance(who, str)))
    db.session.flush()
    ids = {who: new[name_key(who)].id if isinstance(who, str) else who for who in everyone}
    # The game that added a member may no longer take them away.
    passing = select(StoredMember.id).filter_by(league_id=season.league_id)
    its_own = db.session.scalars(passing.where(StoredMember.only_in.is_not(None)))
    kept = StoredMember.id.in_(set(its_own) & set(ids.values()))
    db.session.execute(update(StoredMember).where(kept).values(only_in=None))
    return ids


def _learn_spellings(
    season: StoredSeason, plan: Plan, ids: Mapping[Who, int], matches: Mapping[str, str]
) -> None:
    for key, name in {name_key(name): name for name in matches}.items():
        who = plan.people.named(name)
        member_id = who if isinstance(who, int) else ids.get(who)
        is_another = isinstance(who, int) or name_key(who) != key
        if member_id and is_another and key not in plan.people.stored_keys:
            members.add_spelling(db.session.get_one(StoredMember, member_id), name, "matches")


def _learn_ids(season: StoredSeason, plan: Plan, ids: Mapping[Who, int]) -> None:
    results = (pair for night in plan.nights for pair in night.results)
    found = {id_key(one): ids[who] for who, one in results if one.player_id}
    new = [
        {"league_id": season.league_id, "key": key, "text": None, "member_id": member_id}
        for key, member_id in found.items()
        if key not in plan.people.stored_keys
    ]
    if new:
        db.session.execute(insert(Spelling), new)


def _stored(season: StoredSeason, night: NewNight, ids: Mapping[Who, int]) -> StoredNight:
    read, entries = night.read, defaultdict(list)
    for who, one in night.results:
        points = None if one.place else one.points
        figures = one.knockouts, one.spent, one.prize + one.bounties, points
        entries[who].append(Result(ids[who], one.place, one.tied, *figures))
    currency = options_of(season.league).currency
    results = tuple(map(combined, entries.values()))
    outcome = Outcome(field=read.field, buy_in=read.buy_in, currency=currency, results=results)
    return StoredNight(
        season=season,
        name=read.name or "Imported night",
        date=read.date,
        venue=read.venue,
        outcome=OUTCOME_FORMAT.write(outcome.with_results(results)),
        source=night.source,
    )


def _bring_forward(season: StoredSeason, plan: Plan, ids: Mapping[Who, int]) -> None:
    """A member has one total, which is the last that was imported."""
    keys = {total_key(one.name) for one in plan.totals.values()}
    for earlier in plan.earlier:
        if plan.people.members[earlier.member_id].id in plan.totals:
            db.session.delete(earlier)
        elif earlier.key in keys:  # the name has since become another member's
            earlier.key = None
    db.session.flush()
    organising.require_room_for_adjustments(season, len(plan.totals))
    db.session.add_all(
        StoredAdjustment(
            season_id=season.id,
            key=total_key(one.name),
            member_id=ids[who],
            points=one.points,
            played=one.played,
            reason="Brought forward",
        )
        for who, one in plan.totals.items()
    )


def _require_apart(plan: Plan, matches: Mapping[str, str]) -> None:
    """A match that joined two players of one night would combine their results for good."""
    matched = set(map(name_key, matches))
    for night in plan.nights:
        first_names: dict[Who, str] = {}
        for who, result in night.results:
            names = first_names.setdefault(who, result.name), result.name
            if len(keys := set(map(name_key, names))) > 1 and keys & matched:
                both = f"{names[0]} and {names[1]} played in the same night"
                raise RefusalError(409, f"{both}, so they cannot be one member.", "matches")
