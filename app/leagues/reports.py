"""A season as organisers and players read it. Money is in minor units."""

import datetime
from collections.abc import Iterable
from typing import Literal, NamedTuple

from babel.lists import format_list
from pydantic import Field
from sqlalchemy import select

from app.db.connection import db
from app.games import service as games
from app.leagues import nights
from app.leagues.models import League, StoredNight, StoredSeason
from app.scoring import seasons, sign_ups
from app.scoring.options import options_of
from common.names import name_key
from common.values import Frozen
from elements import formats
from languages import _, current
from league import Member, Result, Score, ScoredNight, Season, Standing
from league.words import qualifying_line, working


class StandingView(Frozen):
    rank: int
    member: int
    name: str
    photo: str | None
    points: float
    played: int
    wins: int
    knockouts: int
    best_place: int | None
    games_short: int = Field(description="How many more nights the season's minimum asks for.")
    move: int | None = Field(description="Places gained on the last night. Null for a newcomer.")
    above_line: bool


class NightLine(Frozen):
    id: int
    number: int
    name: str
    date: datetime.date
    venue: str
    multiplier: float
    state: Literal["planned", "playing", "counted"]
    game: int | None = Field(description="Null if it was imported, or its game is gone.")
    field: int
    winners: list[str]
    fault: str | None = Field(description="Why the night, or someone's result, is not counted.")
    cap: int | None
    taken: int = Field(description="Before it is over: how many are expected or in.")
    waiting: int


class ResultLine(Frozen):
    member: int
    name: str
    photo: str | None
    place: int | None
    tied: bool
    knockouts: int
    spent: int
    won: int
    points: float | None = Field(description="Null if the formula has no value for them.")
    working: str


class Table(NamedTuple):
    standings: list[StandingView]
    nights: list[ScoredNight]  # those that it counts
    venue: str
    line: str  # the qualifying line, in words
    is_live: bool


def table_of(stored: StoredSeason, venue: str | None, *, live: bool) -> Table:
    """With `live`, as if the games that are under way ended now."""
    season, tonight = seasons.season_of(stored), being_played(stored) if live else []
    if venue:
        season = season.at_venue(venue)
        tonight = [one for one in tonight if name_key(one.night.venue) == name_key(venue)]
    views = _standing_views(season, season.standings_with(tonight))
    line = qualifying_line(season.rules)
    return Table(views, [*season.nights, *tonight], venue or "", line, bool(tonight))


def write_points(league: League, points: float) -> str:
    return formats.points(points, options_of(league).locale)


def being_played(stored: StoredSeason) -> list[ScoredNight]:
    return seasons.being_played(seasons.season_of(stored), stored.id)


def _standing_views(season: Season, standings: Iterable[Standing]) -> list[StandingView]:
    shared = ("points", "played", "wins", "knockouts", "best_place", "games_short")
    return [
        StandingView(
            rank=one.rank,
            member=one.record.member.id,
            name=one.record.member.name,
            photo=one.record.member.photo,
            move=one.move,
            above_line=season.is_above_the_line(one),
            **{key: getattr(one.record, key) for key in shared},
        )
        for one in standings
    ]


def night_numbers(stored: StoredSeason) -> dict[int, int]:
    """By id. The nights are numbered by date, from 1."""
    ids = select(StoredNight.id).filter_by(season_id=stored.id).order_by(*seasons.IN_ORDER)
    return {id_: number for number, id_ in enumerate(db.session.scalars(ids), 1)}


def night_lines(stored: StoredSeason) -> list[NightLine]:
    """The oldest first."""
    season = seasons.season_of(stored)
    scored = {one.night.id: one for one in season.nights}
    numbered = enumerate(nights.of(stored), 1)
    return [_line(season, night, number, scored.get(night.id)) for number, night in numbered]


def has_begun(stored: StoredSeason) -> bool:
    """Nights that are only planned leave a season with nothing to show."""
    has_results = bool(seasons.season_of(stored).standings)
    return has_results or any(one.state != "planned" for one in night_lines(stored))


def _line(season: Season, night: StoredNight, number: int, scored: ScoredNight | None) -> NightLine:
    its_game = None if scored else nights.game_of(night)
    game = games.game_of(its_game) if its_game else None
    first = (one for one in scored.night.outcome.results if one.place == 1) if scored else ()
    return NightLine(
        **{
            key: getattr(night, key) for key in ("id", "name", "date", "venue", "multiplier", "cap")
        },
        number=number,
        state="counted" if scored else "playing" if game and seasons.has_begun(game) else "planned",
        game=night.game_id,
        field=scored.night.outcome.field if scored else len(game.entries) if game else 0,
        winners=list(dict.fromkeys(season.members[one.member].name for one in first)),
        fault=scored.fault if scored else None,
        taken=sign_ups.places_taken(game) if game else 0,
        waiting=len(sign_ups.waiting(game, sign_ups.of(night))) if game else 0,
    )


def scored_night(stored: StoredSeason, night_id: int) -> ScoredNight | None:
    """A night that is over, or else is being played."""
    finished = (one for one in seasons.season_of(stored).nights if one.night.id == night_id)
    playing = (one for one in being_played(stored) if one.night.id == night_id)
    return next(finished, None) or next(playing, None)


def result_lines(stored: StoredSeason, scored: ScoredNight) -> list[ResultLine]:
    """The best place first."""
    season = seasons.season_of(stored)

    def line(member: Member, result: Result, score: Score | None) -> ResultLine:
        return ResultLine(
            member=member.id,
            name=member.name,
            photo=member.photo,
            tied=result.tied > 1,
            points=round(score.points, 2) if score else None,
            working=explained(stored, score) if score else _("Not counted"),
            **{key: getattr(result, key) for key in ("place", "knockouts", "spent", "won")},
        )

    lines = [line(season.members[id_], one.result, one) for id_, one in scored.scores.items()]
    lines += [line(season.members[id_], one, None) for id_, one in scored.unscored.items()]
    return sorted(lines, key=lambda one: one.place or scored.night.outcome.field + 1)


def explained(stored: StoredSeason, score: Score) -> str:
    return working(score, seasons.season_of(stored).rules, lambda n: write_points(stored.league, n))


def fund_in_words(stored: StoredSeason) -> str:
    locale, fund = options_of(stored.league).locale, seasons.season_of(stored).fund
    amounts = [formats.money(amount, code, locale) for code, amount in fund.items()]
    return format_list(amounts, locale=current().locale)
