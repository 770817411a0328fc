"""The real `Server`, which can pause for a restore, on a thread."""

from threading import Thread

from app.core.config import Config
from app.server import Server
from tests.support.serving import Clock, Served, wait_until


class Pausing:
    cookie_of = Served.cookie_of

    def __init__(self, data, database=None):
        self.server = Server(Config(data, database, "127.0.0.1", 0, now=Clock(flowing=True)))
        self._thread = Thread(target=self.server.run, args=(lambda _: None,), daemon=True)
        self._thread.start()
        assert self.app
        self.config = self.server.config
        self.url = f"http://127.0.0.1:{self.config.port}"

    @property
    def app(self):
        return wait_until(lambda: self.server.app, 30)

    def stop(self):
        self.server.stop()
        self._thread.join(timeout=30)
        assert not self._thread.is_alive(), "the server did not shut down"
