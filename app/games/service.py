"""Storing games, applying commands to them, and telling their screens."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cache, partial

from sqlalchemy import ColumnElement, select, update

import tournament
from app.accounts.models import User
from app.core import codes
from app.core.errors import RefusalError
from app.core.runtime import now, skew
from app.db import running_time
from app.db.connection import db, transaction
from app.db.models import MAX_ID
from app.db.store import Outcome, Store
from app.designs import service as designs
from app.games import late_commands
from app.games.late_commands import GameUndo
from app.games.listing import NEWEST_FIRST
from app.games.models import SAMPLE, Key, LogEntry, StoredGame, put_game
from app.games.models import game_of as game_of
from app.leagues.models import StoredNight
from app.live import rooms
from app.live.hub import Broadcast
from app.scoring import following, leagues, seasons
from app.screens import service as screens
from app.screens import trigger_history
from app.screens.broadcast import broadcast_of
from app.screens.models import Screen
from app.uploads import service as uploads
from languages import ENGLISH, _, ngettext, speaking
from league import with_fund
from tournament import GAME_FORMAT, UNDO_POINT_FORMAT, Command, Game, UndoPoint, UseLayout

# How long a game still counts as under way after a pause, or after its last level.
_AWAKE_WITH_CLOCK_STOPPED_MS = 2 * 3_600_000
# Each is a stored record, so without a limit one short request from a visitor could store 17 MB.
_MOST_REBUYS_OF_A_VISITOR = 5000


class _GameStore(Store[StoredGame, Game, UndoPoint]):
    def read(self, stored: StoredGame) -> Game:
        return game_of(stored)

    def _put(self, stored: StoredGame, value: Game) -> None:
        put_game(stored, value)

    def write(self, stored: StoredGame, value: Game, at: int) -> None:
        super().write(stored, value, at)
        if stored.owner.guest:
            stored.used_day = running_time.day()
        stored.awake_until_ms = _awake_until(value, at)
        if value.over and stored.id:
            self.pack_undo_points(stored)

    def notify(self, stored: StoredGame, value: Game) -> None:
        # TVs ask for no language, and share the bytes of the phones that ask for the game's.
        encoded, its_own = (
            cache(partial(broadcast_of, stored, value, None)),
            value.settings.language,
        )
        rooms.changed(
            f"d/{stored.public_code}", lambda one: encoded(None if one == its_own else one)
        )
        for screen in screens.where(Screen.game_id == stored.id):
            rooms.changed(f"t/{screen.code}")
        if stored.night:
            leagues.tell_phones(stored.night.league)


store = _GameStore(GAME_FORMAT, UNDO_POINT_FORMAT, LogEntry)


def create(
    owner: User,
    game: Game,
    made_from: str | None = None,
    co_hosts: Iterable[User] = (),
    season_id: int | None = None,
) -> StoredGame:
    """If the owner has a game with the same `made_from`, give that one instead."""
    _require_small_enough(owner, game)
    code = codes.new_code(codes.PUBLIC_LENGTH)
    with transaction():
        same = select(StoredGame).filter_by(owner_id=owner.id, made_from=made_from)
        if made_from and (earlier := db.session.scalar(same)):
            return earlier
        stored = StoredGame(
            owner=owner, public_code=code, made_from=made_from, version=0, archived=False
        )
        game = _with_copy(owner, game)
        if season_id is not None:
            season = seasons.organised(owner, season_id)
            game = with_fund(game, seasons.rules_of(season))
            stored.night = following.new_night(season, game)
        uploads.hold(owner, game.photos, game.name)
        store.write(stored, game, now())
        db.session.add(stored)
        db.session.flush()
        db.session.add_all(Key(game_id=stored.id, user_id=u.id, by_code=False) for u in co_hosts)
        if made_from != SAMPLE:
            follow_afresh(stored, game)
        with suppress(RefusalError):  # a preset's layout may have gone, which leaves the default
            designs.lend_if_needed(owner, stored, game.layout or "")
    screens.claim_tvs(stored)
    if stored.night:
        leagues.tell_phones(stored.night.league)
    return stored


def follow_afresh(stored: StoredGame, game: Game) -> None:
    """Tell a game's league, or its hosts' own lists, of all that is in it."""
    rewrite(stored, following.follow(stored, None, game))


def rewrite(stored: StoredGame, game: Game) -> None:
    """For a change that no host made, which is neither logged nor undone."""
    _keep_photos(stored, game, game.photos)
    put_game(stored, game)


def restore(owner: User, game: Game) -> StoredGame:
    """Create a game from a code. Pictures that this server does not have are left out."""
    missing = {ref for ref in game.photos if not uploads.exists(ref)}
    return create(owner, game.without_photos(missing))


def delete(user: User, game_id: int) -> None:
    """A season keeps the results of a game that was over."""
    with transaction():
        stored = owned(user, game_id, lock=True)
        its_screens = screens.where(Screen.game_id == stored.id)
        if night := stored.night:
            following.part(stored, keep_results=True)
        db.session.delete(stored)
    if night:
        leagues.tell_phones(night.league)
    for screen in its_screens:
        db.session.expire(screen)
        with screens.changing(screen):
            screen.game = None
    rooms.changed(f"d/{stored.public_code}")


def managed_by(
    user: User, *which: ColumnElement[bool], most: int | None = None, skip: int = 0
) -> list[StoredGame]:
    """The games that a user owns, co-hosts or organises, the most recently changed first."""
    # The ids come first, from an index, so that only the wanted games are fetched.
    query = select(StoredGame.id).where(designs.run_by(user), *which).order_by(*NEWEST_FIRST)
    ids = db.session.scalars(query.offset(skip).limit(most)).all()
    return list(
        db.session.scalars(select(StoredGame).where(StoredGame.id.in_(ids)).order_by(*NEWEST_FIRST))
    )


def latest(user: User, *which: ColumnElement[bool]) -> StoredGame | None:
    """Of those that are not in the archive."""
    return next(iter(managed_by(user, ~StoredGame.archived, *which, most=1)), None)


def may_manage(user: User | None, stored: StoredGame) -> bool:
    if user is None:
        return False
    if stored.owner_id == user.id or db.session.get(Key, (stored.id, user.id)) is not None:
        return True
    return stored.night is not None and leagues.organises(user, stored.night.season.league_id)


def managed(user: User, game_id: int, *, lock: bool = False) -> StoredGame:
    stored = None
    if 0 < game_id <= MAX_ID:
        stored = db.session.get(
            StoredGame, game_id, with_for_update=lock or None, populate_existing=lock
        )
    if stored is None or not may_manage(user, stored):
        raise RefusalError(404, _("You have no game with that number."))
    return stored


def owned(user: User, game_id: int, *, lock: bool = False) -> StoredGame:
    stored = managed(user, game_id, lock=lock)
    if stored.owner_id != user.id:
        raise RefusalError(403, _("Only the game’s owner can do that."))
    return stored


def with_edit_code(typed: str) -> StoredGame | None:
    return db.session.scalar(select(StoredGame).filter_by(edit_code=codes.normalise(typed)))


def with_public_code(typed: str) -> StoredGame | None:
    return db.session.scalar(select(StoredGame).filter_by(public_code=codes.normalise(typed)))


def any_under_way() -> bool:
    query = select(StoredGame.id).where(StoredGame.awake_until_ms > now())
    return db.session.scalar(query.limit(1)) is not None


def rewind(which: ColumnElement[bool], *, to: int) -> None:
    """Move those games' clocks to an earlier time, so that none waits for the date to catch up."""
    if not (ids := db.session.scalars(select(StoredGame.id).where(which)).all()):
        return
    with changing_screens(StoredGame.id.in_(ids)):
        for stored in db.session.scalars(select(StoredGame).where(which)).all():
            game, idle = game_of(stored).at(now()), stored.awake_until_ms <= now()
            trigger_history.rewind(stored, to)
            put_game(stored, game)
            stored.awake_until_ms = to if idle else _awake_until(game, to)


