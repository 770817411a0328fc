"""Messages between processes that share a PostgreSQL database. On SQLite it does nothing."""

import json
import logging
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from sqlalchemy import Engine, func, select
from sqlalchemy.exc import SQLAlchemyError

_CHANNEL = "feltcast"

logger = logging.getLogger("feltcast")


class News(NamedTuple):
    sender: str
    topic: str
    details: list[Any]


class Bus:
    def __init__(self, engine: Engine) -> None:
        self.shared = engine.dialect.name == "postgresql"
        self._engine = engine.execution_options(isolation_level="AUTOCOMMIT")
        self._name = secrets.token_hex(6)

    def tell(self, topic: str, *details: Any) -> None:
        """Notify the others. The change is already stored, so a lost message only delays them."""
        if not self.shared:
            return
        try:
            with self._engine.connect() as connection:
                payload = json.dumps(News(self._name, topic, list(details)))
                connection.execute(select(func.pg_notify(_CHANNEL, payload)))
        except SQLAlchemyError as error:
            logger.warning("The other processes could not be told: %s", type(error).__name__)

    @contextmanager
    def listening(self) -> Iterator[Any]:
        """A connection for `hear`. Raises `ConnectionError` when it is lost."""
        import psycopg  # an extra, which SQLite does without

        try:
            with self._engine.connect() as connection:
                try:
                    connection.exec_driver_sql(f"LISTEN {_CHANNEL}")
                    yield connection.connection.driver_connection
                finally:
                    connection.invalidate()  # back in the pool, it would gather news for ever
        except (psycopg.Error, SQLAlchemyError) as error:
            raise ConnectionError(type(error).__name__) from None

    def hear(self, listener: Any, seconds: float) -> Iterator[News]:
        for notification in listener.notifies(timeout=seconds):
            news = News(*json.loads(notification.payload))
            if news.sender != self._name:
                yield news
