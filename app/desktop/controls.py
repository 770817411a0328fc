"""What the tray's icon, or Linux's small window, can do to the running server."""

import webbrowser
from collections.abc import Callable
from functools import partial
from threading import Lock
from typing import NamedTuple

from app.accounts import service as accounts
from app.core.addresses import local_address
from app.desktop import dialogs
from app.games import service as games
from app.server import Server


class Action(NamedTuple):
    label: str
    act: Callable[[], None]  # it may wait for an answer, so give it a thread


class Controls:
    def __init__(self, server: Server, ask: Callable[[str, str], bool] = dialogs.ask) -> None:
        self._server = server
        self._ask = ask
        self._asking = Lock()

    @property
    def address(self) -> str:
        return local_address(self._server.config)

    def actions(self) -> list[Action]:
        return [
            Action("Open Feltcast", self.open),
            Action("Forgotten password…", partial(self._alone, self._reset_password)),
            Action("Quit", partial(self._alone, self._quit)),
        ]

    def open(self) -> None:
        webbrowser.open(self.address + self.first_page())

    def first_page(self) -> str:
        if not (app := self._server.app):
            return ""
        with app.app_context():
            return accounts.setup_path()

    def _alone(self, act: Callable[[], None]) -> None:
        """A second click while a question is open does nothing."""
        if self._asking.acquire(blocking=False):
            try:
                act()
            finally:
                self._asking.release()

    def _reset_password(self) -> None:
        """Whoever can click here can read the database too, so no password is asked for."""
        if not (app := self._server.app):
            return
        with app.app_context():
            names = [one.name for one in accounts.all_users() if one.admin and not one.disabled]
        if not names:
            self.open()
        for name in names:
            detail = "A page opens to choose it. That signs the account out everywhere else."
            if self._ask(f"Set a new password for {name}?", detail):
                with app.app_context():
                    user = accounts.find_user(name)
                    secret = user and accounts.issue_token(user, accounts.Kind.RESET)
                webbrowser.open(f"{self.address}/reset/{secret}")
                return

    def _quit(self) -> None:
        if not self._server.is_stopping and self._may_quit():
            self._server.stop()

    def _may_quit(self) -> bool:
        if not (app := self._server.app):
            return self._ask("A backup is being restored. Quit anyway?", "That is finished first.")
        with app.app_context():
            is_playing = games.any_under_way()
        detail = "TVs keep counting, but get no changes until you open Feltcast again."
        return not is_playing or self._ask("A game is being played. Quit anyway?", detail)