def relink_layout(stored: StoredGame, layout_id: str) -> None:
    """Point a game at its layout's new id. No host did this, so it is not logged."""
    put_game(stored, game_of(stored).but(layout=layout_id))


def run(user: User, game_id: int, command: Command | GameUndo) -> tuple[StoredGame, Game]:
    """Apply a command once, however often it is sent."""
    entry = LogEntry(command_id=command.id, user_id=user.id)
    has_begun = is_recounted = is_rescored = False

    def work(stored: StoredGame, game: Game, arrived: int) -> Outcome[Game, UndoPoint]:
        nonlocal has_begun, is_recounted, is_rescored
        at = late_commands.instant_of(command, stored, arrived)
        before = game.as_of(at, arrived)
        if isinstance(command, GameUndo):
            done, outcome = None, _undo(stored, before, command, at)
        else:
            done, outcome = command, _apply(user, stored, before, command, at)
        counted = stored.night and stored.night.outcome
        after = following.follow(stored, before, outcome.value, undoing=done is None)
        if after is not outcome.value:
            _keep_photos(stored, after, after.photos - outcome.value.photos)
        is_recounted = counted != (stored.night and stored.night.outcome)
        is_rescored = stored.night is not None and seasons.scores_differ(game, after)
        announced = late_commands.announced_at(command, at, arrived)
        trigger_history.record(stored, game, done, after, announced)
        late_commands.note(command, stored, at, _moves_clock(game, before, after))
        entry.at_ms, entry.skew_ms = at, skew()
        has_begun = after.clock.started and not game.clock.started
        return replace(outcome, value=after)

    stored, game = store.run(lambda: managed(user, game_id, lock=True), entry, work)
    if has_begun:
        screens.claim_tvs(stored)
    if stored.night and (is_recounted or is_rescored):
        _tell_the_season(stored.night, only_in_play=not is_recounted)
    return stored, game


