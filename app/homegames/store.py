"""What polls and cash games share: a row, a public code, commands applied once, and undo."""

import zlib
from collections.abc import Callable
from enum import StrEnum

from sqlalchemy import Select, delete, func, select, update

from app.accounts.models import User
from app.core import codes
from app.core.errors import RefusalError
from app.core.runtime import now
from app.db.connection import db, transaction
from app.db.models import MAX_ID
from app.homegames.models import HomeGame, HomeGameStep
from app.live import rooms
from common.values import Frozen

MOST_OF_A_KIND = 500
_STEPS_UNDOABLE = 50
_STEPS_REMEMBERED = 1000


class Kind(StrEnum):
    """Each value is the first part of the page's address, and of its room's name."""

    POLL = "p"
    CASH = "c"

    @property
    def noun(self) -> str:
        return "poll" if self is Kind.POLL else "cash game"


def create(owner: User, kind: Kind, state: Frozen, made_from: str | None = None) -> HomeGame:
    code = codes.new_code(codes.PUBLIC_LENGTH)
    stored = HomeGame(
        kind=kind.value, owner_id=owner.id, public_code=code, made_from=made_from, version=0
    )
    with transaction():
        count = select(func.count()).select_from(_of(owner, kind).subquery())
        if db.session.scalars(count).one() >= MOST_OF_A_KIND:
            raise RefusalError(409, f"You can keep {MOST_OF_A_KIND} {kind.noun}s. Delete one.")
        _write(stored, state.model_dump_json())
        db.session.add(stored)
    return stored


def owned_by(user: User, kind: Kind) -> list[HomeGame]:
    """The most recently changed first."""
    latest = HomeGame.changed_ms.desc(), HomeGame.id.desc()
    return list(db.session.scalars(_of(user, kind).order_by(*latest)))


def owned(user: User, kind: Kind, id_: int) -> HomeGame:
    stored = db.session.scalar(_of(user, kind).filter_by(id=id_)) if id_ <= MAX_ID else None
    if stored is None:
        raise RefusalError(404, f"You have no {kind.noun} with that number.")
    return stored


def made_from(user: User, digest: str) -> HomeGame | None:
    return db.session.scalar(_of(user, Kind.CASH).filter_by(made_from=digest).limit(1))


def with_code(kind: Kind, typed: str) -> HomeGame | None:
    query = select(HomeGame).filter_by(kind=kind.value, public_code=codes.normalise(typed))
    return db.session.scalar(query)


def remove(stored: HomeGame) -> None:
    with transaction():
        db.session.execute(delete(HomeGame).filter_by(id=stored.id))
    _tell_phones(stored)


def once(stored: HomeGame, command_id: str | None, work: Callable[[HomeGameStep], None]) -> None:
    """Do the work with the row locked and read afresh, unless that command has been done."""
    with transaction():
        if not db.session.get(HomeGame, stored.id, with_for_update=True, populate_existing=True):
            raise RefusalError(404, "It has just been deleted.")
        if command_id and db.session.scalar(_steps(stored).filter_by(command_id=command_id)):
            return
        step = HomeGameStep(game_id=stored.id, command_id=command_id)
        work(step)
        db.session.add(step)
        _forget_old_steps(stored)
    _tell_phones(stored)


def save(stored: HomeGame, state: Frozen) -> None:
    _write(stored, state.model_dump_json())


def save_undoably(stored: HomeGame, state: Frozen, step: HomeGameStep, summary: str) -> None:
    step.summary, step.undo_point = summary, zlib.compress(stored.state.encode())
    save(stored, state)


def next_to_undo(stored: HomeGame) -> HomeGameStep | None:
    return db.session.scalar(_undoable(stored).limit(1))


def undo(stored: HomeGame, expected: int | None) -> None:
    step = next_to_undo(stored)
    if step is None or step.undo_point is None:
        raise RefusalError(409, "There is nothing to undo.")
    if expected not in (None, step.id):
        raise RefusalError(409, f"Something else has happened since: {step.summary}.", "entry")
    _write(stored, zlib.decompress(step.undo_point).decode())
    step.undo_point = None


def _of(user: User, kind: Kind) -> Select[HomeGame]:
    return select(HomeGame).filter_by(owner_id=user.id, kind=kind.value)


def _steps(stored: HomeGame) -> Select[HomeGameStep]:
    return select(HomeGameStep).filter_by(game_id=stored.id).order_by(HomeGameStep.id.desc())


def _undoable(stored: HomeGame) -> Select[HomeGameStep]:
    return _steps(stored).where(HomeGameStep.undo_point.is_not(None))


def _forget_old_steps(stored: HomeGame) -> None:
    its = HomeGameStep.game_id == stored.id
    if old := db.session.scalar(_undoable(stored).offset(_STEPS_UNDOABLE).limit(1)):
        db.session.execute(
            update(HomeGameStep)
            .where(its, HomeGameStep.id <= old.id, HomeGameStep.undo_point.is_not(None))
            .values(undo_point=None)
        )
    if old := db.session.scalar(_steps(stored).offset(_STEPS_REMEMBERED).limit(1)):
        db.session.execute(delete(HomeGameStep).where(its, HomeGameStep.id <= old.id))


def _write(stored: HomeGame, state: str) -> None:
    stored.state, stored.changed_ms = state, now()
    stored.version += 1


def _tell_phones(stored: HomeGame) -> None:
    rooms.changed(f"{stored.kind}/{stored.public_code}")
