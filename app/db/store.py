"""The store behind tournaments, polls and cash games: apply a command once, undo it, and notify."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

from pydantic import Field
from sqlalchemy import Select, delete, select, update

from app.core.errors import RefusalError
from app.core.runtime import now
from app.db import undo_points
from app.db.connection import db, transaction
from app.db.models import Document, Step
from common.documents import Format
from common.values import Frozen, Id
from languages import _
from languages.phrases import Phrase, phrase

UNDO_DEPTH = 50


class Undo(Frozen):
    """Take back the newest action, passing over start and pause."""

    type: Literal["undo"] = "undo"
    id: Id | None = Field(default=None, description="A command with a repeated id is applied once.")
    entry: int | None = Field(
        default=None, description="Refuse unless this entry is the next to undo."
    )


Row = TypeVar("Row", bound=Document)
Value = TypeVar("Value", bound=Frozen)
Point = TypeVar("Point", bound=Frozen)


@dataclass(frozen=True)
class Outcome(Generic[Value, Point]):
    """What a command did. Without a summary it changed nothing, and only its id is stored."""

    value: Value
    summary: str | Phrase | None = None
    undo_point: Point | None = None


@dataclass(frozen=True)
class Store(ABC, Generic[Row, Value, Point]):
    format: Format[Value]
    undo_format: Format[Point]
    steps: type[Step]
    steps_kept: int | None = None  # None keeps them all

    @abstractmethod
    def notify(self, stored: Row, value: Value) -> None:
        """Tell whoever is watching. It is called after the commit."""

    def read(self, stored: Row) -> Value:
        return self.format.read(stored.state)

    def write(self, stored: Row, value: Value, at: int) -> None:
        self._put(stored, value)
        stored.changed_ms = at
        stored.version += 1

    def _put(self, stored: Row, value: Value) -> None:
        stored.state = self.format.write(value)

    def run(
        self,
        lock: Callable[[], Row],
        step: Step,
        apply: Callable[[Row, Value, int], Outcome[Value, Point]],
    ) -> tuple[Row, Value]:
        """Apply a command once, however often it is sent, and record it as the new `step`.

        `lock` reads the row afresh and locks it. `apply` is given the row, its value and the time.
        """
        with transaction(of_one_game=True):
            stored = lock()
            before, at = self.read(stored), now()
            if self._has_seen(stored, step.command_id):
                return stored, before
            outcome = apply(stored, before, at)
            self._record(stored, step, outcome)
            if outcome.summary:
                self.write(stored, outcome.value, at)
        self.notify(stored, outcome.value)
        return stored, outcome.value

    def next_to_undo(self, stored: Row) -> Step | None:
        query = select(self.steps).filter_by(game_id=stored.id, undoable=True)
        return db.session.scalar(query.order_by(self.steps.id.desc()).limit(1))

    def pop_undo_point(self, stored: Row, command: Undo) -> tuple[Point, Phrase]:
        """Use up the newest undo point. Also gives the words for the log. Call it from `apply`."""
        step = self.next_to_undo(stored)
        if step is None or step.undo_point is None:
            raise RefusalError(409, _("There is nothing to undo."))
        if command.entry not in (None, step.id):
            message = _(
                "Something else has happened since. The next undo is: {action}.",
                action=step.words,
            )
            raise RefusalError(409, message, "entry")
        text = undo_points.text_of(step.undo_point)
        step.undoable, step.undo_point = False, None
        if (older := self.next_to_undo(stored)) and not undo_points.is_whole(
            older.undo_point or b""
        ):
            older.undo_point = undo_points.whole(undo_points.text_of(older.undo_point or b"", text))
        return self.undo_format.read(text), phrase("Undone: {action}", action=step.words)

    def pack_undo_points(self, stored: Row) -> None:
        """Keep all but the newest as differences. It takes time, and loses nothing."""
        query = select(self.steps).filter_by(game_id=stored.id, undoable=True)
        newer = None
        for step in db.session.scalars(query.order_by(self.steps.id.desc())).all():
            if step.undo_point is None or not undo_points.is_whole(step.undo_point):
                break
            text = undo_points.text_of(step.undo_point)
            if newer is not None:
                step.undo_point = undo_points.difference(text, newer)
            newer = text

    def _has_seen(self, stored: Row, command_id: str | None) -> bool:
        seen = select(self.steps.id).filter_by(game_id=stored.id, command_id=command_id)
        return command_id is not None and db.session.scalar(seen) is not None

    def _record(self, stored: Row, step: Step, outcome: Outcome[Value, Point]) -> None:
        step.game_id, step.words = stored.id, outcome.summary
        step.undoable = outcome.undo_point is not None
        if outcome.undo_point is not None:
            step.undo_point = undo_points.whole(self.undo_format.write(outcome.undo_point))
            too_deep = self._newest_ids(stored).filter_by(undoable=True).offset(UNDO_DEPTH - 1)
            forget = update(self.steps).where(self.steps.id.in_(too_deep))
            db.session.connection().execute(forget.values(undoable=False, undo_point=None))
        if self.steps_kept:
            too_old = self._newest_ids(stored).offset(self.steps_kept - 1)
            db.session.execute(delete(self.steps).where(self.steps.id.in_(too_old)))
        db.session.add(step)

    def _newest_ids(self, stored: Row) -> Select[int]:
        return select(self.steps.id).filter_by(game_id=stored.id).order_by(self.steps.id.desc())
