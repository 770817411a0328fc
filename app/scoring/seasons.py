"""A stored season as standings, with or without the games that are being played."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from sqlalchemy import bindparam, func, select

from app.accounts.models import User
from app.club import service as club
from app.core.errors import RefusalError
from app.core.runtime import now
from app.db.caches import until_restore
from app.db.connection import db
from app.db.models import MAX_ID
from app.games.models import StoredGame, game_of
from app.leagues.models import StoredAdjustment, StoredNight, StoredSeason
from app.scoring import leagues, members
from app.scoring.options import options_of
from league import (
    MOST_NIGHTS,
    OUTCOME_FORMAT,
    RULES_FORMAT,
    Adjustment,
    Night,
    Outcome,
    Rules,
    ScoredNight,
    Season,
    Standing,
    outcome_of,
)
from tournament import Club, Game

IN_ORDER = StoredNight.date, StoredNight.id
_ABANDONED_MS = 12 * 3_600_000
# Built once, because every knockout in a season runs it.
_IN_PLAY = (
    select(StoredGame.id)
    .join_from(StoredNight, StoredGame, StoredNight.game_id == StoredGame.id)
    .where(StoredNight.season_id == bindparam("season"), StoredNight.id != bindparam("night"))
    .where(StoredNight.outcome.is_(None), StoredGame.changed_ms > bindparam("since"))
    .order_by(*IN_ORDER)
)


class Table(NamedTuple):
    """A season, as one of its games sees it."""

    season: Season
    tonight: ScoredNight | None  # as if it ended now; None until it has begun
    is_live: bool  # it has begun, and is not over
    others: Sequence[ScoredNight] = ()  # the season's other games that are being played

    @property
    def live(self) -> list[ScoredNight]:
        """In one order for every game, since the last night can break a tie."""
        own = [self.tonight] if self.tonight and self.is_live else []
        return sorted([*own, *self.others], key=lambda one: (one.night.date, one.night.id))

    def standings(self) -> Iterator[Standing]:
        return self.season.standings_with(self.live)


def organised(user: User, season_id: int) -> StoredSeason:
    stored = db.session.get(StoredSeason, season_id) if 0 < season_id <= MAX_ID else None
    if stored is None or not leagues.organises(user, stored.league_id):
        raise RefusalError(404, "You have no season with that number. It may have been deleted.")
    return stored


def organised_by(user: User) -> list[StoredSeason]:
    """The newest first."""
    query = select(StoredSeason).where(StoredSeason.league_id.in_(leagues.ids_organised_by(user)))
    return list(db.session.scalars(query.order_by(StoredSeason.id.desc())))


def require_room(stored: StoredSeason, more: int) -> None:
    count = select(func.count()).select_from(StoredNight).filter_by(season_id=stored.id)
    if db.session.scalars(count).one() + more > MOST_NIGHTS:
        raise RefusalError(409, f"A season holds at most {MOST_NIGHTS:,} nights.")


def rules_of(stored: StoredSeason) -> Rules:
    return RULES_FORMAT.read(stored.rules)


def season_of(stored: StoredSeason) -> Season:
    return _season(stored.id, stored.league.stamp)


@until_restore
@lru_cache(maxsize=32)
def _season(season_id: int, _stamp: str) -> Season:
    stored, n, a = db.session.get_one(StoredSeason, season_id), StoredNight, StoredAdjustment
    finished = select(n.id, n.name, n.date, n.venue, n.multiplier, n.outcome)
    finished = finished.where(n.season_id == season_id, n.outcome.is_not(None)).order_by(*IN_ORDER)
    nights = [
        Night(*row[:-1], OUTCOME_FORMAT.read(row.outcome)) for row in db.session.execute(finished)
    ]
    adjusted = select(a.id, a.member_id, a.points, a.reason, a.played).order_by(a.id)
    rows = db.session.execute(adjusted.filter_by(season_id=season_id))
    adjustments = [Adjustment(*row) for row in rows]
    # Read last, so that on PostgreSQL it has everyone whom a newer result may name.
    return Season(rules_of(stored), members.everyone(stored.league_id), nights, adjustments)


def outcome_now(night: StoredNight, game: Game) -> Outcome:
    return outcome_of(game, {person: member for person, (member, _) in night.players.items()})


def has_begun(game: Game) -> bool:
    """A host may record a whole game without starting its clock."""
    return game.clock.started or bool(game.knockouts) or game.over


def scored_now(season: Season, night: StoredNight, game: Game) -> ScoredNight:
    outcome = outcome_now(night, game)
    # On PostgreSQL a command may have taken a new member away since the game was read.
    outcome = outcome.but(results=tuple(r for r in outcome.results if r.member in season.members))
    about = night.id, night.name, night.date, night.venue, night.multiplier
    return season.score(Night(*about, outcome))


def scores_differ(one: Game, other: Game) -> bool:
    """Whether a table that counts the game as if it ended now could tell the two apart."""
    was, is_now = (
        has_begun(game) and (game.entries, game.knockouts, game.settings) for game in (one, other)
    )
    return was != is_now


def in_play(season_id: int, *, but: int = 0) -> Sequence[int]:
    """The ids of the season's games that are neither over nor abandoned, but for one night's."""
    given = {"season": season_id, "night": but, "since": now() - _ABANDONED_MS}
    return db.session.connection().scalars(_IN_PLAY, given).all()


def being_played(season: Season, season_id: int, *, but: int = 0) -> list[ScoredNight]:
    """Tonight's games as if they ended now, but for any that hides its players' names."""
    found = (db.session.get(StoredGame, id_) for id_ in in_play(season_id, but=but))
    games = [(one.night, game_of(one)) for one in found if one and one.night]
    return [
        scored_now(season, night, game)
        for night, game in games
        if game.settings.show_names and has_begun(game) and not _is_counted(season, night)
    ]


def _is_counted(season: Season, night: StoredNight) -> bool:
    return any(one.night.id == night.id for one in season.nights)


def table_for(stored: StoredGame, game: Game) -> Table | None:
    """None for a game that is in no season, or that hides its players' names."""
    if (night := stored.night) is None or not game.settings.show_names:
        return None
    season = season_of(night.season)
    others = being_played(season, night.season_id, but=night.id)
    if not has_begun(game):
        return Table(season, None, False, others)
    return Table(season, scored_now(season, night, game), not _is_counted(season, night), others)


def club_for(stored: StoredGame, game: Game) -> Club:
    """What a game's screens know of its club. A league with its own look stands in for it."""
    ours = club.current()
    if (night := stored.night) is None:
        return ours
    league = night.league
    options = options_of(league)
    if options.logo or options.brand:
        ours = ours.but(name=league.name, logo=options.logo, link="")
    is_scoring = has_begun(game) and bool(night.players)
    has_table = is_scoring or bool(season_of(night.season).standings)
    has_standings = has_table and game.settings.show_names
    names = {"league": league.name, "season": night.season.name}
    return ours.but(has_standings=has_standings, stamp=league.stamp, **names)
