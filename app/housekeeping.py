"""Periodic jobs: keeping the computer awake, following its clock, and clearing out."""

import logging
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack, suppress
from threading import Event

from flask import Flask
from sqlalchemy.exc import SQLAlchemyError

from app.core import addresses
from app.core.runtime import runtime
from app.core.server_time import uptime
from app.db import running_time
from app.db.connection import transaction
from app.games import borrowers, timekeeping
from app.games import service as games
from app.guests import expiry
from app.live.state import live
from app.screens import service as screens
from app.uploads import writing

_EVERY_SECONDS = 5
_CLEAR_OUT_EVERY_MS = 3_600_000

logger = logging.getLogger("feltcast")


def prevent_sleep() -> AbstractContextManager[object]:
    from wakepy import keep  # only now, to keep start-up short

    def on_fail(_: object) -> None:
        logger.warning("This computer cannot be kept awake. If it sleeps, turn that off tonight.")

    return keep.running(on_fail=on_fail)


class Housekeeper:
    def __init__(
        self,
        app: Flask,
        hold: Callable[[], AbstractContextManager[object]] = prevent_sleep,
        elapsed: Callable[[], int] = uptime,
    ) -> None:
        self._app = app
        self._hold = hold
        self._elapsed = elapsed
        self._clear_out_at = elapsed()
        with app.app_context():
            self._running = running_time.Counter(elapsed)
        self._held: ExitStack | None = None
        self._interfaces: list[addresses.Interface] | None = None

    def run(self, stop: Event) -> None:
        """Needs a thread of its own: Windows ties staying awake to the thread that asked."""
        while not stop.is_set():
            try:
                self.run_once()
            except (SQLAlchemyError, OSError) as error:
                logger.warning("Housekeeping will try again: %s", error)
            stop.wait(_EVERY_SECONDS)
        self._stay_awake(False)
        with self._app.app_context(), suppress(SQLAlchemyError):
            timekeeping.review(stopping=True)

    def run_once(self) -> None:
        with self._app.app_context():
            self._stay_awake(games.any_under_way())
            self._notice_new_network()
            timekeeping.review()
            if self._elapsed() >= self._clear_out_at:
                self._clear_out_at = self._elapsed() + _CLEAR_OUT_EVERY_MS
                self._clear_out()

    def _clear_out(self) -> None:
        if expiry.anyone_is_visiting():  # otherwise an idle database would change hourly
            with transaction():
                self._running.record()
            expiry.clear_out()
        else:  # time that was never recorded must not count against the next visitor
            self._running = running_time.Counter(self._elapsed)
        screens.clear_out()
        borrowers.hand_out_orphans()
        writing.clear_unheld()

    def _stay_awake(self, wanted: bool) -> None:
        if wanted and self._held is None:
            self._held = ExitStack()
            self._held.enter_context(self._hold())
        elif not wanted and self._held is not None:
            self._held.close()
            self._held = None

    def _notice_new_network(self) -> None:
        """A laptop that joins the Wi-Fi after starting needs a new QR code on its screens."""
        interfaces = addresses.interfaces(runtime().config)
        if self._interfaces not in (None, interfaces):
            live().hub.tell_everyone({"type": "address"})
        self._interfaces = interfaces
