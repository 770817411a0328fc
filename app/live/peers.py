"""Keeps this process's screens in step with what other processes do."""

import logging
from collections import Counter
from threading import Event

from flask import Flask

from app.core.limits import Limit
from app.core.runtime import Runtime
from app.live import presence, rooms
from app.live.bus import News
from app.live.state import live

# A process can die between storing a change and telling of it.
_CATCH_UP_EVERY_MS = 30_000
_ROUND_SECONDS = 0.5

logger = logging.getLogger("feltcast")


class Peers:
    def __init__(self, app: Flask) -> None:
        self._app = app
        self._shared: Runtime = app.extensions["feltcast"]
        self._live = live(app)
        self._reported: dict[str, Counter[str]] = {}

    def run(self, stop: Event) -> None:
        while self._live.bus.shared and not stop.is_set():
            try:
                self._follow(stop)
            except ConnectionError as error:
                logger.warning("The database cannot be heard (%s). Trying again.", error)
            except Exception:  # without this thread, screens would fall behind unseen
                logger.exception("Following the other processes failed. Trying again.")
            stop.wait(1)

    def _follow(self, stop: Event) -> None:
        bus, now = self._live.bus, self._shared.config.now
        with bus.listening() as listener:
            bus.tell("joined")
            self._live.hub.tell_everyone({"type": "recheck"})  # that news may have been missed
            while not stop.is_set():
                self._catch_up()
                began = now()
                while 0 <= now() - began < _CATCH_UP_EVERY_MS and not stop.is_set():
                    for news in bus.hear(listener, _ROUND_SECONDS):
                        self._act_on(news)
                    self._report_presence()

    def _catch_up(self) -> None:
        self._reported.clear()
        for room in self._live.hub.watched():
            with self._app.app_context():
                rooms.reload(room)

    def _act_on(self, news: News) -> None:
        with self._app.app_context():
            match news.topic, news.details:
                case "changed", names:
                    for room in names:
                        rooms.reload(room)
                case "notice", [notice]:
                    self._live.hub.tell_everyone(notice)
                case "counted", [limit, client] if limit in Limit.__members__:
                    self._shared.limits.note(Limit[limit], client)
                case "present", [room, counts]:
                    presence.note(news.sender, room, Counter(counts))
                case "joined", _:
                    self._reported.clear()

    def _report_presence(self) -> None:
        with self._app.app_context():
            here = {room: presence.here(room) for room in self._live.hub.watched()}
        for room in here.keys() | self._reported.keys():
            if here.get(room) != self._reported.get(room):
                self._live.bus.tell("present", room, here.get(room, {}))
        self._reported = here
