"""What polls and cash games share: making, finding, changing and deleting their rows."""

from collections.abc import Callable
from enum import StrEnum

from sqlalchemy import Select, delete, func, select

from app.accounts.models import User
from app.core import codes
from app.core.errors import RefusalError
from app.core.runtime import now
from app.db.connection import db, transaction
from app.db.models import MAX_ID
from app.db.store import Outcome, Store, Value
from app.homegames.models import HomeGame, HomeGameStep
from app.live import rooms
from app.live.hub import Broadcast
from common.values import Frozen
from homegame.cash import CashGame
from homegame.poll import Poll
from homegame.versions import CASH_FORMAT, POLL_FORMAT
from languages import _, ngettext, speaking

MAX_PER_HOST = 500
_STEPS_REMEMBERED = 1000


class Kind(StrEnum):
    """Each value is the first part of the page's address, and of its room's name."""

    POLL = "p"
    CASH = "c"


class _HomeGameStore(Store[HomeGame, Value, Value]):
    """An undo point is the whole value as it was before the command."""

    def change(
        self,
        stored: HomeGame,
        command_id: str | None,
        apply: Callable[[HomeGame, Value, int], Outcome[Value, Value]],
    ) -> None:
        self.run(lambda: _lock(stored.id), HomeGameStep(command_id=command_id), apply)

    def notify(self, stored: HomeGame, value: Value) -> None:
        _tell_phones(stored)


cash_store = _HomeGameStore(CASH_FORMAT, CASH_FORMAT, HomeGameStep, _STEPS_REMEMBERED)
poll_store = _HomeGameStore(POLL_FORMAT, POLL_FORMAT, HomeGameStep, _STEPS_REMEMBERED)


def create(
    owner: User, kind: Kind, value: CashGame | Poll, made_from: str | None = None
) -> HomeGame:
    """If the owner has one with the same `made_from`, give that one instead."""
    with transaction():
        earlier = made_from and db.session.scalar(_of(owner, kind).filter_by(made_from=made_from))
        return earlier or _add(owner, kind, value, made_from)


def _add(owner: User, kind: Kind, value: CashGame | Poll, made_from: str | None) -> HomeGame:
    code = codes.new_code(codes.PUBLIC_LENGTH)
    stored = HomeGame(
        kind=kind.value, owner_id=owner.id, public_code=code, made_from=made_from, version=0
    )
    count = select(func.count()).select_from(_of(owner, kind).subquery())
    if db.session.scalars(count).one() >= MAX_PER_HOST:
        raise RefusalError(409, _too_many(kind))
    if isinstance(value, Poll):
        poll_store.write(stored, value, now())
    else:
        cash_store.write(stored, value, now())
    db.session.add(stored)
    return stored


def _too_many(kind: Kind) -> str:
    if kind is Kind.POLL:
        return ngettext(
            "You can keep {count} poll. Delete one.",
            "You can keep {count} polls. Delete one.",
            MAX_PER_HOST,
        )
    return ngettext(
        "You can keep {count} cash game. Delete one.",
        "You can keep {count} cash games. Delete one.",
        MAX_PER_HOST,
    )


def move(old: HomeGame, banker: User) -> HomeGame:
    """Continue a cash game as it stands now, at a new table that `old` then leads to."""
    with transaction():
        old = _lock(old.id)
        if successor(old):
            raise RefusalError(409, _("Someone else has just taken over this bank."))
        new = _add(banker, Kind.CASH, cash_store.read(old), old.public_code)
        old.version += 1
    _tell_phones(old)
    return new


def successor(stored: HomeGame) -> HomeGame | None:
    """The table that a cash game has moved to."""
    later = select(HomeGame).where(HomeGame.id > stored.id)
    return db.session.scalar(later.filter_by(made_from=stored.public_code).limit(1))


def owned_by(user: User, kind: Kind) -> list[HomeGame]:
    """The most recently changed first."""
    latest = HomeGame.changed_ms.desc(), HomeGame.id.desc()
    return list(db.session.scalars(_of(user, kind).order_by(*latest)))


def owned(user: User, kind: Kind, id_: int) -> HomeGame:
    stored = db.session.scalar(_of(user, kind).filter_by(id=id_)) if id_ <= MAX_ID else None
    if stored is None:
        if kind is Kind.POLL:
            raise RefusalError(404, _("You have no poll with that number."))
        raise RefusalError(404, _("You have no cash game with that number."))
    return stored


def made_from(user: User, digest: str) -> HomeGame | None:
    return db.session.scalar(_of(user, Kind.CASH).filter_by(made_from=digest).limit(1))


def with_code(kind: Kind, typed: str) -> HomeGame | None:
    query = select(HomeGame).filter_by(kind=kind.value, public_code=codes.normalise(typed))
    return db.session.scalar(query)


def add_rooms(kind: Kind, view_of: Callable[[HomeGame], Frozen]) -> None:
    """Let phones watch games of this kind. Each change sends them the whole view."""

    @rooms.source(kind)
    def load(code: str, language: str | None) -> Broadcast | None:
        stored = with_code(kind, code)
        if stored is None:
            return None
        with speaking(language):
            return Broadcast(stored.version, (), view_of(stored).model_dump_json().encode())


def remove(stored: HomeGame) -> None:
    with transaction():
        db.session.execute(delete(HomeGame).filter_by(id=stored.id))
    _tell_phones(stored)


def _lock(id_: int) -> HomeGame:
    stored = db.session.get(HomeGame, id_, with_for_update=True, populate_existing=True)
    if stored is None:
        raise RefusalError(404, _("It has just been deleted."))
    return stored


def _of(user: User, kind: Kind) -> Select[HomeGame]:
    return select(HomeGame).filter_by(owner_id=user.id, kind=kind.value)


def _tell_phones(stored: HomeGame) -> None:
    rooms.changed(f"{stored.kind}/{stored.public_code}")