def _tell_the_season(night: StoredNight, only_in_play: bool) -> None:
    """Its other games show the table too."""
    if only_in_play:
        ids = seasons.in_play(night.season_id, but=night.id)
    else:
        others = StoredNight.season_id == night.season_id, StoredNight.id != night.id
        ids = db.session.scalars(select(StoredGame.id).join(StoredGame.night).where(*others)).all()
    if ids:
        with changing_screens(StoredGame.id.in_(ids)):
            pass


def _keep_photos(stored: StoredGame, game: Game, photos: set[str]) -> None:
    """In the owner's library. Undo can bring back one that was deleted, which is passed over."""
    if photos:
        uploads.store(stored.owner, [], dict.fromkeys(photos, game.name))


def _moves_clock(as_stored: Game, before: Game, after: Game) -> bool:
    """A clock that is stored as run out has lost its past too."""
    was, is_now = (
        (g.rows[g.clock.row].id, g.clock.left_ms, g.clock.going) for g in (before, after)
    )
    return was != is_now or as_stored.clock.going != after.clock.going


def _apply(
    user: User, stored: StoredGame, before: Game, command: Command, at: int
) -> Outcome[Game, UndoPoint]:
    if command.version not in (None, stored.version):
        raise RefusalError(409, _("The game has changed since. Try again."), "version")
    after = tournament.apply(before, command, at, skew())
    _require_small_enough(stored.owner, after, had=before.rebuys + before.add_ons)
    changed = _takes_layout(user, stored, command) or after != before
    uploads.hold(stored.owner, after.photos - before.photos, after.name)
    with speaking(ENGLISH):  # a line that is no phrase is stored as it is
        summary = command.describe(before, after) if changed else None
    return Outcome(after, summary, tournament.undo_point(before, command, after, at))


def _require_small_enough(owner: User, game: Game, had: int = 0) -> None:
    """A stored game that is past the limit still plays, but cannot grow."""
    if owner.guest and game.rebuys + game.add_ons > max(had, _MOST_REBUYS_OF_A_VISITOR):
        message = ngettext(
            "A visitor’s clock holds at most {count} rebuy or add-on. Sign in to have more.",
            "A visitor’s clock holds at most {count} rebuys and add-ons. Sign in to have more.",
            _MOST_REBUYS_OF_A_VISITOR,
        )
        raise RefusalError(409, message)


def _undo(stored: StoredGame, game: Game, command: GameUndo, at: int) -> Outcome[Game, UndoPoint]:
    if command.command and (step := store.next_to_undo(stored)):
        # No entry has the number 0, so the store refuses, and says what has happened since.
        command = command.but(entry=step.id if step.command_id == command.command else 0)
    point, summary = store.pop_undo_point(stored, command)
    after = tournament.undo(game, point, at)
    if after.layout != game.layout:
        after = _with_copy(stored.owner, after, rather=game.layout)
    return Outcome(after, summary)


@contextmanager
def changing_screens(*which: ColumnElement[bool]) -> Iterator[None]:
    """A transaction that changes what those games, or all, show. Their screens then follow."""
    with transaction():
        in_play = select(StoredGame).where(*which, StoredGame.awake_until_ms > 0)
        for stored in db.session.scalars(in_play.with_for_update()).all():
            trigger_history.catch_up(stored, game_of(stored), now())
        yield
        db.session.execute(update(StoredGame).where(*which).values(version=StoredGame.version + 1))
        changed = [
            *db.session.scalars(select("d/" + StoredGame.public_code).where(*which)),
            *db.session.scalars(select("t/" + Screen.code).join(StoredGame).where(*which)),
        ]
    rooms.all_changed(changed)


def showing(user: User, layout_id: str) -> ColumnElement[bool]:
    """Picks the games that a host runs and that have that layout on a screen."""
    return designs.run_by(user) & designs.shows(layout_id)


def _with_copy(owner: User, game: Game, rather: str | None = None) -> Game:
    """Undo, a code or a page opened earlier can name a layout that has since become a copy."""
    copies = designs.copies_kept(owner, game.layout)
    return game.but(layout=rather if rather in copies else copies[0]) if copies else game


def _takes_layout(user: User, stored: StoredGame, command: Command) -> bool:
    """Whether the shown layout changed. Choosing a borrowed one again takes its newest save."""
    if not isinstance(command, UseLayout) or not command.layout:
        return False
    earlier = designs.shown_in(stored)
    designs.lend_if_needed(user, stored, command.layout)
    return designs.shown_in(stored) != earlier


def _awake_until(game: Game, at: int) -> int:
    if game.over or not game.clock.started:
        return 0
    to_play = game.clock.left_ms + sum(row.ms for row in game.rows[game.clock.row + 1 :])
    return at + (to_play if game.clock.going else 0) + _AWAKE_WITH_CLOCK_STOPPED_MS


@rooms.source("d")
def _load(code: str, language: str | None) -> Broadcast | None:
    stored = with_public_code(code)
    return broadcast_of(stored, game_of(stored), language=language) if stored else None
