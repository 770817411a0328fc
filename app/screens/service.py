"""TVs that are paired once, and from then on show their host's games."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from sqlalchemy import ColumnElement, delete, select

from app.core import codes
from app.core.runtime import now
from app.db.connection import db, transaction, unless_unwritable
from app.games.models import SAMPLE, SAMPLE_NAME, StoredGame, game_of
from app.live import rooms
from app.live.hub import Broadcast
from app.live.messages import encode
from app.screens import trigger_history
from app.screens.broadcast import broadcast_of, without_a_game
from app.screens.messages import Tv
from app.screens.models import Screen
from languages import ENGLISH
from layouts import idle_layout, pairing_layout
from tournament import Game

PAIRING_MINUTES = 10

_HOUR_MS = 3_600_000
_RESULTS_STAY_MS = 3 * _HOUR_MS
_ABANDONED_MS = 12 * _HOUR_MS


def add() -> Screen | None:
    """None if it cannot be stored, as on a full disk."""
    screen = Screen(code=codes.new_code(codes.EDIT_LENGTH), version=0)
    unpair(screen)
    with unless_unwritable():
        with transaction():
            db.session.add(screen)
        return screen
    return None


def with_code(code: str) -> Screen | None:
    return db.session.scalar(select(Screen).filter_by(code=codes.normalise(code)))


def waiting_with(typed: str) -> Screen | None:
    query = select(Screen).filter_by(pairing_code=codes.normalise(typed))
    return db.session.scalar(query.where(Screen.pairing_until_ms > now()))


def unpair(screen: Screen) -> None:
    screen.owner_id = screen.paired_by_id = screen.game = screen.layout_id = None
    screen.name, screen.muted, screen.identify_until_ms = "", False, 0
    screen.pairing_code = codes.new_code(codes.PAIRING_LENGTH)
    screen.pairing_until_ms = now() + PAIRING_MINUTES * 60_000


@contextmanager
def changing(screen: Screen, onto: StoredGame | None = None) -> Iterator[None]:
    """A transaction that changes a TV and then updates it. `onto` is a game it will join."""
    with transaction():
        for stored in filter(None, {screen.game, onto}):
            db.session.refresh(stored, with_for_update=True)
            trigger_history.catch_up(stored, game_of(stored), now())
        db.session.refresh(screen, with_for_update=True)
        yield
        screen.version += 1
    rooms.changed(f"t/{screen.code}")


def claim_tvs(stored: StoredGame) -> None:
    """Put a new or just started game on its host's TVs, unless they show a better one."""
    game = game_of(stored)
    for screen in db.session.scalars(select(Screen).filter_by(owner_id=stored.owner_id)).all():
        if screen.game_id != stored.id and _gives_way(game_on(screen), to=game):
            with changing(screen, stored):
                screen.game = stored


def where(*which: ColumnElement[bool]) -> list[Screen]:
    return list(db.session.scalars(select(Screen).where(*which).order_by(Screen.id)))


def clear_out() -> None:
    """Forget TVs that were never paired and have gone. Each gets a new row if it returns."""
    unwanted = Screen.owner_id.is_(None), Screen.pairing_until_ms < now() - _ABANDONED_MS
    with transaction():
        gone = delete(Screen).where(*unwanted, Screen.code.not_in(rooms.watched("t")))
        forgotten = db.session.scalars(gone.returning(Screen.id)).all()
    if forgotten:
        logging.getLogger("feltcast").warning("Removed %d unpaired TVs.", len(forgotten))


def game_on(screen: Screen) -> StoredGame | None:
    """The game that a TV shows now, or None between games."""
    stored = screen.game
    if stored is None or stored.archived:
        return None
    long_over = now() >= stored.changed_ms + _RESULTS_STAY_MS and stored.over
    return None if long_over else stored


@rooms.source("t")
def broadcast_for(code: str, language: str | None) -> Broadcast | None:
    """A TV has its own language only while it has no game."""
    screen = with_code(code)
    if screen is None:
        return None
    if screen.pairing_code and now() >= screen.pairing_until_ms:
        with unless_unwritable(), changing(screen):
            unpair(screen)
    own = language or ENGLISH
    if stored := game_on(screen):
        game = game_of(stored)
        shown = broadcast_of(stored, game, screen.layout_id)
        if game.over:
            shown = replace(shown, stale_ms=stored.changed_ms + _RESULTS_STAY_MS)
    elif screen.pairing_code:
        shown = without_a_game(pairing_layout(screen.pairing_code), screen.pairing_until_ms, own)
    else:
        shown = without_a_game(idle_layout(screen.name), None, own)
    about: Tv = {
        "type": "tv",
        "name": screen.name,
        "muted": screen.muted,
        "identifyUntilMs": screen.identify_until_ms,
        "game": stored.public_code if stored else None,
        "pairing": screen.pairing_code,
    }
    # The TV's version is the high part, since its next game may have a lower version.
    version = (screen.version << 32) + (screen.game.version if screen.game else 0)
    return replace(shown, version=version, parts=(*shown.parts, encode(about)))


def _under_way(game: Game) -> bool:
    return game.clock.started and not game.over


def _gives_way(shown: StoredGame | None, to: Game) -> bool:
    """Whether a TV leaves `shown`. Only a running game displaces results or a new game."""
    if shown is None or now() > max(shown.changed_ms + _ABANDONED_MS, shown.awake_until_ms):
        return True
    if shown.made_from == SAMPLE and shown.name == SAMPLE_NAME:
        return True  # a renamed one may be a real night
    return _under_way(to) and not _under_way(game_of(shown))
