"""A season's nights: adding a game, weighting a night, and correcting one that has no game."""

from typing import Annotated

from pydantic import Field
from sqlalchemy import select

from app.accounts.models import User
from app.core.errors import RefusalError
from app.db.connection import db
from app.games import service as games
from app.games.models import StoredGame
from app.leagues import members as organising
from app.leagues import service
from app.leagues.models import StoredNight, StoredSeason
from app.scoring import following, members, seasons, sign_ups
from common.values import Amount, Frozen, Line, Name, Number, Whole
from league import OUTCOME_FORMAT, Outcome, Points, Result
from league.nights import by_place
from tournament import Day
from tournament.invariants import MAX_ENTRIES

_Count = Annotated[Whole, Field(ge=1, le=MAX_ENTRIES)]
_OF_A_GAME = {"name", "date", "venue", "field", "buy_in"}


class NightChange(Frozen):
    """Only the keys given are changed. A night that has a game takes only the first two."""

    multiplier: Annotated[Number, Field(ge=0, le=100)] = 1
    cap: _Count | None = Field(default=None, description="Sign-ups past it join a waiting list.")
    name: Name | None = None
    date: Day | None = None
    venue: Line = ""
    field: _Count = 1
    buy_in: Amount = 0


class ResultChange(Frozen):
    """Only the keys given are changed. Money is in minor units."""

    place: _Count | None = None
    knockouts: Annotated[Whole, Field(ge=0, le=100_000)] = 0
    spent: Amount = 0
    won: Amount = 0
    points: Points | None = Field(default=None, description="Counted only if there is no place.")


def of(season: StoredSeason) -> list[StoredNight]:
    query = select(StoredNight).filter_by(season_id=season.id).order_by(*seasons.IN_ORDER)
    return list(db.session.scalars(query))


def game_of(night: StoredNight) -> StoredGame | None:
    return db.session.get(StoredGame, night.game_id) if night.game_id else None


def put_game(user: User, game_id: int, season_id: int | None) -> StoredGame:
    """Count a game in a season, in place of any other. With None, count it nowhere."""
    night = games.managed(user, game_id).night
    if season_id is None:
        if night:
            remove(user, night.id)
        return db.session.get_one(StoredGame, game_id)
    with service.changing(user, StoredSeason, season_id, also=game_id) as season:
        stored = games.managed(user, game_id)
        if stored.night is None:
            games.owned(user, game_id)  # it gives the game to the league's organisers to run
            stored.night = following.new_night(season, games.game_of(stored))
            db.session.flush()
            games.follow_afresh(stored, games.game_of(stored))
        elif stored.night.league.id != season.league_id:
            raise RefusalError(409, f"Take the game out of “{stored.night.league.name}” first.")
        elif stored.night.season_id != season.id:
            seasons.require_room(season, 1)
            stored.night.season = season
    return stored


def remove(user: User, night_id: int) -> StoredSeason:
    """Its game, if it has one, stays with its owner."""
    with service.changing(user, StoredNight, night_id, ends_access=True) as night:
        season = night.season
        if stored := game_of(night):
            following.part(stored, keep_results=False)
        else:
            db.session.delete(night)
    return season


def change(user: User, night_id: int, wanted: NightChange) -> StoredNight:
    with service.changing(user, StoredNight, night_id) as night:
        given = {key: getattr(wanted, key) for key in wanted.model_fields_set}
        if given.keys() & _OF_A_GAME:
            outcome = _typed_outcome(night)
            outcome = outcome.but(**{key: given[key] for key in given.keys() & {"field", "buy_in"}})
            if (least := outcome.with_results(outcome.results).field) > outcome.field:
                raise RefusalError(409, f"The results need a field of at least {least}.", "field")
            night.outcome = OUTCOME_FORMAT.write(outcome)
            night.name, night.date = wanted.name or night.name, wanted.date or night.date
        for key in given.keys() & {"multiplier", "cap", "venue"}:
            setattr(night, key, given[key])
        if "cap" in given and (stored := game_of(night)):
            games.rewrite(stored, sign_ups.settle(night, games.game_of(stored)))
    return night


def set_result(
    user: User, night_id: int, member_id: int, wanted: ResultChange | None
) -> StoredNight:
    """Add or correct a member's result. With None, take it away."""
    with service.changing(user, StoredNight, night_id) as night:
        outcome, kept = _typed_outcome(night), members.everyone(night.league.id)
        member = organising.in_league(user, night.league, member_id)
        member.only_in = None
        theirs = [one for one in outcome.results if kept[one.member] == kept[member.id]]
        results = [one for one in outcome.results if one not in theirs]
        if wanted:
            results += _corrected(theirs or [Result(member.id, None, spent=outcome.buy_in)], wanted)
        night.outcome = OUTCOME_FORMAT.write(outcome.with_results(results))
    return night


def _corrected(theirs: list[Result], wanted: ResultChange) -> list[Result]:
    """Merged members' results are shown as one, which must come to what was typed."""
    given = {key: getattr(wanted, key) for key in wanted.model_fields_set}
    first, *merged = theirs
    for key in given.keys() & {"knockouts", "spent", "won"}:
        for at, one in enumerate(merged):  # each keeps what it can, for when the merge is undone
            share = min(getattr(one, key), given[key])
            merged[at], given[key] = one._replace(**{key: share}), given[key] - share
    first = first._replace(**given)
    if first.place is None and first.points is None:
        raise RefusalError(400, "A result needs a place, or else points.", "place")
    if any(by_place(one) < by_place(first) for one in merged):
        message = "A member who was merged into them did better that night. Undo the merge first."
        raise RefusalError(409, message, "place")
    return [first, *merged]


def _typed_outcome(night: StoredNight) -> Outcome:
    if night.game_id or not night.outcome:
        raise RefusalError(409, "This night follows its game. Correct it there.")
    return OUTCOME_FORMAT.read(night.outcome)
