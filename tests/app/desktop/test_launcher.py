"""Double clicks at awkward moments. The server is real, and the icon and the browser are not."""

import subprocess
import sys
import webbrowser
from concurrent.futures import ThreadPoolExecutor
from queue import Queue
from threading import Event

import pytest

from app import server as serving
from app.core.config import Config
from app.core.errors import StartError
from app.desktop import dialogs, launcher
from app.desktop.controls import Controls
from scripts.steps import ROOT
from tests.support.serving import wait_until


class Desktop:
    def __init__(self, data, threads):
        self.config = Config(data, None, "127.0.0.1", 0)
        self.pages, self.servers = Queue(), []
        self._threads = threads

    def double_click(self):
        return self._threads.submit(launcher._start_or_join, self.config)

    def page(self):
        return self.pages.get(timeout=30)

    def server(self, number):
        return wait_until(lambda: self.servers[number:], 30)[0]

    def show(self, server, _controls, thread):
        self.servers.append(server)
        thread.join()


@pytest.fixture
def desktop(tmp_path, monkeypatch):
    with ThreadPoolExecutor() as threads:
        desktop = Desktop(tmp_path, threads)
        monkeypatch.setattr(launcher, "_show", desktop.show)
        monkeypatch.setattr(webbrowser, "open", desktop.pages.put)
        yield desktop
        for server in desktop.servers:
            server.stop()


def test_a_double_click_while_it_quits_starts_it_again(desktop, monkeypatch):
    first, page = desktop.double_click(), desktop.page()
    has_looked, close, join = Event(), serving.close_database, launcher._join

    def close_slowly(app, wait):
        has_looked.wait(30)
        close(app, wait=wait)

    monkeypatch.setattr(serving, "close_database", close_slowly)
    monkeypatch.setattr(launcher, "_join", lambda config: (join(config), has_looked.set())[0])
    desktop.server(0).stop()
    desktop.double_click()
    first.result(30)
    assert desktop.page() == page
    assert desktop.server(1).app


def test_a_double_click_does_not_take_the_database_from_a_restore(desktop):
    desktop.double_click()
    page, server, may_go_on = desktop.page(), desktop.server(0), Event()
    server.pause_for(lambda: may_go_on.wait(30))
    wait_until(lambda: server.app is None)
    try:
        desktop.double_click().result(30)
        assert desktop.page() == page
    finally:
        may_go_on.set()
    wait_until(lambda: server.app, 30)
    assert desktop.servers == [server]


def test_quit_asks_during_a_restore_and_lets_it_finish(desktop):
    first, server = desktop.double_click(), desktop.server(0)
    may_go_on, done, asked = Event(), [], []
    server.pause_for(lambda: done.append(may_go_on.wait(30)))
    wait_until(lambda: server.app is None)
    leave = Controls(server, lambda question, _: not asked.append(question)).actions()[-1].act
    leave()
    leave()
    may_go_on.set()
    first.result(30)
    assert asked == ["A backup is being restored. Quit anyway?"]
    assert done == [True]


def test_a_damaged_database_with_no_backup_is_explained_without_a_command(desktop):
    desktop.config.database_file.write_bytes(b"not a database" * 1000)
    with pytest.raises(StartError, match="rename the folder") as raised:
        desktop.double_click().result(30)
    assert "feltcast restore" not in str(raised.value)


def test_the_offer_of_a_backup_says_how_to_start_afresh(desktop, monkeypatch):
    first, asked = desktop.double_click(), []
    desktop.server(0).stop()
    first.result(30)
    desktop.config.backup_folder.mkdir(exist_ok=True)
    desktop.config.database_file.rename(desktop.config.backup_folder / "mine.sqlite3")
    monkeypatch.setattr(dialogs, "ask", lambda *words, is_error: asked.extend(words))
    desktop.double_click().result(30)
    assert "mine.sqlite3" in asked[1]
    assert f"rename the folder {desktop.config.backup_folder}" in asked[1]


def test_a_reader_that_crashes_leaves_nothing_for_windows_to_show():
    command = [sys.executable, ROOT / "scripts/program.py", "-m", "no_such_reader"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 1
    assert "no_such_reader" in done.stderr
    assert "Traceback" not in done.stderr
